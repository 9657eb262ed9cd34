//! A thing and its lights, and a placement of it on the map, with its moves and its sensor.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::action::{ActionsField, ConditionField};
use super::picture::SpriteOrPicture;
use crate::canvas::Colour;
use crate::formats::load::OFFSETS;
use crate::formats::ron::{Located, Optional, Pair};
use crate::formats::schema::macros::{keywords, record};
use crate::formats::schema::values::{
    Coordinate, CounterName, FlagName, OneOrMore, SoundName, SpotName, ThingName,
};
use crate::world::level::LightKind;
use crate::world::math::Angle;

const SCALES: RangeInclusive<f32> = 0.05..=16.0;

record! {
    /// A model, sprite or panel with its lights, which can be placed many times.
    #[derive(Clone)]
    pub struct ThingDocument {
        /// A `Model` or `.vox` file, or a built-in model's name. 16 voxels a cell; its front is south and its
        /// pivot the centre of its base.
        model: Optional<PathBuf>,
        /// A picture that always turns to the camera: a name, or the [picture](levels.md#pictures) itself.
        sprite: Optional<SpriteOrPicture>,
        /// A flat picture that keeps its yaw and reads from both sides: a [sign](levels.md#signs), a poster.
        panel: Optional<SpriteOrPicture>,
        /// Other things that are placed with it, as one [group](levels.md#groups).
        parts: Vec<PartDocument> | "none",
        /// Size of the model, sprite or panel. It does not move the lights or the parts.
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
        /// It reflects [beams](puzzles.md#beams-and-mirrors), from its front and its back.
        mirror: Optional<bool> = false,
        /// It is there only while this [condition](story.md#flags-and-conditions) holds.
        when: ConditionField | "always there",
        unless: ConditionField | "always there",
        /// [Runs](story.md#actions) when the player uses it.
        on_use: ActionsField,
        /// Runs when the player walks into it or on to it, or it comes up against them.
        on_touch: ActionsField,
        /// Who speaks its lines.
        name: Optional<String>,
        /// What the screen offers to do with it.
        prompt: Optional<String> | "`\"talk\"` with a `name`, or else `\"use\"`",
    }
}

record! {
    /// One of the things that a group is made of.
    #[derive(Clone)]
    pub struct PartDocument {
        /// Its name.
        thing: Located<ThingName>,
        /// Cells from the group's pivot. It turns with the group.
        offset: Optional<Pair> [OFFSETS] = (0.0, 0.0),
        /// Height above the group's pivot.
        z: Optional<f32> [OFFSETS] = 0.0,
        /// Turns it anticlockwise, within the group.
        yaw: Optional<Angle> = 0.0,
        /// Its size. This moves its lights too.
        scale: Optional<f32> [SCALES] = 1.0,
        /// A [condition](story.md#flags-and-conditions) that must hold as well as its own and the group's.
        when: ConditionField,
        unless: ConditionField,
    }
}

record! {
    /// A point of light that a thing carries.
    #[derive(Clone)]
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
        when: ConditionField | "always on",
        unless: ConditionField | "always on",
        /// Sends the light along a [beam](puzzles.md#beams-and-mirrors), to fall where that ends.
        beam: Option<BeamDocument>,
    }
}

record! {
    /// A shaft of light, from the front of the thing that carries it.
    #[derive(Clone)]
    pub struct BeamDocument {
        /// How far it goes if nothing stops it, in cells.
        length: Optional<f32> [0.5..=256.0] = 12.0,
        /// Its width at the light, and at its full length.
        width: Optional<f32> [0.02..=32.0] = 0.2,
        end_width: Optional<f32> [0.02..=32.0] | "`width`",
        /// How many degrees it points up.
        pitch: Optional<f32> [-60.0..=60.0] = 0.0,
    }
}

record! {
    /// Makes a condition of the light on a thing.
    pub struct SensorDocument {
        /// The flag that is set while light shines on the thing, and clear while none does.
        flag: Located<FlagName>,
        /// Which light counts.
        by: Optional<OneOrMore<LightKind>> | "all three",
    }
}

keywords! {
    /// What can light a sensor.
    LightKind { Torch, Lamp, Beam, }
}

record! {
    /// Where a thing goes while a condition holds.
    #[derive(Clone)]
    pub struct MoveDocument {
        /// The [condition](story.md#flags-and-conditions).
        when: ConditionField | "always",
        unless: ConditionField | "always",
        /// Where it goes, in a straight line. Walls do not stop it.
        x: Optional<Coordinate> | "where it is placed",
        y: Optional<Coordinate> | "where it is placed",
        /// That place by name.
        spot: Optional<SpotName>,
        /// Added to that place.
        offset: Optional<Pair> [OFFSETS] = (0.0, 0.0),
        /// Height of its base there.
        z: Optional<f32> [OFFSETS] | "its placing's `z`, or else the ground's",
        /// The yaw that it turns to, the short way round.
        yaw: Optional<Angle> | "as it is placed",
        /// It turns this many degrees further for each count of the counter `per`.
        turn: Optional<f32> [-360.0..=360.0],
        per: Optional<CounterName>,
        /// It follows in the player's footsteps, in place of all that. A thing that can follow is never solid.
        follow: Optional<bool> = false,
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
        /// Its size. This moves the lights and the parts too.
        scale: Optional<f32> [SCALES] = 1.0,
        /// Spots that it visits in straight lines, round and round, facing forwards. Without a `z` it takes
        /// kerbs and stairs; walls do not stop it. If solid, it waits for the player.
        route: Vec<Located<SpotName>> | "none",
        /// It makes the first of these [moves](puzzles.md#things-that-move) whose condition holds. While none does, it
        /// goes back to where it is placed, or to its route and its spin.
        moves: Vec<MoveDocument> | "none",
        /// Cells a second, on its route and its moves.
        speed: Optional<f32> [0.0..=10.0] = 1.0,
        /// Degrees a second, on its moves.
        turn_speed: Optional<f32> [1.0..=720.0] = 90.0,
        /// Sets a flag while [light shines on it](puzzles.md#light-as-a-condition).
        sensor: Optional<SensorDocument>,
        /// A [condition](story.md#flags-and-conditions) that must hold as well as the thing's own.
        when: ConditionField,
        unless: ConditionField,
        /// Each takes the place of the thing's own. With `[]` this copy does nothing.
        on_use: ActionsField | "the thing's",
        on_touch: ActionsField | "the thing's",
        /// Each takes the place of the thing's own. A `name` of `""` is no name.
        name: Optional<String> | "the thing's",
        prompt: Optional<String> | "the thing's",
    }
}
