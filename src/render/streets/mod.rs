//! The first-person renderer.
//!
//! Geometry comes first: `blocks`, `billboards` and `props` record what each pixel shows in
//! `gbuffer`. Light and weather then work on those pixels alone, so everything is lit alike and
//! nothing hidden is lit at all.

mod atmosphere;
mod drawables;
mod effects;
mod gbuffer;
mod geometry;
mod lighting;
mod passes;
mod perspective;
mod scene;

pub use self::atmosphere::Atmosphere;
pub use self::drawables::{DrawableId, Drawables};
pub use self::passes::Raycaster;
pub use self::perspective::Viewpoint;
pub use self::scene::StreetScene;
