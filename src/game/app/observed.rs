//! Lets the solver play the headless game, and see what a player could.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::headless::Headless;
use crate::game::scene::{CurrentGame, Interlude, StoryFlags};
use crate::game::story::InReach;
use crate::game::streets::{
    Cutaway, Entrance, HeldTorch, InterpolatedPose, Mover, Moving, PlayerBody, PlayerHead, Present,
    SlidingDoor, ThingIndex,
};
use crate::world::player::Input;
use crate::world::proof::{Observation, ObservedGame, ObservedPlayer, ObservedQuestion, ObservedThing};

impl ObservedGame for Headless {
    fn tick(&mut self, input: Input) {
        Self::tick(self, input);
    }

    fn observe(&mut self) -> Observation {
        self.0.world.run_system_once(observe)
    }
}

fn observe(
    (game, flags): (Res<CurrentGame>, Res<StoryFlags>),
    (interlude, cutaway, in_reach): (Res<Interlude>, Res<Cutaway>, Res<InReach>),
    players: Query<(&InterpolatedPose, &PlayerHead, &PlayerBody, &Entrance, &HeldTorch)>,
    movers: Query<&InterpolatedPose, With<Mover>>,
    indices: Query<&ThingIndex>,
    things: Query<
        (&ThingIndex, &InterpolatedPose, &Present, Option<&SlidingDoor>),
        Or<(With<Moving>, With<SlidingDoor>)>,
    >,
) -> Observation {
    let player = players.get_single().ok().map(|(pose, head, body, entrance, torch)| ObservedPlayer {
        aim: head.aim(pose.now),
        entrance: entrance.0.position,
        airborne: body.airborne,
        is_held: interlude.is_on() || cutaway.is_on(),
        torch_on: torch.on,
        in_reach: in_reach.0.and_then(|entity| Some(indices.get(entity).ok()?.0)),
    });
    let things = things.iter().filter(|(_, _, present, _)| present.0).map(|(index, pose, _, door)| {
        (index.0, ObservedThing { pose: pose.now, door: door.map(|door| **door) })
    });
    Observation {
        file: game.file.clone(),
        flags: flags.0.clone(),
        finished: game.finished,
        player,
        things: things.collect(),
        is_any_mover_under_way: movers.iter().any(|pose| pose.now != pose.before),
        question: interlude.choice().filter(|choice| choice.ticks_shown > 0).map(|choice| ObservedQuestion {
            text: choice.question.text.clone(),
            offered: choice.offered.iter().map(|&(index, _)| index).collect(),
            cursor: choice.cursor,
        }),
    }
}
