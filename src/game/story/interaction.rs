//! The use key: finds the door or thing in reach, and uses it.

use bevy::prelude::*;

use super::scripts::Scripts;
use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::input::pressed;
use crate::game::scene::StoryFlags;
use crate::game::schedule::StoryStep;
use crate::game::streets::{
    Appearance, CurrentLevel, InterpolatedPose, Locked, Mover, Player, PlayerHead, Present, SlidingDoor,
    Usable, has_control,
};
use crate::world::physics::{UseTarget, choose_target};
use crate::world::player::Button;
use crate::world::sound::Cue;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InReach>().add_systems(
        FixedUpdate,
        (find_what_is_in_reach, use_target.run_if(pressed(Button::Use)).run_if(has_control))
            .chain()
            .in_set(StoryStep::Use),
    );
}

/// What the use key would act on.
#[derive(Resource, Default)]
pub struct InReach(pub Option<Entity>);

fn find_what_is_in_reach(
    level: CurrentLevel,
    players: Query<(&InterpolatedPose, &PlayerHead), With<Player>>,
    usables: Query<
        (Entity, &InterpolatedPose, &Present, Option<&Appearance>, Option<(&SlidingDoor, &Locked)>),
        Or<(With<Usable>, With<SlidingDoor>)>,
    >,
    (movers, flags): (Query<&Mover>, Res<StoryFlags>),
    mut in_reach: ResMut<InReach>,
) {
    let Ok((player, head)) = players.get_single() else { return };
    let (mut doors, mut targets) = (Vec::new(), Vec::new());
    for (entity, placed, _, figure, door) in usables.iter().filter(|(_, _, present, ..)| present.0) {
        let target = UseTarget::new(placed.now.position, figure.map(|figure| &**figure));
        // Turning a target takes trigonometry. A door is kept at any distance, since it may be in the way.
        if door.is_none() && !target.is_near(player.now.position) {
            continue;
        }
        let target =
            target.with_yaw(placed.now.angle).with_openness(door.map_or(0.0, |(door, _)| door.openness()));
        doors.extend(door.map(|_| target));
        // An automatic door needs no key press, unless it is locked.
        if door.is_none_or(|(door, locked)| locked.now || !door.automatic) {
            targets.push((entity, target));
        }
    }
    // A companion is always at hand, so it takes the key only when nothing else does.
    let follows =
        |(entity, _): &(Entity, _)| movers.get(*entity).is_ok_and(|mover| mover.moves.is_following(&flags));
    let (companions, others): (Vec<_>, Vec<_>) = targets.into_iter().partition(follows);
    let choose = |targets| choose_target(head.aim(player.now), &level.grid, &doors, targets);
    in_reach.0 = choose(others).or_else(|| choose(companions));
}

fn use_target(
    in_reach: Res<InReach>,
    usables: Query<&Usable>,
    mut doors: Query<(&mut SlidingDoor, &Locked)>,
    mut scripts: Scripts,
    audio: SoundPlayer,
) {
    let Some(entity) = in_reach.0 else { return };
    if let Ok(usable) = usables.get(entity) {
        scripts.start(entity, &usable.actions, usable.name.clone());
    }
    match doors.get_mut(entity) {
        Ok((_, locked)) if locked.rattles() => audio.cue(Cue::Locked, Spatial::CENTRED),
        Ok((_, locked)) if locked.now => scripts.start(entity, &locked.lock.refusal, None),
        Ok((mut door, _)) => door.toggle(),
        Err(_) => {}
    }
}
