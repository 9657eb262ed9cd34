//! Real time, for measuring how long work takes. The game's own time is counted in ticks.

use std::time::Duration;

use web_time::Instant;

#[derive(Clone, Copy)]
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed()
    }
}
