//! Everything solid, as upright boxes. `body` moves among them.

use glam::{IVec2, Vec2, Vec3};

use crate::world::map::{BODY_RADIUS, Figure, Grid, STANDING_HEIGHT, STEP_HEIGHT, Shape};
use crate::world::math::{Pose, cell_of, cells_between, centre_of, in_frame_of};
use crate::world::voxel::Prop;

/// Touching is not overlapping: this much slack absorbs rounding, even at the far end of a map.
pub const SKIN: f32 = 1e-3;
/// Smaller voxels are merged for collision, which bounds how many a body can touch.
const FINEST_VOXEL_CELLS: f32 = 1.0 / 32.0;
const PANEL_HALF_THICKNESS: f32 = 0.02;
/// The ground within this distance of a body's centre is what it stands on.
const FOOT_RADIUS: f32 = 0.01;
/// More than the longest stride, so that no stride steps over a corner of water.
const WATER_CORNER_RADIUS: f32 = 0.1;
/// A body touches a thing from this far outside it.
const TOUCH_CELLS: f32 = 0.15;
/// A ray is tested against a thing at points this far apart, or at the most points, if that is fewer.
const RAY_STEP_CELLS: f32 = 1.0 / 32.0;
const MAX_RAY_STEPS: f32 = 256.0;

#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    centre: Vec2,
    half_size: Vec2,
    /// Where its own x axis points.
    axis: Vec2,
    pub bottom: f32,
    pub top: f32,
    /// How far above the feet its top can be and still be stepped on to.
    pub step: f32,
    pub is_water: bool,
}

impl Obstacle {
    /// The shortest move that takes a circle clear of this, if they overlap from above.
    pub fn push_out(&self, centre: Vec2, radius: f32) -> Option<Vec2> {
        let local = in_frame_of(self.axis, centre - self.centre);
        let outside = local - local.clamp(-self.half_size, self.half_size);
        let gap = outside.length();
        if gap >= radius - SKIN {
            return None;
        }
        let push = if gap > 0.0 {
            outside * (radius / gap - 1.0)
        } else {
            let depth = self.half_size - local.abs() + radius;
            local.signum() * depth * if depth.x < depth.y { Vec2::X } else { Vec2::Y }
        };
        Some(self.axis.rotate(push))
    }

    /// Whether this is in the way of an upright cylinder.
    pub fn overlaps(&self, feet: Vec3, radius: f32, height: f32) -> bool {
        self.top > feet.z + SKIN
            && self.bottom < feet.z + height - SKIN
            && self.push_out(feet.truncate(), radius).is_some()
    }
}

/// A solid thing where it now stands.
#[derive(Clone, Copy)]
pub struct Collider<'a> {
    pub figure: &'a Figure,
    pub pose: Pose,
    /// How far a door has slid aside, from 0 to 1.
    pub openness: f32,
}

impl Collider<'_> {
    /// Whether this is in the way of a body.
    pub fn overlaps(&self, feet: Vec3, height: f32) -> bool {
        self.meets_cylinder(feet, BODY_RADIUS, height)
    }

    /// Whether a standing body is in this, on it or against it.
    pub fn is_touched_from(&self, feet: Vec3) -> bool {
        self.meets_cylinder(
            feet - Vec3::Z * TOUCH_CELLS,
            BODY_RADIUS + TOUCH_CELLS,
            STANDING_HEIGHT + 2.0 * TOUCH_CELLS,
        )
    }

    /// The first multiple of `ray`, up to `length`, at which it is inside this. On the map `ray` is one cell long.
    pub fn first_hit(&self, from: Vec3, ray: Vec3, length: f32) -> Option<f32> {
        let (offset, radius) = ((self.pose.position - from).truncate(), self.figure.radius());
        if offset.perp_dot(ray.truncate()).abs() > radius {
            return None;
        }
        let middle = offset.dot(ray.truncate());
        let (near, far) = ((middle - radius).max(0.0), (middle + radius + RAY_STEP_CELLS).min(length));
        let step = RAY_STEP_CELLS.max((far - near) / MAX_RAY_STEPS);
        let mut distances =
            (0..).map(|index| near + index as f32 * step).take_while(|&distance| distance < far);
        distances
            .find(|&distance| self.meets_cylinder(from + ray * distance, RAY_STEP_CELLS / 2.0, 4.0 * SKIN))
    }

    fn meets_cylinder(&self, feet: Vec3, radius: f32, height: f32) -> bool {
        let mut obstacles = Vec::new();
        self.gather(feet.truncate(), radius, &mut obstacles);
        obstacles.iter().any(|obstacle| obstacle.overlaps(feet, radius, height))
    }

    /// Adds its boxes that may be within `reach` of a place.
    pub fn gather(&self, around: Vec2, reach: f32, obstacles: &mut Vec<Obstacle>) {
        let Self { figure, pose, openness } = *self;
        if pose.position.truncate().distance(around) > figure.radius() + reach {
            return;
        }
        let axis = pose.angle.direction();
        let half_width = figure.footprint.x / 2.0;
        let whole = Obstacle {
            centre: pose.position.truncate(),
            half_size: Vec2::splat(half_width),
            axis,
            bottom: pose.position.z,
            top: pose.position.z + figure.height,
            step: 0.0,
            is_water: false,
        };
        match &figure.shape {
            Shape::Sprite(_) => obstacles.push(Obstacle { half_size: whole.half_size * 0.7, ..whole }),
            Shape::Panel(_) | Shape::Partition(_) if openness < 1.0 => obstacles.push(Obstacle {
                centre: whole.centre - axis * half_width * openness,
                half_size: Vec2::new(half_width * (1.0 - openness), PANEL_HALF_THICKNESS),
                ..whole
            }),
            Shape::Panel(_) | Shape::Partition(_) => {}
            Shape::Model(prop) => self.gather_voxels(prop, whole, around, reach, obstacles),
        }
    }

    fn gather_voxels(
        &self,
        prop: &Prop,
        whole: Obstacle,
        around: Vec2,
        reach: f32,
        obstacles: &mut Vec<Obstacle>,
    ) {
        let own_voxel = self.figure.height / prop.size().z as f32;
        let columns = prop.at_least(FINEST_VOXEL_CELLS / own_voxel);
        let voxel = own_voxel * columns.coarseness;
        let half_footprint = self.figure.footprint / 2.0;
        let local = in_frame_of(whole.axis, around - whole.centre) + half_footprint;
        let first = cell_of((local - reach) / voxel).max(IVec2::ZERO);
        let last = cell_of((local + reach) / voxel).min(columns.size.truncate() - 1);
        for column in cells_between(first, last) {
            let centre = whole.centre + whole.axis.rotate(centre_of(column) * voxel - half_footprint);
            obstacles.extend(columns.runs(column).into_iter().flatten().map(|run| Obstacle {
                centre,
                half_size: Vec2::splat(voxel / 2.0),
                axis: whole.axis,
                bottom: whole.bottom + run.bottom * voxel,
                top: whole.bottom + run.top * voxel,
                // One voxel is a step, so a hill is climbed and a car's bonnet is not.
                step: (voxel + SKIN).min(STEP_HEIGHT),
                is_water: false,
            }));
        }
    }
}

