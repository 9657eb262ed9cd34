//! The synthesiser, which turns the sounds of `world::sound` into samples.
//!
//! - `voice`: the oscillator and envelope of one voice.
//! - `spatial`: a sound's loudness, pan and muffling where the listener stands.
//! - `occlusion`, `shelter`: how much walls muffle a sound, and roofs the weather.
//! - `mixer`: adds up the sounds that are playing, with echo.
//! - `low_pass`: the filter that voices and the mixer use.
//! - `samples`: the sample rate and the sample type.

mod low_pass;
mod mixer;
mod occlusion;
mod samples;
mod shelter;
mod spatial;
mod voice;

pub use self::mixer::{Bus, Mixer};
pub use self::samples::{SAMPLES_PER_SECOND, SAMPLES_PER_TICK, Stereo};
pub use self::shelter::shelter;
pub use self::spatial::{Listener, Spatial};
