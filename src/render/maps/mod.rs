//! A level from above: the player's map, and the author's plan.

mod floor_colour;
mod plan;
mod player_map;

pub use self::plan::{Plan, Role};
pub use self::player_map::{Mark, PlayerMap, diamond};
