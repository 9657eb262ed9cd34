//! Lets a companion follow in the player's footsteps, which keeps it out of walls and water.

use std::collections::VecDeque;

use glam::Vec3;

use crate::world::math::{Angle, Pose, TICK_SECONDS};

/// How far behind it keeps, along the trail.
const GAP_CELLS: f32 = 0.9;
/// How near it stands to a player who is being carried, so as to be aboard too.
const ABOARD_CELLS: f32 = 0.35;
const FOOTSTEP_CELLS: f32 = 0.1;
/// It hurries by this many cells a second for each cell that it has fallen behind.
const HURRY_PER_SECOND: f32 = 3.0;
/// A longer step is the player being put elsewhere.
const LONGEST_STEP_CELLS: f32 = 3.0;

/// The player's footsteps that the companion has yet to take, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Trail(VecDeque<Vec3>);

impl Trail {
    /// Where one tick takes the companion, when the player last stood at `feet`.
    pub fn follow(&mut self, pose: Pose, feet: Vec3, cells_per_second: f32) -> Pose {
        match self.0.back().map(|last| last.distance(feet)) {
            Some(LONGEST_STEP_CELLS..) => return self.ride_along(Pose { position: feet, ..pose }, feet),
            Some(..FOOTSTEP_CELLS) => {}
            _ => self.0.push_back(feet),
        }
        let starts = std::iter::once(&pose.position).chain(&self.0);
        let behind = starts.zip(&self.0).map(|(from, to)| from.distance(*to)).sum::<f32>() - GAP_CELLS;
        let mut stride = ((cells_per_second + behind * HURRY_PER_SECOND) * TICK_SECONDS).min(behind);
        let mut position = pose.position;
        while let Some(&next) = self.0.front().filter(|_| stride > 0.0) {
            let way = next - position;
            position += way.clamp_length_max(stride);
            stride -= way.length();
            if stride >= 0.0 {
                self.0.pop_front();
            }
        }
        Pose { position, angle: Angle::yaw_facing((feet - position).truncate()) }
    }

    /// Puts the companion beside a player who is on a lift or a raft.
    pub fn ride_along(&mut self, pose: Pose, feet: Vec3) -> Pose {
        self.0.clear();
        let aside = (pose.position - feet).truncate().clamp_length_max(ABOARD_CELLS);
        Pose { position: feet + aside.extend(0.0), ..pose }
    }
}
