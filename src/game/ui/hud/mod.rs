//! What is drawn over the scene while it is played.

mod goal;
mod hands;
mod island;
mod map;
mod notice;
mod score;
mod speech;

use bevy::prelude::*;

use crate::game::display::in_full_style;
use crate::game::schedule::{Menu, Step};
use crate::game::turntable::is_swooping;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        island::plugin,
        score::plugin,
        hands::plugin,
        notice::plugin,
        map::plugin,
        goal::plugin,
        speech::plugin,
    ))
    .configure_sets(
        Update,
        Step::DrawHud.run_if(in_full_style).run_if(in_state(Menu::Closed)).run_if(not(is_swooping)),
    );
}
