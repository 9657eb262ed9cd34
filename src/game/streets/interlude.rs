//! Whatever holds the player still: a line, the ending, or the fade before a journey.

use std::sync::Arc;

use bevy::prelude::*;

use super::on_foot;
use crate::audio::Spatial;
use crate::game::controls::Controls;
use crate::game::journey::FADE_TICKS;
use crate::game::schedule::Tick;
use crate::game::speakers::Speakers;
use crate::world::player::Button;
use crate::world::sound::Cue;
use crate::world::story::{Link, Speech};

const LETTERS_A_BLIP: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Interlude>().add_systems(
        FixedUpdate,
        play_out
            .after(super::using::use_it)
            .before(super::scripts::run_scripts)
            .in_set(Tick::Tell)
            .run_if(on_foot),
    );
}

#[derive(Resource, Default)]
pub enum Interlude {
    #[default]
    None,
    Line {
        speech: Speech,
        speaker: Entity,
        name: Option<Arc<str>>,
    },
    Ending(Speech),
    Leaving {
        link: Link,
        ticks: u32,
    },
}

impl Interlude {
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

    /// Ends a fade that has run its course.
    pub fn take_due_link(&mut self) -> Option<Link> {
        let Self::Leaving { link, ticks: FADE_TICKS.. } = self else { return None };
        let link = link.clone();
        *self = Self::None;
        Some(link)
    }
}

/// A run condition.
pub fn is_free(interlude: Res<Interlude>) -> bool {
    !interlude.is_on()
}

fn play_out(controls: Res<Controls>, speakers: Speakers, mut interlude: ResMut<Interlude>) {
    let is_spoken = matches!(*interlude, Interlude::Line { name: Some(_), .. });
    match &mut *interlude {
        Interlude::Line { speech, .. } | Interlude::Ending(speech) => {
            if is_spoken && !speech.is_page_whole() && speech.letters_shown().is_multiple_of(LETTERS_A_BLIP) {
                speakers.cue(Cue::Talk, Spatial::CENTRED);
            }
            if controls.pressed(Button::Use) && speech.hurry() {
                *interlude = Interlude::None;
            } else {
                speech.advance();
            }
        }
        Interlude::Leaving { ticks, .. } => *ticks += 1,
        Interlude::None => {}
    }
}
