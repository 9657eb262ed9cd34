//! Actions, and the tests that conditions are made of.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::formats::load::{MOST_COUNT, OFFSETS};
use crate::formats::ron::{Located, Optional};
use crate::formats::schema::description::{Described, NameKind, Type};
use crate::formats::schema::macros::{choice, record};
use crate::formats::schema::values::{
    Coordinate, CounterName, FlagName, ItemName, OneOrMore, SoundName, SpotName,
};
use crate::world::math::Angle;
use crate::world::player::STEEPEST_LOOK_DEGREES;

pub const SECONDS: RangeInclusive<f32> = 0.0..=3600.0;
pub const PITCHES: RangeInclusive<f32> = -STEEPEST_LOOK_DEGREES..=STEEPEST_LOOK_DEGREES;
const AMOUNTS: RangeInclusive<i32> = -(MOST_COUNT as i32)..=MOST_COUNT as i32;

pub type ActionsField = Optional<Vec<Located<ActionDocument>>>;

pub type ConditionField = Optional<OneOrMore<FlagOrTest>>;

/// A flag's name, or a [`TestDocument`].
pub enum FlagOrTest {}

impl Described for FlagOrTest {
    fn describe() -> Type {
        Type::NameOr(NameKind::Flag, TestDocument::describe().into())
    }
}

choice! {
    /// What a condition can list, besides flags.
    pub enum TestDocument {
        /// Passes if one or more of these flags and tests do.
        Any(tests: Located<OneOrMore<FlagOrTest>>),
        /// Passes if they all do.
        All(tests: Located<OneOrMore<FlagOrTest>>),
        /// Passes if none of them does.
        Not(tests: Located<OneOrMore<FlagOrTest>>),
        /// Compares a [counter](story.md#counters) with a number.
        Count {
            /// Which counter.
            of: Located<CounterName>,
            /// What its count must be. Give `is`, or one or both of the others.
            is: Optional<u32> [0..=MOST_COUNT],
            at_least: Optional<u32> [0..=MOST_COUNT],
            at_most: Optional<u32> [0..=MOST_COUNT],
        },
    }
}

choice! {
    /// One step of a list that runs from the top.
    pub enum ActionDocument {
        /// Changes a flag.
        Set(flag: Located<FlagName>),
        Clear(flag: Located<FlagName>),
        Toggle(flag: Located<FlagName>),
        /// Changes a [counter](story.md#counters).
        Add {
            /// Which counter.
            to: Located<CounterName>,
            /// How much to add. Below 0 it takes away.
            amount: Optional<i32> [AMOUNTS] = 1,
        },
        /// Sets or clears the flag of an [item](story.md#items).
        Give(item: Located<ItemName>),
        Take(item: Located<ItemName>),
        /// Shows a line in Latin, Greek or Cyrillic letters, under the thing's `name` if it has one. The player
        /// stands still until they press the use key. About 110 letters fill the box, and more are shown a
        /// boxful at a time.
        Say(text: Located<String>),
        /// Shows a line, and has the player choose an [answer](story.md#questions).
        Ask {
            /// The question.
            text: Located<String>,
            /// Up to 16. If none of them is offered, the question is only said.
            answers: Located<Vec<AnswerDocument>>,
        },
        /// Gives the rest of the lines to the thing with this `name`, or to a voice if there is none. `""` is the
        /// narrator.
        Speaker(name: Located<String>),
        /// Shows a few words for a moment, while the player walks on. Each waits for the one before.
        Notice(text: Located<String>),
        /// Plays a [sound](sound.md) once.
        Play(sound: Located<SoundName>),
        /// Holds back the rest of the list, while the player walks on.
        Wait(seconds: Located<f32> [SECONDS]),
        /// If the condition holds, runs `then` in place of the rest of the list.
        If {
            /// The [condition](story.md#flags-and-conditions).
            when: ConditionField,
            unless: ConditionField,
            /// What to run if it holds.
            then: Located<Vec<Located<ActionDocument>>>,
            /// The rest of the list runs too, after `then`.
            carry_on: Optional<bool> = false,
        },
        /// Takes the [camera](story.md#the-camera) to a view, and waits until it is there.
        Glide {
            /// Where the eye goes.
            x: Located<Coordinate>,
            y: Located<Coordinate>,
            z: Located<f32> [OFFSETS],
            /// Its heading.
            angle: Located<Angle>,
            /// How far it looks up, in degrees.
            pitch: Optional<f32> [PITCHES] = 0.0,
            /// How many seconds it takes. 0 is a cut.
            over: Optional<f32> [SECONDS] = 2.0,
        },
        /// Brings the camera back to the player, and waits until it is there.
        GlideBack(seconds: Located<f32>),
        /// Fades to another level. A model or an island opens on the turntable, and the player can come back.
        Go {
            /// A `Level`, `Model` or `Island` file, or a built-in's name.
            to: Located<PathBuf>,
            /// Where to arrive in that level.
            spot: Optional<SpotName> | "its start",
            /// The height of the feet on arrival, to choose a storey.
            z: Optional<f32> | "the lowest surface there with headroom",
            /// The heading on arrival.
            angle: Optional<Angle> | "its start's",
        },
        /// Ends the game, with these last words. Afterwards there are no goals, and the player can still walk
        /// about.
        Finish(text: Located<String>),
    }
}

record! {
    /// One of the answers to an `Ask`.
    pub struct AnswerDocument {
        /// What the player says or does. About 26 letters fit.
        text: Located<String>,
        /// It is offered only while this [condition](story.md#flags-and-conditions) holds.
        when: ConditionField | "always",
        unless: ConditionField | "always",
        /// What to run if it is chosen, before the rest of the list.
        then: ActionsField,
    }
}
