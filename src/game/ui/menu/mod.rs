//! The title and pause menus, over the live scene. `pages` lists their rows, `navigation` moves among them,
//! `actions` does what is chosen, and `drawing` and `title` show them.

mod actions;
mod drawing;
mod key_repeat;
mod layout;
mod navigation;
mod pages;
mod pointer;
mod stack;
#[cfg(test)]
mod tests;
mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((stack::plugin, navigation::plugin, actions::plugin, drawing::plugin, title::plugin));
}
