//! A level: its things, their lights and moves, its environment, and where light goes in it.

mod definition;
mod environment;
mod light;
mod moves;
mod optics;
mod outline;
mod thing;

pub use self::definition::Level;
pub use self::environment::{Ambient, Environment, Fog, Moon, Sky, Sun, Torch};
pub use self::light::{Beam, Light, LightKind, Sensor};
pub use self::moves::{Destination, Move, Moves};
pub use self::optics::{OpticalThing, Optics, Screen, Shaft, Source, StillLife};
pub use self::outline::{Defined, Outline, PlacedBy, Section};
pub use self::thing::Thing;
