//! Opens the pause menu, and moves among the rows by keyboard or gamepad.

use bevy::prelude::*;

use super::actions::MenuAction;
use super::pages::{Pages, Row};
use super::stack::{MenuStack, Page};
use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::input::Devices;
use crate::game::schedule::{Menu, Step, on_foot};
use crate::game::settings::{Binding, FLAGS, MENU, MENU_BACK, MENU_CHOOSE, Settings};
use crate::game::workbench::workbench_is_available;
use crate::world::sound::Cue;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            (
                pause_at(MENU, Page::Pause),
                pause_at(FLAGS, Page::Flags).run_if(on_foot).run_if(workbench_is_available),
            )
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

fn navigate(
    mut actions: EventWriter<MenuAction>,
    (devices, time): (Devices, Res<Time<Real>>),
    pages: Pages,
    (mut stack, mut settings): (ResMut<MenuStack>, ResMut<Settings>),
    audio: SoundPlayer,
) {
    let rows = pages.rows(stack.now.page);
    let (step, chosen) = (stack.key_repeat.step(&devices, time.elapsed()), devices.tapped(&MENU_CHOOSE));
    if stack.is_listening {
        if let Some(control) = devices.tapped_control() {
            stack.is_listening = false;
            if let (&Row::Binding(_, scheme, button), true) = (&rows[stack.now.row], control.can_be_bound()) {
                settings.bindings.rebind(scheme, button, control);
            }
        }
        return;
    }
    stack.now.row = (stack.now.row as i32 + step.y).rem_euclid(rows.len() as i32) as usize;
    match rows[stack.now.row] {
        _ if devices.tapped(&MENU_BACK) || stack.now.page == Page::Flags && devices.tapped(&FLAGS) => {
            actions.send(MenuAction::Back);
        }
        Row::Choice(_, ref action) if chosen => _ = actions.send(action.clone()),
        Row::Setting(_, setting) | Row::SceneSetting(_, setting)
            if step.y == 0 && (chosen || step.x != 0) =>
        {
            setting(&mut settings).adjust(if chosen { 1 } else { step.x });
        }
        Row::Flag(ref flag, is_set) if step.y == 0 && (chosen || step.x != 0) => {
            actions.send(MenuAction::SetFlag(flag.clone(), !is_set));
        }
        Row::Binding(..) if chosen => stack.is_listening = true,
        _ if step.y == 0 => return,
        _ => {}
    }
    audio.cue(Cue::Menu, Spatial::CENTRED);
}
