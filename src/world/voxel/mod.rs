//! Voxel models, and the two forms that are drawn: `shell` for the turntable and `prop` for the street.

mod model;
mod prop;
mod screen;
mod shell;
mod voxels;

pub use self::model::{Model, Sea, Season, Seasons, frame_at};
pub use self::prop::{Columns, Prop, Run};
pub use self::screen::{Channel, ModelScreen};
pub use self::shell::{Faces, Shell, ShellVoxel};
pub use self::voxels::Voxels;
