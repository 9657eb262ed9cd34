//! Works the set on the turntable: its switches, and the controls of its games.

use bevy::prelude::*;

use super::camera::OrbitCamera;
use super::orbiting;
use crate::game::assets::Arrival;
use crate::game::controls::Controls;
use crate::game::schedule::Tick;
use crate::game::television::{Set, Steering};
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::{Button, OrbitView};
use crate::world::television::Television;
use crate::world::voxel::ModelScreen;

const DARK_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;
const WATCHING_PITCH_DEGREES: f32 = 8.0;
const WATCHING_ZOOM: f32 = 1.45;
const STICK_PUSH: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, work_set.in_set(Tick::Act).run_if(orbiting));
}

/// The ticks until a set that has just been opened comes on.
#[derive(Component)]
pub struct DarkFor(u32);

impl DarkFor {
    pub fn new(arrival: Arrival) -> Self {
        Self(if arrival.plays_intro() { DARK_TICKS } else { 0 })
    }

    /// Counts a tick, and says whether it was the last.
    fn is_due(&mut self) -> bool {
        let left = self.0;
        self.0 = left.saturating_sub(1);
        left == 1
    }
}

pub fn install(
    In((screen, arrival)): In<(ModelScreen, Arrival)>,
    earlier: Query<&Set, With<super::Exhibit>>,
) -> Television {
    let mut set = Television::new(screen, !arrival.plays_intro());
    if let (Arrival::Reload, Ok(earlier)) = (arrival, earlier.get_single()) {
        set.resume(earlier);
    }
    set
}

fn work_set(
    controls: Res<Controls>,
    mut steering: ResMut<Steering>,
    mut sets: Query<(&mut Set, &mut DarkFor)>,
    mut cameras: Query<&mut OrbitCamera>,
) {
    let pushed = controls.arrows() + controls.walking();
    **steering = (pushed * Vec2::new(1.0, -1.0) / STICK_PUSH).as_ivec2().signum();
    for ((mut set, mut dark), mut camera) in sets.iter_mut().zip(&mut cameras) {
        let is_due = dark.is_due() && !set.is_on();
        let is_switched = controls.pressed(Button::Power) || is_due;
        if is_switched && set.is_on() {
            set.switch_off();
        } else if is_switched || controls.pressed(Button::Use) {
            set.press_button();
            let pitch = if set.screen.front.is_some() { WATCHING_PITCH_DEGREES } else { 90.0 };
            let goal =
                OrbitView { angle: set.screen.viewing_angle(), pitch, zoom: WATCHING_ZOOM, pan: Vec2::ZERO };
            camera.orbit.glide_to(goal);
        }
    }
}
