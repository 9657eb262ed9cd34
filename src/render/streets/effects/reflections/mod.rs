//! Reflections in wet ground and open water.
//!
//! - `mirror`: what each wet pixel would show if it were still and clear.
//! - `puddles`: where on wet ground the water stands.
//! - `ripples`: disturbs and dims the mirror's picture, and draws it.

mod mirror;
mod puddles;
mod ripples;

pub use self::ripples::Reflections;
