//! The size of the player's body, which decides what counts as a floor, a step or a gap.

pub const BODY_RADIUS: f32 = 0.2;

pub const STANDING_HEIGHT: f32 = 0.6;

pub const STEP_HEIGHT: f32 = 0.26;

pub const CROUCHED_HEIGHT: f32 = 0.35;
