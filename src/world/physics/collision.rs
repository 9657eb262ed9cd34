//! Everything solid, as upright boxes. `body` moves among them.

use glam::{IVec2, Vec2, Vec3};

use super::contacts::{Contacts, Obstacle, SKIN};
use crate::world::map::{BODY_RADIUS, Figure, Grid, STANDING_HEIGHT, STEP_HEIGHT, Shape};
use crate::world::math::{Pose, cell_of, cells_between, centre_of, in_frame_of};
use crate::world::voxel::Prop;

/// Smaller voxels are merged for collision, which bounds how many a body can touch.
const FINEST_VOXEL_CELLS: f32 = 1.0 / 32.0;
const PANEL_HALF_THICKNESS: f32 = 0.02;
/// A body touches a thing from this far outside it.
const TOUCH_CELLS: f32 = 0.15;
/// A ray is tested against a thing at points this far apart, or at the most points, if that is fewer.
const RAY_STEP_CELLS: f32 = 1.0 / 32.0;
const MAX_RAY_STEPS: f32 = 256.0;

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

    /// Those of its boxes that a circle overlaps.
    pub fn contacts(&self, centre: Vec2, radius: f32) -> Contacts {
        let mut contacts = Contacts::none(centre);
        if self.is_near(centre, radius) {
            self.gather(radius, &mut contacts);
        }
        contacts
    }

    fn meets_cylinder(&self, feet: Vec3, radius: f32, height: f32) -> bool {
        !self.contacts(feet.truncate(), radius).is_clear(feet.z, height)
    }

    fn is_near(&self, place: Vec2, reach: f32) -> bool {
        self.pose.position.truncate().distance(place) <= self.figure.radius() + reach
    }

    fn gather(&self, radius: f32, contacts: &mut Contacts) {
        let Self { figure, pose, openness } = *self;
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
        let only_box = match &figure.shape {
            Shape::Sprite(_) => Obstacle { half_size: whole.half_size * 0.7, ..whole },
            Shape::Panel(_) | Shape::Partition(_) if openness < 1.0 => Obstacle {
                centre: whole.centre - axis * half_width * openness,
                half_size: Vec2::new(half_width * (1.0 - openness), PANEL_HALF_THICKNESS),
                ..whole
            },
            Shape::Panel(_) | Shape::Partition(_) => return,
            Shape::Model(prop) => return self.gather_voxels(prop, whole, radius, contacts),
        };
        if only_box.meets(contacts.centre, radius) {
            contacts.obstacles.push(only_box);
        }
    }

    fn gather_voxels(&self, prop: &Prop, whole: Obstacle, radius: f32, contacts: &mut Contacts) {
        let own_voxel = self.figure.height / prop.size().z as f32;
        let columns = prop.at_least(FINEST_VOXEL_CELLS / own_voxel);
        let voxel = own_voxel * columns.coarseness;
        let half_footprint = self.figure.footprint / 2.0;
        let local = in_frame_of(whole.axis, contacts.centre - whole.centre) + half_footprint;
        // A cast rounds towards zero, which beside the model only adds a row of columns to test.
        let first = ((local - radius) / voxel).as_ivec2().max(IVec2::ZERO);
        let last = ((local + radius) / voxel).as_ivec2().min(columns.size.truncate() - 1);
        // One voxel is a step, so a hill is climbed and a car's bonnet is not.
        let step = (voxel + SKIN).min(STEP_HEIGHT);
        let (around, half_size) = (contacts.centre, Vec2::splat(voxel / 2.0));
        for y in first.y..last.y + 1 {
            for at in (first.x..last.x + 1).map(|x| IVec2::new(x, y)) {
                let Some(runs @ [_, ..]) = columns.runs(at) else { continue };
                let centre = whole.centre + whole.axis.rotate(centre_of(at) * voxel - half_footprint);
                let column = Obstacle { centre, half_size, step, ..whole };
                if column.meets(around, radius) {
                    contacts.obstacles.extend(runs.iter().map(|run| Obstacle {
                        bottom: whole.bottom + run.bottom * voxel,
                        top: whole.bottom + run.top * voxel,
                        ..column
                    }));
                }
            }
        }
    }
}

/// The map, and the solid things on it.
pub struct CollisionWorld<'a> {
    pub grid: &'a Grid,
    pub solids: Vec<Collider<'a>>,
}

