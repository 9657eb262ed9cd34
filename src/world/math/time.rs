//! The fixed time step of the simulation.

pub const TICKS_PER_SECOND: u32 = 60;

pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub fn ticks_in(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}
