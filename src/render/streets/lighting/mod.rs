//! The passes that turn the G-buffer into lit colours.
//!
//! - `blackout`: stops walls glowing where there is no power.
//! - `shading`: colours each pixel by `sunlight`, `lamplight`, the `torch` and the fog.
//!   `lamplight` chooses where `lamp_sampler` measures the lamps, and interpolates the rest.
//! - `contact_shadows`: darkens the ground at the feet of things.

pub mod blackout;
pub mod contact_shadows;
mod lamp_sampler;
mod lamplight;
pub mod shading;
mod sunlight;
mod torch;
