//! The synthesiser. `voice` makes the waves, and `mixer` places and adds them.

mod low_pass;
mod mixer;
mod samples;
mod spatial;
mod voice;

pub use self::mixer::{Bus, Mixer};
pub use self::samples::{SAMPLES_PER_SECOND, SAMPLES_PER_TICK, Stereo};
pub use self::spatial::Spatial;
