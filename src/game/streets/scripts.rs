//! Runs lists of actions, and carries out their effects. `using` and `triggers` start them.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hud::Notice;
use super::interlude::{Interlude, is_free};
use super::on_foot;
use super::player::PlayerBody;
use crate::audio::Spatial;
use crate::game::despawn_all;
use crate::game::journey::{Journey, StoryFlags};
use crate::game::schedule::Tick;
use crate::game::speakers::Speakers;
use crate::world::sound::Cue;
use crate::world::story::{Actions, Effect, Script, Speech};

const LINES_A_BOX: usize = 4;
const LINES_OF_ENDING: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, run_scripts.in_set(Tick::Tell).run_if(on_foot).run_if(is_free));
}

/// It is no part of the level, so neither a reload nor a journey cuts it short.
#[derive(Component)]
pub struct Running {
    script: Script,
    source: Entity,
    name: Option<Arc<str>>,
}

#[derive(SystemParam)]
pub struct Scripts<'w, 's> {
    commands: Commands<'w, 's>,
    running: Query<'w, 's, &'static Running>,
}

impl Scripts<'_, '_> {
    /// Does nothing while `source` has one running already.
    pub fn start(&mut self, source: Entity, actions: &Actions, name: Option<Arc<str>>) {
        if self.running.iter().all(|running| running.source != source) {
            self.commands.spawn(Running { script: Script::new(actions.clone()), source, name });
        }
    }
}

pub fn drop_scripts(world: &mut World) {
    despawn_all::<Running>(world);
    world.insert_resource(Interlude::None);
    world.insert_resource(Notice::default());
}

/// A run condition: a game that was stopped now would lose nothing.
pub fn is_at_rest(interlude: Res<Interlude>, scripts: Query<&Running>, bodies: Query<&PlayerBody>) -> bool {
    !matches!(*interlude, Interlude::Leaving { .. })
        && scripts.iter().all(|running| running.script.is_done())
        && bodies.iter().all(|body| !body.airborne)
}

pub fn run_scripts(
    mut commands: Commands,
    mut scripts: Query<(Entity, &mut Running)>,
    (mut flags, mut journey): (ResMut<StoryFlags>, ResMut<Journey>),
    (mut interlude, mut notice): (ResMut<Interlude>, ResMut<Notice>),
    speakers: Speakers,
) {
    for (entity, mut running) in &mut scripts {
        running.script.count_tick();
        while let Some(effect) = (!interlude.is_on()).then(|| running.script.run(&mut flags)).flatten() {
            match effect {
                Effect::Receive(name) => {
                    notice.show(format!("You have {name}"));
                    speakers.cue(Cue::Item, Spatial::CENTRED);
                }
                Effect::Play(sound) => speakers.play(&sound, Spatial::CENTRED, 0.0),
                Effect::Say(text) => {
                    let (speaker, name) = (running.source, running.name.clone());
                    *interlude = Interlude::Line { speech: Speech::new(text, LINES_A_BOX), speaker, name };
                }
                Effect::Go(link) => *interlude = Interlude::Leaving { link, ticks: 0 },
                Effect::Finish(text) => {
                    journey.finished = true;
                    *interlude = Interlude::Ending(Speech::new(text, LINES_OF_ENDING));
                }
            }
        }
        if running.script.is_done() {
            commands.entity(entity).despawn();
        }
    }
}
