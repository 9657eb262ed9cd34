//! The passes that turn the G-buffer into lit colours.
//!
//! - `blackout`: stops walls glowing where there is no power.
//! - `shading`: colours each pixel by lamplight, torch and fog.
//! - `lamplight`: samples the lamps for `shading`.

pub mod blackout;
mod lamplight;
pub mod shading;
