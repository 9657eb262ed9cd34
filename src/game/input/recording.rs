//! Writes down each tick's input as a `Replay`, for `play --record`.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::app::AppExit;
use bevy::prelude::*;

use super::tick_input::TickInput;
use crate::formats::documents::{MOST_REPLAY_TICKS, ReplayAsRon, StepsAsRon};
use crate::game::file_writer::{FileWriter, WriteReport};
use crate::game::schedule::{Menu, Mode, Step, Tick};
use crate::platform::growing_file::GrowingFile;
use crate::world::player::Replay;

/// The file is added to this often, so that little is lost if the program is killed.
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
    /// Shared with the writer's thread.
    output: Arc<Mutex<Output>>,
    path: PathBuf,
    /// The steps since the last write, and the last step before it, which may yet grow longer.
    recent: Replay,
    ticks: u32,
    written_at: Duration,
}

impl Recording {
    pub fn new(path: PathBuf) -> Self {
        Self { output: default(), path, recent: default(), ticks: 0, written_at: Duration::ZERO }
    }
}

#[derive(Default)]
enum Output {
    #[default]
    NotCreated,
    Open(GrowingFile),
    Failed,
}

impl Output {
    fn add(&mut self, path: &Path, steps: &str, ending: &str) -> anyhow::Result<()> {
        let file = match std::mem::replace(self, Self::Failed) {
            Self::NotCreated => GrowingFile::create(path, &[ReplayAsRon::OPENING, steps].concat(), ending)?,
            Self::Open(mut file) => file.add(steps, ending).map(|()| file)?,
            Self::Failed => return Ok(()),
        };
        *self = Self::Open(file);
        Ok(())
    }
}

fn record(input: Res<TickInput>, menu: Res<State<Menu>>, mut recording: ResMut<Recording>) {
    if recording.ticks < MOST_REPLAY_TICKS && *menu.get() != Menu::Title {
        recording.ticks += 1;
        recording.recent.push(**input);
    }
}

fn write(
    mut commands: Commands,
    (time, menu, exits): (Res<Time<Real>>, Res<State<Menu>>, EventReader<AppExit>),
    mut recording: ResMut<Recording>,
    mut writer: ResMut<FileWriter>,
) {
    let is_over = !exits.is_empty() || *menu.get() == Menu::Title || recording.ticks == MOST_REPLAY_TICKS;
    // Until the file has loaded and played, an earlier recording of the same name is left as it is.
    if recording.ticks == 0 || !is_over && time.elapsed() < recording.written_at + WRITING_INTERVAL {
        return;
    }
    recording.written_at = time.elapsed();
    let steps = &mut recording.recent.steps;
    let finished = StepsAsRon(steps.drain(..steps.len().saturating_sub(1)).as_slice()).to_string();
    let ending = format!("{}{}", StepsAsRon(steps), ReplayAsRon::ENDING);
    let (output, path) = (recording.output.clone(), recording.path.clone());
    writer.run(move || {
        let mut output = output.lock().unwrap_or_else(PoisonError::into_inner);
        match (output.add(&path, &finished, &ending), &*output) {
            (Err(error), _) => WriteReport::Failed("The recording has stopped".into(), error),
            (Ok(()), Output::Open(_)) if is_over => WriteReport::Written("Recorded as", path),
            (Ok(()), _) => WriteReport::Nothing,
        }
    });
    if is_over {
        commands.remove_resource::<Recording>();
    }
}
