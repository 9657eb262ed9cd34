//! Shows the current goal or a hint for a moment, and the goal over the map.

use bevy::prelude::*;

use super::map::MapOpen;
use crate::canvas::text::{FULL_WIDTH, LINE_HEIGHT, Pen, wrap};
use crate::canvas::{Colour, SIZE};
use crate::game::display::Framebuffer;
use crate::game::input::ButtonNames;
use crate::game::scene::is_free;
use crate::game::schedule::{HudLayer, on_foot};
use crate::game::story::{CurrentGoal, GoalBanner, Notices};
use crate::world::player::Button;

const TEXT_ROW: i32 = 9;
const GOAL_PEN: Pen = Pen::new(Colour::of('n'));
const HINT_PEN: Pen = Pen::new(Colour::of('c'));

pub(super) fn plugin(app: &mut App) {
    let is_shown = |banner: Res<GoalBanner>, map: Res<MapOpen>| banner.shown.is_some() || map.0;
    app.add_systems(
        Update,
        draw_goal.in_set(HudLayer::Goal).run_if(is_shown.and_then(on_foot).and_then(is_free)),
    );
}

fn draw_goal(
    goal: CurrentGoal,
    (banner, notices, map, names): (Res<GoalBanner>, Res<Notices>, Res<MapOpen>, Res<ButtonNames>),
    mut screen: ResMut<Framebuffer>,
) {
    let Some(text) = goal.text() else { return };
    let shown = banner.shown.as_ref().filter(|_| notices.current().is_none());
    if let Some(shown) = shown.filter(|shown| shown.is_hint || !map.0) {
        let pen = if shown.is_hint { HINT_PEN } else { GOAL_PEN };
        let bottom = pen.write_paragraph(&mut screen, TEXT_ROW, &shown.text);
        if shown.has_more {
            let offer =
                format!("{}: {}", names.of(Button::Hint), if shown.is_hint { "more" } else { "hint" });
            Pen::new(Colour::of('6')).write_paragraph(&mut screen, bottom, &offer);
        }
    } else if map.0 {
        let height = wrap(&text, FULL_WIDTH).len() as i32 * LINE_HEIGHT + 2;
        screen.fill(IVec2::ZERO, IVec2::new(SIZE as i32, height), Colour::BLACK);
        GOAL_PEN.write_paragraph(&mut screen, 2, &text);
    }
}
