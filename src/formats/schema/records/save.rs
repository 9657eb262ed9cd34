//! `Save(...)`: a game in progress.

use std::path::PathBuf;

use serde::Serialize;

use crate::formats::load::{COORDINATES, RowsField};
use crate::formats::ron::{Entries, Located, Optional};
use crate::formats::schema::macros::{choice, record};
use crate::formats::schema::values::{Coordinate, FlagName};

record! {
    /// A game in progress.
    #[serde(rename = "Save")]
    pub struct SaveDocument {
        /// The format's version.
        version: Optional<u64> | "`1`",
        /// The level that the player is in.
        level: FileDocument,
        /// Where the player is, and where they entered the level.
        player: PoseDocument,
        entrance: PoseDocument,
        /// Whether a `Finish` has run.
        finished: bool | "`false`",
        /// How long the game has been played.
        ticks_played: u32 | "`0`",
        /// The flags that are set.
        flags: Vec<Located<FlagName>> | "none",
        /// The counts that are above 1.
        counts: Entries<FlagName, Located<u32>> | "none",
        /// What the player has seen of each level.
        explored: Vec<ExploredDocument> | "none",
        /// The lists of actions that were in a `Wait`.
        waiting: Vec<WaitingDocument> | "none",
        /// How many ticks the level's `on_arrive` and each of its timers have counted.
        timers: Vec<u32> | "none has begun",
        /// The level's things that are not where it places them.
        moved: Vec<MovedDocument> | "none",
    }
}

record! {
    /// A thing on a route or a move, or one that spins.
    pub struct MovedDocument {
        /// Where the level places it, and where it has got to.
        placed: PoseDocument,
        now: PoseDocument,
        /// The index of the spot that it is making for, in its route.
        next_stop: usize | "`0`",
    }
}

record! {
    /// What is left of a list of actions.
    #[derive(Serialize)]
    pub struct WaitingDocument {
        /// Who speaks its lines.
        name: Option<String>,
        /// What has yet to run.
        actions: Vec<SavedActionDocument>,
    }
}

choice! {
    /// An action that needs no level to give its names a meaning.
    #[derive(Serialize)]
    pub enum SavedActionDocument {
        /// As the [action](story.md#actions) of this name.
        Set(flag: String),
        Clear(flag: String),
        Toggle(flag: String),
        Say(text: String),
        Speaker(name: String),
        Notice(text: String),
        Finish(text: String),
        /// Tells the player that they have been given an item of this name.
        Receive(name: String),
        /// A `Wait`, counted in ticks.
        WaitTicks(ticks: u32),
        /// An `If`.
        SavedIf {
            /// The condition.
            when: Vec<String>,
            unless: Vec<String>,
            /// The rest of the condition.
            test: Option<SavedTestDocument>,
            /// What to run if it holds, and whether the rest follows.
            then: Vec<SavedActionDocument>,
            carry_on: Option<bool>,
        },
        /// An `Add`.
        SavedAdd {
            /// As in the action, and in its counter.
            to: String,
            amount: i32,
            most: u32,
            wraps: bool,
        },
        /// An `Ask`.
        SavedAsk {
            /// As in the action.
            text: String,
            answers: Vec<SavedAnswerDocument>,
        },
        /// A `Glide`, without its wait.
        SavedGlide {
            /// `x`, `y`, `z`, `angle` and `pitch`, or nothing for a `GlideBack`.
            view: Vec<f32>,
            /// How long it takes.
            ticks: u32,
        },
        /// A `Go`.
        SavedGo {
            /// Where to go, and where to arrive there.
            to: FileDocument,
            spot: Option<String>,
            z: Option<f32>,
            angle: Option<f32>,
        },
    }
}

record! {
    /// An answer to a `SavedAsk`.
    #[derive(Serialize)]
    pub struct SavedAnswerDocument {
        /// As in the answer.
        text: String,
        when: SavedTestDocument,
        then: Vec<SavedActionDocument>,
    }
}

choice! {
    /// A test that needs no level to give its names a meaning.
    #[derive(Serialize)]
    pub enum SavedTestDocument {
        /// The counts of some flags add up to enough.
        AtLeast {
            /// The flags, and the least that passes.
            sum: Vec<String>,
            count: u32,
        },
        /// A condition.
        Holds {
            /// All of the first pass, and none of the second.
            when: Vec<SavedTestDocument>,
            unless: Vec<SavedTestDocument>,
        },
    }
}

choice! {
    /// Where a saved game's level is.
    #[derive(Serialize)]
    pub enum FileDocument {
        /// A level inside the program.
        Shipped(path: PathBuf),
        /// A level on disk.
        File(path: PathBuf),
    }
}

record! {
    /// A place and a heading.
    pub struct PoseDocument {
        /// Where the feet are.
        x: Located<Coordinate>,
        y: Located<Coordinate>,
        z: Located<Coordinate>,
        /// The heading, in degrees.
        angle: Located<f32> [COORDINATES],
    }
}

record! {
    /// What the player has seen of one level.
    pub struct ExploredDocument {
        /// Which level.
        level: FileDocument,
        /// Rows like the level's `map`, where `#` is a cell that has been seen.
        map: RowsField,
    }
}

record! {
    /// What the player has found and lit, on every island.
    #[serde(rename = "Journal")]
    pub struct JournalDocument {
        /// The format's version.
        version: Optional<u64> | "`1`",
        /// The islands' flags that are set.
        flags: Vec<Located<FlagName>> | "none",
    }
}
