//! Runs lists of actions, and starts their effects.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::notice::{Notice, Notices};
use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::scene::{Choice, CurrentGame, FadeIn, Interlude, NewGame, StoryFlags, despawn_all, is_free};
use crate::game::schedule::{Load, LoadScene, StoryStep};
use crate::game::streets::{CurrentLevel, Cutaway, PlayerBody, Present, SpeakerName};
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
    pub script: Script,
    /// What started it.
    source: Entity,
    /// Who speaks its lines, and under what name.
    speaker: Entity,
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
        if !actions.is_empty() && self.running.iter().all(|running| running.source != source) {
            self.commands.spawn(RunningScript {
                script: Script::new(actions.clone()),
                source,
                speaker: source,
                name,
            });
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
        && interlude.choice().is_none()
        && scripts.iter().all(|running| running.script.is_done() || running.script.is_waiting())
        && bodies.iter().all(|body| !body.airborne)
}

fn resume_saved_scripts(mut commands: Commands, mut new_games: EventReader<NewGame>) {
    let save = new_games.read().last().and_then(|new_game| new_game.file.save.as_ref());
    for WaitingScript { script, name } in save.iter().flat_map(|save| save.checkpoint.waiting.clone()) {
        commands.spawn(RunningScript {
            script,
            source: Entity::PLACEHOLDER,
            speaker: Entity::PLACEHOLDER,
            name,
        });
    }
}

fn clear_effects(mut interlude: ResMut<Interlude>, mut notices: ResMut<Notices>, mut fade: ResMut<FadeIn>) {
    (*interlude, *notices, *fade) = default();
}

fn run_scripts(
    mut commands: Commands,
    mut scripts: Query<(Entity, &mut RunningScript)>,
    mut targets: EffectTargets,
) {
    for (entity, mut running) in &mut scripts {
        running.script.count_tick();
        while let Some(effect) =
            (!targets.interlude.is_on()).then(|| running.script.run(&mut targets.flags)).flatten()
        {
            targets.start(effect, entity, &mut running);
        }
        if running.script.is_done() && targets.interlude.choice().is_none_or(|choice| choice.script != entity)
        {
            commands.entity(entity).despawn();
        }
    }
}

/// All that an effect can touch.
#[derive(SystemParam)]
struct EffectTargets<'w, 's> {
    level: CurrentLevel<'w, 's>,
    speakers: Query<'w, 's, (Entity, &'static SpeakerName, &'static Present)>,
    flags: ResMut<'w, StoryFlags>,
    game: ResMut<'w, CurrentGame>,
    interlude: ResMut<'w, Interlude>,
    notices: ResMut<'w, Notices>,
    cutaway: ResMut<'w, Cutaway>,
    audio: SoundPlayer<'w>,
}

impl EffectTargets<'_, '_> {
    fn start(&mut self, effect: Effect, script: Entity, running: &mut RunningScript) {
        let words = |text: &Arc<str>| self.level.story.fill_in(text, &self.flags);
        let line = |text, choice| Interlude::Line {
            speech: Speech::new(words(text), LINES_A_BOX),
            speaker: running.speaker,
            name: running.name.clone(),
            choice,
        };
        match &effect {
            Effect::Receive(name) => {
                self.notices.add(Notice::Words(format!("You have {name}").into()));
                self.audio.cue(Cue::Item, Spatial::CENTRED);
            }
            Effect::Notice(text) => self.notices.add(Notice::Words(words(text))),
            Effect::Play(sound) => self.audio.play(sound, Spatial::CENTRED, 0.0),
            Effect::Say(text) => *self.interlude = line(text, None),
            Effect::Ask(question) => {
                let allowed = question
                    .answers
                    .iter()
                    .enumerate()
                    .filter(|(_, answer)| self.flags.allow(&answer.condition));
                let offered: Vec<_> = allowed.map(|(index, answer)| (index, words(&answer.text))).collect();
                let choice =
                    Choice { question: question.clone(), offered, cursor: 0, ticks_shown: 0, script };
                *self.interlude =
                    line(&question.text, Some(choice).filter(|choice| !choice.offered.is_empty()));
            }
            Effect::Speaker(name) => {
                let named = self.speakers.iter().find(|(_, own, present)| own.0 == *name && present.0);
                running.speaker = named.map_or(Entity::PLACEHOLDER, |(entity, ..)| entity);
                running.name = Some(name.clone()).filter(|name| !name.is_empty());
            }
            Effect::Glide(view, ticks) => self.cutaway.glide(*view, *ticks, script),
            Effect::Go(link) => *self.interlude = Interlude::Leaving { link: link.clone(), ticks: 0 },
            Effect::Finish(text) => {
                *self.interlude = Interlude::Ending(Speech::new(words(text), LINES_OF_ENDING));
                self.game.finished = true;
            }
        }
    }
}
