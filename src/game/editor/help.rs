//! Lists the keys that work now. The controls give their own lines, so the list cannot fall out of date.

use std::mem::take;

use bevy::prelude::*;

use super::widgets::{Area, Gestures, STATUS, Stroke, TABS, Ui, colours};
use crate::canvas::text::{LINE_HEIGHT, width};
use crate::game::schedule::EditStep;

const ROWS: usize = 12;
/// The column that the keys are lined up against.
const KEYS_END: i32 = 51;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Help>()
        .add_systems(Update, show_help.in_set(EditStep::Help).run_if(|help: Res<Help>| help.is_open));
}

#[derive(Resource, Default)]
pub struct Help {
    pub is_open: bool,
    /// This frame's input, which is kept from the tools.
    pub input: Gestures,
    pub page: usize,
}

fn show_help(mut ui: Ui, mut help: ResMut<Help>) {
    let (keys, input) = (take(&mut ui.layout.keys), take(&mut help.input));
    let pages = keys.len().div_ceil(ROWS);
    let way = input.key.and_then(|key| key.arrow()).map_or(-input.wheel, |way| way.x + way.y);
    let is_next =
        input.stroke == Some(Stroke::Begins) || input.key.is_some_and(|key| key.key == KeyCode::KeyH);
    help.page = help.page.saturating_add_signed(way as isize).min(pages - 1) + usize::from(is_next);
    if help.page == pages || !is_next && way == 0 && input.key.is_some() {
        help.is_open = false;
        ui.controls.disown_stroke();
        return;
    }
    ui.controls.walks_with = default();
    ui.fill(Area::rows(TABS.end().y, STATUS.corner.y), colours::PANEL);
    ui.fill(STATUS, colours::BAR);
    for ((key, does), row) in keys.iter().skip(help.page * ROWS).take(ROWS).zip(0..) {
        let y = TABS.end().y + 2 + row * LINE_HEIGHT;
        ui.write(IVec2::new(KEYS_END - width(key), y), key, colours::CHOSEN);
        ui.write(IVec2::new(KEYS_END + 4, y), does, colours::TEXT);
    }
    let next = if help.page + 1 < pages { "more" } else { "close" };
    ui.write(
        STATUS.corner + IVec2::new(2, 1),
        &format!("Page {} of {pages}.  H: {next}", help.page + 1),
        colours::BRIGHT,
    );
}