/// The map, and the solid things on it.
pub struct CollisionWorld<'a> {
    pub grid: &'a Grid,
    pub solids: Vec<Collider<'a>>,
}

impl CollisionWorld<'_> {
    /// The map and its terrain alone.
    pub fn without_things(&self) -> Self {
        Self { grid: self.grid, solids: Vec::new() }
    }

    /// Every obstacle within `reach` of a place, and perhaps a few more.
    pub fn obstacles(&self, around: Vec2, reach: f32) -> Vec<Obstacle> {
        let mut obstacles = Vec::new();
        for cell in cells_between(cell_of(around - reach), cell_of(around + reach)) {
            let between = |bottom, top| Obstacle {
                centre: centre_of(cell),
                half_size: Vec2::splat(0.5),
                axis: Vec2::X,
                bottom,
                top,
                step: STEP_HEIGHT,
                is_water: false,
            };
            match self.grid.stack_in(cell) {
                // Nothing is under the ground, however far down one starts.
                Some(stack) => {
                    obstacles.extend(stack.blocks.iter().enumerate().map(|(index, block)| match index {
                        0 => Obstacle { is_water: stack.water, ..between(f32::NEG_INFINITY, block.top) },
                        _ => between(block.bottom, block.top),
                    }))
                }
                None => obstacles.push(between(f32::NEG_INFINITY, f32::INFINITY)),
            }
        }
        let terrain = self.grid.terrain.as_ref();
        let terrain =
            terrain.map(|ground| Collider { figure: &ground.figure, pose: ground.pose, openness: 0.0 });
        for solid in self.solids.iter().copied().chain(terrain) {
            solid.gather(around, reach, &mut obstacles);
        }
        obstacles
    }

    /// Whether an upright cylinder overlaps nothing. It may be over water.
    pub fn is_clear(&self, feet: Vec3, radius: f32, height: f32) -> bool {
        !self
            .obstacles(feet.truncate(), radius)
            .iter()
            .any(|obstacle| obstacle.overlaps(feet, radius, height))
    }

    /// Whether deep water is under `feet`, with nothing in between.
    pub fn is_in_water(&self, feet: Vec3) -> bool {
        let point = feet.truncate();
        let mut cells = cells_between(cell_of(point - BODY_RADIUS), cell_of(point + BODY_RADIUS));
        // Most places are far from water, and need no obstacles to be gathered.
        cells.any(|cell| self.grid.stack_in(cell).is_some_and(|stack| stack.water))
            && is_in_water(&self.obstacles(point, BODY_RADIUS), feet)
    }

    /// Whether an upright cylinder overlaps nothing, and is not over water.
    pub fn has_room(&self, feet: Vec3, radius: f32, height: f32) -> bool {
        fits(&self.obstacles(feet.truncate(), radius), feet, radius, height)
    }
}

/// Whether an upright cylinder is clear of every obstacle, and not over deep water.
pub fn fits(obstacles: &[Obstacle], feet: Vec3, radius: f32, height: f32) -> bool {
    !obstacles.iter().any(|obstacle| obstacle.overlaps(feet, radius, height)) && !is_in_water(obstacles, feet)
}

/// Whether deep water is under `feet`. Where two cells of water meet at a corner, that corner is water
/// too, so that a diagonal canal has no gaps.
pub fn is_in_water(obstacles: &[Obstacle], feet: Vec3) -> bool {
    let is_water_under = |point: Vec2| {
        let under = obstacles.iter().filter(|obstacle| {
            obstacle.top <= feet.z + SKIN && obstacle.push_out(point, FOOT_RADIUS).is_some()
        });
        under.max_by(|a, b| a.top.total_cmp(&b.top)).is_some_and(|ground| ground.is_water)
    };
    let corner = feet.truncate().round();
    let is_between_waters = || {
        let quadrants = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let wet = quadrants.map(|way| is_water_under(corner + Vec2::from(way) * FOOT_RADIUS * 2.0));
        matches!(wet, [true, false, true, false] | [false, true, false, true])
    };
    is_water_under(feet.truncate())
        || corner.distance(feet.truncate()) < WATER_CORNER_RADIUS && is_between_waters()
}
