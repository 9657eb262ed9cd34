//! Moves lifts, platforms, companions and mirrors to where the flags want them. `world::level::moves` says where.

use bevy::prelude::*;

use super::riding::would_run_over;
use crate::game::scene::{Interlude, StoryFlags};
use crate::game::schedule::{MoveStep, on_foot};
use crate::game::streets::components::{
    Appearance, InterpolatedPose, Mover, PlacedAt, Present, Solid, Spin, Walker,
};
use crate::game::streets::player::{PlayerBody, Riding};
use crate::world::level::Destination;
use crate::world::map::Shape;
use crate::world::math::Pose;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (make_moves, follow_player).chain().in_set(MoveStep::Movers).run_if(on_foot),
    );
}

fn make_moves(
    (flags, interlude): (Res<StoryFlags>, Res<Interlude>),
    mut things: Query<(
        (Entity, &Mover, &mut InterpolatedPose, &PlacedAt, &Present),
        (Option<&Appearance>, Has<Solid>, Has<Walker>, Has<Spin>),
    )>,
    players: Query<(&InterpolatedPose, &PlayerBody), Without<Mover>>,
) {
    for ((entity, mover, mut placed, home, present), (figure, is_solid, walks, spins)) in &mut things {
        let target = match mover.moves.current(&flags) {
            Some(destination) => destination.pose(&flags),
            None if walks => None,
            None => Some(Pose { angle: if spins { placed.now.angle } else { home.0.angle }, ..home.0 }),
        };
        let Some(target) = target.filter(|&target| target != placed.now) else { continue };
        let is_sprite = figure.is_some_and(|figure| matches!(figure.shape, Shape::Sprite(_)));
        let pose = mover.moves.advance(placed.now, target, is_sprite);
        if !present.0 {
            *placed = InterpolatedPose::at(target);
        } else if !(is_sprite && interlude.is_spoken_by(entity)
            || would_run_over(figure.filter(|_| is_solid), (placed.now, pose), players.iter()))
        {
            placed.now = pose;
        }
    }
}

fn follow_player(
    flags: Res<StoryFlags>,
    mut things: Query<(&mut Mover, &mut InterpolatedPose)>,
    players: Query<(&InterpolatedPose, &PlayerBody, &Riding), Without<Mover>>,
) {
    let Ok((player, body, riding)) = players.get_single() else { return };
    for (mut mover, mut placed) in &mut things {
        let Mover { moves, trail } = &mut *mover;
        match moves.current(&flags) {
            Some(Destination::Player) if riding.0 => {
                placed.now = trail.ride_along(placed.now, player.now.position)
            }
            Some(Destination::Player) if body.airborne => {}
            Some(Destination::Player) => {
                placed.now = trail.follow(placed.now, player.now.position, moves.cells_per_second)
            }
            _ => *trail = default(),
        }
    }
}
