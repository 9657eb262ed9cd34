//! The turntable's renderer: voxels as squares, over a sky and a sea that pass from day to night.
//!
//! - `passes`: the order of the render passes. Start here.
//! - `sunlight`, `squares`, `sights`, `backdrop`, `beam`, `weather`: the passes.
//! - `scene`: the input for one frame.
//! - `framing`, `orthographic`: what the camera frames, and the projection.
//! - `cubes`: the editor's view of a model, which is exact rather than fast.
//! - `depth_buffer`: which square each pixel shows.
//! - `hour_colours`: the colours of dawn, day, sunset and night.
//! - `studio_colours`: the colours of a room that the model stands out from.

mod backdrop;
mod beam;
mod cubes;
mod depth_buffer;
mod framing;
mod hour_colours;
mod orthographic;
mod passes;
mod scene;
mod sights;
mod squares;
mod studio_colours;
mod sunlight;
mod weather;

pub use self::cubes::CubeView;
pub use self::framing::Framing;
pub use self::orthographic::{OPENING_PITCH_DEGREES, pixel_of};
pub use self::passes::VoxelRenderer;
pub use self::scene::VoxelScene;
pub use self::studio_colours::StudioColours;
