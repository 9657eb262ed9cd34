//! What is drawn over the street.

mod goal;
mod hands;
mod map;
mod notice;
mod speech;

use bevy::prelude::*;

pub use self::goal::{Briefing, CurrentGoal};
pub use self::map::HeldMap;
pub use self::notice::Notice;
use crate::game::schedule::Step;
use crate::game::screen::in_full_style;
use crate::game::streets::interlude::is_free;
use crate::game::streets::on_foot;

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
