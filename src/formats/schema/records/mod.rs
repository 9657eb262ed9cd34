//! The declaration of every record in a file. The doc comments here are the text of the manual's tables.

mod cell;
mod environment;
mod island;
mod level;
mod model;
mod picture;
mod replay;
mod save;
mod sound;
mod story;
mod thing;

pub use self::cell::{BlockDocument, CellDocument, StoreysField};
pub use self::island::{
    ColoursDocument, DecorationDocument, IslandDocument, LandmarkDocument, RulesDocument,
};
pub use self::level::{LevelDocument, LibraryDocument, StartDocument, TerrainDocument};
pub use self::model::{
    BeaconDocument, ChannelDocument, DEFAULT_CHANNELS, ModelDocument, ScreenDocument, SeaDocument,
    SeasonsDocument,
};
pub use self::picture::{ColourOrNothing, CropDocument, PictureDocument, SpriteOrPicture};
pub use self::replay::ReplayDocument;
pub use self::save::{
    ExploredDocument, FileDocument, PoseDocument, SaveDocument, SavedActionDocument, WaitingDocument,
};
pub use self::sound::{SoundDocument, VoiceDocument};
pub use self::story::{ActionDocument, ActionsField, FlagsField, GoalDocument, ItemDocument, PowerDocument};
pub use self::thing::{LightDocument, PlacementDocument, ThingDocument};
