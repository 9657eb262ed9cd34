//! The obstacles that a circle overlaps, seen from above. Once they are found, whether a body fits there, and
//! what it stands on, depend only on heights.

use glam::Vec2;

use crate::world::math::in_frame_of;

/// Touching is not overlapping: this much slack absorbs rounding, even at the far end of a map.
pub const SKIN: f32 = 1e-3;
/// The ground within this distance of a body's centre is what it stands on.
const FOOT_RADIUS: f32 = 0.01;
/// More than the longest stride, so that no stride steps over a corner of water.
const WATER_CORNER_RADIUS: f32 = 0.1;

/// An upright box.
#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub(super) centre: Vec2,
    pub(super) half_size: Vec2,
    /// Where its own x axis points.
    pub(super) axis: Vec2,
    pub bottom: f32,
    pub top: f32,
    /// How far above the feet its top can be and still be stepped on to.
    pub step: f32,
    pub is_water: bool,
}

impl Obstacle {
    /// Whether it overlaps a circle, seen from above.
    #[inline]
    pub fn meets(&self, centre: Vec2, radius: f32) -> bool {
        self.offsets_of(centre).1.length() < radius - SKIN
    }

    /// The shortest move that takes a circle that it meets clear of it.
    pub(super) fn push_out(&self, centre: Vec2, radius: f32) -> Vec2 {
        let (local, outside) = self.offsets_of(centre);
        let gap = outside.length();
        let push = if gap > 0.0 {
            outside * (radius / gap - 1.0)
        } else {
            let depth = self.half_size - local.abs() + radius;
            local.signum() * depth * if depth.x < depth.y { Vec2::X } else { Vec2::Y }
        };
        self.axis.rotate(push)
    }

    /// Where `point` is in the box's own axes: from its centre, and from the nearest point of it.
    #[inline]
    fn offsets_of(&self, point: Vec2) -> (Vec2, Vec2) {
        let local = in_frame_of(self.axis, point - self.centre);
        (local, local - local.clamp(-self.half_size, self.half_size))
    }
}

/// In its methods, `feet` is the height of a body's feet at the centre of the circle.
#[derive(Clone)]
pub struct Contacts {
    pub centre: Vec2,
    pub obstacles: Vec<Obstacle>,
}

impl Contacts {
    pub fn none(centre: Vec2) -> Self {
        Self { centre, obstacles: Vec::new() }
    }

    /// Those of a smaller circle.
    pub fn within(&self, radius: f32) -> Self {
        let mut obstacles = self.obstacles.clone();
        obstacles.retain(|obstacle| obstacle.meets(self.centre, radius));
        Self { centre: self.centre, obstacles }
    }

    pub fn in_the_way(&self, feet: f32, height: f32) -> impl Iterator<Item = &Obstacle> {
        self.obstacles.iter().filter(move |part| part.top > feet + SKIN && part.bottom < feet + height - SKIN)
    }

    /// Whether a body overlaps nothing. It may be over water.
    pub fn is_clear(&self, feet: f32, height: f32) -> bool {
        self.in_the_way(feet, height).next().is_none()
    }

    /// Whether a body overlaps nothing, and is not over deep water.
    pub fn has_room(&self, feet: f32, height: f32) -> bool {
        self.is_clear(feet, height) && !self.is_in_water(feet)
    }

    /// The height of a body once it has gone up any steps that it overlaps.
    pub fn stepped_up(&self, feet: f32, height: f32) -> f32 {
        let steps = self.in_the_way(feet, height).filter(|part| part.top <= feet + part.step);
        steps.map(|step| step.top).fold(feet, f32::max)
    }

    /// The nearest surfaces under and over the feet.
    pub fn floor_and_ceiling(&self, feet: f32) -> (f32, f32) {
        let (mut floor, mut ceiling) = (f32::NEG_INFINITY, f32::INFINITY);
        for obstacle in &self.obstacles {
            if obstacle.top <= feet + SKIN {
                floor = floor.max(obstacle.top);
            } else if obstacle.bottom > feet {
                ceiling = ceiling.min(obstacle.bottom);
            }
        }
        (floor, ceiling)
    }

    /// Whether deep water is under the feet, with nothing in between. Where two cells of water meet at a
    /// corner, that corner is water too, so that a diagonal canal has no gaps.
    pub fn is_in_water(&self, feet: f32) -> bool {
        if !self.obstacles.iter().any(|obstacle| obstacle.is_water) {
            return false;
        }
        let is_water_under = |point: Vec2| {
            let is_under = |part: &&Obstacle| part.top <= feet + SKIN && part.meets(point, FOOT_RADIUS);
            let ground = self.obstacles.iter().filter(is_under).max_by(|a, b| a.top.total_cmp(&b.top));
            ground.is_some_and(|ground| ground.is_water)
        };
        let corner = self.centre.round();
        let is_between_waters = || {
            let quadrants = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
            let wet = quadrants.map(|way| is_water_under(corner + Vec2::from(way) * FOOT_RADIUS * 2.0));
            matches!(wet, [true, false, true, false] | [false, true, false, true])
        };
        is_water_under(self.centre)
            || corner.distance(self.centre) < WATER_CORNER_RADIUS && is_between_waters()
    }
}
