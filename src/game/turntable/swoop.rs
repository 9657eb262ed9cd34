//! The flight down to a landing place and back up. It is only drawn: the player is on foot from its first tick.
//!
//! The view from above turns to the landing's heading and closes in. It then dissolves into the street camera,
//! which comes down from behind the player.

use bevy::prelude::*;

use super::camera::OrbitCamera;
use super::draw::ExhibitPainter;
use super::exhibit::Staging;
use super::landing::LandingChoice;
use crate::canvas::{Frame, SIZE, dither};
use crate::game::display::{Framebuffer, in_full_style};
use crate::game::scene::{Clock, ModelAsset};
use crate::game::schedule::{Draw, DrawScene, Mode, Step, Tick};
use crate::game::streets::StreetCamera;
use crate::render::voxels::pixel_of;
use crate::world::math::smoothstep;
use crate::world::player::OrbitView;

/// Each is the ticks between which a part of the flight happens.
const CLOSING_IN: [f32; 2] = [0.0, 60.0];
const DISSOLVE: [f32; 2] = [42.0, 58.0];
const DESCENT: [f32; 2] = [30.0, 120.0];

const CLOSEST_ZOOM: f32 = 3.2;
const CLOSEST_PITCH_DEGREES: f32 = 20.0;
/// Where the landing place is on the screen as the views change over.
const LANDING_PIXEL: Vec2 = Vec2::new(64.0, 112.0);
/// Where the street camera starts, in cells behind and above the eye.
const BEHIND_CELLS: f32 = 7.0;
const ABOVE_CELLS: f32 = 6.0;
const DIVE_DEGREES: f32 = -22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Streets), swoop_down.run_if(in_full_style))
        .add_systems(OnEnter(Mode::Turntable), swoop_up.run_if(any_with_component::<Swoop>))
        .add_systems(FixedUpdate, count_tick.in_set(Tick::Swoop))
        .add_systems(Update, raise_street_camera.in_set(Step::Swoop).run_if(is_swooping))
        .add_systems(DrawScene, draw_from_above.in_set(Draw::Swoop).run_if(is_swooping));
}

/// On the orbit camera, from a landing until the take-off.
#[derive(Component)]
pub struct Swoop {
    ticks: u32,
    closest: OrbitView,
}

impl Swoop {
    /// From 0 to 1 over a part of the flight, gently at both ends.
    fn progress(&self, [start, end]: [f32; 2], clock: &Clock) -> f32 {
        smoothstep((self.ticks as f32 + clock.blend - 1.0 - start) / (end - start))
    }
}

/// A run condition: the camera has not yet come down to the player's eyes.
pub fn is_swooping(swoops: Query<&Swoop>) -> bool {
    swoops.iter().any(|swoop| swoop.ticks as f32 <= DESCENT[1])
}

fn swoop_down(
    mut commands: Commands,
    models: Res<Assets<ModelAsset>>,
    exhibits: Query<(&Handle<ModelAsset>, &Staging, &LandingChoice)>,
    cameras: Query<Entity, With<OrbitCamera>>,
) {
    for ((handle, staging, choice), camera) in exhibits.iter().zip(&cameras) {
        let Some(place) = models.get(handle).and_then(|model| choice.place(model)) else { continue };
        let angle = place.pose.angle.turned(-90.0);
        let centred = OrbitView { angle, pitch: CLOSEST_PITCH_DEGREES, zoom: CLOSEST_ZOOM, pan: Vec2::ZERO };
        let pan = (LANDING_PIXEL - pixel_of(place.pose.position, staging.framing, &centred)) / CLOSEST_ZOOM;
        commands.entity(camera).insert(Swoop { ticks: 0, closest: OrbitView { pan, ..centred } });
    }
}

fn swoop_up(mut commands: Commands, mut cameras: Query<(Entity, &mut OrbitCamera, &Swoop)>) {
    for (entity, mut camera, swoop) in &mut cameras {
        camera.glide_back_from(swoop.closest);
        commands.entity(entity).remove::<Swoop>();
    }
}

fn count_tick(mut swoops: Query<&mut Swoop>) {
    swoops.iter_mut().for_each(|mut swoop| swoop.ticks = swoop.ticks.saturating_add(1));
}

fn raise_street_camera(clock: Res<Clock>, swoops: Query<&Swoop>, mut cameras: Query<&mut StreetCamera>) {
    for (swoop, mut camera) in swoops.iter().zip(&mut cameras) {
        let left = 1.0 - swoop.progress(DESCENT, &clock);
        let offset = (camera.heading.direction() * -BEHIND_CELLS).extend(ABOVE_CELLS * left);
        camera.eye += offset * left;
        camera.pitch += DIVE_DEGREES * left * left;
    }
}

fn draw_from_above(
    mut painter: ExhibitPainter,
    clock: Res<Clock>,
    cameras: Query<(&OrbitCamera, &Swoop)>,
    mut screen: ResMut<Framebuffer>,
) {
    for (camera, swoop) in cameras.iter().filter(|(_, swoop)| swoop.progress(DISSOLVE, &clock) < 1.0) {
        let (mut above, dissolved) = (Frame::default(), swoop.progress(DISSOLVE, &clock));
        painter.draw(&camera.view.lerp(swoop.closest, swoop.progress(CLOSING_IN, &clock)), &mut above);
        for (column, row) in (0..SIZE).flat_map(|column| (0..SIZE).map(move |row| (column, row))) {
            if dither(column, row) + 0.5 >= dissolved {
                screen.columns[column][row] = above.columns[column][row];
            }
        }
    }
}
