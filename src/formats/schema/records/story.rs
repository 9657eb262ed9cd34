//! Items, counters, goals, timers, the names on the map, and the power.

use std::ops::RangeInclusive;

use super::action::{ActionDocument, ConditionField, SECONDS};
use crate::formats::load::{MOST_COUNT, OFFSETS};
use crate::formats::ron::{Located, Optional};
use crate::formats::schema::macros::record;
use crate::formats::schema::values::{Coordinate, FlagName, OneOrMore, SoundName, SpotName, SpriteName};

const PERIODS: RangeInclusive<f32> = 0.1..=3600.0;

pub type FlagsField = Optional<OneOrMore<FlagName>>;

record! {
    /// A flag that the player is seen to carry.
    #[derive(Clone)]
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
        when: ConditionField | "always",
        unless: ConditionField | "always",
        /// A place to mark on the map. A pointer at the top of the screen leads there, by doors and stairs.
        x: Optional<Coordinate>,
        y: Optional<Coordinate>,
        /// That place by name, in place of `x` and `y`.
        spot: Optional<SpotName>,
        /// The height of the floor there.
        z: Optional<f32> [OFFSETS] | "any storey",
        /// [Help](story.md#goals-and-hints) for a player who is stuck, the gentlest first. Each is written as a goal is.
        hints: Vec<GoalDocument> | "none",
    }
}

record! {
    /// A blackout, which lasts until a condition holds.
    pub struct PowerDocument {
        /// The power is on while this [condition](story.md#flags-and-conditions) holds.
        when: ConditionField,
        unless: ConditionField,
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

record! {
    /// A flag that counts.
    #[derive(Clone)]
    pub struct CounterDocument {
        /// The highest that it goes. The lowest is 0, where it starts.
        most: Optional<u32> [1..=MOST_COUNT] = 99,
        /// Past either end it comes round to the other, as a dial does.
        wraps: Optional<bool> = false,
        /// Flags and counters that it always adds up, in place of having a count of its own. A flag that is set
        /// counts 1 each time that it is listed.
        sum: FlagsField,
        /// Shows at the foot of the screen, such as `"{coins}/3"`.
        hud: Optional<String> | "its count, if it has a `sprite`",
        /// Shows beside that. About 9x9 fits.
        sprite: Optional<SpriteName>,
        /// Those show only while this [condition](story.md#flags-and-conditions) holds.
        when: ConditionField | "always",
        unless: ConditionField | "always",
    }
}

record! {
    /// Actions that run when a condition has held for a time.
    pub struct TimerDocument {
        /// It counts while this [condition](story.md#flags-and-conditions) holds, and starts again from 0 each
        /// time that it comes to hold.
        when: ConditionField | "always",
        unless: ConditionField | "always",
        /// How many seconds it counts before it goes off.
        after: Optional<f32> [SECONDS] | "`every`, or else 0",
        /// It goes off again each time that this many more have passed.
        every: Optional<f32> [PERIODS] | "only once",
        /// What to run.
        then: Located<Vec<Located<ActionDocument>>>,
    }
}

record! {
    /// A name on the player's map.
    pub struct LabelDocument {
        /// A word or two.
        text: Located<String>,
        /// Where its middle goes.
        x: Optional<Coordinate> | "required, without a `spot`",
        y: Optional<Coordinate> | "required, without a `spot`",
        /// That place by name.
        spot: Optional<SpotName>,
    }
}
