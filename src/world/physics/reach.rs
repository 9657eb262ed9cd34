//! What the use key would act on.

use glam::Vec3;

use crate::world::map::{Figure, Grid, STANDING_HEIGHT};
use crate::world::math::{GridWalk, Pose, cell_of};

pub const REACH_CELLS: f32 = 1.4;
/// The tangent of the widest angle between the heading and something that can be used: it must be in view.
const WIDEST_AIM: f32 = 0.6;
/// Nearer than this, a thing is at hand whichever way one faces.
const AT_HAND_CELLS: f32 = 0.3;

/// Something usable: an upright cylinder.
#[derive(Clone, Copy)]
pub struct UseTarget {
    pub base: Vec3,
    pub radius: f32,
    pub height: f32,
}

impl UseTarget {
    pub fn new(base: Vec3, figure: Option<&Figure>) -> Self {
        let (radius, height) = figure.map_or((0.0, 0.0), |figure| (figure.radius(), figure.height));
        Self { base, radius, height }
    }

    /// `None` unless it is near, in front, on the player's storey and not behind a wall. Of two things,
    /// the one that takes less effort is meant: the nearer, or the more squarely faced.
    pub fn effort_from(&self, player: Pose, grid: &Grid) -> Option<f32> {
        let (feet, way) = (player.position, (self.base - player.position).truncate());
        let distance = way.length();
        let aside = way.perp_dot(player.angle.direction()).abs();
        let is_near = distance - self.radius < REACH_CELLS;
        let is_level = self.base.z < feet.z + STANDING_HEIGHT * 1.5 && self.base.z + self.height >= feet.z;
        let ahead = way.dot(player.angle.direction());
        let is_ahead =
            distance < AT_HAND_CELLS || ahead > 0.0 && aside - self.radius / 2.0 < ahead * WIDEST_AIM;
        (is_near && is_level && is_ahead && !self.is_walled_off(feet, grid)).then_some(distance + aside * 2.0)
    }

    fn is_walled_off(&self, feet: Vec3, grid: &Grid) -> bool {
        let mut walk =
            GridWalk::new(feet.truncate(), cell_of(feet.truncate()), (self.base - feet).truncate());
        // It stops a little short, since a switch sits right on its wall.
        std::iter::from_fn(|| {
            walk.advance();
            (walk.distance < 0.9).then(|| grid.stack_in(walk.cell))?
        })
        .any(|stack| stack.is_solid_at(feet.z + STANDING_HEIGHT * 0.8))
    }
}
