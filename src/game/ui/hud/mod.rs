//! What is drawn over the scene while it is played.

mod goal;
mod hands;
mod map;
mod notice;
mod speech;
mod turntable;

use bevy::prelude::*;

use crate::game::display::in_full_style;
use crate::game::schedule::{Menu, Step};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        turntable::plugin,
        hands::plugin,
        notice::plugin,
        map::plugin,
        goal::plugin,
        speech::plugin,
    ))
    .configure_sets(Update, Step::DrawHud.run_if(in_full_style).run_if(in_state(Menu::Closed)));
}
