//! A recorded run: the input of each tick.

use super::input::Input;

/// One input, held for some ticks.
#[derive(Clone, Copy, Debug)]
pub struct ReplayStep {
    pub ticks: u32,
    pub input: Input,
}

#[derive(Debug, Default)]
pub struct Replay {
    pub steps: Vec<ReplayStep>,
}

impl Replay {
    /// Adds a tick to the end.
    pub fn push(&mut self, input: Input) {
        match self.steps.last_mut() {
            Some(step) if step.input == input => step.ticks += 1,
            _ => self.steps.push(ReplayStep { ticks: 1, input }),
        }
    }

    /// The input for each tick in turn.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.steps.iter().flat_map(|step| std::iter::repeat_n(step.input, step.ticks as usize))
    }
}
