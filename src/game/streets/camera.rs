//! Puts the camera at the player's eyes, between ticks, so that any refresh rate is smooth.

use bevy::prelude::*;

use super::player::PlayerHead;
use super::{Placed, on_foot};
use crate::game::assets::ViewRequest;
use crate::game::comfort::Comfort;
use crate::game::controls::UnspentLook;
use crate::game::schedule::{Clock, Step};
use crate::game::screen::DrawStyle;
use crate::render::streets::Viewpoint;
use crate::render::style::Style;
use crate::world::player::Head;

const PLAIN_FIELD_OF_VIEW_DEGREES: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_player.in_set(Step::Camera).run_if(on_foot));
}

#[derive(Component, Deref, DerefMut)]
pub struct StreetCamera {
    #[deref]
    view: Viewpoint,
    /// What the command line asked for, which beats the player's option.
    fixed_degrees: Option<f32>,
}

impl StreetCamera {
    pub fn new(view: &ViewRequest) -> Self {
        let plain_degrees = (view.style == Style::Plain).then_some(PLAIN_FIELD_OF_VIEW_DEGREES);
        Self { view: default(), fixed_degrees: view.field_of_view_degrees.or(plain_degrees) }
    }
}

fn follow_player(
    (clock, style, unspent, comfort): (Res<Clock>, Res<DrawStyle>, Res<UnspentLook>, Res<Comfort>),
    players: Query<(&Placed, &PlayerHead)>,
    mut cameras: Query<&mut StreetCamera>,
) {
    for ((placed, head), mut camera) in players.iter().zip(&mut cameras) {
        let blended =
            |of: &dyn Fn(Head) -> f32| of(head.now) + (of(head.before) - of(head.now)) * (1.0 - clock.blend);
        let pose = placed.blended(clock.blend);
        camera.eye = pose.position
            + Vec3::Z * blended(&|head| head.eye_above_feet(**style == Style::Full && comfort.head_bob));
        camera.field_of_view_degrees = camera.fixed_degrees.unwrap_or(comfort.field_of_view_degrees);
        camera.heading = pose.angle.turned(-unspent.x);
        camera.pitch = blended(&|mut head| {
            head.look_up(unspent.y);
            head.pitch
        });
    }
}
