//! A sound and its voices.

use crate::formats::ron::{Located, Optional};
use crate::formats::schema::macros::{keywords, record};
use crate::world::sound::Wave;

record! {
    /// A sound effect, a loop or a tune, which is synthesised as it plays.
    pub struct SoundDocument {
        /// Seconds that each note lasts.
        beat: Optional<f32> [0.01..=10.0] = 0.125,
        /// How much comes back, 0.3 seconds later.
        echo: Optional<f32> [0.0..=1.0] = 0.0,
        /// They start together. In a loop, each repeats by itself.
        voices: Located<Vec<Located<VoiceDocument>>>,
    }
}

record! {
    /// One line of notes in a sound.
    pub struct VoiceDocument {
        /// Its waveform. `Noise` is brighter for a higher note.
        wave: Optional<Wave> = Wave::Triangle,
        /// Such as `"c4 f#4 bb3"`, where `a4` is 440 Hz. `-` holds the last for another beat, `.` is a rest,
        /// and `|` is skipped.
        notes: Located<String>,
        /// Its loudness. The whole mix is softly limited above 0.8, so it never clips.
        volume: Optional<f32> [0.0..=1.0] = 0.2,
        /// Seconds that each note takes to swell and to end. They are at least 4 ms, so nothing clicks. A loop
        /// of one note without them is unbroken.
        attack: Optional<f32> [0.0..=60.0] = 0.0,
        release: Optional<f32> [0.0..=60.0] = 0.0,
        /// Seconds in which each note dies away by half.
        half_life: Optional<f32> [0.001..=60.0] | "it does not die away",
        /// Semitones that each note bends from start to end.
        slide: Optional<f32> [-48.0..=48.0] = 0.0,
        /// Semitones that each note wobbles.
        vibrato: Optional<f32> [0.0..=12.0] = 0.0,
        /// Hertz above which it is dulled.
        cutoff: Optional<f32> [20.0..=20_000.0] = 6000.0,
    }
}

keywords! {
    /// The waveform of a voice.
    Wave { Sine, Triangle, Square, Pulse, Saw, Noise, }
}
