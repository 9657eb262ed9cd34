//! The player's body, an upright cylinder: it slides along walls, takes steps, jumps and falls.

use glam::{Vec2, Vec3};

use super::collision::{CollisionWorld, Surroundings};
use super::contacts::Contacts;
use super::open_place::nearest_open_place;
use crate::world::map::{BODY_RADIUS, CROUCHED_HEIGHT, STANDING_HEIGHT, STEP_HEIGHT};
use crate::world::math::TICK_SECONDS;

const WALK_CELLS_PER_SECOND: f32 = 1.875;
const BACKWARDS_PACE: f32 = 0.5;
const RUNNING_PACE: f32 = 1.8;
const CROUCHED_PACE: f32 = 0.5;
const GRAVITY_CELLS_PER_SECOND_SQUARED: f32 = 9.0;
const JUMP_CELLS_PER_SECOND: f32 = 3.15;
/// Backing out of a corner takes two pushes. A body that still overlaps after this many is wedged, and stops.
const MAX_PUSHES: usize = 6;
/// A body with no room looks for some on every tick, so it must not look far.
pub const FARTHEST_NUDGE_CELLS: i32 = 16;

/// What the player asks of the body for one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveIntent {
    /// x to the right and y forwards, each from -1 to 1.
    pub walk: Vec2,
    pub run: bool,
    pub jump: bool,
    pub crouch: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    pub crouched: bool,
    pub airborne: bool,
    /// Cells a second.
    rising: f32,
    /// Where it last stood with ground under it, rather than a thing over water.
    last_dry_place: Option<Vec3>,
}

impl Body {
    pub fn height(&self) -> f32 {
        if self.crouched { CROUCHED_HEIGHT } else { STANDING_HEIGHT }
    }

    /// Where one tick takes the feet. A stride is shorter than the radius, so nothing is tunnelled.
    pub fn advance(
        &mut self,
        mut feet: Vec3,
        ahead: Vec2,
        intent: MoveIntent,
        near: &mut Surroundings,
    ) -> Vec3 {
        let world = near.world;
        near.centre_on(feet);
        let moving = intent.walk != Vec2::ZERO || intent.jump;
        // A body that overlaps something stays put until the player moves, so a start is shown as written.
        if moving && !near.contacts(feet).has_room(feet.z, self.height()) {
            feet = self.find_room(feet, world);
            *near = Surroundings::new(world);
            near.centre_on(feet);
        }
        self.crouched =
            intent.crouch || self.crouched && !near.contacts(feet).has_room(feet.z, STANDING_HEIGHT);
        if moving {
            let stride = self.stride(ahead, intent);
            // Water pushes nobody out, so sliding along a shore takes a try along each axis.
            let mut tries = [stride, stride * Vec2::X, stride * Vec2::Y]
                .into_iter()
                .flat_map(|stride| [(stride, true), (stride, false)].into_iter().skip(self.airborne.into()));
            feet =
                tries.find_map(|(stride, may_step)| self.slide(feet, stride, near, may_step)).unwrap_or(feet);
        }
        if intent.jump && !self.airborne {
            (self.airborne, self.rising) = (true, JUMP_CELLS_PER_SECOND);
        }
        feet.z = self.fall(feet.z, near.contacts(feet));
        if !self.airborne && !world.without_things().is_in_water(feet) {
            self.last_dry_place = Some(feet);
        }
        feet
    }

    /// A body that a thing has dropped in the water goes back to the bank that it left, since the nearest
    /// one may be the far side.
    fn find_room(&self, feet: Vec3, world: &CollisionWorld) -> Vec3 {
        let from = self.last_dry_place.filter(|_| world.is_in_water(feet)).unwrap_or(feet);
        nearest_open_place(world, from, self.height(), FARTHEST_NUDGE_CELLS)
    }

    fn stride(&self, ahead: Vec2, intent: MoveIntent) -> Vec2 {
        let walk = intent.walk.clamp_length_max(1.0);
        let forwards = if walk.y < 0.0 { walk.y * BACKWARDS_PACE } else { walk.y };
        let pace = match (self.crouched, intent.run) {
            (true, _) => CROUCHED_PACE,
            (false, true) => RUNNING_PACE,
            (false, false) => 1.0,
        };
        (ahead * forwards + ahead.perp() * walk.x) * pace * WALK_CELLS_PER_SECOND * TICK_SECONDS
    }

    /// Takes a stride and backs out of what it meets, if that leads anywhere with room.
    fn slide(&self, feet: Vec3, stride: Vec2, near: &mut Surroundings, may_step: bool) -> Option<Vec3> {
        let mut to = feet + stride.extend(0.0);
        for _ in 0..MAX_PUSHES {
            let in_the_way = near.contacts(to).in_the_way(to.z, self.height());
            let walls = in_the_way.filter(|part| !(may_step && part.top <= feet.z + part.step));
            let pushes = walls.map(|wall| wall.push_out(to.truncate(), BODY_RADIUS));
            // Deepest first, or the corner of the next cell in a flat wall would snag.
            match pushes.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared())) {
                Some(push) => to += push.extend(0.0),
                None => break,
            }
        }
        let contacts = near.contacts(to);
        if may_step {
            to.z = contacts.stepped_up(to.z, self.height());
        }
        let within_reach = to.truncate().distance(feet.truncate()) < BODY_RADIUS;
        (within_reach && contacts.has_room(to.z, self.height())).then_some(to)
    }

    /// The height of the feet after a tick of gravity.
    fn fall(&mut self, feet: f32, contacts: &Contacts) -> f32 {
        let (floor, ceiling) = contacts.floor_and_ceiling(feet);
        if floor == f32::NEG_INFINITY {
            return feet;
        }
        let stays_grounded = !self.airborne && feet - floor <= STEP_HEIGHT;
        self.rising -= GRAVITY_CELLS_PER_SECOND_SQUARED * TICK_SECONDS;
        let free = feet + self.rising * TICK_SECONDS;
        let height = free.min((ceiling - self.height()).max(feet));
        self.airborne = !stays_grounded && height > floor;
        if !self.airborne || height < free {
            self.rising = 0.0;
        }
        if self.airborne { height } else { floor }
    }
}

/// The furthest that a body goes in one tick.
pub fn longest_stride(crouched: bool) -> f32 {
    (if crouched { CROUCHED_PACE } else { RUNNING_PACE }) * WALK_CELLS_PER_SECOND * TICK_SECONDS
}

/// The most that a running jump can have gained by the time that it has gone `cells` forwards.
pub fn highest_leap(cells: f32) -> f32 {
    // Gravity acts before each tick's move, which takes half a tick's worth off the jump.
    let rising = JUMP_CELLS_PER_SECOND - GRAVITY_CELLS_PER_SECOND_SQUARED * TICK_SECONDS / 2.0;
    let seconds =
        (cells / (WALK_CELLS_PER_SECOND * RUNNING_PACE)).max(rising / GRAVITY_CELLS_PER_SECOND_SQUARED);
    (rising - GRAVITY_CELLS_PER_SECOND_SQUARED * seconds / 2.0) * seconds
}
