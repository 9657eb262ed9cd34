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

/// Points along the way that a thing walks.
pub struct RoutePath {
    /// From where it is placed to its first stop. It walks this once.
    pub approach: Vec<Vec3>,
    /// What it walks, or where it stands, for ever after.
    pub lap: Vec<Vec3>,
}

impl RoutePath {
    pub fn all(self) -> impl Iterator<Item = Vec3> {
        self.approach.into_iter().chain(self.lap)
    }
}

impl Route {
    /// `stops` must not be empty.
    pub fn new(stops: Arc<[Vec2]>, cells_per_second: f32, on_foot: bool) -> Self {
        Self { stops, next: 0, cells_per_second, on_foot }
    }

    pub fn stops(&self) -> &[Vec2] {
        &self.stops
    }

    /// The index of the stop that it is making for.
    pub fn next_stop(&self) -> usize {
        self.next
    }

    /// The route may have been shortened since `next_stop` was noted.
    pub fn resume(&mut self, next_stop: usize) {
        self.next = next_stop % self.stops.len();
    }

    /// The yaw that faces the way ahead from `position`, if there is anywhere to go.
    pub fn yaw_from(&self, position: Vec3) -> Option<Angle> {
        let ahead = self.stops.iter().cycle().skip(self.next).take(self.stops.len());
        let way = ahead.map(|stop| *stop - position.truncate()).find(|way| way.length() > 1e-3)?;
        Some(Angle::yaw_facing(way))
    }

    /// The way that a thing at `pose` will walk, sampled at most `spacing` apart.
    pub fn path(&self, mut pose: Pose, grid: &Grid, spacing: f32) -> RoutePath {
        let start = pose.position;
        if self.cells_per_second == 0.0 {
            return RoutePath { approach: Vec::new(), lap: vec![start] };
        }
        let mut route = Self { cells_per_second: spacing / TICK_SECONDS, ..self.clone() };
        let mut walk_to_stop = |points: &mut Vec<Vec3>| {
            let strides = route.stops[route.next].distance(pose.position.truncate()) / spacing;
            let next = route.next;
            for _ in 0..=strides as usize {
                route.next = next;
                pose = route.advance(pose, grid);
                points.push(pose.position);
            }
            route.next = (next + 1) % route.stops.len();
        };
        let (mut approach, mut lap) = (vec![start], Vec::new());
        walk_to_stop(&mut approach);
        self.stops.iter().for_each(|_| walk_to_stop(&mut lap));
        RoutePath { approach, lap }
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
