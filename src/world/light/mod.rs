//! Point lights, and the shadows that they cast.
//!
//! - `point_light`: a light as a level defines it.
//! - `lamps`: a level's lights where they now are, and the light that falls on a point.
//! - `shadow_map`: one lamp's baked shadows.

mod lamps;
mod point_light;
mod shadow_map;

pub use self::lamps::{LampId, Lamps};
pub use self::point_light::Light;
pub use self::shadow_map::DoorOccluder;
