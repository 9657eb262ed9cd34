//! A thing, its lights, and a placement of it on the map.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::picture::SpriteOrPicture;
use super::story::{ActionsField, FlagsField};
use crate::canvas::Colour;
use crate::formats::load::OFFSETS;
use crate::formats::ron::{Located, Optional, Pair};
use crate::formats::schema::macros::record;
use crate::formats::schema::values::{Coordinate, SoundName, SpotName, ThingName};
use crate::world::math::Angle;

const SCALES: RangeInclusive<f32> = 0.05..=16.0;

record! {
    /// A model, sprite or panel with its lights, which can be placed many times.
    pub struct ThingDocument {
        /// A `Model` or `.vox` file, or a built-in model's name. 16 voxels a cell; its front is south and its
        /// pivot the centre of its base.
        model: Optional<PathBuf>,
        /// A picture that always turns to the camera: a name, or the [picture](levels.md#pictures) itself.
        sprite: Optional<SpriteOrPicture>,
        /// A flat picture that keeps its yaw and reads from both sides: a [sign](levels.md#signs), a poster.
        panel: Optional<SpriteOrPicture>,
        /// Size of the model, sprite or panel. It does not move the lights.
        scale: Optional<f32> [SCALES] = 1.0,
        /// Stops the player. A model does so voxel by voxel.
        solid: Optional<bool> = false,
        /// Whether it casts a shadow.
        shadow: Optional<bool> = true,
        /// The lights that it carries. While all of them are off, its own colours stop glowing.
        lights: Vec<LightDocument> | "none",
        /// It shines through a [blackout](story.md#power).
        own_power: Optional<bool> = false,
        /// A [loop](sound.md#what-plays-when) that is heard near it, while it has power.
        sound: Optional<SoundName>,
        /// Degrees a second that it turns, anticlockwise, with its lights.
        spin: Optional<f32> [-720.0..=720.0] = 0.0,
        /// It is there only while this [condition](story.md#flags-and-conditions) holds.
        when: FlagsField | "always there",
        unless: FlagsField | "always there",
        /// [Runs](story.md#actions) when the player uses it.
        on_use: ActionsField,
        /// Who speaks its lines.
        name: Optional<String>,
        /// What the screen offers to do with it.
        prompt: Optional<String> | "`\"talk\"` with a `name`, or else `\"use\"`",
    }
}

record! {
    /// A point of light that a thing carries.
    pub struct LightDocument {
        /// Its hue.
        colour: Optional<Colour> = 'f',
        /// Its brightness. At 1, a near surface shows its own colours.
        strength: Optional<f32> [0.0..=4.0] = 1.0,
        /// Where it has faded to nothing.
        radius: Optional<f32> [0.1..=12.0] = 4.0,
        /// Cells from the thing's pivot. It turns with the thing.
        offset: Optional<Pair> [OFFSETS] = (0.0, 0.0),
        /// Height above the thing's pivot. A light inside a block lights nothing, and gets a warning.
        z: Optional<f32> [OFFSETS] = 0.75,
        /// Radius of the glow in the air around it.
        halo: Optional<f32> [0.0..=4.0] = 0.0,
        /// The share of time that it sputters, at under three flashes a second.
        flicker: Optional<f32> [0.0..=1.0] = 0.0,
        /// It is on only while this [condition](story.md#flags-and-conditions) holds.
        when: FlagsField | "always on",
        unless: FlagsField | "always on",
    }
}

record! {
    /// One copy of a thing, put on the map.
    #[derive(Clone)]
    pub struct PlacementDocument {
        /// Its name.
        thing: Located<ThingName>,
        /// Where. Inside a legend entry, leave these and `spot` out.
        x: Optional<Coordinate> | "the route's first spot, or the cell's centre",
        y: Optional<Coordinate> | "the route's first spot, or the cell's centre",
        /// Where, by name, in place of `x` and `y`.
        spot: Optional<SpotName>,
        /// Added to its place, and to each spot of its route.
        offset: Optional<Pair> [OFFSETS] = (0.0, 0.0),
        /// Height of its base.
        z: Optional<f32> [OFFSETS] | "the lowest surface there with headroom",
        /// Turns it anticlockwise, with its lights.
        yaw: Optional<Angle> | "0, or along its route",
        /// Its size. This moves the lights too.
        scale: Optional<f32> [SCALES] = 1.0,
        /// Spots that it visits in straight lines, round and round, facing forwards. Without a `z` it takes
        /// kerbs and stairs; walls do not stop it. If solid, it waits for the player.
        route: Vec<Located<SpotName>> | "none",
        /// Cells a second along its route.
        speed: Optional<f32> [0.0..=10.0] = 1.0,
        /// A [condition](story.md#flags-and-conditions) that must hold as well as the thing's own.
        when: FlagsField,
        unless: FlagsField,
        /// Takes the place of the thing's own. With `[]` this copy cannot be used.
        on_use: ActionsField | "the thing's",
        /// Each takes the place of the thing's own. A `name` of `""` is no name.
        name: Optional<String> | "the thing's",
        prompt: Optional<String> | "the thing's",
    }
}
