//! The title and pause menus, over whatever scene is live. `menu_page` draws them.

use bevy::app::AppExit;
use bevy::prelude::*;

use super::bindings::{MENU, MENU_CHOOSE, MENU_DOWN, MENU_UP};
use super::input::Devices;
use super::menu_page;
use super::reload::Watch;
use crate::game::assets::ViewRequest;
use crate::game::schedule::{Mode, Step};
use crate::game::screen::Screen;

const STICK_PUSH: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Menu>()
        .init_resource::<Selection>()
        .add_systems(PreUpdate, (open_or_close, steer.run_if(is_open)).chain().in_set(Step::Input))
        .add_systems(OnEnter(Menu::Pause), |mut time: ResMut<Time<Virtual>>| time.pause())
        .add_systems(OnExit(Menu::Pause), |mut time: ResMut<Time<Virtual>>| time.unpause())
        .add_systems(Update, draw_menu.in_set(Step::DrawOverlay).run_if(is_open));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Menu {
    #[default]
    Closed,
    Title,
    Pause,
}

#[derive(Clone, Copy)]
enum Item {
    Resume,
    /// A label, and the built-in that it opens.
    Open(&'static str, &'static str),
    Quit,
}

const ITEMS: [Item; 5] = [
    Item::Resume,
    Item::Open("Streets", "streets"),
    Item::Open("Island", "island"),
    Item::Open("Tiny-TV", "tv"),
    Item::Quit,
];

impl Menu {
    fn items(self) -> &'static [Item] {
        if self == Self::Pause { &ITEMS } else { &ITEMS[1..] }
    }
}

impl Item {
    fn label(self) -> &'static str {
        match self {
            Self::Resume => "Resume",
            Self::Open(label, _) => label,
            Self::Quit => "Quit",
        }
    }
}

#[derive(Resource, Default)]
struct Selection(usize);

/// The scene behind the title.
pub(super) fn backdrop() -> Watch {
    Watch::new("streets", default())
}

fn is_open(menu: Res<State<Menu>>) -> bool {
    *menu.get() != Menu::Closed
}

fn open_or_close(
    devices: Devices,
    menu: Res<State<Menu>>,
    mut next: ResMut<NextState<Menu>>,
    mut selection: ResMut<Selection>,
) {
    if devices.tapped(&MENU) && *menu.get() != Menu::Title {
        next.set(if *menu.get() == Menu::Closed { Menu::Pause } else { Menu::Closed });
        selection.0 = 0;
    }
}

fn steer(
    mut commands: Commands,
    devices: Devices,
    (menu, mut next): (Res<State<Menu>>, ResMut<NextState<Menu>>),
    mut selection: ResMut<Selection>,
    mut exits: EventWriter<AppExit>,
    mut last_push: Local<isize>,
) {
    let tilt = devices.left_stick().y;
    let push = isize::from(tilt < -STICK_PUSH) - isize::from(tilt > STICK_PUSH);
    let pushed = if std::mem::replace(&mut *last_push, push) == push { 0 } else { push };
    let step = pushed + isize::from(devices.tapped(&MENU_DOWN)) - isize::from(devices.tapped(&MENU_UP));
    let items = menu.items();
    selection.0 = (selection.0 as isize + step).rem_euclid(items.len() as isize) as usize;
    if devices.tapped(&MENU_CHOOSE) {
        match items[selection.0] {
            Item::Resume => {}
            Item::Open(_, name) => commands.insert_resource(Watch::new(name, ViewRequest::default())),
            Item::Quit => _ = exits.send(AppExit),
        }
        next.set(Menu::Closed);
    }
}

fn draw_menu(
    menu: Res<State<Menu>>,
    mode: Res<State<Mode>>,
    selection: Res<Selection>,
    mut screen: ResMut<Screen>,
) {
    let labels = menu.items().iter().map(|item| item.label());
    match menu.get() {
        Menu::Title => menu_page::draw_title(&mut screen, labels, selection.0),
        _ => menu_page::draw_pause(&mut screen, labels, selection.0, *mode.get()),
    }
}
