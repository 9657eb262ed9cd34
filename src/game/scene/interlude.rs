//! What holds the player still: a line, a question, the ending, or the fade before a `Go`. Also the fade in after one.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::schedule::Tick;
use crate::world::story::{Link, Question, Speech};

pub const FADE_TICKS: u32 = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Interlude>()
        .init_resource::<FadeIn>()
        .add_systems(FixedUpdate, count_fade_in.in_set(Tick::Begin));
}

#[derive(Resource, Default)]
pub enum Interlude {
    #[default]
    None,
    Line {
        speech: Speech,
        speaker: Entity,
        name: Option<Arc<str>>,
        /// What the player must answer, if the line is a question.
        choice: Option<Choice>,
    },
    Ending(Speech),
    Leaving {
        link: Link,
        ticks: u32,
    },
}

/// The answers to a question, and the one that the player is at.
pub struct Choice {
    pub question: Question,
    /// The index and the text of each answer that is offered. Never empty.
    pub offered: Vec<(usize, Arc<str>)>,
    pub cursor: usize,
    /// How long the answers have been on screen.
    pub ticks_shown: u32,
    /// The script that asked.
    pub script: Entity,
}

impl Interlude {
    pub fn choice(&self) -> Option<&Choice> {
        if let Self::Line { choice, .. } = self { choice.as_ref() } else { None }
    }

    pub fn is_on(&self) -> bool {
        !matches!(self, Self::None)
    }

    pub fn speech(&self) -> Option<&Speech> {
        match self {
            Self::Line { speech, .. } | Self::Ending(speech) => Some(speech),
            _ => None,
        }
    }

    pub fn is_spoken_by(&self, entity: Entity) -> bool {
        matches!(self, Self::Line { speaker, .. } if *speaker == entity)
    }

    /// Ends the fade out if it is complete, and gives the link to follow.
    pub fn take_due_link(&mut self) -> Option<Link> {
        let Self::Leaving { link, ticks: FADE_TICKS.. } = self else { return None };
        let link = link.clone();
        *self = Self::None;
        Some(link)
    }
}

/// A run condition: the player is free to move.
pub fn is_free(interlude: Res<Interlude>) -> bool {
    !interlude.is_on()
}

/// The time since the player was last moved behind a fade.
#[derive(Resource)]
pub struct FadeIn {
    pub ticks: u32,
}

impl FadeIn {
    pub const START: Self = Self { ticks: 0 };
}

impl Default for FadeIn {
    /// Long finished.
    fn default() -> Self {
        Self { ticks: u32::MAX }
    }
}

fn count_fade_in(mut fade: ResMut<FadeIn>) {
    fade.ticks = fade.ticks.saturating_add(1);
}
