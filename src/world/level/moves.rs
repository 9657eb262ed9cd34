//! Things that move when the flags tell them to: lifts, platforms, companions, and what the player turns.
//!
//! Where a thing is making for follows from the flags alone, so it is right after a reload, in a saved game
//! and when its level is entered again.

use std::sync::Arc;

use glam::Vec3;

use crate::world::math::{Angle, Pose, TICK_SECONDS};
use crate::world::story::{Condition, Flag, Flags};

#[derive(Clone, Debug)]
pub struct Moves {
    /// The first whose condition holds is the one that is made.
    pub list: Arc<[Move]>,
    pub cells_per_second: f32,
    pub degrees_per_second: f32,
}

#[derive(Clone, Debug)]
pub struct Move {
    pub condition: Condition,
    pub to: Destination,
}

#[derive(Clone, Debug)]
pub enum Destination {
    Place {
        pose: Pose,
        /// Degrees that it turns further, for each count of these flags.
        turn: (f32, Arc<[Flag]>),
    },
    Player,
}

impl Destination {
    /// `None` for the player, who has no fixed place.
    pub fn pose(&self, flags: &Flags) -> Option<Pose> {
        let Self::Place { pose, turn: (degrees, counted) } = self else { return None };
        Some(Pose { angle: pose.angle.turned(degrees * flags.sum(counted) as f32), ..*pose })
    }
}

impl Moves {
    pub fn current(&self, flags: &Flags) -> Option<&Destination> {
        self.list.iter().find(|own| flags.allow(&own.condition)).map(|own| &own.to)
    }

    pub fn is_following(&self, flags: &Flags) -> bool {
        matches!(self.current(flags), Some(Destination::Player))
    }

    pub fn can_follow(&self) -> bool {
        self.list.iter().any(|own| matches!(own.to, Destination::Player))
    }

    /// Every flag that decides where the thing is.
    pub fn flags(&self) -> Vec<Flag> {
        let of_one = |own: &Move| match &own.to {
            Destination::Place { turn, .. } => [&*own.condition.flags(), &turn.1].concat(),
            Destination::Player => own.condition.flags(),
        };
        self.list.iter().flat_map(of_one).collect()
    }

    /// Where one tick takes a thing that is making for `target`. One that `faces_forwards` turns to the
    /// target's yaw only when it is there.
    pub fn advance(&self, pose: Pose, target: Pose, faces_forwards: bool) -> Pose {
        let (way, stride) = (target.position - pose.position, self.cells_per_second * TICK_SECONDS);
        let position =
            if way.length() <= stride { target.position } else { pose.position + way.normalize() * stride };
        let (turn, most) = (pose.angle.turn_to(target.angle), self.degrees_per_second * TICK_SECONDS);
        let angle = match () {
            () if faces_forwards && way * Vec3::new(1.0, 1.0, 0.0) != Vec3::ZERO => {
                Angle::yaw_facing(way.truncate())
            }
            () if turn.abs() <= most => target.angle,
            () => pose.angle.turned(most.copysign(turn)),
        };
        Pose { position, angle }
    }
}
