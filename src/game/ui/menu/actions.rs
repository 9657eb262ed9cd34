//! What choosing a row does.

use bevy::app::AppExit;
use bevy::prelude::*;

use super::stack::{Cursor, MenuStack, Page};
use crate::game::input::PendingInput;
use crate::game::scene::{Interlude, Intro, StoryFlags, Watcher};
use crate::game::schedule::{Menu, Step};
use crate::game::settings::{Scheme, Settings};
use crate::game::story::Autosave;
use crate::world::player::Button;
use crate::world::story::Flag;

/// The built-in that a new game begins in, and that shows behind the title.
const FIRST_LEVEL: &str = "streets";

pub(super) fn plugin(app: &mut App) {
    app.add_event::<MenuAction>()
        .add_systems(PreUpdate, (return_to_title_after_ending, perform).chain().in_set(Step::MenuActions));
}

#[derive(Event, Clone)]
pub enum MenuAction {
    Open(Page),
    /// To the page before, or from the pause menu to the game.
    Back,
    Continue,
    NewGame,
    /// Plays the built-in of this name.
    PlayBuiltIn(&'static str),
    /// Presses a button in the next tick's input, so that a recording has it.
    Press(Button),
    SetFlag(Flag, bool),
    ResetBindings(Scheme),
    Title,
    Quit,
}

/// Watches the scene that shows behind the title.
pub fn title_backdrop() -> Watcher {
    Watcher::new(FIRST_LEVEL, default(), Intro::Skip)
}

fn return_to_title_after_ending(
    (watcher, interlude): (Res<Watcher>, Res<Interlude>),
    mut actions: EventWriter<MenuAction>,
    mut was_ending: Local<bool>,
) {
    let is_ending = matches!(*interlude, Interlude::Ending(_));
    if std::mem::replace(&mut *was_ending, is_ending) && !is_ending && watcher.is_autosaved() {
        actions.send(MenuAction::Title);
    }
}

fn perform(
    mut actions: EventReader<MenuAction>,
    (mut stack, mut menu): (ResMut<MenuStack>, ResMut<NextState<Menu>>),
    (autosave, mut watcher, mut flags): (Res<Autosave>, ResMut<Watcher>, ResMut<StoryFlags>),
    (mut settings, mut pending): (ResMut<Settings>, ResMut<PendingInput>),
    mut exits: EventWriter<AppExit>,
) {
    for action in actions.read() {
        let mut play = |next: Watcher, next_menu: Menu| {
            *watcher = next;
            menu.set(next_menu);
        };
        match *action {
            MenuAction::Open(page) => {
                let left = std::mem::replace(&mut stack.now, Cursor { page, ..default() });
                stack.earlier.push(left);
            }
            MenuAction::Back => match stack.earlier.pop() {
                Some(cursor) => stack.now = cursor,
                None if stack.now.page != Page::Title => menu.set(Menu::Closed),
                None => {}
            },
            MenuAction::Continue => {
                play(Watcher::saved_game(FIRST_LEVEL, autosave.save.clone()), Menu::Closed)
            }
            MenuAction::NewGame => play(Watcher::saved_game(FIRST_LEVEL, None), Menu::Closed),
            MenuAction::PlayBuiltIn(name) => play(Watcher::new(name, default(), Intro::Play), Menu::Closed),
            MenuAction::Title => play(title_backdrop(), Menu::Title),
            MenuAction::Press(button) => {
                pending.press(button);
                menu.set(Menu::Closed);
            }
            MenuAction::SetFlag(ref flag, is_set) => flags.set(flag, is_set),
            MenuAction::ResetBindings(scheme) => settings.bindings.reset(scheme),
            MenuAction::Quit => _ = exits.send(AppExit),
        }
    }
}
