//! A reader for each kind of file, which turns it into `world`'s types.

mod document;
mod island;
mod level;
mod model;
mod outdoors;
mod picture;
mod replay;
pub mod save;
mod sound;

pub use self::document::{
    Document, load, load_catalogue, load_landing, load_model, load_shipped_file, load_sounds, read_document,
};
pub use self::level::{CatalogueSection, Preview};
pub use self::replay::{MOST_REPLAY_TICKS, ReplayAsRon};
pub use self::save::save_as_ron;
