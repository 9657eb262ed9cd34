//! The fixed time step of the simulation.

pub const TICKS_PER_SECOND: u32 = 60;

pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;
