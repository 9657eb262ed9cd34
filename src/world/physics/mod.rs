//! Movement and collision.
//!
//! - `collision`: the map and the solid things on it, as boxes.
//! - `contacts`: the boxes at one place, and whether a body fits among them.
//! - `body`: how the player walks, jumps and falls among those boxes.
//! - `open_place`, `push_out`: where to put a player who is inside something.
//! - `door`, `route`, `trail`: how doors slide, and how walkers and companions move.
//! - `riding`: how a moving thing carries the player.
//! - `reach`: what the use key acts on.
//! - `wayfinding`: the way on foot to a place, for the goal's pointer.

mod body;
mod collision;
mod contacts;
mod door;
mod open_place;
mod push_out;
mod reach;
mod riding;
mod route;
mod trail;
mod wayfinding;

pub use self::body::{Body, FARTHEST_NUDGE_CELLS, MoveIntent, highest_leap, longest_stride};
pub use self::collision::{Collider, CollisionWorld, Surroundings};
pub use self::contacts::{Contacts, Obstacle, SKIN};
pub use self::door::{Door, STAY_OPEN_TICKS};
pub use self::open_place::nearest_open_place;
pub use self::reach::{Aim, REACH_CELLS, UseTarget, choose_target};
pub use self::riding::carry;
pub use self::route::Route;
pub use self::trail::Trail;
pub use self::wayfinding::Wayfinder;
