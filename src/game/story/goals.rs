//! Finds the current goal, and decides when to show it or one of its hints.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::notice::{Notices, reading_ticks};
use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::input::pressed;
use crate::game::scene::{CurrentGame, StoryFlags};
use crate::game::schedule::{Mode, StoryStep};
use crate::game::streets::{CurrentLevel, has_control};
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::Button;
use crate::world::sound::Cue;
use crate::world::story::Goal;

/// A new goal waits this long, so that it does not cover a level's first frames.
const DELAY_TICKS: u32 = TICKS_PER_SECOND / 2;
/// A player who has made no progress for this long is given the next hint.
const STUCK_TICKS: u32 = 75 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    let has_no_notice = |notices: Res<Notices>| notices.current().is_none();
    app.init_resource::<GoalBanner>()
        .add_systems(OnEnter(Mode::Streets), |mut banner: ResMut<GoalBanner>| *banner = default())
        .add_systems(
            FixedUpdate,
            (follow_goal, time_banner.run_if(has_no_notice), show_on_request.run_if(pressed(Button::Hint)))
                .chain()
                .in_set(StoryStep::Goals)
                .run_if(has_control),
        );
}

#[derive(SystemParam)]
pub struct CurrentGoal<'w, 's> {
    level: CurrentLevel<'w, 's>,
    game: Res<'w, CurrentGame>,
    flags: Res<'w, StoryFlags>,
}

impl CurrentGoal<'_, '_> {
    pub fn get(&self) -> Option<&Goal> {
        self.level.get().filter(|_| !self.game.finished)?.story.goal(&self.flags)
    }

    /// The goal's text, with its counters filled in.
    pub fn text(&self) -> Option<Arc<str>> {
        self.get().map(|goal| self.words_of(goal))
    }

    /// What the pointer leads to: the last hint so far that has a place and still applies, or else the goal.
    pub fn pointed_at(&self, banner: &GoalBanner) -> Option<&Goal> {
        let goal = self.get()?;
        let mut given = goal.hints.iter().take(banner.furthest_hint.map_or(0, |index| index + 1));
        given.rfind(|hint| hint.place.is_some() && self.flags.allow(&hint.condition)).or(Some(goal))
    }

    fn words_of(&self, goal: &Goal) -> Arc<str> {
        self.level.story.fill_in(&goal.text, &self.flags)
    }
}

#[derive(Resource, Default)]
pub struct GoalBanner {
    pub shown: Option<ShownWords>,
    /// The goal's text as it is written, and with its counters filled in.
    goal: Option<(Arc<str>, Arc<str>)>,
    /// The time since the goal changed, a hint was given, or the player made progress.
    ticks: u32,
    /// The most flags that have been set at once since the goal changed. Exceeding it counts as progress.
    most_flags: usize,
    /// The hint that was shown last, and the furthest that has been.
    last_hint: Option<usize>,
    furthest_hint: Option<usize>,
}

pub struct ShownWords {
    pub text: Arc<str>,
    pub is_hint: bool,
    /// Whether asking again would give another hint.
    pub has_more: bool,
    ticks_left: u32,
}

impl GoalBanner {
    /// Shows the hint with this index, or else the goal itself.
    fn show(&mut self, current: &CurrentGoal, hint: Option<usize>) {
        let Some(goal) = current.get() else { return };
        let text = current.words_of(hint.map_or(goal, |index| &goal.hints[index]));
        let has_more = goal.next_hint(hint, &current.flags).is_some();
        self.shown =
            Some(ShownWords { ticks_left: reading_ticks(&text), text, is_hint: hint.is_some(), has_more });
        (self.last_hint, self.furthest_hint, self.ticks) = (hint, self.furthest_hint.max(hint), DELAY_TICKS);
    }
}

fn follow_goal(current: CurrentGoal, mut banner: ResMut<GoalBanner>) {
    let goal = current.get().map(|goal| (goal.text.clone(), current.words_of(goal)));
    if banner.goal != goal {
        let is_same = banner.goal.as_ref().zip(goal.as_ref()).is_some_and(|(old, new)| old.0 == new.0);
        *banner = GoalBanner { goal, furthest_hint: banner.furthest_hint.filter(|_| is_same), ..default() };
    }
    let flags = current.flags.counts().count();
    if flags > banner.most_flags {
        (banner.most_flags, banner.ticks) = (flags, banner.ticks.min(DELAY_TICKS));
    }
}

fn time_banner(current: CurrentGoal, mut banner: ResMut<GoalBanner>, audio: SoundPlayer) {
    let Some(goal) = current.get() else { return };
    banner.ticks = banner.ticks.saturating_add(1);
    banner.shown.iter_mut().for_each(|shown| shown.ticks_left -= 1);
    banner.shown.take_if(|shown| shown.ticks_left == 0);
    let is_stuck = banner.ticks >= STUCK_TICKS;
    let hint = if is_stuck { goal.next_hint(banner.furthest_hint, &current.flags) } else { None };
    if banner.ticks == DELAY_TICKS || hint.is_some() {
        banner.show(&current, hint);
        audio.cue(Cue::Goal, Spatial::CENTRED);
    }
}

/// The first press shows the goal, and each that follows while the banner is up shows the next hint.
fn show_on_request(current: CurrentGoal, mut banner: ResMut<GoalBanner>, mut notices: ResMut<Notices>) {
    let Some(goal) = current.get() else { return };
    let hint = banner.shown.as_ref().and_then(|_| goal.next_hint(banner.last_hint, &current.flags));
    banner.show(&current, hint);
    *notices = default();
}
