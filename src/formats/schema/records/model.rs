//! `Model(...)`, with its sea, seasons, beacon and screen.

use super::picture::PictureDocument;
use crate::canvas::{Colour, ColourSet};
use crate::formats::load::RowsField;
use crate::formats::ron::{Entries, Located, Optional};
use crate::formats::schema::macros::{choice, record};
use crate::world::voxel::Model;

record! {
    /// Voxels, a layer at a time.
    #[serde(rename = "Model")]
    pub struct ModelDocument {
        /// The format's version.
        version: Optional<u64> | "`1`",
        /// A title.
        name: Optional<String>,
        /// Colours that shine by themselves.
        glow: Optional<ColourSet>,
        /// Stands it in a [sea](models.md#sea-seasons-and-beacon), under a sky that passes from day to night.
        /// `()` takes the usual colours.
        sea: Option<SeaDocument>,
        /// Colours that change through the year, with a `sea` or on landing.
        seasons: Option<SeasonsDocument> | "no change",
        /// With a `sea`: the voxel from which a beam sweeps at night.
        beacon: Option<BeaconDocument>,
        /// A live [screen](models.md#screens).
        screen: Option<ScreenDocument>,
        /// Bottom layer first. In a layer the first row is the north side, so the last is the front. `.` and
        /// `0` are empty.
        layers: Located<Vec<RowsField>>,
        /// More frames of an animation, each like `layers` and of its size. The first frame is what is solid,
        /// and what terrain shows.
        later_frames: Vec<Located<Vec<RowsField>>> | "none",
        /// Frames a second.
        fps: Optional<f32> [0.1..=60.0] = Model::DEFAULT_FRAMES_PER_SECOND,
    }
}

record! {
    /// The colours of the sea round a model.
    #[derive(Default)]
    pub struct SeaDocument {
        /// Open water.
        deep: Optional<Colour> = 's',
        /// Water near the shore.
        shallow: Optional<Colour> = 'c',
        /// Surf.
        foam: Optional<Colour> = '7',
    }
}

record! {
    /// How a model's colours change through the year.
    #[derive(Default)]
    pub struct SeasonsDocument {
        /// The colours to change in that season, such as `{'q': 'e'}`.
        spring: Entries<Colour, Located<Colour>> | "no change",
        summer: Entries<Colour, Located<Colour>> | "no change",
        autumn: Entries<Colour, Located<Colour>> | "no change",
        winter: Entries<Colour, Located<Colour>> | "no change",
    }
}

record! {
    /// The voxel from which a beam sweeps at night.
    pub struct BeaconDocument {
        /// The voxel's column, row and layer, counted from 0.
        x: Located<i32>,
        y: Located<i32>,
        layer: Located<i32>,
    }
}

pub const DEFAULT_CHANNELS: [ChannelDocument; 3] =
    [ChannelDocument::BatAndBall, ChannelDocument::Snake, ChannelDocument::Static];

record! {
    /// A flat part of a model that shows a moving picture.
    pub struct ScreenDocument {
        /// The voxels of this colour are the screen. They must fill one flat rectangle, and the colour can be
        /// used nowhere else in the model.
        colour: Located<Colour>,
        /// What it can show. With `[]` it stays dark.
        channels: Option<Vec<ChannelDocument>> | "`[BatAndBall, Snake, Static]`",
    }
}

choice! {
    /// Something for a screen to show.
    pub enum ChannelDocument {
        /// A game, of 10 by 11 pixels.
        BatAndBall,
        Snake,
        /// Noise.
        Static,
        /// A [picture](levels.md#pictures), stretched to fit the screen.
        Animation(picture: Located<PictureDocument>),
    }
}
