//! The passes that turn the G-buffer into lit colours.

pub mod blackout;
mod lamplight;
pub mod shading;
