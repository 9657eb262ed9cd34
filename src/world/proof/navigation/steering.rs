//! Steers a body to one point, a tick at a time. The navigation graph rehearses its doubtful moves with
//! this, and `solve` plays them with it, so the two agree.

use glam::{Vec2, Vec3};

use crate::world::map::{CROUCHED_HEIGHT, STANDING_HEIGHT};
use crate::world::physics::{Body, CollisionWorld, MoveIntent, Surroundings, longest_stride};

const ARRIVED_CELLS: f32 = 0.003;
/// A body that ends this much higher or lower than it meant to is on another floor.
const SAME_FLOOR_CELLS: f32 = 0.04;
/// A body that gains less than this share of its stride is blocked.
const BLOCKED_SHARE: f32 = 0.2;
const MAX_JUMPS: u32 = 2;
/// The ticks on the ground that a manoeuvre may take, beyond twice what a clear run would.
const SPARE_TICKS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JumpTiming {
    Never,
    WhenBlocked,
    /// So many ticks after setting off.
    AtTick(u8),
}

/// A straight run to a point.
#[derive(Clone, Copy, Debug)]
pub struct Manoeuvre {
    pub to: Vec3,
    pub crouch: bool,
    pub jump: JumpTiming,
}

/// What came of a rehearsal.
pub struct Rehearsal {
    pub arrived: bool,
    /// The feet after each tick.
    pub trail: Vec<Vec3>,
    /// The tick on which the body first left the ground.
    pub left_ground: Option<usize>,
}

impl Manoeuvre {
    pub fn body_height(&self) -> f32 {
        if self.crouch { CROUCHED_HEIGHT } else { STANDING_HEIGHT }
    }

    /// Runs the manoeuvre on the game's physics.
    pub fn rehearse(self, mut feet: Vec3, world: &CollisionWorld) -> Rehearsal {
        let (mut body, mut steering) = (Body::default(), Steering::new(self, feet));
        body.crouched = self.crouch;
        let (mut near, mut trail, mut left_ground) = (Surroundings::new(world), Vec::new(), None);
        loop {
            match steering.next(feet, body.airborne) {
                Steer::Go(heading, intent) => feet = body.advance(feet, heading, intent, &mut near),
                end => return Rehearsal { arrived: matches!(end, Steer::Arrived), trail, left_ground },
            }
            left_ground = left_ground.or(body.airborne.then_some(trail.len()));
            trail.push(feet);
        }
    }
}

pub enum Steer {
    /// Face this way, and move so. The direction is zero where any will do.
    Go(Vec2, MoveIntent),
    Arrived,
    Stuck,
}

/// A manoeuvre under way.
pub struct Steering {
    manoeuvre: Manoeuvre,
    ticks: u32,
    ground_ticks_left: u32,
    jumps: u32,
    /// Below this the body has fallen short.
    lowest: f32,
    /// The body is blocked if it is still further than this from its goal.
    expected_distance: f32,
}

impl Steering {
    pub fn new(manoeuvre: Manoeuvre, feet: Vec3) -> Self {
        let strides = feet.truncate().distance(manoeuvre.to.truncate()) / longest_stride(manoeuvre.crouch);
        Self {
            manoeuvre,
            ticks: 0,
            ground_ticks_left: 2 * strides as u32 + SPARE_TICKS,
            jumps: 0,
            lowest: feet.z.min(manoeuvre.to.z) - CROUCHED_HEIGHT,
            expected_distance: f32::INFINITY,
        }
    }

    pub fn next(&mut self, feet: Vec3, airborne: bool) -> Steer {
        let Manoeuvre { to, crouch, jump } = self.manoeuvre;
        let way = (to - feet).truncate();
        let (distance, stride) = (way.length(), longest_stride(crouch));
        let is_there = distance < ARRIVED_CELLS;
        if is_there && !airborne {
            // One tick of gravity shows whether a body that was put in mid-air has a fall to come.
            match (feet.z - to.z).abs() < SAME_FLOOR_CELLS {
                true => return Steer::Arrived,
                false if self.ticks > 0 => return Steer::Stuck,
                false => {}
            }
        }
        let is_blocked = !airborne && distance > self.expected_distance;
        let may_hop = jump == JumpTiming::WhenBlocked && self.jumps < MAX_JUMPS;
        if feet.z < self.lowest || self.ground_ticks_left == 0 || is_blocked && !may_hop {
            return Steer::Stuck;
        }
        let jump = is_blocked || u8::try_from(self.ticks).is_ok_and(|tick| jump == JumpTiming::AtTick(tick));
        let pace = if is_there { 0.0 } else { (distance / stride).min(1.0) };
        self.expected_distance =
            if jump || airborne { f32::INFINITY } else { distance - pace * stride * BLOCKED_SHARE };
        self.ticks += 1;
        self.jumps += u32::from(jump);
        self.ground_ticks_left -= u32::from(!airborne);
        let heading = if is_there { Vec2::ZERO } else { way / distance };
        Steer::Go(heading, MoveIntent { walk: Vec2::Y * pace, run: true, jump, crouch })
    }
}
