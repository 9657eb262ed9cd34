//! The player's input, a recording of it, and the two cameras that it steers.
//!
//! - `input`: the buttons, sticks and mouse movement of one tick.
//! - `replay`: the input of a whole run.
//! - `head`: the first-person camera's height and pitch.
//! - `orbit`: the turntable's camera.

mod head;
mod input;
mod orbit;
mod replay;

pub use self::head::{DEFAULT_EYE_HEIGHT, Head, STEEPEST_LOOK_DEGREES};
pub use self::input::{Button, Buttons, Hundredths, Input};
pub use self::orbit::{ARTICLE_PITCH_DEGREES, Orbit, OrbitView, ZOOMS};
pub use self::replay::{Replay, ReplayStep};
