//! A whole level, as the loader hands it to the game: its things and its environment.

mod definition;
mod environment;
mod thing;

pub use self::definition::Level;
pub use self::environment::{Environment, Fog, Moon, Sky, Torch};
pub use self::thing::Thing;
