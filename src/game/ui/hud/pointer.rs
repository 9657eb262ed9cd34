//! The pointer at the top of the screen, which leads to the goal's place. `world::physics` finds the way.

use bevy::prelude::*;

use super::map::MapOpen;
use crate::canvas::text::Pen;
use crate::canvas::{Colour, SIZE};
use crate::game::display::Framebuffer;
use crate::game::scene::{Clock, is_free};
use crate::game::schedule::{HudLayer, Mode, StoryStep, on_foot};
use crate::game::story::{CurrentGoal, GoalBanner};
use crate::game::streets::{Colliders, InterpolatedPose, Mover, Player, Present, Solid, StreetCamera};
use crate::render::maps::diamond;
use crate::world::math::Angle;
use crate::world::physics::Wayfinder;

const POINTER_ROW: i32 = 3;
/// Nearer than this, the pointer would only swing about.
const ARRIVED_CELLS: f32 = 0.6;
/// Further round than this a place is behind the player, where the shorter turn would flip from side to side.
const BEHIND_DEGREES: f32 = 140.0;
/// How often the next turn of the way is looked up.
const INTERVAL_TICKS: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GoalPointer>()
        .add_systems(OnEnter(Mode::Streets), |mut pointer: ResMut<GoalPointer>| *pointer = default())
        .add_systems(FixedUpdate, find_way.in_set(StoryStep::Pointer))
        .add_systems(
            Update,
            draw_pointer
                .in_set(HudLayer::Pointer)
                .run_if(on_foot)
                .run_if(is_free)
                .run_if(resource_equals(MapOpen(false))),
        );
}

#[derive(Resource, Default)]
struct GoalPointer {
    /// The place that is led to, and its height.
    place: Option<(Vec2, Option<f32>)>,
    /// `None` when the search is to start again.
    finder: Option<Wayfinder>,
    /// Where it points. `None` until the search has an answer.
    lead: Option<Vec2>,
}

fn find_way(
    (goal, banner, clock): (CurrentGoal, Res<GoalBanner>, Res<Clock>),
    (colliders, players): (Colliders, Query<&InterpolatedPose, With<Player>>),
    changed: Query<(), (With<Solid>, Changed<Present>)>,
    movers: Query<&InterpolatedPose, (With<Solid>, With<Mover>)>,
    mut pointer: ResMut<GoalPointer>,
) {
    let place = goal.pointed_at(&banner).and_then(|goal| Some((goal.place?, goal.z)));
    if pointer.place != place {
        *pointer = GoalPointer { place, ..default() };
    }
    let (Some((place, z)), Ok(player)) = (place, players.get_single()) else { return };
    if !changed.is_empty() || movers.iter().any(|placed| placed.now.position != placed.before.position) {
        pointer.finder = None;
        return;
    }
    let GoalPointer { finder, lead, .. } = &mut *pointer;
    let finder = finder.get_or_insert_with(|| Wayfinder::new(place, z, &colliders.lasting_obstacles()));
    if finder.has_more_to_search(player.now.position) {
        finder.search_on(&colliders.lasting_obstacles());
    } else if lead.is_none() || clock.ticks.is_multiple_of(INTERVAL_TICKS) {
        *lead = Some(finder.next_turn(player.now.position).unwrap_or(place));
    }
}

/// Draws a diamond above a place that is in view, or else an arrow on the side of the shorter turn.
fn draw_pointer(pointer: Res<GoalPointer>, cameras: Query<&StreetCamera>, mut screen: ResMut<Framebuffer>) {
    let (Some((place, _)), Some(lead), Ok(camera)) = (pointer.place, pointer.lead, cameras.get_single())
    else {
        return;
    };
    let way = lead - camera.eye.truncate();
    if lead == place && way.length() < ARRIVED_CELLS {
        return;
    }
    let degrees_left = camera.heading.turn_to(Angle::of(way));
    let (middle, edge) = (SIZE as f32 / 2.0, camera.field_of_view_degrees / 2.0);
    if degrees_left.abs() < edge {
        let across = degrees_left.to_radians().tan() / edge.to_radians().tan();
        return diamond(&mut screen, IVec2::new((middle - across * (middle - 4.0)) as i32, POINTER_ROW), 2);
    }
    let pen = Pen::new(Colour::of('a'));
    if degrees_left.abs() > BEHIND_DEGREES {
        return pen.write_centred(&mut screen, 1, "◀ behind ▶");
    }
    let (corner, arrow) = if degrees_left > 0.0 { (2, "◀") } else { (SIZE as i32 - 5, "▶") };
    pen.write_outlined(&mut screen, IVec2::new(corner, 0), arrow);
}
