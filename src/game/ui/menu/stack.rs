//! Which page of the menus is open, and the pages that led to it.

use bevy::prelude::*;

use super::key_repeat::KeyRepeat;
use crate::game::schedule::Menu;
use crate::game::settings::Scheme;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuStack>()
        .add_systems(OnEnter(Menu::Title), |mut stack: ResMut<MenuStack>| {
            *stack = MenuStack::new(Page::Title)
        })
        .add_systems(OnEnter(Menu::Pause), |mut time: ResMut<Time<Virtual>>| time.pause())
        .add_systems(OnExit(Menu::Pause), |mut time: ResMut<Time<Virtual>>| time.unpause());
}

#[derive(Resource, Default)]
pub struct MenuStack {
    pub now: Cursor,
    pub earlier: Vec<Cursor>,
    /// Whether the next key or button is to be bound to the chosen row.
    pub is_listening: bool,
    pub key_repeat: KeyRepeat,
}

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub page: Page,
    pub row: usize,
}

impl MenuStack {
    pub fn new(page: Page) -> Self {
        Self { now: Cursor { page, row: 0 }, ..default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Title,
    Pause,
    ReplaceSave,
    Options,
    Flags,
    Controls(Scheme),
}
