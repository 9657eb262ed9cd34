//! The passes that draw over the lit frame.

pub mod halos;
pub mod rain;
mod reflections;
pub mod sky;

pub use self::reflections::Mirror;
