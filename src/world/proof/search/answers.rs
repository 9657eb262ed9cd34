//! Counts through the ways to answer the questions that one exit leads to.

use std::sync::Arc;

use crate::world::story::Question;

const BITS_AN_ANSWER: u32 = Question::MOST_ANSWERS.ilog2();
/// How many ways are tried for one exit.
pub const MAX_WAYS_TO_ANSWER: usize = 1024;

/// For each question in turn, which of the answers that are offered is given. The default is the first of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Answers(u64);

#[derive(Clone, Debug)]
pub struct Asked {
    pub question: Arc<str>,
    /// The index of the answer that was given, among all that are written.
    pub answer: usize,
    /// Whether a later answer was offered too.
    pub has_alternative: bool,
}

impl Answers {
    /// For the question that has this many before it.
    pub fn position(self, earlier: usize) -> usize {
        self.0.checked_shr(earlier as u32 * BITS_AN_ANSWER).unwrap_or(0) as usize % Question::MOST_ANSWERS
    }

    /// The next way to try, after this one led to the questions that were `asked`.
    pub fn next(self, asked: &[Asked]) -> Option<Self> {
        let fitting = &asked[..asked.len().min((u64::BITS / BITS_AN_ANSWER) as usize)];
        let shift = fitting.iter().rposition(|asked| asked.has_alternative)? as u32 * BITS_AN_ANSWER;
        let kept = u64::MAX >> (u64::BITS - shift - BITS_AN_ANSWER);
        Some(Self((self.0 & kept) + (1 << shift)))
    }
}
