//! Proves that a game can be finished, or finds why not.
//!
//! `navigation` finds where a body can go, `regions` sorts that by what cannot be climbed back from,
//! `events` lists what can be set off, and `search` tries it all in every order.

mod faults;
mod linked_levels;
mod navigation;
mod regions;
mod search;
mod story_events;

pub use self::faults::Fault;
pub use self::linked_levels::{LevelId, LinkedLevels};
