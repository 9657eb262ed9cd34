//! `Replay(...)`: the input for each tick of a run, read and written.

use std::fmt::{self, Display, Formatter};

use glam::Vec2;

use crate::formats::load::Loader;
use crate::formats::ron::{Problem, Source};
use crate::formats::schema::ReplayDocument;
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::{Hundredths, Input, Replay, ReplayStep};

const MOST_HOURS: u32 = 4;
pub const MOST_REPLAY_TICKS: u32 = MOST_HOURS * 3600 * TICKS_PER_SECOND;
const MOST_STEPS: usize = 1_000_000;

pub fn read(loader: &mut Loader, source: &Source) -> Option<Replay> {
    // Every step has `ticks`, so counting that word refuses an overlong replay without parsing it.
    if let Some((start, word)) = source.text.match_indices("ticks").nth(MOST_STEPS) {
        return loader.give_up(
            source.span(start..start + word.len()),
            format!("the replay passes the limit of {MOST_STEPS} steps here"),
        );
    }
    let document = loader.document(source, |document: &ReplayDocument| document.version)?;
    let mut total = 0;
    let mut steps = Vec::new();
    for step in document.steps {
        let ticks = loader.value(step.ticks).unwrap_or(0);
        total += u64::from(ticks);
        if total > u64::from(MOST_REPLAY_TICKS) {
            let message =
                format!("the replay passes the limit of {MOST_REPLAY_TICKS} ticks ({MOST_HOURS} hours) here");
            return loader.fail(step.ticks.span, Problem::error(message));
        }
        let held = loader.value(step.hold).into_iter().flatten().collect();
        let input = Input {
            held,
            look: Hundredths::new(step.look(loader)),
            walk: Hundredths::new(step.walk(loader)),
            turn: Hundredths::new(step.turn(loader)),
            drag: Hundredths::new(step.drag(loader)),
            slide: Hundredths::new(step.slide(loader)),
            wheel: Hundredths::new(step.wheel(loader)),
            seed: loader.read(step.seed),
        };
        steps.push(ReplayStep { ticks, input });
    }
    Some(Replay { steps })
}

/// Displays as RON, a step to a line.
pub struct ReplayAsRon<'a>(pub &'a Replay);

impl ReplayAsRon<'_> {
    /// What comes before the steps, and after them.
    pub const OPENING: &'static str = "Replay(version: 1, steps: [\n";
    pub const ENDING: &'static str = "])\n";
}

impl Display for ReplayAsRon<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{}{}{}", Self::OPENING, StepsAsRon(&self.0.steps), Self::ENDING)
    }
}

/// Displays as the lines of a replay's `steps`.
pub struct StepsAsRon<'a>(pub &'a [ReplayStep]);

impl Display for StepsAsRon<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for &ReplayStep { ticks, input: Input { held, walk, turn, look, drag, slide, wheel, seed } } in self.0
        {
            write!(out, "    (ticks: {ticks}")?;
            if !held.is_empty() {
                write!(out, ", hold: {:?}", held.iter().collect::<Vec<_>>())?;
            }
            let motions = [
                ("look", look),
                ("walk", walk),
                ("turn", turn),
                ("drag", drag),
                ("slide", slide),
                ("wheel", wheel),
            ];
            for (name, amount) in motions.into_iter().filter(|(_, amount)| *amount != Hundredths::default()) {
                let Vec2 { x, y } = amount.get();
                write!(out, ", {name}: ({x}, {y})")?;
            }
            if let Some(seed) = seed {
                write!(out, ", seed: {seed}")?;
            }
            writeln!(out, "),")?;
        }
        Ok(())
    }
}
