//! Runs lists of actions, and starts their effects.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::notice::Notice;
use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::scene::{CurrentGame, FadeIn, Interlude, NewGame, StoryFlags, despawn_all, is_free};
use crate::game::schedule::{Load, LoadScene, StoryStep};
use crate::game::streets::PlayerBody;
use crate::world::save::WaitingScript;
use crate::world::sound::Cue;
use crate::world::story::{Actions, Effect, Script, Speech};

const LINES_A_BOX: usize = 4;
const LINES_OF_ENDING: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, run_scripts.in_set(StoryStep::Scripts).run_if(is_free)).add_systems(
        LoadScene,
        (despawn_all::<RunningScript>, clear_effects, resume_saved_scripts)
            .in_set(Load::EndOldGame)
            .run_if(on_event::<NewGame>()),
    );
}

/// A list of actions in progress. Its entity is not `InLevel`, so neither a reload nor a `Go` cuts it short.
#[derive(Component)]
pub struct RunningScript {
    script: Script,
    source: Entity,
    name: Option<Arc<str>>,
}

impl RunningScript {
    /// `None` unless the script is in a `Wait`.
    pub fn as_waiting(&self) -> Option<WaitingScript> {
        self.script
            .is_waiting()
            .then(|| WaitingScript { script: self.script.clone(), name: self.name.clone() })
    }
}

#[derive(SystemParam)]
pub struct Scripts<'w, 's> {
    commands: Commands<'w, 's>,
    running: Query<'w, 's, &'static RunningScript>,
}

impl Scripts<'_, '_> {
    /// Does nothing while a script that `source` started is still running.
    pub fn start(&mut self, source: Entity, actions: &Actions, name: Option<Arc<str>>) {
        if self.running.iter().all(|running| running.source != source) {
            self.commands.spawn(RunningScript { script: Script::new(actions.clone()), source, name });
        }
    }
}

/// A run condition: the player is on the ground, and not in the middle of a conversation or a `Go`.
/// The last line of a list may still be on screen, since nothing follows it.
pub fn is_at_rest(
    interlude: Res<Interlude>,
    scripts: Query<&RunningScript>,
    bodies: Query<&PlayerBody>,
) -> bool {
    !matches!(*interlude, Interlude::Leaving { .. })
        && scripts.iter().all(|running| running.script.is_done() || running.script.is_waiting())
        && bodies.iter().all(|body| !body.airborne)
}

fn resume_saved_scripts(mut commands: Commands, mut new_games: EventReader<NewGame>) {
    let save = new_games.read().last().and_then(|new_game| new_game.file.save.as_ref());
    for WaitingScript { script, name } in save.iter().flat_map(|save| save.checkpoint.waiting.clone()) {
        commands.spawn(RunningScript { script, source: Entity::PLACEHOLDER, name });
    }
}

fn clear_effects(mut interlude: ResMut<Interlude>, mut notice: ResMut<Notice>, mut fade: ResMut<FadeIn>) {
    (*interlude, *notice, *fade) = default();
}

fn run_scripts(
    mut commands: Commands,
    mut scripts: Query<(Entity, &mut RunningScript)>,
    (mut flags, mut game): (ResMut<StoryFlags>, ResMut<CurrentGame>),
    (mut interlude, mut notice): (ResMut<Interlude>, ResMut<Notice>),
    audio: SoundPlayer,
) {
    for (entity, mut running) in &mut scripts {
        running.script.count_tick();
        while let Some(effect) = (!interlude.is_on()).then(|| running.script.run(&mut flags)).flatten() {
            match effect {
                Effect::Receive(name) => {
                    notice.show(format!("You have {name}"));
                    audio.cue(Cue::Item, Spatial::CENTRED);
                }
                Effect::Play(sound) => audio.play(&sound, Spatial::CENTRED, 0.0),
                Effect::Say(text) => {
                    let (speaker, name) = (running.source, running.name.clone());
                    *interlude = Interlude::Line { speech: Speech::new(text, LINES_A_BOX), speaker, name };
                }
                Effect::Go(link) => *interlude = Interlude::Leaving { link, ticks: 0 },
                Effect::Finish(text) => {
                    game.finished = true;
                    *interlude = Interlude::Ending(Speech::new(text, LINES_OF_ENDING));
                }
            }
        }
        if running.script.is_done() {
            commands.entity(entity).despawn();
        }
    }
}
