//! The hours and seasons that pass over an island.

use crate::world::voxel::Season;

const HOURS: [(Hour, f32); 4] =
    [(Hour::Sunset, 16.0), (Hour::Night, 20.0), (Hour::Dawn, 9.0), (Hour::Day, 27.0)];
/// A year is not a whole number of days, so each season is seen at each hour in the end.
const SEASONS: [(Season, f32); 4] =
    [(Season::Summer, 50.0), (Season::Autumn, 40.0), (Season::Winter, 40.0), (Season::Spring, 40.0)];
const HOUR_CHANGE_SECONDS: f32 = 2.5;
const SEASON_CHANGE_SECONDS: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hour {
    Dawn,
    Day,
    Sunset,
    Night,
}

/// The current hour or season, and how far it has changed into the next.
#[derive(Clone, Copy, Debug)]
pub struct Period<T> {
    pub now: T,
    pub next: T,
    /// From 0 to 1 over the whole period.
    pub progress: f32,
    /// From 0 to 1 over its last moments.
    pub change: f32,
}

impl<T: Copy> Period<T> {
    fn at(cycle: [(T, f32); 4], seconds: f32, change_seconds: f32) -> Self {
        let mut into = seconds % cycle.iter().map(|(_, length)| length).sum::<f32>();
        let mut index = 0;
        while index < cycle.len() - 1 && into >= cycle[index].1 {
            into -= cycle[index].1;
            index += 1;
        }
        let ((now, length), (next, _)) = (cycle[index], cycle[(index + 1) % cycle.len()]);
        Self { now, next, progress: into / length, change: (1.0 - (length - into) / change_seconds).max(0.0) }
    }

    /// Which one holds for something that changes over at `threshold`, from 0 to 1.
    pub fn for_threshold(&self, threshold: f32) -> T {
        if self.change > threshold { self.next } else { self.now }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Calendar {
    pub hour: Period<Hour>,
    pub season: Period<Season>,
}

impl Hour {
    pub fn has_lamps_lit(self) -> bool {
        matches!(self, Self::Sunset | Self::Night)
    }
}

impl Calendar {
    /// After this long, the hour and the season are both as they began.
    pub const CYCLE_SECONDS: u32 = 6120;

    /// Time starts at a summer sunset.
    pub fn after(seconds: f32) -> Self {
        Self {
            hour: Period::at(HOURS, seconds, HOUR_CHANGE_SECONDS),
            season: Period::at(SEASONS, seconds, SEASON_CHANGE_SECONDS),
        }
    }
}
