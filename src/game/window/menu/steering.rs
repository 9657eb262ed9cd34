//! Works the menus by keyboard or gamepad.

use std::time::Duration;

use bevy::prelude::*;

use super::deeds::Deed;
use super::pages::{Page, Pages, Row};
use super::{Menu, Trail};
use crate::audio::Spatial;
use crate::game::journey::StoryFlags;
use crate::game::schedule::Step;
use crate::game::speakers::Speakers;
use crate::game::streets::on_foot;
use crate::game::window::bindings::{
    Binding, FLAGS, MENU, MENU_BACK, MENU_CHOOSE, MENU_DOWN, MENU_LEFT, MENU_RIGHT, MENU_UP,
};
use crate::game::window::input::{Devices, gather_buttons};
use crate::game::window::settings::Settings;
use crate::game::window::workbench::is_at_hand;
use crate::world::sound::Cue;

const STICK_PUSH: f32 = 0.5;
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            (pause_at(MENU, Page::Pause), pause_at(FLAGS, Page::Flags).run_if(on_foot).run_if(is_at_hand))
                .run_if(in_state(Menu::Closed)),
            steer.run_if(not(in_state(Menu::Closed))),
        )
            .after(gather_buttons)
            .in_set(Step::Input),
    );
}

/// A system that pauses at `page` when `key` is tapped.
fn pause_at(key: Binding, page: Page) -> impl Fn(Devices, ResMut<NextState<Menu>>, ResMut<Trail>) {
    move |devices, mut menu, mut trail| {
        if devices.tapped(&key) {
            menu.set(Menu::Pause);
            *trail = Trail::new(page);
        }
    }
}

/// Turns a direction that is held into a step, a wait, and then more steps.
#[derive(Default)]
pub struct Repeater {
    /// `None` until the first look: what was down as the menu opened was meant for the game.
    held: Option<IVec2>,
    due: Option<Duration>,
}

impl Repeater {
    /// x is to the right, and y down.
    fn step(&mut self, devices: &Devices, now: Duration) -> IVec2 {
        let way = |is_down: &dyn Fn(&Binding) -> bool| {
            let axis = |less, more| i32::from(is_down(&more)) - i32::from(is_down(&less));
            IVec2::new(axis(MENU_LEFT, MENU_RIGHT), axis(MENU_UP, MENU_DOWN))
        };
        let tilt = (devices.left_stick() * Vec2::new(1.0, -1.0) / STICK_PUSH).as_ivec2();
        let (tapped, held) = (
            way(&|binding| devices.tapped(binding)),
            (way(&|binding| devices.held(binding)) + tilt).signum(),
        );
        let before = self.held.replace(held).unwrap_or(held);
        // Letting go of one of two directions is no push in the other.
        let pushed = IVec2::select(held.cmpne(before), held, IVec2::ZERO);
        let step = if tapped == IVec2::ZERO { pushed } else { tapped };
        if step != IVec2::ZERO || held != before {
            self.due = (step != IVec2::ZERO).then_some(now + REPEAT_DELAY);
            return step;
        }
        if self.due.is_none_or(|due| now < due) {
            return IVec2::ZERO;
        }
        self.due = Some(now + REPEAT_INTERVAL);
        held
    }
}

fn steer(
    mut commands: Commands,
    (devices, time): (Devices, Res<Time<Real>>),
    pages: Pages,
    (mut trail, mut settings): (ResMut<Trail>, ResMut<Settings>),
    speakers: Speakers,
) {
    let rows = pages.rows(trail.now.page);
    let (step, chosen) = (trail.repeater.step(&devices, time.elapsed()), devices.tapped(&MENU_CHOOSE));
    if trail.is_listening {
        if let Some(control) = devices.tapped_control() {
            trail.is_listening = false;
            if let (&Row::Binding(_, scheme, button), true) = (&rows[trail.now.row], control.can_be_bound()) {
                settings.bindings.rebind(scheme, button, control);
            }
        }
        return;
    }
    trail.now.row = (trail.now.row as i32 + step.y).rem_euclid(rows.len() as i32) as usize;
    match rows[trail.now.row] {
        _ if devices.tapped(&MENU_BACK) || trail.now.page == Page::Flags && devices.tapped(&FLAGS) => {
            commands.add(Deed::Back)
        }
        Row::Choice(_, deed) if chosen => commands.add(deed),
        Row::Setting(_, setting) | Row::SceneSetting(_, setting)
            if step.y == 0 && (chosen || step.x != 0) =>
        {
            setting(&mut settings).adjust(if chosen { 1 } else { step.x });
        }
        Row::Flag(ref flag, is_set) if step.y == 0 && (chosen || step.x != 0) => {
            let flag = flag.clone();
            commands.add(move |world: &mut World| world.resource_mut::<StoryFlags>().set(&flag, !is_set));
        }
        Row::Binding(..) if chosen => trail.is_listening = true,
        _ if step.y == 0 => return,
        _ => {}
    }
    speakers.cue(Cue::Menu, Spatial::CENTRED);
}
