//! What a story can do. `script` runs a list of these.

use std::sync::Arc;

use super::condition::Condition;
use super::flags::{Change, Flag};
use super::origin::Origin;
use crate::world::math::{Angle, View};
use crate::world::sound::Sound;

pub type Actions = Arc<[Action]>;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Change(Flag, Change),
    /// For so many ticks.
    Wait(u32),
    /// If the condition holds, `then` runs. The rest of the list follows only if it `carries_on`.
    If {
        condition: Condition,
        then: Actions,
        carries_on: bool,
    },
    Perform(Effect),
}

/// An action that the player sees or hears, which `game` carries out.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Says that the item of this name has been given.
    Receive(Arc<str>),
    Say(Arc<str>),
    Ask(Question),
    /// Who speaks the lines that follow. An empty name is nobody's.
    Speaker(Arc<str>),
    Notice(Arc<str>),
    Play(Arc<Sound>),
    /// Takes the camera to a view, or back to the player's eyes, in so many ticks.
    Glide(Option<View>, u32),
    Go(Link),
    Finish(Arc<str>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub text: Arc<str>,
    pub answers: Arc<[Answer]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub text: Arc<str>,
    /// It is offered only while this holds.
    pub condition: Condition,
    pub then: Actions,
}

impl Question {
    pub const MOST_ANSWERS: usize = 16;
}

impl Answer {
    pub const WIDEST_PIXELS: i32 = 112;
}

/// A way to another file, and where to arrive in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub to: Origin,
    pub spot: Option<String>,
    pub z: Option<f32>,
    pub angle: Option<Angle>,
}

impl Action {
    /// The lists that are written inside it, each with the condition for it to run.
    pub fn branches(&self) -> Vec<(&Condition, &Actions)> {
        match self {
            Self::If { condition, then, .. } => vec![(condition, then)],
            Self::Perform(Effect::Ask(question)) => {
                question.answers.iter().map(|answer| (&answer.condition, &answer.then)).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// Each of `actions`, and each action in their branches.
pub fn all_actions(actions: &[Action]) -> Vec<&Action> {
    let within = actions.iter().flat_map(Action::branches).flat_map(|(_, branch)| all_actions(branch));
    actions.iter().chain(within).collect()
}
