//! All that the player asks for in one tick. Keys, mouse, gamepad and replays each come down to this.

use enumflags2::{BitFlags, bitflags};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// The names are those of a replay's `hold` list.
#[bitflags]
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Button {
    Forward,
    Back,
    StrafeLeft,
    StrafeRight,
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    Run,
    Jump,
    Crouch,
    Use,
    Torch,
    RaiseEye,
    LowerEye,
    ZoomIn,
    ZoomOut,
    ResetView,
    NewIsland,
    Land,
    Power,
    Map,
    Leave,
    ToEntrance,
    SaveIsland,
    PreviousIsland,
    Earlier,
    Later,
    Hint,
}

pub type Buttons = BitFlags<Button>;

/// Two analogue amounts in whole hundredths, so that a tick's input can be written down exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hundredths(IVec2);

impl Hundredths {
    pub fn new(amount: Vec2) -> Self {
        Self((amount * 100.0).round().as_ivec2())
    }

    pub fn get(self) -> Vec2 {
        self.0.as_vec2() / 100.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub held: Buttons,
    /// The left stick: x to the right and y forwards, each from -1 to 1.
    pub walk: Hundredths,
    /// The right stick: x to the right and y up. At 1 it turns as fast as a key.
    pub turn: Hundredths,
    /// Degrees that the mouse turned the view, to the right and up.
    pub look: Hundredths,
    /// Pixels that the mouse dragged the turntable's picture, to the right and down.
    pub drag: Hundredths,
    /// Like `drag`, with the button that pans.
    pub slide: Hundredths,
    /// Notches of the wheel, in y.
    pub wheel: Hundredths,
    /// An island's seed that has been typed.
    pub seed: Option<u64>,
}

impl Input {
    /// 1, -1 or 0, by which of two opposed buttons is down.
    pub fn axis(&self, negative: Button, positive: Button) -> f32 {
        f32::from(self.held.contains(positive)) - f32::from(self.held.contains(negative))
    }

    /// Keys and stick together: x to the right and y forwards.
    pub fn walking(&self) -> Vec2 {
        let keys = Vec2::new(
            self.axis(Button::StrafeLeft, Button::StrafeRight),
            self.axis(Button::Back, Button::Forward),
        );
        (keys + self.walk.get()).clamp(Vec2::NEG_ONE, Vec2::ONE)
    }

    /// Keys and stick together: x to the right and y up.
    pub fn turning(&self) -> Vec2 {
        self.arrows() + self.turn.get()
    }

    /// The part of `turning` that comes from buttons.
    pub fn arrows(&self) -> Vec2 {
        Vec2::new(self.axis(Button::TurnLeft, Button::TurnRight), self.axis(Button::LookDown, Button::LookUp))
    }
}
