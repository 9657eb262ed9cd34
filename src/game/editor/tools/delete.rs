//! The Delete key, in any tab that shows the level: removes the thing, wall or mark that is pointed at.

use bevy::prelude::*;

use super::selection::Selection;
use crate::authoring::edit::Refusal;
use crate::game::editor::session::Session;
use crate::game::editor::view::{Pointed, ViewState};
use crate::game::editor::widgets::Ui;
use crate::game::schedule::EditStep;
use crate::game::streets::CurrentLevel;
use crate::world::map::BlockFace;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, delete_pointed.in_set(EditStep::Delete));
}

fn delete_pointed(
    mut ui: Ui,
    mut session: Session,
    level: CurrentLevel,
    view_state: Res<ViewState>,
    mut selection: ResMut<Selection>,
) {
    let Some(Pointed { surface, thing, standing, .. }) = &view_state.pointed else { return };
    // Backspace works too, since a Mac's keyboard has no Delete key.
    if !(ui.key(KeyCode::Delete, "remove it") | ui.take_key(KeyCode::Backspace)) {
        return;
    }
    // Deleting a thing renumbers those after it.
    selection.placed = None;
    session.edit(|project| match (thing.as_ref().and_then(|picked| picked.thing.placed_by), surface) {
        (Some(thing), _) => project.delete(thing),
        (None, Some(hit)) => {
            let is_walled = level.grid.stack_in(hit.cell).is_some_and(|stack| stack.walled);
            match is_walled || hit.block > 0 || hit.face != BlockFace::Top {
                true => project.knock_down(hit.cell, *standing),
                false if project.clear_mark(hit.cell)? => Ok(()),
                false => Refusal::because("there is only the floor here"),
            }
        }
        (None, None) => Refusal::because("there is nothing here"),
    });
}
