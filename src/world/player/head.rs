//! Where the eyes are above the feet: raised, crouched, bobbing, and eased over steps.

use std::f32::consts::TAU;

use glam::Vec3;

use crate::world::map::STANDING_HEIGHT;
use crate::world::math::TICK_SECONDS;
use crate::world::physics::Body;

pub const DEFAULT_EYE_HEIGHT: f32 = 0.5;
pub const STEEPEST_LOOK_DEGREES: f32 = 40.0;
const LOWEST_EYE: f32 = 0.1;
const HIGHEST_EYE: f32 = 6.0;
const LIFT_CELLS_PER_SECOND: f32 = 0.75;
const CEILING_CLEARANCE: f32 = 0.06;
const BOB_CELLS: f32 = 0.014;
const CELLS_PER_FOOTFALL: f32 = 0.9;
/// The share of the way that the eyes catch up each tick.
const EASING: f32 = 0.22;

#[derive(Clone, Copy, Debug)]
pub struct Head {
    /// The height that the player has chosen for standing eyes.
    eye_height: f32,
    /// Degrees above the horizon.
    pub pitch: f32,
    /// The height above the feet right now, without the bob.
    eased_height: f32,
    footfalls: f32,
    /// From 0, standing still, to 1 in full stride.
    swing: f32,
}

impl Head {
    pub fn new(eye_height: f32, pitch: f32) -> Self {
        let pitch = pitch.clamp(-STEEPEST_LOOK_DEGREES, STEEPEST_LOOK_DEGREES);
        Self { eye_height, pitch, eased_height: eye_height, footfalls: 0.0, swing: 0.0 }
    }

    pub fn look_up(&mut self, degrees: f32) {
        self.pitch = (self.pitch + degrees).clamp(-STEEPEST_LOOK_DEGREES, STEEPEST_LOOK_DEGREES);
    }

    /// Raises the eyes for one tick at `rate`, from -1 to 1.
    pub fn lift(&mut self, rate: f32) {
        let lifted = self.eye_height + rate * LIFT_CELLS_PER_SECOND * TICK_SECONDS;
        self.eye_height = lifted.clamp(LOWEST_EYE.min(self.eye_height), HIGHEST_EYE.max(self.eye_height));
    }

    /// Follows a body whose feet `moved` this tick, and which has `headroom` above them.
    pub fn follow(&mut self, body: &Body, moved: Vec3, took_a_step: bool, headroom: f32) {
        if took_a_step {
            self.eased_height -= moved.z;
        }
        let wanted = self.eye_height * body.height() / STANDING_HEIGHT;
        self.eased_height =
            ease(self.eased_height, wanted).min(headroom - CEILING_CLEARANCE).max(wanted.min(LOWEST_EYE));
        let walked = if body.airborne { 0.0 } else { moved.truncate().length() };
        self.footfalls = (self.footfalls + walked / CELLS_PER_FOOTFALL) % 2.0;
        self.swing = ease(self.swing, if walked > 1e-3 { 1.0 } else { 0.0 });
    }

    /// Whether a foot has come down since this head was `earlier`.
    pub fn has_stepped_since(&self, earlier: &Self) -> bool {
        // The bob is at its lowest three quarters of the way through a footfall.
        let count = |head: &Self| (head.footfalls + 0.25) as u32 % 2;
        count(self) != count(earlier)
    }

    pub fn eye_above_feet(&self, bobbing: bool) -> f32 {
        self.eased_height + if bobbing { self.sway(1.0) * BOB_CELLS } else { 0.0 }
    }

    /// A wave from -1 to 1, `per_footfall` times a footfall, that dies away at rest.
    pub fn sway(&self, per_footfall: f32) -> f32 {
        libm::sinf(self.footfalls * per_footfall * TAU) * self.swing
    }
}

/// Snaps to `to` once it is near, so that a player at rest sees exactly what the `render` command draws.
fn ease(from: f32, to: f32) -> f32 {
    if (to - from).abs() < 1e-3 { to } else { from + (to - from) * EASING }
}
