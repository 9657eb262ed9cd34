//! The declaration of every record in a file. The doc comments here are the text of the manual's tables.

mod action;
mod biome;
mod cell;
mod environment;
mod game;
mod island;
mod level;
mod model;
mod picture;
mod replay;
mod save;
mod sound;
mod story;
mod thing;

pub use self::action::{
    ActionDocument, ActionsField, AnswerDocument, ConditionField, FlagOrTest, TestDocument,
};
pub use self::biome::{FindDocument, FormsDocument, GroundDocument, GroundsDocument, LifeDocument};
pub use self::cell::{BlockDocument, CellDocument, StoreysField};
pub use self::environment::{FlakesDocument, WeatherDocument};
pub use self::game::{GameDocument, SceneDocument};
pub use self::island::{ColoursDocument, DecorationDocument, IslandDocument, LandmarkDocument};
pub use self::level::{LevelDocument, LibraryDocument, SpotDocument, StartDocument, TerrainDocument};
pub use self::model::{
    BeaconDocument, ChannelDocument, DEFAULT_CHANNELS, ModelDocument, ScreenDocument, SeaDocument,
    SeasonsDocument, SightDocument, VisitDocument,
};
pub use self::picture::{ColourOrNothing, CropDocument, PictureDocument, SpriteOrPicture};
pub use self::replay::ReplayDocument;
pub use self::save::{
    ExploredDocument, FileDocument, JournalDocument, MovedDocument, PoseDocument, SaveDocument,
    SavedActionDocument, SavedAnswerDocument, SavedTestDocument, WaitingDocument,
};
pub use self::sound::{SoundDocument, VoiceDocument};
pub use self::story::{
    CounterDocument, FlagsField, GoalDocument, ItemDocument, PowerDocument, TimerDocument,
};
pub use self::thing::{
    LightDocument, MoveDocument, PartDocument, PlacementDocument, SensorDocument, ThingDocument,
};
