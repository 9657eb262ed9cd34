//! Shows short messages one after another, such as a level's name or what the player has just been given.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use crate::game::schedule::StoryStep;
use crate::game::streets::is_camera_away;
use crate::world::math::TICKS_PER_SECOND;

/// Past this many, the oldest that is waiting is dropped. A timer could otherwise add them faster than they show.
const MOST_WAITING: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(FixedUpdate, count_down.in_set(StoryStep::Notices).run_if(not(is_camera_away)));
}

#[derive(PartialEq)]
pub enum Notice {
    LevelName(Arc<str>),
    Words(Arc<str>),
}

#[derive(Resource, Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    /// How long the first has been shown.
    ticks: u32,
}

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if self.queue.len() > MOST_WAITING {
            self.queue.remove(1);
        }
        if self.queue.back() != Some(&notice) {
            self.queue.push_back(notice);
        }
    }

    pub fn current(&self) -> Option<&Notice> {
        self.queue.front()
    }
}

/// How long some words stay on screen, to be read while walking.
pub fn reading_ticks(text: &str) -> u32 {
    const TICKS_A_LETTER: u32 = 4;
    3 * TICKS_PER_SECOND / 2 + text.chars().count() as u32 * TICKS_A_LETTER
}

fn count_down(mut notices: ResMut<Notices>) {
    let Some(Notice::LevelName(text) | Notice::Words(text)) = notices.current() else { return };
    if notices.ticks < reading_ticks(text) {
        notices.ticks += 1;
    } else {
        notices.queue.pop_front();
        notices.ticks = 0;
    }
}
