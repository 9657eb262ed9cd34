//! The fixed time step of the simulation, and easing over time.

pub const TICKS_PER_SECOND: u32 = 60;

pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub fn ticks_in(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

/// Eases a `share` of some time, so that a move starts and ends gently. It is clamped to between 0 and 1.
pub fn smoothstep(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
