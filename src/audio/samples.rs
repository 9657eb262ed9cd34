//! The sample rate and the sample type.

use crate::world::math::TICKS_PER_SECOND;

pub const SAMPLES_PER_SECOND: u32 = 44_100;

pub const SAMPLES_PER_TICK: usize = (SAMPLES_PER_SECOND / TICKS_PER_SECOND) as usize;

pub const SAMPLE_SECONDS: f32 = 1.0 / SAMPLES_PER_SECOND as f32;

/// Left and right, each from -1 to 1.
pub type Stereo = glam::Vec2;
