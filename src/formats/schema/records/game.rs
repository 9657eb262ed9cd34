//! `Game(...)`: a title screen, and what it leads to.

use std::path::PathBuf;

use super::action::PITCHES;
use super::picture::PictureDocument;
use super::story::FlagsField;
use crate::formats::load::OFFSETS;
use crate::formats::ron::{Located, Optional};
use crate::formats::schema::macros::record;
use crate::formats::schema::values::Coordinate;
use crate::world::math::Angle;

record! {
    /// A whole game, with a title screen and a save of its own.
    #[serde(rename = "Game")]
    pub struct GameDocument {
        /// The format's version.
        version: Optional<u64> | "`1`",
        /// Its name, for the title screen and the window.
        title: Located<String>,
        /// The `Level` that a new game begins in.
        start: Located<PathBuf>,
        /// A [picture](levels.md#pictures) at the top of the title screen, pixel for pixel.
        logo: Option<PictureDocument> | "the title, in large letters",
        /// What is behind the title. Its things move, but its story does not run.
        title_scene: Option<SceneDocument> | "the start",
        /// Up to 8 more choices on the title screen. They are never saved.
        extras: Vec<SceneDocument> | "none",
        /// Who made it. The title screen offers this, and it follows the ending.
        credits: Optional<String>,
    }
}

record! {
    /// A file that a game's title screen opens, and how it begins.
    pub struct SceneDocument {
        /// What the title screen calls an extra.
        label: Optional<String> | "required, for an extra",
        /// A `Level`, `Model` or `Island` file, or a built-in's name.
        file: Optional<PathBuf> | "the game's `start`",
        /// Where the feet are.
        x: Optional<Coordinate> | "the level's start",
        y: Optional<Coordinate> | "the level's start",
        z: Optional<f32> [OFFSETS] | "the level's start",
        /// The heading.
        angle: Optional<Angle> | "the level's start's",
        /// How far to look up, in degrees.
        pitch: Optional<f32> [PITCHES] | "0",
        /// Flags to set.
        flags: FlagsField,
        /// It begins as if after a `Finish`, so there are no goals.
        finished: Optional<bool> = false,
    }
}
