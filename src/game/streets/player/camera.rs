//! Puts the camera at the player's eyes, interpolated between ticks, so that it is smooth at any refresh rate.
//! A speaker or a glide may then turn it, or take it elsewhere.

use bevy::prelude::*;

use super::cutaway::Cutaway;
use super::entity::PlayerHead;
use super::framing::SpeakerFraming;
use crate::game::display::DrawStyle;
use crate::game::input::PendingLook;
use crate::game::scene::{Clock, SceneEntry, despawn_all};
use crate::game::schedule::{Mode, Step, on_foot};
use crate::game::settings::Settings;
use crate::game::streets::components::InterpolatedPose;
use crate::render::streets::Viewpoint;
use crate::render::style::Style;
use crate::world::math::{Pose, View};
use crate::world::player::{Head, STEEPEST_LOOK_DEGREES};

const PLAIN_FIELD_OF_VIEW_DEGREES: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Streets), spawn_camera)
        .add_systems(OnExit(Mode::Streets), despawn_all::<StreetCamera>)
        .add_systems(Update, follow_player.in_set(Step::Camera).run_if(on_foot));
}

#[derive(Component, Deref, DerefMut)]
pub struct StreetCamera {
    #[deref]
    view: Viewpoint,
    /// The field of view from the command line, which overrides the player's option.
    fixed_degrees: Option<f32>,
}

fn spawn_camera(mut commands: Commands, entry: Res<SceneEntry>) {
    let plain_degrees = (entry.view.style == Style::Plain).then_some(PLAIN_FIELD_OF_VIEW_DEGREES);
    commands.spawn(StreetCamera {
        view: default(),
        fixed_degrees: entry.view.field_of_view_degrees.or(plain_degrees),
    });
}

fn follow_player(
    (clock, style, pending_look, settings): (Res<Clock>, Res<DrawStyle>, Res<PendingLook>, Res<Settings>),
    (framing, cutaway): (Res<SpeakerFraming>, Res<Cutaway>),
    players: Query<(&InterpolatedPose, &PlayerHead)>,
    mut cameras: Query<&mut StreetCamera>,
) {
    for ((placed, head), mut camera) in players.iter().zip(&mut cameras) {
        let blended =
            |of: &dyn Fn(Head) -> f32| of(head.now) + (of(head.before) - of(head.now)) * (1.0 - clock.blend);
        let pose = placed.blended(clock.blend);
        let position = pose.position
            + Vec3::Z * blended(&|head| head.eye_above_feet(**style == Style::Full && settings.head_bob));
        camera.field_of_view_degrees = camera.fixed_degrees.unwrap_or(settings.field_of_view_degrees());
        let pitch = blended(&|mut head| {
            head.look_up(pending_look.y);
            head.pitch
        });
        let turn = if **style == Style::Full { framing.turn(clock.blend) } else { Vec2::ZERO };
        let eyes = View {
            eye: Pose { position, angle: pose.angle.turned(turn.x - pending_look.x) },
            pitch: pitch + turn.y,
        };
        let View { eye, pitch } = cutaway.view(eyes, clock.blend);
        (camera.eye, camera.heading) = (eye.position, eye.angle);
        camera.pitch = pitch.clamp(-STEEPEST_LOOK_DEGREES, STEEPEST_LOOK_DEGREES);
    }
}
