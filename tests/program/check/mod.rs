//! What `check` says of a story.

mod winnable;
