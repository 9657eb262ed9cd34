//! Actions, items, goals and the power.

use std::path::PathBuf;

use crate::formats::ron::{Located, Optional};
use crate::formats::schema::macros::{choice, record};
use crate::formats::schema::values::{
    Coordinate, FlagName, ItemName, OneOrMore, SoundName, SpotName, SpriteName,
};
use crate::world::math::Angle;

pub type ActionsField = Optional<Vec<Located<ActionDocument>>>;

pub type FlagsField = Optional<OneOrMore<FlagName>>;

choice! {
    /// One step of a list that runs from the top.
    pub enum ActionDocument {
        /// Changes a flag.
        Set(flag: Located<FlagName>),
        Clear(flag: Located<FlagName>),
        Toggle(flag: Located<FlagName>),
        /// Sets or clears the flag of an [item](story.md#items).
        Give(item: Located<ItemName>),
        Take(item: Located<ItemName>),
        /// Shows a line in Latin, Greek or Cyrillic letters, under the thing's `name` if it has one. The player
        /// stands still until they press the use key. About 110 letters fill the box, and more are shown a
        /// boxful at a time.
        Say(text: Located<String>),
        /// Plays a [sound](sound.md) once.
        Play(sound: Located<SoundName>),
        /// Holds back the rest of the list, while the player walks on.
        Wait(seconds: Located<f32> [0.0..=3600.0]),
        /// If the condition holds, runs `then` in place of the rest of the list.
        If {
            /// The [condition](story.md#flags-and-conditions).
            when: FlagsField,
            unless: FlagsField,
            /// What to run if it holds.
            then: Located<Vec<Located<ActionDocument>>>,
        },
        /// Fades to another level. A model or an island opens on the turntable, and the player can come back.
        Go {
            /// A `Level`, `Model` or `Island` file, or a built-in's name.
            to: Located<PathBuf>,
            /// Where to arrive in that level.
            spot: Optional<SpotName> | "its start",
            /// The heading on arrival.
            angle: Optional<Angle> | "its start's",
        },
        /// Ends the game, with these last words. Afterwards there are no goals, and the player can still walk
        /// about.
        Finish(text: Located<String>),
    }
}

record! {
    /// A flag that the player is seen to carry.
    pub struct ItemDocument {
        /// What the screen calls it.
        name: Optional<String> | "its key in `items`",
        /// Shows at the foot of the screen while the flag is set. About 9x9 fits.
        sprite: Optional<SpriteName>,
    }
}

record! {
    /// What the player is told to do.
    pub struct GoalDocument {
        /// What to do. About 30 letters fit on a line.
        text: Located<String>,
        /// It can be the current goal only while this [condition](story.md#flags-and-conditions) holds.
        when: FlagsField | "always",
        unless: FlagsField | "always",
        /// A place to mark on the map. A pointer at the top of the screen shows the way.
        x: Optional<Coordinate>,
        y: Optional<Coordinate>,
        /// That place by name, in place of `x` and `y`.
        spot: Optional<SpotName>,
    }
}

record! {
    /// A blackout, which lasts until a condition holds.
    pub struct PowerDocument {
        /// The power is on while this [condition](story.md#flags-and-conditions) holds.
        when: FlagsField,
        unless: FlagsField,
        /// Where the light spreads from when the power comes on.
        x: Optional<Coordinate> | "required, without a `spot`",
        y: Optional<Coordinate> | "required, without a `spot`",
        /// That place by name.
        spot: Optional<SpotName>,
        /// How fast the light spreads, in cells a second.
        speed: Optional<f32> [0.1..=1000.0] = 3.0,
        /// A [sound](sound.md) that takes the place of the level's `music` while the power is on.
        music: Optional<SoundName> | "no change",
    }
}
