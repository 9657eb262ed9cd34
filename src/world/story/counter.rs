//! A named number, and how it shows in a line and on the HUD.

use std::sync::Arc;

use super::condition::Condition;
use super::flags::{Count, Flag, Flags};
use crate::canvas::TextureId;

#[derive(Clone, Debug)]
pub struct Counter {
    pub flag: Flag,
    /// The flags whose counts it adds up: its own alone, unless it is a sum.
    pub parts: Arc<[Flag]>,
    pub most: Count,
    pub wraps: bool,
}

impl Counter {
    pub fn is_sum(&self) -> bool {
        *self.parts != *std::slice::from_ref(&self.flag)
    }
}

/// What the HUD shows of a counter, while `condition` holds.
#[derive(Clone, Debug)]
pub struct Readout {
    pub text: Arc<str>,
    pub sprite: Option<TextureId>,
    pub condition: Condition,
}

/// Replaces each `{name}` of a counter with its count. Any other braces stay as they are.
pub fn fill_in(text: &Arc<str>, counters: &[Counter], flags: &Flags) -> Arc<str> {
    if !text.contains('{') {
        return text.clone();
    }
    let fill = |text: String, counter: &Counter| {
        text.replace(&format!("{{{}}}", counter.flag.0), &flags.sum(&counter.parts).to_string())
    };
    counters.iter().fold(text.to_string(), fill).into()
}
