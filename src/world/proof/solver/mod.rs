//! Plays the search's route on the real game, and records the input.
//!
//! `pilot` presses the buttons, `walking` follows paths with them, and `story_moves` makes each move of a
//! route. `light` works out what the model only assumes.
//! When the game does not do what the model expects, `attempts` starts again by another route.

mod attempts;
mod light;
mod observation;
mod pilot;
mod story_moves;
mod walking;

pub use self::attempts::{SolveOptions, Unsolved};
pub use self::observation::{Observation, ObservedGame, ObservedPlayer, ObservedQuestion, ObservedThing};
