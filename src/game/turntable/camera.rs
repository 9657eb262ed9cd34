//! Steers the turntable's camera. How it moves is `world::orbit`'s business.

use bevy::prelude::*;

use super::orbiting;
use crate::game::assets::Arrival;
use crate::game::controls::Controls;
use crate::game::schedule::{Clock, Step, Tick};
use crate::game::screen::DrawStyle;
use crate::game::television::Set;
use crate::render::style::Style;
use crate::render::voxels::OPENING_PITCH_DEGREES;
use crate::world::math::Angle;
use crate::world::player::{ARTICLE_PITCH_DEGREES, Button, Buttons, Orbit, OrbitView};

const OPENING_ANGLE_DEGREES: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, steer.in_set(Tick::Move).run_if(orbiting))
        .add_systems(Update, blend_views.in_set(Step::Camera).run_if(orbiting));
}

#[derive(Component)]
pub struct OrbitCamera {
    pub orbit: Orbit,
    before: OrbitView,
    /// What this frame shows.
    pub view: OrbitView,
}

/// Makes a new camera, unless a reload should keep the old. `screen_angle` is where a screen faces.
pub fn set_up(
    In((arrival, screen_angle)): In<(Arrival, Option<Angle>)>,
    mut commands: Commands,
    style: Res<DrawStyle>,
    cameras: Query<Entity, With<OrbitCamera>>,
) {
    let Some(asked) = arrival.fresh_view(cameras.is_empty()) else { return };
    let (angle, pitch) = match **style {
        Style::Plain => (Angle::EAST, ARTICLE_PITCH_DEGREES),
        Style::Full | Style::Cutout => {
            (screen_angle.unwrap_or_default().turned(OPENING_ANGLE_DEGREES), OPENING_PITCH_DEGREES)
        }
    };
    let view = OrbitView {
        angle: asked.angle.unwrap_or(angle),
        pitch: asked.pitch.unwrap_or(pitch),
        zoom: asked.zoom.unwrap_or(1.0),
        pan: Vec2::ZERO,
    };
    let orbit = Orbit::new(view, asked.angle.is_none());
    cameras.iter().for_each(|camera| commands.entity(camera).despawn());
    commands.spawn(OrbitCamera { orbit, before: orbit.view, view: orbit.view });
}

fn steer(
    controls: Res<Controls>,
    style: Res<DrawStyle>,
    sets: Query<&Set>,
    mut cameras: Query<&mut OrbitCamera>,
) {
    let mut input = **controls;
    // While a game is on, the direction keys and the left stick are its own.
    if sets.iter().any(|set| set.play().is_some()) {
        input.held =
            input.held.intersection(Buttons::from_iter([Button::ZoomIn, Button::ZoomOut, Button::ResetView]));
        input.walk = default();
    }
    let may_idle = **style == Style::Full && !sets.iter().any(|set| set.is_on());
    for mut camera in &mut cameras {
        camera.before = camera.orbit.view;
        camera.orbit.advance(&input, may_idle);
    }
}

fn blend_views(clock: Res<Clock>, mut cameras: Query<&mut OrbitCamera>) {
    for mut camera in &mut cameras {
        camera.view = camera.before.lerp(camera.orbit.view, clock.blend);
    }
}
