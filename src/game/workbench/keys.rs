//! The keys of the author's tools. They work while an author's file is played, but not in the saved game, nor
//! in a recording, which could not repeat them.

use bevy::prelude::*;

use crate::game::input::{Devices, Recording};
use crate::game::scene::{Published, Watcher};
use crate::game::schedule::{Menu, Step};
use crate::game::settings::{FLY, FULL_BRIGHT, OVERLAY, PLAN, RESTART};
use crate::game::streets::DebugView;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Workbench>().add_systems(
        PreUpdate,
        (
            switch_tools_off.run_if(not(workbench_is_available)),
            toggle_tools.run_if(workbench_is_available).run_if(in_state(Menu::Closed)),
        )
            .chain()
            .in_set(Step::WorkbenchKeys),
    );
}

#[derive(Resource, Default)]
pub struct Workbench {
    pub shows_overlay: bool,
    pub shows_plan: bool,
}

/// A run condition: an author's file is being played, and not recorded.
pub fn workbench_is_available(
    watcher: Res<Watcher>,
    menu: Res<State<Menu>>,
    (recording, published): (Option<Res<Recording>>, Option<Res<Published>>),
) -> bool {
    watcher.is_authoring() && *menu.get() != Menu::Title && recording.is_none() && published.is_none()
}

fn toggle_tools(
    devices: Devices,
    mut workbench: ResMut<Workbench>,
    mut debug: ResMut<DebugView>,
    mut watcher: ResMut<Watcher>,
) {
    workbench.shows_overlay ^= devices.tapped(&OVERLAY);
    workbench.shows_plan ^= devices.tapped(&PLAN);
    debug.flying ^= devices.tapped(&FLY);
    debug.full_bright ^= devices.tapped(&FULL_BRIGHT);
    if devices.tapped(&RESTART) {
        watcher.restart();
    }
}

fn switch_tools_off(mut workbench: ResMut<Workbench>, mut debug: ResMut<DebugView>) {
    (*workbench, *debug) = default();
}
