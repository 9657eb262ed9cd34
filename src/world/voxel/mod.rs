//! Voxel models.
//!
//! - `voxels`: a dense box of voxels.
//! - `model`: a model's frames, sea, seasons and beacon.
//! - `sight`: a small model that moves about it.
//! - `visit`: the level that it is on foot.
//! - `screen`: the voxels of a model that show a television's picture.
//! - `shell`: a model's surface, which the turntable draws.
//! - `prop`: a model as columns, which the raycaster draws and bodies collide with.

mod model;
mod prop;
mod ray;
mod screen;
mod shell;
mod sight;
mod visit;
mod voxels;

pub use self::model::{Model, Sea, Season, Seasons, frame_at};
pub use self::prop::{Columns, Prop, Run};
pub use self::ray::VoxelHit;
pub use self::screen::{Channel, ModelScreen};
pub use self::shell::{Face, Faces, Shell, ShellVoxel};
pub use self::sight::Sight;
pub use self::visit::{LandingPlace, LevelText, Visit};
pub use self::voxels::Voxels;
