//! Drags, turns, raises, resizes, copies and deletes the selected thing.

use std::mem::take;

use bevy::prelude::*;

use super::placing::{SNAP_CELLS, marker, placing_at, snapped};
use crate::authoring::edit::{Edited, Project, Refusal};
use crate::game::editor::session::Session;
use crate::game::editor::tools::selection::Selection;
use crate::game::editor::view::{Lens, LevelView, Picked};
use crate::game::editor::widgets::{Icon, Shortcut, Ui};
use crate::world::level::PlacedBy;
use crate::world::map::STEP_HEIGHT;

pub const TURN_DEGREES: f32 = 15.0;
const SCALE_STEP: f32 = 0.25;
const COPY_OFFSET_CELLS: f32 = 0.5;
/// A click of the mouse that moves no further than this only selects.
const DRAG_SLACK_PIXELS: f32 = 2.0;
/// A smaller move than this is no move, of the thing or of the eye. The keyboard drags by moving the eye.
const DRAG_SLACK_CELLS: f32 = SNAP_CELLS / 2.0;

/// A hold on the selected thing.
pub struct Grip {
    /// From the pointer to the thing's base.
    offset: IVec2,
    /// Where the eye was.
    eye: (Vec3, Vec2),
    is_moving: bool,
}

impl Grip {
    pub fn on(selection: &Selection, ui: &Ui, view: &LevelView, lens: &Lens) -> Option<Self> {
        let base = lens.pixel_of(anchor(view, selection)?.pose.position)?;
        let (offset, eye) = (base.floor().as_ivec2() - ui.controls.pointer, view.eye());
        Some(Self { offset, eye: (eye.position, eye.angle.direction()), is_moving: false })
    }

    /// A thing that is off the ground hangs on any wall that it is dragged to.
    pub fn drag(
        &mut self,
        selection: &mut Selection,
        ui: &Ui,
        session: &mut Session,
        view: &LevelView,
        lens: &Lens,
    ) {
        let (grid, pointer, eye) = (&view.level.grid, ui.controls.pointer, view.eye());
        self.is_moving |= (pointer - ui.controls.stroke_start).as_vec2().length() > DRAG_SLACK_PIXELS
            || eye.position.distance(self.eye.0) + eye.angle.direction().distance(self.eye.1)
                > DRAG_SLACK_CELLS;
        let hit = lens
            .surface_at(grid, pointer + self.offset)
            .filter(|hit| self.is_moving && grid.stack_in(hit.cell).is_some());
        let (Some(hit), Some(anchor), Some(placed)) = (hit, anchor(view, selection), selection.placed) else {
            return;
        };
        let from = anchor.thing.pose;
        let is_hung = from.position.z > grid.default_height(from.position.truncate()) + STEP_HEIGHT;
        let mut to = placing_at(grid, &hit, from.angle, anchor.size().y, is_hung);
        if is_hung && matches!(lens, Lens::Plan { .. }) {
            to.z = Some(from.position.z);
        }
        if marker(grid, to).position.distance(from.position) > DRAG_SLACK_CELLS {
            let moved = session.edit(|project| {
                let placed = project.slide(placed, to.point - from.position.truncate())?;
                if to.angle != from.angle {
                    project.turn(placed, from.angle.turn_to(to.angle))?;
                }
                project.set_height(placed, to.z)
            });
            selection.placed = moved.or(Some(placed));
        }
    }
}

/// The buttons and keys that act on the selected thing.
pub fn adjust_selected(ui: &mut Ui, session: &mut Session, view: &LevelView, selection: &mut Selection) {
    let turns = turns_asked(ui);
    let copies = ui.button(Icon::Copy, Shortcut::ctrl(KeyCode::KeyD), "copy", false);
    let deletes = ui.icon_button(Icon::Delete, "delete the selected thing", false);
    let rises = ui.key_pair([KeyCode::Minus, KeyCode::Equal], "lower, raise");
    let grows = ui.key_pair([KeyCode::Comma, KeyCode::Period], "smaller, larger");
    if selection.placed.is_some() && ui.key(KeyCode::Escape, "select nothing") {
        *selection = default();
    }
    if [turns, rises, grows] == [0; 3] && !copies && !deletes {
        return;
    }
    let edit = |project: &mut Project| -> Edited<Option<PlacedBy>> {
        let Some((placed, anchor)) = selection.placed.zip(anchor(view, selection)) else {
            return Refusal::because("select a thing first");
        };
        let at = anchor.thing.pose.position;
        let (z, ground) = (
            snapped(at.z + rises as f32 * SNAP_CELLS, SNAP_CELLS),
            view.level.grid.default_height(at.truncate()),
        );
        match () {
            () if deletes => project.delete(placed).and(Ok(None)),
            () if copies => {
                let aside = view.eye().angle.direction().perp().round() * COPY_OFFSET_CELLS;
                project.duplicate(placed).and_then(|copy| project.slide(copy, aside)).map(Some)
            }
            () if grows != 0 => project.resize(placed, grows as f32 * SCALE_STEP).map(Some),
            () if rises != 0 => project.set_height(placed, Some(z).filter(|&z| z > ground)).map(Some),
            () => project.turn(placed, turns as f32 * TURN_DEGREES).map(Some),
        }
    };
    if let Some(placed) = session.edit(edit) {
        selection.placed = placed;
    }
}

/// How many steps anticlockwise the button, its key and the wheel ask for.
pub fn turns_asked(ui: &mut Ui) -> i32 {
    let forwards = ui.button(Icon::Turn, KeyCode::KeyR, "turn", false);
    let back = ui.key(Shortcut::from(KeyCode::KeyR).shifted(), "turn back");
    i32::from(forwards) - i32::from(back) + take(&mut ui.controls.now.wheel)
}

/// The selected thing. Of a group, it is the lowest part.
fn anchor(view: &LevelView, selection: &Selection) -> Option<Picked> {
    view.placed_by(selection.placed?)
        .into_iter()
        .min_by(|a, b| a.pose.position.z.total_cmp(&b.pose.position.z))
}
