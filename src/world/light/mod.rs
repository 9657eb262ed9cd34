//! Point lights, and the shadows that they cast.

mod lamps;
mod point_light;
mod shadow_map;

pub use self::lamps::{LampId, Lamps};
pub use self::point_light::Light;
pub use self::shadow_map::DoorOccluder;
