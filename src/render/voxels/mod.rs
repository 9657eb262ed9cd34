//! The turntable's renderer: voxels as squares, over a sky and a sea that pass from day to night.

mod backdrop;
mod beam;
mod depth_buffer;
mod hour_colours;
mod orthographic;
mod passes;
mod scene;
mod squares;
mod sunlight;

pub use self::orthographic::{Framing, OPENING_PITCH_DEGREES};
pub use self::passes::VoxelRenderer;
pub use self::scene::VoxelScene;
