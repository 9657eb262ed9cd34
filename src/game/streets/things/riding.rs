//! Carries the player on whatever moves under them, and keeps anything else from running them over.

use bevy::prelude::*;

use crate::game::schedule::{MoveStep, on_foot};
use crate::game::streets::components::{Appearance, InterpolatedPose, Mover, Present, Solid, Walker};
use crate::game::streets::debug_view::is_flying;
use crate::game::streets::player::{Colliders, Player, PlayerBody, Riding};
use crate::world::map::Figure;
use crate::world::math::Pose;
use crate::world::physics::{Collider, carry};

type Carriers = (Or<(With<Walker>, With<Mover>)>, With<Solid>, Without<Player>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        carry_player.in_set(MoveStep::Riding).run_if(on_foot).run_if(not(is_flying)),
    );
}

/// Whether a `solid` thing must wait, rather than go `from` one pose `to` another.
pub fn would_run_over<'a>(
    solid: Option<&Appearance>,
    (from, to): (Pose, Pose),
    mut players: impl Iterator<Item = (&'a InterpolatedPose, &'a PlayerBody)>,
) -> bool {
    solid.is_some_and(|figure| {
        players.any(|(player, body)| {
            collider(figure, to).overlaps(player.now.position, body.height())
                && !collider(figure, from).is_ridden_by(player.now.position, body)
        })
    })
}

fn collider(figure: &Figure, pose: Pose) -> Collider<'_> {
    Collider { figure, pose, openness: 0.0 }
}

fn carry_player(
    mut things: ParamSet<(
        Query<(Entity, &Appearance, &mut InterpolatedPose, &Present), Carriers>,
        Colliders,
    )>,
    mut players: Query<(&mut InterpolatedPose, &PlayerBody, &mut Riding), With<Player>>,
) {
    let Ok((mut player, body, mut riding)) = players.get_single_mut() else { return };
    let ridden = things.p0().iter().find_map(|(entity, figure, &placed, present)| {
        let has_moved = present.0 && placed.now != placed.before;
        (has_moved && collider(figure, placed.before).is_ridden_by(player.now.position, body))
            .then_some((entity, placed))
    });
    riding.0 = ridden.is_some();
    let Some((entity, InterpolatedPose { before, now })) = ridden else { return };
    let carried = carry(player.now, body, (before, now), &things.p1().collision_world());
    if let Some(pose) = carried {
        player.now = pose;
    } else if let Ok((.., mut placed, _)) = things.p0().get_mut(entity) {
        placed.now = before;
    }
}
