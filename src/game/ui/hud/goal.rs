//! Shows the current goal, and a pointer to its place.

use bevy::prelude::*;

use super::map::MapOpen;
use crate::canvas::text::{FULL_WIDTH, LINE_HEIGHT, Pen, wrap};
use crate::canvas::{Colour, SIZE};
use crate::game::display::Framebuffer;
use crate::game::scene::is_free;
use crate::game::schedule::{HudLayer, on_foot};
use crate::game::story::{CurrentGoal, GoalTimer};
use crate::game::streets::StreetCamera;
use crate::render::maps::diamond;
use crate::world::math::Angle;

const POINTER_ROW: i32 = 3;
const TEXT_ROW: i32 = 9;
/// Nearer than this, the pointer would only swing about.
const ARRIVED_CELLS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_goal.in_set(HudLayer::Goal).run_if(on_foot).run_if(is_free));
}

fn draw_goal(
    goal: CurrentGoal,
    (timer, map): (Res<GoalTimer>, Res<MapOpen>),
    cameras: Query<&StreetCamera>,
    mut screen: ResMut<Framebuffer>,
) {
    let (Some(goal), Ok(camera)) = (goal.get(), cameras.get_single()) else { return };
    let pen = Pen::new(Colour::of('n'));
    if map.0 {
        let height = wrap(&goal.text, FULL_WIDTH).len() as i32 * LINE_HEIGHT + 2;
        screen.fill(IVec2::ZERO, IVec2::new(SIZE as i32, height), Colour::BLACK);
        pen.write_paragraph(&mut screen, 2, &goal.text);
    } else if timer.shows_pointer() {
        if timer.shows_text() {
            pen.write_paragraph(&mut screen, TEXT_ROW, &goal.text);
        }
        let way = goal.place.map(|place| place - camera.eye.truncate());
        if let Some(way) = way.filter(|way| way.length() > ARRIVED_CELLS) {
            draw_pointer(&mut screen, camera.heading.turn_to(Angle::of(way)), camera.field_of_view_degrees);
        }
    }
}

/// Draws a diamond above a goal that is in view, or else an arrow on the side of the shorter turn.
fn draw_pointer(screen: &mut Framebuffer, degrees_left: f32, field_of_view_degrees: f32) {
    let (middle, edge) = (SIZE as f32 / 2.0, field_of_view_degrees / 2.0);
    if degrees_left.abs() < edge {
        let across = degrees_left.to_radians().tan() / edge.to_radians().tan();
        return diamond(screen, IVec2::new((middle - across * (middle - 4.0)) as i32, POINTER_ROW), 2);
    }
    let (corner, arrow) = if degrees_left > 0.0 { (2, "◀") } else { (SIZE as i32 - 5, "▶") };
    Pen::new(Colour::of('a')).write_outlined(screen, IVec2::new(corner, 0), arrow);
}
