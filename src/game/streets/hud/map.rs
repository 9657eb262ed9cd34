//! The player's map: fills it in, and opens it. `render::chart` draws it.

use bevy::prelude::*;

use super::goal::CurrentGoal;
use crate::game::controls::pressed;
use crate::game::journey::{Atlas, Journey};
use crate::game::schedule::{Clock, Tick};
use crate::game::screen::Framebuffer;
use crate::game::streets::conditions::Present;
use crate::game::streets::doors::SlidingDoor;
use crate::game::streets::player::Player;
use crate::game::streets::using::Usable;
use crate::game::streets::{Appearance, CurrentLevel, Placed, on_foot};
use crate::render::maps::{Mark, PlayerMap};
use crate::world::map::{Explored, Shape};
use crate::world::player::{Button, DEFAULT_EYE_HEIGHT};

const SURVEY_TICKS: u32 = 10;
const BLINKS_PER_SECOND: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    let is_due = |clock: Res<Clock>| clock.ticks % SURVEY_TICKS == 1;
    app.add_systems(
        FixedUpdate,
        (fold_or_unfold.run_if(pressed(Button::Map)), survey.run_if(is_due))
            .in_set(Tick::React)
            .run_if(on_foot),
    );
}

#[derive(Component, Default)]
pub struct HeldMap {
    pub is_open: bool,
}

/// A run condition.
pub fn is_folded(maps: Query<&HeldMap>) -> bool {
    maps.iter().all(|map| !map.is_open)
}

fn fold_or_unfold(mut maps: Query<&mut HeldMap>) {
    for mut map in &mut maps {
        map.is_open = !map.is_open;
    }
}

fn survey(
    level: Res<CurrentLevel>,
    journey: Res<Journey>,
    players: Query<&Placed, With<Player>>,
    mut atlas: ResMut<Atlas>,
) {
    for player in &players {
        let eye = player.now.position + Vec3::Z * DEFAULT_EYE_HEIGHT;
        atlas.entry(journey.file.clone()).or_default().look_around(eye, &level.grid);
    }
}

pub fn draw_map(
    (level, journey, atlas, clock): (Res<CurrentLevel>, Res<Journey>, Res<Atlas>, Res<Clock>),
    goal: CurrentGoal,
    players: Query<(&Placed, &HeldMap)>,
    things: Query<(&Placed, &Present, &Appearance, Has<SlidingDoor>, Option<&Usable>)>,
    mut screen: ResMut<Framebuffer>,
) {
    let Some((player, _)) = players.iter().find(|(_, map)| map.is_open) else { return };
    let present = things.iter().filter(|(_, present, ..)| present.0);
    let marks = present.filter_map(|(placed, _, figure, is_door, usable)| match figure.shape {
        _ if is_door => Some(Mark::Door(placed.now)),
        Shape::Partition(_) => Some(Mark::Fence(placed.now)),
        _ => usable?.name.as_ref().map(|_| Mark::Person(placed.now.position.truncate())),
    });
    let goal = goal.get().and_then(|goal| goal.place).map(Mark::Goal);
    let blank = Explored::default();
    let chart = PlayerMap {
        grid: &level.grid,
        explored: atlas.get(&journey.file).unwrap_or(&blank),
        player: player.now,
    };
    chart.draw(marks.chain(goal), (clock.seconds() * BLINKS_PER_SECOND).fract() < 0.5, &mut screen);
}
