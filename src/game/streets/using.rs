//! The use key: finds what is in reach, and works it.

use bevy::prelude::*;

use super::doors::SlidingDoor;
use super::player::Player;
use super::{Appearance, CurrentLevel, LevelFlags, Placed, on_foot};
use crate::game::controls::pressed;
use crate::game::schedule::Tick;
use crate::world::{Action, Button, Target};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InReach>().add_systems(
        FixedUpdate,
        (find_what_is_in_reach, use_it.run_if(pressed(Button::Use)))
            .chain()
            .in_set(Tick::React)
            .run_if(on_foot),
    );
}

#[derive(Component)]
pub(super) struct OnUse(pub Vec<Action>);

/// What the use key would act on.
#[derive(Resource, Default)]
pub(super) struct InReach(pub Option<Entity>);

fn find_what_is_in_reach(
    level: Res<CurrentLevel>,
    players: Query<&Placed, With<Player>>,
    usables: Query<
        (Entity, &Placed, Option<&Appearance>, Option<&SlidingDoor>),
        Or<(With<OnUse>, With<SlidingDoor>)>,
    >,
    mut in_reach: ResMut<InReach>,
) {
    let Ok(player) = players.get_single() else { return };
    let by_hand = usables.iter().filter(|(.., door)| !door.is_some_and(|door| door.automatic));
    let distances = by_hand.filter_map(|(entity, placed, figure, _)| {
        let (radius, height) = figure.map_or((0.0, 0.0), |figure| (figure.radius(), figure.height));
        let target = Target { base: placed.now.position, radius, height };
        Some((entity, target.distance_from(player.now, &level.grid)?))
    });
    in_reach.0 = distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(entity, _)| entity);
}

pub(super) fn use_it(
    in_reach: Res<InReach>,
    mut usables: Query<(Option<&OnUse>, Option<&mut SlidingDoor>)>,
    mut flags: ResMut<LevelFlags>,
) {
    let Some((on_use, door)) = in_reach.0.and_then(|entity| usables.get_mut(entity).ok()) else { return };
    for action in on_use.iter().flat_map(|on_use| &on_use.0) {
        flags.apply(action);
    }
    if let Some(mut door) = door {
        door.toggle();
    }
}
