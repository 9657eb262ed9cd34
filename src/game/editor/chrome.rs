//! What surrounds every tool: the tabs, the buttons that all share, the status line and the pointer.

use std::mem::take;

use bevy::prelude::*;

use super::copy_offer::OfferInput;
use super::help::Help;
use super::session::Session;
use super::tools::{Tab, Tabs};
use super::view::ViewState;
use super::widgets::{Area, Icon, Layout, STATUS, Shortcut, Stroke, TABS, TOOLBAR, Ui, VIEW, colours};
use crate::authoring::edit::Direction;
use crate::canvas::Colour;
use crate::canvas::text::{FULL_WIDTH, LINE_HEIGHT, width, wrap};
use crate::game::schedule::{EditStep, Editor};
use crate::game::settings::EDITOR;
use crate::world::math::Side;

const TAB_KEYS: [(Tab, KeyCode); 5] = [
    (Tab::Cells, KeyCode::Digit1),
    (Tab::Things, KeyCode::Digit2),
    (Tab::Light, KeyCode::Digit3),
    (Tab::Voxels, KeyCode::Digit4),
    (Tab::Pixels, KeyCode::Digit5),
];
const MOST_MESSAGE_LINES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Editor::Open), |mut session: Session| {
        session.say("H lists the keys. F8 closes.")
    })
    .add_systems(Update, begin_layout.in_set(EditStep::Begin))
    .add_systems(
        Update,
        (switch_tabs, use_shared_buttons, draw_status, draw_pointer).chain().in_set(EditStep::Finish),
    );
}

fn begin_layout(
    (mut ui, mut session): (Ui, Session),
    (mut tabs, mut view_state): (ResMut<Tabs>, ResMut<ViewState>),
    (mut help, mut offer): (ResMut<Help>, ResMut<OfferInput>),
) {
    *ui.layout = Layout { view: VIEW, ..default() };
    view_state.pointed = None;
    tabs.open = if session.has_level() { tabs.chosen } else { Tab::Voxels };
    for (area, colour) in [(TABS, colours::BAR), (TOOLBAR, colours::RAISED), (STATUS, colours::BAR)] {
        ui.fill(area, colour);
    }
    if ui.controls.now.stroke != Some(Stroke::Continues) {
        session.state.history.end_step();
    }
    if ui.controls.now.stroke == Some(Stroke::Begins) || ui.controls.now.key.is_some() {
        session.state.message = None;
    }
    if session.state.offer.is_some() {
        offer.0 = take(&mut ui.controls.now);
    } else if help.is_open {
        help.input = take(&mut ui.controls.now);
    }
}

fn switch_tabs(mut ui: Ui, session: Session, mut tabs: ResMut<Tabs>) {
    let names = TAB_KEYS.map(|(own, _)| format!("{own:?}"));
    let spare = TABS.size.x - names.iter().map(|name| width(name)).sum::<i32>();
    let (margin, mut x) = (spare / names.len() as i32, spare % names.len() as i32 / 2);
    ui.explain("1 to 5", "choose a tab");
    for ((own, key), name) in TAB_KEYS.into_iter().zip(names) {
        let (area, works) =
            (Area::new(x, 0, width(&name) + margin, TABS.size.y), session.has_level() || own == Tab::Voxels);
        if works && ui.take_key(key) | ui.clicked(area) {
            tabs.chosen = own;
        }
        if tabs.open == own {
            ui.fill(area, colours::PANEL);
        }
        let colour = match () {
            () if tabs.open == own => colours::CHOSEN,
            () if !works => colours::PANEL,
            () if ui.is_over(area) => colours::BRIGHT,
            () => Colour::of('e'),
        };
        ui.write(IVec2::new(x + margin / 2, 1), &name, colour);
        x = area.end().x;
    }
}

fn use_shared_buttons(
    (mut ui, mut session): (Ui, Session),
    (mut view_state, mut help, mut editor): (ResMut<ViewState>, ResMut<Help>, ResMut<NextState<Editor>>),
) {
    let shows_level = view_state.pointed.is_some();
    ui.align_right(3 + i32::from(shows_level));
    if shows_level
        && ui.button(Icon::Plan, KeyCode::Tab, "plan or 3D view", view_state.shows_plan)
            | ui.take_key(KeyCode::F4)
    {
        (view_state.shows_plan, view_state.board) = (!view_state.shows_plan, None);
    }
    let undo = Shortcut::ctrl(KeyCode::KeyZ);
    if ui.button(Icon::Undo, undo, "undo", false) {
        session.undo_or_redo(Direction::Undo);
    }
    if ui.button(Icon::Redo, undo.shifted(), "redo", false) | ui.take_key(Shortcut::ctrl(KeyCode::KeyY)) {
        session.undo_or_redo(Direction::Redo);
    }
    if ui.button(Icon::Help, KeyCode::KeyH, "list the keys", help.is_open) {
        *help = Help { is_open: true, ..default() };
    }
    ui.explain("Enter", "click or drag");
    if ui.key(EDITOR.keys[0], "close the editor") | ui.take_key(KeyCode::Escape) {
        editor.set(Editor::Closed);
    }
}

/// A message takes the status line's place or, if it does not fit there, the top of the view.
fn draw_status(mut ui: Ui, mut session: Session, time: Res<Time<Real>>) {
    let message = &mut session.state.message;
    message.iter_mut().for_each(|message| message.left = message.left.saturating_sub(time.delta()));
    message.take_if(|message| message.left.is_zero());
    let (corner, [left, right]) = (STATUS.corner + IVec2::new(2, 1), take(&mut ui.layout.status));
    let has_tip = ui.layout.tip.is_some();
    if let Some(tip) = ui.layout.tip.take() {
        ui.write(corner, &tip, colours::BRIGHT);
    } else {
        // Where both do not fit, what is pointed at matters more.
        if width(&left) + width(&right) + 4 < FULL_WIDTH {
            ui.write(corner + IVec2::X * (FULL_WIDTH - width(&right)), &right, Colour::of('e'));
        }
        ui.write(corner, &left, colours::BRIGHT);
    }
    let Some(message) = message else { return };
    let mut lines = wrap(&message.text, FULL_WIDTH);
    lines.truncate(MOST_MESSAGE_LINES);
    let (paper, ink) =
        if message.is_alarm { (Colour::of('o'), colours::BRIGHT) } else { (colours::PANEL, colours::TEXT) };
    let top = if lines.len() == 1 && !has_tip { STATUS.corner.y } else { VIEW.corner.y };
    ui.fill(Area::rows(top, top + lines.len() as i32 * LINE_HEIGHT + 1), paper);
    for (line, row) in lines.iter().zip(0..) {
        ui.write(IVec2::new(2, top + 1 + row * LINE_HEIGHT), line, ink);
    }
}

/// Draws the pointer as a dot. Over the bars the system's own cursor is enough.
fn draw_pointer(mut ui: Ui, view_state: Res<ViewState>) {
    if view_state.pointed.is_some() || ui.controls.is_by_keyboard {
        let pointer = ui.controls.pointer;
        Side::ALL.into_iter().for_each(|side| ui.plot(pointer + side.outwards(), Colour::BLACK));
        ui.plot(pointer, colours::BRIGHT);
    }
}
