//! The use key: finds what is in reach, and works it.

use bevy::prelude::*;

use super::conditions::Present;
use super::doors::{Locked, SlidingDoor};
use super::interlude::is_free;
use super::player::Player;
use super::scripts::Scripts;
use super::{Appearance, CurrentLevel, Placed, on_foot};
use crate::audio::Spatial;
use crate::game::controls::pressed;
use crate::game::schedule::Tick;
use crate::game::speakers::Speakers;
use crate::world::physics::UseTarget;
use crate::world::player::Button;
use crate::world::sound::Cue;
use crate::world::story::Interaction;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InReach>().add_systems(
        FixedUpdate,
        (find_what_is_in_reach, use_it.run_if(pressed(Button::Use)).run_if(is_free))
            .chain()
            .in_set(Tick::Tell)
            .run_if(on_foot),
    );
}

#[derive(Component, Deref)]
pub struct Usable(pub Interaction);

/// What the use key would act on.
#[derive(Resource, Default)]
pub struct InReach(pub Option<Entity>);

fn find_what_is_in_reach(
    level: Res<CurrentLevel>,
    players: Query<&Placed, With<Player>>,
    usables: Query<
        (Entity, &Placed, &Present, Option<&Appearance>, Option<(&SlidingDoor, &Locked)>),
        Or<(With<Usable>, With<SlidingDoor>)>,
    >,
    mut in_reach: ResMut<InReach>,
) {
    let Ok(player) = players.get_single() else { return };
    let by_hand = usables.iter().filter(|(_, _, present, _, door)| {
        present.0 && door.is_none_or(|(door, locked)| locked.now || !door.automatic)
    });
    let efforts = by_hand.filter_map(|(entity, placed, _, figure, _)| {
        let target = UseTarget::new(placed.now.position, figure.map(|figure| &**figure));
        Some((entity, target.effort_from(player.now, &level.grid)?))
    });
    in_reach.0 = efforts.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(entity, _)| entity);
}

pub fn use_it(
    in_reach: Res<InReach>,
    usables: Query<&Usable>,
    mut doors: Query<(&mut SlidingDoor, &Locked)>,
    mut scripts: Scripts,
    speakers: Speakers,
) {
    let Some(entity) = in_reach.0 else { return };
    if let Ok(usable) = usables.get(entity) {
        scripts.start(entity, &usable.actions, usable.name.clone());
    }
    match doors.get_mut(entity) {
        Ok((_, locked)) if locked.is_mute() => speakers.cue(Cue::Locked, Spatial::CENTRED),
        Ok((_, locked)) if locked.now => scripts.start(entity, &locked.lock.refusal, None),
        Ok((mut door, _)) => door.toggle(),
        Err(_) => {}
    }
}
