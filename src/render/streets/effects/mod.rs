//! The passes that draw over the lit frame: the sky, lamps' halos, reflections in wet ground, rain and flakes.

pub mod beams;
pub mod flakes;
pub mod halos;
pub mod rain;
mod reflections;
pub mod sky;

pub use self::reflections::Reflections;
