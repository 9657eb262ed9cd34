//! Steers the turntable's camera. `world::player::Orbit` decides how it moves.

use bevy::prelude::*;

use crate::game::display::DrawStyle;
use crate::game::input::TickInput;
use crate::game::scene::{Clock, LiveScreen, ModelAsset, SceneEntry, SceneHandle, despawn_all};
use crate::game::schedule::{Mode, MoveStep, Step, orbiting};
use crate::render::style::Style;
use crate::render::voxels::OPENING_PITCH_DEGREES;
use crate::world::math::Angle;
use crate::world::player::{ARTICLE_PITCH_DEGREES, Button, Orbit, OrbitView};
use crate::world::voxel::ModelScreen;

const OPENING_ANGLE_DEGREES: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    // Like the exhibit, the camera outlasts a landing.
    app.add_systems(OnEnter(Mode::Turntable), spawn_camera.run_if(not(any_with_component::<OrbitCamera>)))
        .add_systems(OnEnter(Mode::Loading), despawn_all::<OrbitCamera>)
        .add_systems(FixedUpdate, steer.in_set(MoveStep::Turntable).run_if(orbiting))
        .add_systems(Update, blend_views.in_set(Step::Camera).run_if(orbiting));
}

#[derive(Component)]
pub struct OrbitCamera {
    pub orbit: Orbit,
    before: OrbitView,
    /// What this frame shows.
    pub view: OrbitView,
}

impl OrbitCamera {
    /// Jumps to `view`, and glides from there to where it was.
    pub fn glide_back_from(&mut self, view: OrbitView) {
        self.orbit.glide_to(self.orbit.view);
        (self.orbit.view, self.before, self.view) = (view, view, view);
    }
}

fn spawn_camera(mut commands: Commands, entry: Res<SceneEntry>, models: Res<Assets<ModelAsset>>) {
    let screen = match &entry.scene {
        SceneHandle::Model(handle) => models.get(handle).and_then(|model| model.screen.as_ref()),
        _ => None,
    };
    let front = screen.map(ModelScreen::viewing_angle).unwrap_or_default();
    let asked = entry.view;
    let (angle, pitch) = match asked.style {
        Style::Plain => (Angle::EAST, ARTICLE_PITCH_DEGREES),
        Style::Full | Style::Cutout => (front.turned(OPENING_ANGLE_DEGREES), OPENING_PITCH_DEGREES),
    };
    let view = OrbitView {
        angle: asked.angle.unwrap_or(angle),
        pitch: asked.pitch.unwrap_or(pitch),
        zoom: asked.zoom.unwrap_or(1.0),
        pan: Vec2::ZERO,
    };
    let orbit = Orbit::new(view, asked.angle.is_none());
    commands.spawn(OrbitCamera { orbit, before: orbit.view, view: orbit.view });
}

fn steer(
    input: Res<TickInput>,
    style: Res<DrawStyle>,
    televisions: Query<&LiveScreen>,
    mut cameras: Query<&mut OrbitCamera>,
) {
    let mut input = **input;
    // While a mini-game is on, the direction keys and the left stick steer it instead of the camera.
    if televisions.iter().any(|television| television.play_state().is_some()) {
        input.held &= Button::ZoomIn | Button::ZoomOut | Button::ResetView;
        input.walk = default();
    }
    let may_idle = **style == Style::Full && !televisions.iter().any(|television| television.is_on());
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
