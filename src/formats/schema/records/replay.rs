//! `Replay(...)`: the input for each tick of a run.

use std::ops::RangeInclusive;

use crate::formats::ron::{Located, Optional, Pair};
use crate::formats::schema::macros::{keywords, record};
use crate::world::player::Button;

const MOTIONS: RangeInclusive<f32> = -100_000.0..=100_000.0;

record! {
    /// The input for each tick of a run.
    #[serde(rename = "Replay")]
    pub struct ReplayDocument {
        /// The format's version.
        version: Optional<u64> | "`1`",
        /// The input, in order.
        steps: Vec<StepDocument>,
    }
}

record! {
    /// Input that stays the same for some ticks.
    pub struct StepDocument {
        /// How long it lasts.
        ticks: Located<u32>,
        /// The buttons that are down.
        hold: Optional<Vec<Button>>,
        /// The mouse: degrees to the right and up.
        look: Optional<Pair> [MOTIONS] = (0.0, 0.0),
        /// The left and right sticks: to the right, and forwards or up. 1 is as fast as a key.
        walk: Optional<Pair> [MOTIONS] = (0.0, 0.0),
        turn: Optional<Pair> [MOTIONS] = (0.0, 0.0),
        /// On the turntable: pixels dragged to spin and to pan.
        drag: Optional<Pair> [MOTIONS] = (0.0, 0.0),
        slide: Optional<Pair> [MOTIONS] = (0.0, 0.0),
        /// On the turntable: `(0, notches)`.
        wheel: Optional<Pair> [MOTIONS] = (0.0, 0.0),
        /// On an island: a seed to grow, as if it were typed.
        seed: Optional<u64>,
    }
}

keywords! {
    /// Something that the player can hold down.
    Button {
        /// Walk at 1.875 cells a second, and half that backwards, or move among answers. On the turntable: pan, or steer a game.
        Forward, Back, StrafeLeft, StrafeRight,
        /// Turn at 120 degrees a second. On the turntable: spin, or steer a game.
        TurnLeft, TurnRight,
        /// Look up and down. On the turntable: pitch, or steer a game.
        LookUp, LookDown,
        /// On foot: as named.
        Run, Jump, Crouch, Torch, Map, RaiseEye, LowerEye,
        /// Open a door, use a thing, read on. On the turntable: next channel, or next landing place.
        Use,
        /// On the turntable: as named. `Power` switches a screen, or stops and starts the time of day.
        ZoomIn, ZoomOut, ResetView, NewIsland, PreviousIsland, Power,
        /// On the turntable: wind the time of day.
        Earlier, Later,
        /// On the turntable: land. On foot: go back up.
        Land,
        /// On foot: show the goal, and if it is showing, the next hint.
        Hint,
        /// On foot: go back to where the level was entered.
        ToEntrance,
        /// On the turntable: go back to the level that led here.
        Leave,
        /// On the turntable: save the island, in a window only.
        SaveIsland,
    }
}
