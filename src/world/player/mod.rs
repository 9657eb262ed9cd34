//! The player's input, a recording of it, and the two cameras that it steers.

mod head;
mod input;
mod orbit;
mod replay;

pub use self::head::{DEFAULT_EYE_HEIGHT, Head};
pub use self::input::{Button, Buttons, Hundredths, Input};
pub use self::orbit::{ARTICLE_PITCH_DEGREES, Orbit, OrbitView, ZOOMS};
pub use self::replay::{Replay, ReplayStep};
