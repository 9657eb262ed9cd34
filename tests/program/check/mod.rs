//! What `check` says of a story, and what `solve` makes of it.

mod dead_ends;
mod games;
mod large_games;
mod moves;
mod random_games;
mod solving;
mod vocabulary;
mod winnable;
