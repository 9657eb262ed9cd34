//! Opens and shuts the player's map. `render::maps` draws it.

use bevy::prelude::*;

use crate::game::display::Framebuffer;
use crate::game::input::pressed;
use crate::game::scene::{Clock, CurrentGame, ExploredMaps};
use crate::game::schedule::{HudLayer, Mode, Tick, on_foot};
use crate::game::story::{CurrentGoal, GoalBanner};
use crate::game::streets::{
    Appearance, CurrentLevel, InterpolatedPose, Player, Present, SlidingDoor, Solid, Usable,
};
use crate::render::maps::{Mark, PlayerMap};
use crate::world::map::{Explored, Shape};
use crate::world::player::Button;

const BLINKS_PER_SECOND: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MapOpen>()
        .add_systems(OnEnter(Mode::Streets), |mut map: ResMut<MapOpen>| map.0 = false)
        .add_systems(FixedUpdate, toggle_map.in_set(Tick::Act).run_if(on_foot).run_if(pressed(Button::Map)))
        .add_systems(
            Update,
            draw_map.in_set(HudLayer::Map).run_if(on_foot).run_if(resource_equals(MapOpen(true))),
        );
}

#[derive(Resource, Default, PartialEq)]
pub struct MapOpen(pub bool);

fn toggle_map(mut map: ResMut<MapOpen>) {
    map.0 = !map.0;
}

fn draw_map(
    (level, game, maps, clock): (CurrentLevel, Res<CurrentGame>, Res<ExploredMaps>, Res<Clock>),
    (goal, banner): (CurrentGoal, Res<GoalBanner>),
    players: Query<&InterpolatedPose, With<Player>>,
    things: Query<(&InterpolatedPose, &Present, &Appearance, Has<SlidingDoor>, Has<Solid>, Option<&Usable>)>,
    mut screen: ResMut<Framebuffer>,
) {
    let Ok(player) = players.get_single() else { return };
    let present = things.iter().filter(|(_, present, ..)| present.0);
    let marks = present.filter_map(|(placed, _, figure, is_door, is_solid, usable)| match figure.shape {
        _ if is_door => Some(Mark::Door(placed.now)),
        Shape::Partition(_) => Some(Mark::Fence(placed.now)),
        _ if usable.is_some_and(|usable| usable.name.is_some()) => {
            Some(Mark::Person(placed.now.position.truncate()))
        }
        _ => is_solid.then_some(Mark::Obstacle(placed.now, figure.footprint)),
    });
    let goal = goal.pointed_at(&banner).and_then(|goal| goal.place).map(Mark::Goal);
    let blank = Explored::default();
    let map =
        PlayerMap { level: &level, explored: maps.get(&game.file).unwrap_or(&blank), player: player.now };
    map.draw(marks.chain(goal), (clock.seconds() * BLINKS_PER_SECOND).fract() < 0.5, &mut screen);
}
