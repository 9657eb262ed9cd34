//! What is drawn over the scene while it is played.

mod goal;
mod inventory;
mod island;
mod map;
mod notice;
mod pointer;
mod score;
mod speech;

use bevy::prelude::*;

use crate::game::display::in_full_style;
use crate::game::schedule::{HudLayer, Menu, Step};
use crate::game::streets::is_camera_away;
use crate::game::turntable::is_swooping;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        island::plugin,
        score::plugin,
        inventory::plugin,
        notice::plugin,
        map::plugin,
        goal::plugin,
        pointer::plugin,
        speech::plugin,
    ))
    .configure_sets(
        Update,
        (
            Step::DrawHud.run_if(in_full_style).run_if(in_state(Menu::Closed)).run_if(not(is_swooping)),
            // During a glide, only what is said is drawn.
            (
                HudLayer::Island,
                HudLayer::Torch,
                HudLayer::Notice,
                HudLayer::Map,
                HudLayer::Items,
                HudLayer::Goal,
                HudLayer::Pointer,
            )
                .run_if(not(is_camera_away)),
        ),
    );
}
