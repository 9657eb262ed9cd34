//! Works the television on the turntable: its power and channel buttons, and its mini-games' controls.

use bevy::prelude::*;

use super::camera::OrbitCamera;
use crate::game::input::TickInput;
use crate::game::scene::{Intro, LiveScreen, MiniGameInput, ModelAsset, SceneEntry};
use crate::game::schedule::{Load, LoadScene, Tick, orbiting};
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::{Button, OrbitView};
use crate::world::television::Television;

const POWER_ON_DELAY_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;
const WATCHING_PITCH_DEGREES: f32 = 8.0;
const WATCHING_ZOOM: f32 = 1.45;
const STICK_PUSH: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(LoadScene, install_television.in_set(Load::Television))
        .add_systems(FixedUpdate, press_buttons.in_set(Tick::Act).run_if(orbiting));
}

/// The ticks left until a television that has just appeared switches itself on.
#[derive(Component)]
pub struct PowerOnDelay(u32);

impl PowerOnDelay {
    /// Counts a tick, and says whether it was the last.
    fn is_due(&mut self) -> bool {
        let left = self.0;
        self.0 = left.saturating_sub(1);
        left == 1
    }
}

/// After a reload, the television keeps its power and its channel.
fn install_television(
    mut commands: Commands,
    (entry, models): (Option<Res<SceneEntry>>, Res<Assets<ModelAsset>>),
    exhibits: Query<(Entity, Ref<Handle<ModelAsset>>, Option<&LiveScreen>), Changed<Handle<ModelAsset>>>,
) {
    for (entity, handle, earlier) in &exhibits {
        let Some(screen) = models.get(&*handle).and_then(|model| model.screen.clone()) else {
            commands.entity(entity).remove::<(LiveScreen, PowerOnDelay)>();
            continue;
        };
        let plays_intro = handle.is_added() && entry.as_ref().is_some_and(|entry| entry.intro == Intro::Play);
        let mut television = Television::new(screen, !plays_intro);
        if let Some(earlier) = earlier {
            television.resume(earlier);
        }
        let delay = PowerOnDelay(if plays_intro { POWER_ON_DELAY_TICKS } else { 0 });
        commands.entity(entity).insert((LiveScreen(television), delay));
    }
}

fn press_buttons(
    input: Res<TickInput>,
    mut steering: ResMut<MiniGameInput>,
    mut televisions: Query<(&mut LiveScreen, &mut PowerOnDelay)>,
    mut cameras: Query<&mut OrbitCamera>,
) {
    let pushed = input.arrows() + input.walking();
    **steering = (pushed * Vec2::new(1.0, -1.0) / STICK_PUSH).as_ivec2().signum();
    for ((mut television, mut delay), mut camera) in televisions.iter_mut().zip(&mut cameras) {
        let is_due = delay.is_due() && !television.is_on();
        let is_switched = input.pressed(Button::Power) || is_due;
        if is_switched && television.is_on() {
            television.switch_off();
        } else if is_switched || input.pressed(Button::Use) {
            television.press_button();
            let pitch = if television.screen.front.is_some() { WATCHING_PITCH_DEGREES } else { 90.0 };
            let goal = OrbitView {
                angle: television.screen.viewing_angle(),
                pitch,
                zoom: WATCHING_ZOOM,
                pan: Vec2::ZERO,
            };
            camera.orbit.glide_to(goal);
        }
    }
}
