//! The state search of the cautious model, whose every move is one that the game allows.
//!
//! A state is a set of flags and an `area`: all the regions that the player can come and go between
//! without changing one. A move leaves the area or changes a flag, and then lets every script run out. A
//! `race` is a move that the player hurries on from instead. `routes` looks for a way to the ending, among the
//! states that have `prospects`, and `dead_ends` for the moves after which there is none. Each stops at a limit on its `work`.

mod answers;
mod area;
mod dead_ends;
mod model;
mod moment;
mod prospects;
mod race;
mod routes;
mod states;
mod work;

pub use self::answers::Asked;
pub use self::area::passages_between;
pub use self::dead_ends::{DeadEnd, DeadEndKind, find_dead_ends};
pub use self::model::{Exit, ExitKind, ExitSite, GameModel, GameStart, PlayerPlace};
pub use self::moment::Moment;
pub use self::race::{RaceFinish, RaceLeg};
pub use self::routes::{Objective, RouteSearch, Verdict, without_detours};
pub use self::states::{Move, StateId, States};
