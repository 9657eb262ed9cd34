//! The order of everything in a frame, in one place:
//!
//! reload -> input -> fixed ticks -> camera -> stage -> draw scene -> draw HUD -> show

use bevy::ecs::schedule::ScheduleLabel;
use bevy::input::InputSystem;
use bevy::prelude::*;

use crate::world::math::{TICK_SECONDS, TICKS_PER_SECOND};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>()
        .init_resource::<Clock>()
        .insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .init_schedule(DrawScene)
        .configure_sets(PreUpdate, (Step::Reload, Step::Input).chain().after(InputSystem))
        .configure_sets(
            FixedUpdate,
            (
                Tick::Input,
                Tick::Begin,
                Tick::Act,
                Tick::Move,
                Tick::Tell,
                Tick::React,
                Tick::Sound,
                Tick::Travel,
                Tick::End,
            )
                .chain(),
        )
        .configure_sets(
            Update,
            (
                Step::Camera,
                Step::Stage,
                Step::DrawScene,
                Step::DrawHud,
                Step::DrawOverlay,
                Step::DrawMessages,
                Step::Show,
            )
                .chain(),
        )
        .add_systems(FixedUpdate, count_tick.in_set(Tick::Begin))
        // Bevy changes states once a frame. A replay must not depend on where the frames fell.
        .add_systems(FixedUpdate, apply_state_transition::<Mode>.in_set(Tick::End))
        .add_systems(Update, draw_scene.in_set(Step::DrawScene));
}

/// What is being played.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Nothing has loaded yet.
    #[default]
    Waiting,
    Streets,
    Turntable,
}

/// The parts of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Reload,
    Input,
    Camera,
    /// Tells the renderer what has moved.
    Stage,
    DrawScene,
    DrawHud,
    /// Menus and hints, which a headless picture never has.
    DrawOverlay,
    /// Toasts and the error banner, which a screenshot never has either.
    DrawMessages,
    Show,
}

/// The parts of a tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tick {
    Input,
    /// Notes how things stood, for frames to blend from.
    Begin,
    Act,
    Move,
    /// Uses things, and runs the actions that follow.
    Tell,
    React,
    Sound,
    /// Leaves for another mode, or another file.
    Travel,
    End,
}

/// The drawing systems. They have a schedule to themselves so that `bench` can time just them.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DrawScene;

#[derive(Resource)]
pub struct Clock {
    pub ticks: u32,
    /// Where this frame falls between the last two ticks, from 0 to 1.
    pub blend: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self { ticks: 0, blend: 1.0 }
    }
}

impl Clock {
    /// The time for animations. It starts again each hour, before an `f32` grows coarse.
    pub fn seconds(&self) -> f32 {
        ((self.ticks % (3600 * TICKS_PER_SECOND)) as f32 + self.blend - 1.0).max(0.0) * TICK_SECONDS
    }
}

fn count_tick(mut clock: ResMut<Clock>) {
    clock.ticks += 1;
}

fn draw_scene(world: &mut World) {
    world.run_schedule(DrawScene);
}
