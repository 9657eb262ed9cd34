//! `Level(...)` and `Library(...)`, with a level's start and terrain.

use std::path::PathBuf;

use super::action::ActionsField;
use super::cell::CellDocument;
use super::environment::{
    AmbientDocument, FlakesDocument, FogDocument, SkyDocument, SunDocument, TorchDocument,
};
use super::picture::PictureDocument;
use super::sound::SoundDocument;
use super::story::{
    CounterDocument, FlagsField, GoalDocument, ItemDocument, LabelDocument, PowerDocument, TimerDocument,
};
use super::thing::{PlacementDocument, ThingDocument};
use crate::canvas::TEXELS_PER_CELL;
use crate::formats::load::{OFFSETS, RowsField};
use crate::formats::ron::{Entries, Located, Optional};
use crate::formats::schema::macros::record;
use crate::formats::schema::values::{
    Coordinate, CounterName, ItemName, SoundName, SpotName, SpriteName, TextureName, ThingName,
};
use crate::world::map::TERRAIN_VOXEL_CELLS;
use crate::world::math::Angle;

/// A `record!` that has a library's fields between its two groups of its own.
macro_rules! record_with_definitions {
    ($(#$attribute:tt)+ pub struct $name:ident { $($before:tt)* } .. { $($after:tt)* }) => {
        record! {
            $(#$attribute)+
            pub struct $name {
                /// The format's version.
                version: Optional<u64> | "`1`",
                $($before)*
                /// [Library](levels.md#libraries) files whose names this file can use.
                include: Vec<Located<PathBuf>> | "none",
                /// Named [pictures](levels.md#pictures), for floors, walls, doors and fences.
                textures: Entries<TextureName, PictureDocument> | "none",
                /// Named [pictures](levels.md#pictures), for things, items and the sky.
                sprites: Entries<SpriteName, PictureDocument> | "none",
                /// Named [things](levels.md#things).
                things: Entries<ThingName, ThingDocument> | "none",
                /// The [cell](levels.md#cells) that each map character stands for.
                legend: Entries<char, CellDocument> | "none",
                /// Named [items](story.md#items).
                items: Entries<ItemName, ItemDocument> | "none",
                /// Named [counters](story.md#counters).
                counters: Entries<CounterName, CounterDocument> | "none",
                /// Named [sounds](sound.md).
                sounds: Entries<SoundName, Located<SoundDocument>> | "none",
                /// The [sound](sound.md#what-plays-when) of a step on each floor.
                footsteps: Entries<TextureName, Located<SoundName>> | "none",
                $($after)*
            }
        }
    };
}

record_with_definitions! {
    /// Definitions for several levels to share.
    #[derive(Clone, Default)]
    #[serde(rename = "Library")]
    pub struct LibraryDocument {} .. {}
}

record_with_definitions! {
    /// A map to walk in, and everything on it.
    #[serde(rename = "Level")]
    pub struct LevelDocument {
        /// A title, which shows when the player comes from another level.
        name: Optional<String>,
    } .. {
        /// Rows of equal length, north first. Beyond its edge there is nothing, and the player cannot leave.
        map: Option<RowsField> | "required, without a `terrain`",
        /// A [second layer](levels.md#marks-and-spots) of the map, of the same size, for things and spots.
        marks: Option<RowsField>,
        /// [Named places](levels.md#marks-and-spots) that have no character.
        spots: Entries<SpotName, SpotDocument> | "none",
        /// A model or an island to [walk on](levels.md#terrain).
        terrain: Option<TerrainDocument>,
        /// Where the player begins.
        start: Optional<StartDocument> | "required, without a `terrain`",
        /// [Placed things](levels.md#placing-things).
        place: Vec<PlacementDocument> | "none",
        /// The [light](light.md#ambient-light-and-the-torch) that is everywhere.
        ambient: AmbientDocument | "`()`",
        /// A [sun](light.md#the-sun-and-the-moon). It also gives the sky and the fog their daytime defaults.
        sun: Option<SunDocument>,
        /// [Light from the moon](light.md#the-sun-and-the-moon), in place of a `sun`.
        moonlight: Option<SunDocument>,
        /// The [haze](light.md#sky-fog-and-rain) that hides what is far away.
        fog: FogDocument | "`()`",
        /// The [sky](light.md#sky-fog-and-rain), with its stars, clouds, moon and skyline.
        sky: SkyDocument | "`()`",
        /// How hard it rains. Rain falls wherever no block, terrain or model is overhead.
        rain: Optional<f32> [0.0..=1.0] = 0.0,
        /// [Snow, ash, petals or fireflies](light.md#sky-fog-and-rain), in the open air.
        flakes: Option<FlakesDocument>,
        /// The player's [torch](light.md#ambient-light-and-the-torch).
        torch: TorchDocument | "`()`",
        /// A [sound](sound.md) that plays in a loop.
        music: Optional<SoundName>,
        /// What the player is [told to do](story.md#goals-and-hints).
        goals: Vec<GoalDocument> | "none",
        /// [Runs](story.md#what-starts-actions) when the player comes into the level, at any spot.
        on_arrive: ActionsField,
        /// [Timers](story.md#timers), which run while the player is in the level.
        timers: Vec<TimerDocument> | "none",
        /// [Names](story.md#names-on-the-map) on the player's map.
        labels: Vec<LabelDocument> | "none",
        /// A [blackout](story.md#power), which lasts until a condition holds.
        power: Optional<PowerDocument> | "always on",
    }
}

record! {
    /// Where the player begins a level.
    pub struct StartDocument {
        /// Where, unless `spot` is given.
        x: Optional<Coordinate> | "required, without a `spot`",
        y: Optional<Coordinate> | "required, without a `spot`",
        /// Where, by name.
        spot: Optional<SpotName>,
        /// Height of the feet. To start on top of a wall, give this.
        z: Optional<f32> [OFFSETS] | "the lowest surface there with headroom",
        /// Heading.
        angle: Optional<Angle> = 0.0,
        /// Flags that are set when a game begins in this level.
        flags: FlagsField,
    }
}

record! {
    /// A named place on the map.
    #[derive(Clone)]
    pub struct SpotDocument {
        /// Where.
        x: Located<Coordinate>,
        y: Located<Coordinate>,
    }
}

record! {
    /// A model or an island, as ground to walk on.
    pub struct TerrainDocument {
        /// A `Model` or `Island` file, or a built-in's name.
        model: Located<PathBuf>,
        /// Which island to grow.
        seed: Optional<u64> | "the recipe's own",
        /// Where the centre of its base goes.
        x: Optional<Coordinate> | "the middle of the map",
        y: Optional<Coordinate> | "the middle of the map",
        /// Height of its base.
        z: Optional<f32> [OFFSETS] = 0.0,
        /// Its size. At 4 a voxel is a quarter of a cell, which is one step.
        scale: Optional<f32> [1.0..=16.0] = TERRAIN_VOXEL_CELLS * TEXELS_PER_CELL,
    }
}
