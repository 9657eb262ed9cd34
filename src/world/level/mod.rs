//! A whole level, as the loader hands it to the game: its things, their lights, and its environment.

mod definition;
mod environment;
mod light;
mod thing;

pub use self::definition::Level;
pub use self::environment::{Environment, Fog, Moon, Sky, Sun, Torch};
pub use self::light::Light;
pub use self::thing::Thing;
