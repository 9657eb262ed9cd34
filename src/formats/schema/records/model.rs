//! `Model(...)`, with its sea, seasons, beacon, sights, screen and visit.

use super::environment::WeatherDocument;
use super::level::LevelDocument;
use super::picture::PictureDocument;
use crate::canvas::{Colour, ColourSet};
use crate::formats::load::{COORDINATES, RowsField};
use crate::formats::ron::{Entries, Located, Optional};
use crate::formats::schema::description::{Described, NameKind, Type};
use crate::formats::schema::macros::{choice, record};
use crate::formats::schema::values::FlagName;
use crate::world::math::Angle;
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
        /// With a `sea`: its clouds, and what falls from them.
        weather: Option<WeatherDocument> | "`()`",
        /// Small models that [move about it](models.md#sights) on the turntable.
        sights: Vec<Located<SightDocument>> | "none",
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
        /// What the player [lands in](islands.md#saving-and-converting).
        visit: Option<VisitDocument> | "its own voxels",
    }
}

/// A model's file or name, or a model that is written in its place.
pub enum FileOrModel {}

impl Described for FileOrModel {
    fn describe() -> Type {
        Type::NameOr(NameKind::Path, ModelDocument::describe().into())
    }
}

record! {
    /// A small model that moves about a larger one on the turntable: smoke, a bird, a boat.
    pub struct SightDocument {
        /// A file, a built-in's name, or the model itself. It can have no sights of its own.
        model: Located<FileOrModel>,
        /// The middle of its base, in voxels from the larger model's corner.
        x: Located<f32> [COORDINATES],
        y: Located<f32> [COORDINATES],
        z: Optional<f32> [COORDINATES] = 0.0,
        /// Turns it anticlockwise. With a `radius`, where on the circle it starts.
        yaw: Optional<Angle> = 0.0,
        /// Its size.
        scale: Optional<f32> [0.1..=1.0] = 1.0,
        /// It circles its place at this distance, front first.
        radius: Optional<f32> [0.0..=512.0] = 0.0,
        /// Voxels a second round the circle.
        speed: Optional<f32> [0.0..=100.0] = 1.0,
        /// It shows only while this flag is set.
        when: Optional<FlagName> | "always",
    }
}

record! {
    /// What a model is on foot.
    pub struct VisitDocument {
        /// Where the player can land. The first is the usual place.
        landings: Located<Vec<LandingDocument>>,
        /// The flags of the things to find, which the screen counts.
        finds: Vec<Located<FlagName>> | "none",
        /// The flag of the light to kindle.
        light: Optional<FlagName>,
        /// Those of these flags that begin set.
        done: Vec<Located<FlagName>> | "none",
        /// The level. Its map is centred on the model, with a cell for each voxel, and the hour gives its light.
        level: Located<LevelDocument>,
    }
}

record! {
    /// A place to land on a model.
    pub struct LandingDocument {
        /// What the screen calls it.
        name: Located<String>,
        /// Where, in the model's voxels. On foot the player stands on the ground there.
        x: Located<f32> [0.0..=512.0],
        y: Located<f32> [0.0..=512.0],
        /// The height of its marker from above.
        z: Optional<f32> [0.0..=512.0] = 0.0,
        /// The heading on arrival.
        angle: Optional<Angle> = 0.0,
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
