//! Where a body can go in one level, by moves that the game's own physics allows.
//!
//! `lattice` finds places to stand, `graph` joins neighbours, and `regions` groups the places that the
//! player can walk between freely. All three are built once for a level, and only as far as the player can
//! get. A gate is a solid that is not always in one place: a door, or a thing that turns or comes and goes.
//! Each is part of the `guard` of the edges that it affects.

mod graph;
mod guard;
mod lattice;
mod leaps;
mod paths;
mod regions;
mod solids;
mod steering;
mod use_spots;

pub use self::graph::{NavEdge, NavGraph};
pub use self::lattice::NodeId;
pub use self::paths::PathSearch;
pub use self::regions::{GOAL_CELLS, RegionId, Regions};
pub use self::solids::SolidIndex;
pub use self::steering::{JumpTiming, Manoeuvre, Steer, Steering};
pub use self::use_spots::aims_at;
