//! Opens the pause menu, and moves among the rows by keyboard, gamepad or mouse.

use bevy::prelude::*;

use super::actions::MenuAction;
use super::layout::LIST_ROWS;
use super::pages::{Pages, Row};
use super::pointer::MenuPointer;
use super::stack::{MenuStack, Page, Request};
use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::input::Devices;
use crate::game::schedule::{Menu, Step, on_foot};
use crate::game::settings::{Binding, FLAGS, MENU, MENU_BACK, MENU_CHOOSE, Settings};
use crate::game::workbench::workbench_is_available;
use crate::platform::page::page;
use crate::world::sound::Cue;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            pause_if_hidden,
            (
                pause_at(MENU, Page::Pause),
                pause_at(FLAGS, Page::Flags).run_if(on_foot).run_if(workbench_is_available),
            )
                .chain()
                .run_if(in_state(Menu::Closed)),
            navigate.run_if(not(in_state(Menu::Closed))),
        )
            .chain()
            .in_set(Step::MenuInput),
    );
}

/// A system that pauses at `page` when `key` is tapped.
fn pause_at(key: Binding, page: Page) -> impl Fn(Devices, ResMut<NextState<Menu>>, ResMut<MenuStack>) {
    move |devices, mut menu, mut stack| {
        if devices.tapped(&key) {
            menu.set(Menu::Pause);
            *stack = MenuStack::new(page);
        }
    }
}

fn pause_if_hidden(now: Res<State<Menu>>, mut menu: ResMut<NextState<Menu>>, mut stack: ResMut<MenuStack>) {
    if page().is_some_and(|page| page.take_pause_request()) && menu.0.unwrap_or(*now.get()) == Menu::Closed {
        menu.set(Menu::Pause);
        *stack = MenuStack::new(Page::Pause);
    }
}

fn navigate(
    mut actions: EventWriter<MenuAction>,
    (devices, mut pointer, time): (Devices, MenuPointer, Res<Time<Real>>),
    pages: Pages,
    (mut stack, mut settings): (ResMut<MenuStack>, ResMut<Settings>),
    audio: SoundPlayer,
) {
    let rows = pages.rows(stack.now.page);
    let row_before = stack.now.row.min(rows.len() - 1);
    let step = stack.key_repeat.step(&devices, time.elapsed());
    if stack.is_listening {
        let control = devices.tapped_control();
        stack.is_listening = control.is_none() && !pointer.has_clicked();
        if let (&Row::Binding(_, scheme, button), Some(control)) =
            (&rows[row_before], control.filter(|control| control.can_be_bound()))
        {
            settings.bindings.rebind(scheme, button, control);
        }
        return;
    }

    stack.now.row = (row_before as i32 + step.y).rem_euclid(rows.len() as i32) as usize;
    if step.y != 0 {
        (stack.now.scroll, stack.follows_mouse) = (stack.now.row.saturating_sub(LIST_ROWS / 2), false);
    }
    let request = pointer.point(&mut stack, rows.len()).or(request_by_key(&devices, stack.now.page, step));
    match (request, &rows[stack.now.row]) {
        (Some(Request::Back), _) => _ = actions.send(MenuAction::Back),
        (Some(Request::Adjust { steps }), _) if stack.now.page == Page::Title => {
            stack.now.row = (stack.now.row as i32 + steps).rem_euclid(rows.len() as i32) as usize;
        }
        (Some(Request::Choose { .. }), Row::Text(_)) => _ = actions.send(MenuAction::Back),
        (Some(Request::Choose { .. }), Row::Choice(_, action)) => _ = actions.send(action.clone()),
        (Some(Request::Choose { .. }), Row::Binding(..)) => stack.is_listening = true,
        (
            Some(Request::Choose { steps } | Request::Adjust { steps }),
            Row::Setting(_, setting) | Row::SceneSetting(_, setting),
        ) => setting(&mut settings).adjust(steps),
        (Some(_), Row::Flag(flag, is_set)) => _ = actions.send(MenuAction::SetFlag(flag.clone(), !is_set)),
        _ if stack.now.row == row_before => return,
        _ => {}
    }
    audio.cue(Cue::Menu, Spatial::CENTRED);
}

/// `step` is the direction that was pressed, with x to the right.
fn request_by_key(devices: &Devices, page: Page, step: IVec2) -> Option<Request> {
    if devices.tapped(&MENU_BACK) || page == Page::Flags && devices.tapped(&FLAGS) {
        Some(Request::Back)
    } else if devices.tapped(&MENU_CHOOSE) {
        Some(Request::Choose { steps: 1 })
    } else {
        (step.x != 0 && step.y == 0).then_some(Request::Adjust { steps: step.x })
    }
}
