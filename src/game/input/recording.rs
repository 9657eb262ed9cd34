//! Writes down each tick's input as a `Replay`, for `play --record`.

use std::path::PathBuf;
use std::time::Duration;

use bevy::app::AppExit;
use bevy::prelude::*;

use super::tick_input::TickInput;
use crate::formats::documents::{MOST_REPLAY_TICKS, ReplayAsRon};
use crate::game::display::Toast;
use crate::game::schedule::{Menu, Mode, Step, Tick};
use crate::platform::output::{Replace, write_file};
use crate::world::player::Replay;

/// The file is written this often, so that little is lost if the program is killed.
const WRITING_INTERVAL: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let is_recording = resource_exists::<Recording>;
    app.add_systems(
        FixedUpdate,
        record.in_set(Tick::Begin).run_if(is_recording).run_if(not(in_state(Mode::Loading))),
    )
    .add_systems(Last, write.in_set(Step::WriteRecording).run_if(is_recording));
}

#[derive(Resource)]
pub struct Recording {
    path: PathBuf,
    replay: Replay,
    ticks: u32,
    written_at: Duration,
}

impl Recording {
    pub fn new(path: PathBuf) -> Self {
        Self { path, replay: default(), ticks: 0, written_at: Duration::ZERO }
    }
}

fn record(controls: Res<TickInput>, menu: Res<State<Menu>>, mut recording: ResMut<Recording>) {
    if recording.ticks < MOST_REPLAY_TICKS && *menu.get() != Menu::Title {
        recording.ticks += 1;
        recording.replay.push(**controls);
    }
}

fn write(
    mut commands: Commands,
    (time, menu, exits): (Res<Time<Real>>, Res<State<Menu>>, EventReader<AppExit>),
    mut recording: ResMut<Recording>,
    mut toast: ResMut<Toast>,
) {
    let is_over = !exits.is_empty() || *menu.get() == Menu::Title || recording.ticks == MOST_REPLAY_TICKS;
    if !is_over && time.elapsed() < recording.written_at + WRITING_INTERVAL {
        return;
    }
    recording.written_at = time.elapsed();
    let text = ReplayAsRon(&recording.replay).to_string();
    match write_file(&recording.path, text.as_bytes(), &[], Replace::Allowed) {
        Ok(()) if !is_over => return,
        Ok(()) => toast.announce("Recorded as", &recording.path),
        Err(error) => toast.report("The recording has stopped", &error),
    }
    commands.remove_resource::<Recording>();
}
