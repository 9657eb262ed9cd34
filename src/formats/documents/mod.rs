//! A reader for each kind of file, which turns the records that `formats::schema` declares into `world`'s types.

mod catalogue;
mod document;
mod game;
mod island;
mod level;
mod model;
mod names_used;
mod picture;
mod replay;
pub mod save;
mod sound;
mod tiled;
mod visit;
mod weather;

pub use self::catalogue::{CatalogueSection, Preview, Sample, load_catalogue, load_previews};
pub use self::document::{
    Document, load, load_for_landings, load_landing, load_model, load_shipped_file, load_sounds,
    load_tiled_map, read_document,
};
pub use self::island::grow_island;
pub use self::level::{BUILT_IN_LIBRARY, NO_MARK};
pub use self::replay::{MOST_REPLAY_TICKS, ReplayAsRon, StepsAsRon};
pub use self::save::{journal_as_ron, save_as_ron};