impl<'a> CollisionWorld<'a> {
    /// The map and its terrain alone.
    pub fn without_things(&self) -> Self {
        Self { grid: self.grid, solids: Vec::new() }
    }

    /// Every obstacle that a circle overlaps.
    pub fn contacts(&self, centre: Vec2, radius: f32) -> Contacts {
        let mut contacts = Contacts::none(centre);
        gather(self.grid, self.solids_near(centre, radius), radius, &mut contacts);
        contacts
    }

    /// Whether an upright cylinder overlaps nothing. It may be over water.
    pub fn is_clear(&self, feet: Vec3, radius: f32, height: f32) -> bool {
        self.contacts(feet.truncate(), radius).is_clear(feet.z, height)
    }

    /// Whether deep water is under `feet`, with nothing in between.
    pub fn is_in_water(&self, feet: Vec3) -> bool {
        let point = feet.truncate();
        let mut cells = cells_between(cell_of(point - BODY_RADIUS), cell_of(point + BODY_RADIUS));
        // Most places are far from water, and need no obstacles to be gathered.
        cells.any(|cell| self.grid.stack_in(cell).is_some_and(|stack| stack.water))
            && self.contacts(point, BODY_RADIUS).is_in_water(feet.z)
    }

    /// Whether an upright cylinder overlaps nothing, and is not over water.
    pub fn has_room(&self, feet: Vec3, radius: f32, height: f32) -> bool {
        self.contacts(feet.truncate(), radius).has_room(feet.z, height)
    }

    /// The terrain is among them.
    fn solids_near(&self, place: Vec2, reach: f32) -> impl Iterator<Item = Collider<'a>> {
        let terrain = self.grid.terrain.iter();
        let terrain =
            terrain.map(|ground| Collider { figure: &ground.figure, pose: ground.pose, openness: 0.0 });
        self.solids.iter().copied().chain(terrain).filter(move |solid| solid.is_near(place, reach))
    }
}

/// The part of a world that is near a moving body. Most contacts are asked for several times running, so it
/// keeps the last.
pub struct Surroundings<'a> {
    pub(super) world: &'a CollisionWorld<'a>,
    solids: Vec<Collider<'a>>,
    last: Contacts,
}

impl<'a> Surroundings<'a> {
    pub fn new(world: &'a CollisionWorld<'a>) -> Self {
        Self { world, solids: Vec::new(), last: Contacts::none(Vec2::NAN) }
    }

    /// Picks out the solids that a body at `feet` can meet in one tick.
    pub(super) fn centre_on(&mut self, feet: Vec3) {
        self.solids.clear();
        self.solids.extend(self.world.solids_near(feet.truncate(), 2.0 * BODY_RADIUS));
    }

    pub(super) fn contacts(&mut self, feet: Vec3) -> &Contacts {
        if self.last.centre != feet.truncate() {
            self.last.centre = feet.truncate();
            self.last.obstacles.clear();
            gather(self.world.grid, self.solids.iter().copied(), BODY_RADIUS, &mut self.last);
        }
        &self.last
    }
}

fn gather<'a>(grid: &Grid, solids: impl Iterator<Item = Collider<'a>>, radius: f32, contacts: &mut Contacts) {
    let centre = contacts.centre;
    cells_between(cell_of(centre - radius), cell_of(centre + radius)).for_each(|cell| {
        let endless = Obstacle {
            centre: centre_of(cell),
            half_size: Vec2::splat(0.5),
            axis: Vec2::X,
            bottom: f32::NEG_INFINITY,
            top: f32::INFINITY,
            step: STEP_HEIGHT,
            is_water: false,
        };
        match grid.stack_in(cell) {
            _ if !endless.meets(centre, radius) => {}
            Some(stack) => {
                contacts.obstacles.extend(stack.blocks.iter().enumerate().map(|(index, block)| match index {
                    // Nothing is under the ground, however far down one starts.
                    0 => Obstacle { top: block.top, is_water: stack.water, ..endless },
                    _ => Obstacle { bottom: block.bottom, top: block.top, ..endless },
                }))
            }
            None => contacts.obstacles.push(endless),
        }
    });
    solids.for_each(|solid| solid.gather(radius, contacts));
}
