//! A stack of steps that holds a limited number of bytes.

use std::collections::VecDeque;

/// Beyond this the oldest steps are forgotten. It is over 2,000 steps of the largest shipped level.
pub const MOST_KEPT_MIB: usize = 256;

pub struct Stack<Step> {
    /// Each with its size in bytes. The newest is last.
    steps: VecDeque<(Step, usize)>,
    bytes: usize,
    has_forgotten: bool,
}

impl<Step> Default for Stack<Step> {
    fn default() -> Self {
        Self { steps: VecDeque::new(), bytes: 0, has_forgotten: false }
    }
}

impl<Step> Stack<Step> {
    /// The newest step is kept whatever its size, so that any change can be undone.
    pub fn push(&mut self, step: Step, bytes: usize) {
        self.bytes += bytes;
        while self.bytes > MOST_KEPT_MIB << 20
            && let Some((_, oldest_bytes)) = self.steps.pop_front()
        {
            self.bytes -= oldest_bytes;
            self.has_forgotten = true;
        }
        self.steps.push_back((step, bytes));
    }

    pub fn pop(&mut self) -> Option<Step> {
        let (step, bytes) = self.steps.pop_back()?;
        self.bytes -= bytes;
        Some(step)
    }

    pub fn last(&self) -> Option<&Step> {
        self.steps.back().map(|(step, _)| step)
    }

    pub fn has_forgotten(&self) -> bool {
        self.has_forgotten
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Pushes steps of these sizes in MiB, and gives those that are kept, the newest first.
    fn kept(stack: &mut Stack<usize>, sizes: &[usize]) -> Vec<usize> {
        sizes.iter().for_each(|&size| stack.push(size, size << 20));
        std::iter::from_fn(|| stack.pop()).collect()
    }

    #[test]
    fn only_the_oldest_steps_beyond_the_limit_are_forgotten() {
        let stack = &mut Stack::default();
        assert_eq!(kept(stack, &[100, 101, 55]), [55, 101, 100]);
        assert!(!stack.has_forgotten());
        assert_eq!(kept(stack, &[100, 101, 55, 1]), [1, 55, 101]);
        assert!(stack.has_forgotten());
        assert_eq!(kept(stack, &[1, 2, 300]), [300]);
    }
}
