//! Assembles the app. There is one game: `window` and `headless` each add only its input and its output.

mod drivers;
mod headless;
mod observed;
mod plugins;
mod window;

pub use self::headless::Headless;
pub use self::window::{Opening, run_in_window};
