//! Turns the camera so that whoever speaks is above their words. The player's own heading does not change.

use bevy::prelude::*;

use super::entity::PlayerHead;
use crate::game::scene::Interlude;
use crate::game::schedule::{Mode, StoryStep};
use crate::game::streets::components::{Appearance, InterpolatedPose};
use crate::world::math::Angle;
use crate::world::physics::Aim;

/// The share of a speaker's height that their face is at.
const FACE_HEIGHT: f32 = 0.75;
/// The tangent of the angle between the middle of the view and the face, which puts it clear of the box.
const FACE_ABOVE_MIDDLE: f32 = 0.3;
/// The share of the turn that is left which is made on each tick.
const EASING: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpeakerFraming>()
        .add_systems(OnExit(Mode::Streets), |mut framing: ResMut<SpeakerFraming>| *framing = default())
        .add_systems(FixedUpdate, frame_speaker.in_set(StoryStep::Camera));
}

/// Degrees that the camera is turned from where the player looks: anticlockwise, and up.
#[derive(Resource, Default)]
pub struct SpeakerFraming {
    now: Vec2,
    before: Vec2,
    /// Who is framed, and the turn for that. It is worked out once, so that the player can still look around.
    wanted: Option<(Entity, Vec2)>,
}

impl SpeakerFraming {
    pub fn turn(&self, blend: f32) -> Vec2 {
        self.before.lerp(self.now, blend)
    }
}

fn frame_speaker(
    interlude: Res<Interlude>,
    players: Query<(&InterpolatedPose, &PlayerHead)>,
    things: Query<(&InterpolatedPose, &Appearance)>,
    mut framing: ResMut<SpeakerFraming>,
) {
    let speaker =
        if let Interlude::Line { speaker, name: Some(_), .. } = *interlude { Some(speaker) } else { None };
    if speaker != framing.wanted.map(|(framed, _)| framed) {
        framing.wanted = speaker.and_then(|speaker| {
            let ((placed, figure), (player, head)) = (things.get(speaker).ok()?, players.get_single().ok()?);
            Some((
                speaker,
                turn_to_face(
                    head.aim(player.now),
                    placed.now.position + Vec3::Z * figure.height * FACE_HEIGHT,
                ),
            ))
        });
    }
    let wanted = framing.wanted.map_or(Vec2::ZERO, |(_, turn)| turn);
    framing.before = framing.now;
    framing.now = if framing.now.distance(wanted) < 0.05 { wanted } else { framing.now.lerp(wanted, EASING) };
}

fn turn_to_face(aim: Aim, face: Vec3) -> Vec2 {
    let way = face - aim.player.position - Vec3::Z * aim.eye_height;
    let slope = way.z / way.truncate().length().max(f32::EPSILON) - FACE_ABOVE_MIDDLE;
    Vec2::new(
        aim.player.angle.turn_to(Angle::of(way.truncate())),
        libm::atanf(slope).to_degrees() - aim.pitch,
    )
}
