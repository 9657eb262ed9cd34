//! A reader for each kind of file, which turns the records that `formats::schema` declares into `world`'s types.

mod catalogue;
mod document;
mod island;
mod level;
mod model;
mod picture;
mod replay;
pub mod save;
mod saved_actions;
mod sound;

pub use self::catalogue::{CatalogueSection, Preview, load_catalogue};
pub use self::document::{
    Document, load, load_landing, load_model, load_shipped_file, load_sounds, read_document,
};
pub use self::replay::StepsAsRon;
pub use self::replay::{MOST_REPLAY_TICKS, ReplayAsRon};
pub use self::save::save_as_ron;
