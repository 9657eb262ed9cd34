//! The first-person renderer.
//!
//! Shading is deferred: light and weather work on the G-buffer's pixels alone, so everything is lit
//! alike and nothing hidden is lit at all.
//!
//! - `passes`: the order of the render passes. Start here.
//! - `geometry`, `lighting`, `effects`: the passes, in a folder for each stage.
//! - `scene`: the input for one frame, which includes `drawables`, `lamps` and `atmosphere`.
//! - `shadows`: the shadow maps, which last from frame to frame.
//! - `perspective`: the camera and its projection.
//! - `gbuffer`: what each pixel shows before it is lit.
//! - `row_mask`: a set of rows in one column.

mod atmosphere;
mod clouds;
mod drawables;
mod effects;
mod gbuffer;
mod geometry;
mod lamps;
mod lighting;
mod passes;
mod perspective;
mod row_mask;
mod scene;
mod shadows;

pub use self::atmosphere::Atmosphere;
pub use self::drawables::{DrawableId, Drawables, Role, Stance};
pub use self::lamps::{LampId, Lamps};
pub use self::passes::Raycaster;
pub use self::perspective::Viewpoint;
pub use self::scene::StreetScene;
pub use self::shadows::Shadows;
