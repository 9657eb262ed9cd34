//! Works out whether a game can be finished, for `check` and `solve`.
//!
//! There are two models of the game. The cautious one has only moves that the game allows: `navigation` finds
//! where a body can go, and `search` plays the story on that. The `generous` one has every move that the game
//! allows, and more. Both read the story through `rules`, and see what moves as `stills`.
//! `faults` compares them, and `solver` plays the
//! cautious model's route on the real game.

mod faults;
mod generous;
mod linked_levels;
mod navigation;
mod rules;
mod search;
mod solver;
mod stills;

pub use self::faults::{Doubt, Fault};
pub use self::linked_levels::{LevelId, LinkedLevels};
pub use self::search::{DeadEnd, DeadEndKind};
pub use self::solver::{
    Observation, ObservedGame, ObservedPlayer, ObservedQuestion, ObservedThing, SolveOptions, Unsolved,
};
