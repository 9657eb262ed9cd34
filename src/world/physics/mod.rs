//! Movement and collision: the player's body, doors, walkers' routes, and what is in reach.

mod body;
mod collision;
mod door;
mod open_place;
mod reach;
mod route;

pub use self::body::{Body, MoveIntent, floor_and_ceiling, highest_leap};
pub use self::collision::{Collider, CollisionWorld, fits};
pub use self::door::Door;
pub use self::open_place::nearest_open_place;
pub use self::reach::{REACH_CELLS, UseTarget};
pub use self::route::Route;
