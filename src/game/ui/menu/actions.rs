//! What choosing a row does.

use bevy::app::AppExit;
use bevy::prelude::*;

use super::stack::{Cursor, MenuStack, Page};
use crate::game::input::PendingInput;
use crate::game::scene::{ContinueAtOnce, Interlude, Published, StoryFlags, TitleGame, Watcher};
use crate::game::schedule::{Menu, Step};
use crate::game::settings::{Scheme, Settings};
use crate::game::story::Autosave;
use crate::world::player::Button;
use crate::world::story::{Flag, GameScene};

pub(super) fn plugin(app: &mut App) {
    app.add_event::<MenuAction>().add_systems(
        PreUpdate,
        (
            continue_at_once.run_if(resource_exists::<ContinueAtOnce>).run_if(resource_exists::<TitleGame>),
            return_to_title_after_ending,
            perform,
        )
            .chain()
            .in_set(Step::MenuActions),
    );
}

#[derive(Event, Clone)]
pub enum MenuAction {
    Open(Page),
    /// To the page before, or from the pause menu to the game.
    Back,
    Continue,
    NewGame,
    PlayExtra(GameScene),
    /// Presses a button in the next tick's input, so that a recording has it.
    Press(Button),
    SetFlag(Flag, bool),
    ResetBindings(Scheme),
    Title,
    Quit,
}

fn continue_at_once(mut commands: Commands, autosave: Res<Autosave>, mut actions: EventWriter<MenuAction>) {
    commands.remove_resource::<ContinueAtOnce>();
    actions.send_batch(autosave.save.is_some().then_some(MenuAction::Continue));
}

fn return_to_title_after_ending(
    (watcher, interlude, game): (Res<Watcher>, Res<Interlude>, Option<Res<TitleGame>>),
    mut actions: EventWriter<MenuAction>,
    mut was_ending: Local<bool>,
) {
    let is_ending = matches!(*interlude, Interlude::Ending(_));
    if std::mem::replace(&mut *was_ending, is_ending) && !is_ending && watcher.is_autosaved() {
        actions.send(MenuAction::Title);
        actions.send_batch(
            game.iter().filter(|game| game.credits.is_some()).map(|_| MenuAction::Open(Page::Credits)),
        );
    }
}

fn perform(
    mut actions: EventReader<MenuAction>,
    (mut stack, mut menu): (ResMut<MenuStack>, ResMut<NextState<Menu>>),
    (autosave, mut watcher, mut flags): (Res<Autosave>, ResMut<Watcher>, ResMut<StoryFlags>),
    (mut settings, mut pending): (ResMut<Settings>, ResMut<PendingInput>),
    (game, published): (Option<Res<TitleGame>>, Option<Res<Published>>),
    mut exits: EventWriter<AppExit>,
) {
    let game = game.as_ref().map(|game| &game.0);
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
            MenuAction::Continue | MenuAction::NewGame => {
                let save = autosave.save.clone().filter(|_| matches!(action, MenuAction::Continue));
                if let Some(game) = game {
                    play(Watcher::saved_game(game, save), Menu::Closed);
                }
            }
            MenuAction::PlayExtra(ref scene) => {
                play(Watcher::new(scene.file.clone(), scene.into()), Menu::Closed)
            }
            // A level that was exported on its own does not lead to the built-in game.
            MenuAction::Title if game.is_none() && published.is_some() => {
                watcher.restart();
                menu.set(Menu::Closed);
            }
            MenuAction::Title => {
                play(Watcher::title(game), Menu::Title);
                *stack = MenuStack::new(Page::Title);
            }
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
