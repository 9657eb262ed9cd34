//! The synthesiser, which turns the sounds of `world::sound` into samples.
//!
//! - `voice`: the oscillator and envelope of one voice.
//! - `spatial`: a sound's loudness, pan and muffling where the listener stands.
//! - `mixer`: adds up the sounds that are playing, with echo.
//! - `low_pass`: the filter that voices and the mixer use.
//! - `samples`: the sample rate and the sample type.

mod low_pass;
mod mixer;
mod samples;
mod spatial;
mod voice;

pub use self::mixer::{Bus, Mixer};
pub use self::samples::{SAMPLES_PER_SECOND, SAMPLES_PER_TICK, Stereo};
pub use self::spatial::Spatial;
