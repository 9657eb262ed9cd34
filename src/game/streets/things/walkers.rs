//! Moves people, cats and cars along their routes, and turns what spins or is spoken to. It also stores the
//! previous pose of everything that moves, the player included.

use bevy::prelude::*;

use super::riding::would_run_over;
use crate::game::scene::{Interlude, StoryFlags};
use crate::game::schedule::{MoveStep, Tick, on_foot};
use crate::game::streets::components::{
    Appearance, InterpolatedPose, Mover, Moving, Present, Solid, Spin, Walker,
};
use crate::game::streets::level::CurrentLevel;
use crate::game::streets::player::{Player, PlayerBody};
use crate::world::map::Shape;
use crate::world::math::{Angle, Pose, TICK_SECONDS};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            store_previous_poses.in_set(Tick::Begin),
            (follow_routes, spin, turn_speaker_to_player).chain().in_set(MoveStep::Walkers),
        )
            .run_if(on_foot),
    );
}

fn follow_routes(
    (level, interlude, flags): (CurrentLevel, Res<Interlude>, Res<StoryFlags>),
    mut walkers: Query<(
        Entity,
        &mut Walker,
        &mut InterpolatedPose,
        &Present,
        Option<&Appearance>,
        Has<Solid>,
        Option<&Mover>,
    )>,
    players: Query<(&InterpolatedPose, &PlayerBody), Without<Walker>>,
) {
    for (entity, mut walker, mut placed, present, figure, is_solid, mover) in &mut walkers {
        if !present.0 || interlude.is_spoken_by(entity) || is_making_a_move(mover, &flags) {
            continue;
        }
        let mut route = walker.0.clone();
        let pose = route.advance(placed.now, &level.grid);
        if !would_run_over(figure.filter(|_| is_solid), (placed.now, pose), players.iter()) {
            (walker.0, placed.now) = (route, pose);
        }
    }
}

fn is_making_a_move(mover: Option<&Mover>, flags: &StoryFlags) -> bool {
    mover.is_some_and(|mover| mover.moves.current(flags).is_some())
}

fn spin(flags: Res<StoryFlags>, mut things: Query<(&Spin, &mut InterpolatedPose, Option<&Mover>)>) {
    for (spin, mut placed, _) in things.iter_mut().filter(|(.., mover)| !is_making_a_move(*mover, &flags)) {
        placed.now.angle = placed.now.angle.turned(spin.0 * TICK_SECONDS);
    }
}

fn turn_speaker_to_player(
    interlude: Res<Interlude>,
    mut things: Query<(&mut InterpolatedPose, &Appearance), Without<Player>>,
    players: Query<&InterpolatedPose, With<Player>>,
) {
    let Interlude::Line { speaker, .. } = *interlude else { return };
    let (Ok((mut placed, figure)), Ok(player)) = (things.get_mut(speaker), players.get_single()) else {
        return;
    };
    if let Shape::Sprite(_) = figure.shape {
        let angle = Angle::yaw_facing((player.now.position - placed.now.position).truncate());
        *placed = InterpolatedPose::at(Pose { angle, ..placed.now });
    }
}

fn store_previous_poses(mut moving: Query<&mut InterpolatedPose, With<Moving>>) {
    for mut placed in &mut moving {
        placed.before = placed.now;
    }
}
