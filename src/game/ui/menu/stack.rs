//! Which page of the menus is open, and the pages that led to it.

use bevy::prelude::*;

use super::key_repeat::KeyRepeat;
use crate::game::schedule::Menu;
use crate::game::settings::Scheme;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuStack>()
        .add_systems(OnEnter(Menu::Title), open_title_page)
        .add_systems(OnEnter(Menu::Pause), |mut time: ResMut<Time<Virtual>>| time.pause())
        .add_systems(OnExit(Menu::Pause), |mut time: ResMut<Time<Virtual>>| time.unpause());
}

/// The credits that follow an ending are already open over the title page.
fn open_title_page(mut stack: ResMut<MenuStack>) {
    if stack.now.page != Page::Credits {
        *stack = MenuStack::new(Page::Title);
    }
}

#[derive(Resource, Default)]
pub struct MenuStack {
    pub now: Cursor,
    pub earlier: Vec<Cursor>,
    /// Whether the next key or button is to be bound to the chosen row.
    pub is_listening: bool,
    pub key_repeat: KeyRepeat,
    /// Whether it was the mouse that last moved the cursor.
    pub follows_mouse: bool,
    pub mouse_position: Option<Vec2>,
}

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub page: Page,
    pub row: usize,
    /// The first row in view.
    pub scroll: usize,
}

/// What the player asks of the row under the cursor, by any device.
#[derive(Clone, Copy)]
pub enum Request {
    /// Does what the row does. A setting moves by `steps`.
    Choose {
        steps: i32,
    },
    /// Moves a setting by `steps`, and does nothing on other rows.
    Adjust {
        steps: i32,
    },
    Back,
}

impl MenuStack {
    pub fn new(page: Page) -> Self {
        Self { now: Cursor { page, ..default() }, ..default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    #[default]
    Title,
    Pause,
    ReplaceSave,
    Credits,
    Options,
    Flags,
    Controls(Scheme),
}
