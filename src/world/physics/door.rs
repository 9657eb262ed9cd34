//! How a sliding door moves. `collision` makes it block bodies, and the renderer makes it block light.

use crate::world::math::TICKS_PER_SECOND;

const SLIDE_TICKS: u32 = TICKS_PER_SECOND / 2;
pub const STAY_OPEN_TICKS: u32 = 4 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Door {
    pub automatic: bool,
    slid_ticks: u32,
    /// Ticks left until it starts to shut. At 0 it is shut or shutting.
    open_ticks: u32,
}

impl Door {
    pub fn new(automatic: bool) -> Self {
        Self { automatic, ..Self::default() }
    }

    /// From 0, shut, to 1.
    pub fn openness(&self) -> f32 {
        self.slid_ticks as f32 / SLIDE_TICKS as f32
    }

    pub fn is_mostly_shut(&self) -> bool {
        self.openness() < 0.5
    }

    pub fn is_opening(&self) -> bool {
        self.open_ticks > 0
    }

    pub fn is_at_rest(&self) -> bool {
        self.slid_ticks == 0 && self.open_ticks == 0
    }

    /// Carries on from where an earlier version of this door had got to.
    pub fn resume(&mut self, earlier: &Self) {
        *self = Self { automatic: self.automatic, ..*earlier };
    }

    pub fn open(&mut self) {
        self.open_ticks = STAY_OPEN_TICKS;
    }

    pub fn toggle(&mut self) {
        self.open_ticks = if self.is_opening() { 0 } else { STAY_OPEN_TICKS };
    }

    /// One tick. A door waits rather than closing on whoever has it `blocked`. Returns whether it
    /// has just started from wide open or from shut.
    pub fn advance(&mut self, blocked: bool) -> bool {
        let before = self.slid_ticks;
        if self.is_opening() {
            self.open_ticks -= 1;
            self.slid_ticks = (self.slid_ticks + 1).min(SLIDE_TICKS);
        } else if !blocked {
            self.slid_ticks = self.slid_ticks.saturating_sub(1);
        }
        self.slid_ticks != before && [0, SLIDE_TICKS].contains(&before)
    }
}
