//! A loop of spots that a person, a cat or a car follows.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use crate::world::map::{Grid, STEP_HEIGHT};
use crate::world::math::{Angle, Pose, TICK_SECONDS};

const TURN_DEGREES_PER_TICK: f32 = 4.0;

#[derive(Clone, Debug)]
pub struct Route {
    stops: Arc<[Vec2]>,
    next: usize,
    cells_per_second: f32,
    /// Whether it takes kerbs and stairs as they come, or keeps its height.
    on_foot: bool,
}

impl Route {
    /// `stops` must not be empty.
    pub fn new(stops: Arc<[Vec2]>, cells_per_second: f32, on_foot: bool) -> Self {
        Self { stops, next: 0, cells_per_second, on_foot }
    }

    /// The yaw that faces the way ahead from `position`, if there is anywhere to go.
    pub fn yaw_from(&self, position: Vec3) -> Option<Angle> {
        let ahead = self.stops.iter().cycle().skip(self.next).take(self.stops.len());
        let way = ahead.map(|stop| *stop - position.truncate()).find(|way| way.length() > 1e-3)?;
        Some(Angle::yaw_facing(way))
    }

    /// Where one tick takes a thing from `pose`.
    pub fn advance(&mut self, pose: Pose, grid: &Grid) -> Pose {
        let stride = self.cells_per_second * TICK_SECONDS;
        let way = self.stops[self.next] - pose.position.truncate();
        if way.length() <= stride {
            self.next = (self.next + 1) % self.stops.len();
        }
        let mut position = pose.position + way.clamp_length_max(stride).extend(0.0);
        if self.on_foot {
            let reachable =
                grid.footholds(position.truncate()).filter(|&top| top <= position.z + STEP_HEIGHT);
            position.z = reachable.reduce(f32::max).unwrap_or(position.z);
        }
        let turn = self.yaw_from(position).map_or(0.0, |yaw| pose.angle.turn_to(yaw));
        let angle = pose.angle.turned(turn.clamp(-TURN_DEGREES_PER_TICK, TURN_DEGREES_PER_TICK));
        Pose { position, angle }
    }
}
