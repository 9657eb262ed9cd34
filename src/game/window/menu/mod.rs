//! The title and pause menus, over whatever scene is live. `pages` says what is on each page,
//! `steering` works them, `deeds` does what is chosen, and `drawing` shows them.

mod deeds;
mod drawing;
mod pages;
mod steering;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use self::pages::Page;
use crate::game::assets::Intro;
use crate::game::schedule::{Step, Tick};
use crate::game::streets::Interlude;
use crate::game::window::reload::Watch;

/// The built-in that a new game begins in.
pub const FIRST_LEVEL: &str = "streets";

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Menu>()
        .init_resource::<Trail>()
        .add_plugins((steering::plugin, drawing::plugin))
        // Behind the title the street is alive, but its story has not begun.
        .configure_sets(FixedUpdate, Tick::Tell.run_if(not(in_state(Menu::Title))))
        .configure_sets(Update, Step::DrawHud.run_if(in_state(Menu::Closed)))
        .add_systems(OnEnter(Menu::Title), |mut trail: ResMut<Trail>| *trail = Trail::new(Page::Title))
        .add_systems(OnEnter(Menu::Pause), |mut time: ResMut<Time<Virtual>>| time.pause())
        .add_systems(OnExit(Menu::Pause), |mut time: ResMut<Time<Virtual>>| time.unpause())
        .add_systems(PreUpdate, leave_after_ending.in_set(Step::Input));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    Closed,
    Title,
    Pause,
}

/// The page that is open, and those that led to it.
#[derive(Resource, Default)]
pub struct Trail {
    now: Place,
    earlier: Vec<Place>,
    /// Whether the next key or button is to be bound to the chosen row.
    is_listening: bool,
    repeater: steering::Repeater,
}

#[derive(Clone, Copy, Default)]
pub struct Place {
    page: Page,
    row: usize,
}

impl Trail {
    fn new(page: Page) -> Self {
        Self { now: Place { page, row: 0 }, ..default() }
    }
}

/// The scene behind the title.
pub fn backdrop() -> Watch {
    Watch::new(FIRST_LEVEL, default(), Intro::Skip)
}

fn leave_after_ending(
    mut commands: Commands,
    watch: Res<Watch>,
    interlude: Res<Interlude>,
    mut was_ending: Local<bool>,
) {
    let is_ending = matches!(*interlude, Interlude::Ending(_));
    if std::mem::replace(&mut *was_ending, is_ending) && !is_ending && watch.is_the_saved_game() {
        commands.add(deeds::Deed::Title);
    }
}
