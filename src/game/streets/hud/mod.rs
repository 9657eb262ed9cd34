//! What is drawn over the street.

mod goal;
mod hands;
mod map;
mod notice;
mod speech;

use bevy::prelude::*;

pub(super) use self::goal::Briefing;
pub(in crate::game) use self::goal::CurrentGoal;
pub(super) use self::map::HeldMap;
pub(super) use self::notice::Notice;
use super::interlude::is_free;
use super::on_foot;
use crate::game::schedule::Step;
use crate::game::screen::in_full_style;

pub(super) fn plugin(app: &mut App) {
    let on_the_move = (hands::draw_items, hands::draw_prompt.run_if(map::is_folded), goal::draw_goal)
        .chain()
        .run_if(is_free);
    app.add_plugins((goal::plugin, map::plugin, notice::plugin)).add_systems(
        Update,
        (hands::draw_torch, notice::draw_notice, map::draw_map, on_the_move, speech::draw_speech)
            .chain()
            .in_set(Step::DrawHud)
            .run_if(on_foot.and_then(in_full_style)),
    );
}
