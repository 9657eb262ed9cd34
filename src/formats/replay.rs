//! `Replay(...)`: the input for each tick of a run.

use glam::Vec2;
use serde::Deserialize;

use super::diagnostic::Problem;
use super::loader::Loader;
use super::located::{Located, Optional, Pair};
use super::source::Source;
use crate::world::{Button, Hundredths, Input, Replay, Step, TICKS_PER_SECOND};

const MOST_HOURS: u32 = 4;
const MOST_TICKS: u32 = MOST_HOURS * 3600 * TICKS_PER_SECOND;

#[derive(Deserialize)]
#[serde(rename = "Replay", deny_unknown_fields)]
struct ReplayDocument {
    version: Optional<u64>,
    steps: Vec<StepDocument>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepDocument {
    ticks: Located<u32>,
    #[serde(default)]
    hold: Vec<Located<Button>>,
    look: Optional<Pair>,
}

pub(super) fn read(loader: &mut Loader, source: &Source) -> Option<Replay> {
    let document = loader.document(source, |document: &ReplayDocument| document.version)?;
    let mut total = 0;
    let mut steps = Vec::new();
    for step in document.steps {
        let ticks = loader.value(step.ticks).unwrap_or(0);
        total += u64::from(ticks);
        if total > u64::from(MOST_TICKS) {
            let message =
                format!("the replay passes the limit of {MOST_TICKS} ticks ({MOST_HOURS} hours) here");
            return loader.fail(step.ticks.span, Problem::error(message));
        }
        let held = step.hold.into_iter().filter_map(|button| loader.value(button)).collect();
        let look = loader.pair(step.look, -180.0..=180.0).unwrap_or(Vec2::ZERO);
        steps.push(Step { ticks, input: Input { held, look: Hundredths::new(look), ..Input::default() } });
    }
    Some(Replay { steps })
}
