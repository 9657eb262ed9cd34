//! Lands the player on the exhibit, in the level of its visit or one built round its voxels, and takes them back up.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::exhibit::Exhibit;
use super::time_of_day::TimeOfDay;
use crate::formats::documents::load_landing;
use crate::game::input::{TickInput, pressed};
use crate::game::scene::{
    Content, CurrentGame, ExploredMaps, Intro, LevelAsset, LiveScreen, LoadReport, LoadRequest, ModelAsset,
    SceneEntry, SceneHandle, SpawnPoint, StoryFlags, ViewRequest, handle_changed,
};
use crate::game::schedule::{Load, LoadScene, Mode, MoveStep, Tick, on_foot, orbiting};
use crate::world::island::Hour;
use crate::world::level::Level;
use crate::world::math::{Angle, TICKS_PER_SECOND};
use crate::world::player::Button;
use crate::world::story::Flag;
use crate::world::voxel::{LandingPlace, Model, Visit};

/// How far up the player looks on landing. Among a model's own voxels it is farther, since they stand close.
const LANDING_PITCH_DEGREES: f32 = 14.0;
const VISIT_PITCH_DEGREES: f32 = 5.0;
const CHOICE_SHOWN_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    let has_landed = || on_foot.and_then(any_with_component::<Exhibit>);
    app.add_systems(
        FixedUpdate,
        (land.run_if(orbiting).run_if(not(is_visiting_a_television)), take_off.run_if(has_landed()))
            .chain()
            .in_set(Tick::Land)
            .run_if(pressed(Button::Land)),
    )
    .add_systems(FixedUpdate, choose_place.in_set(MoveStep::Turntable).run_if(orbiting))
    .add_systems(OnExit(Mode::Turntable), hide_choice)
    .add_systems(
        LoadScene,
        (prepare_visit, rebuild_level.run_if(has_landed()))
            .chain()
            .in_set(Load::Landing)
            .run_if(handle_changed::<ModelAsset>),
    );
}

/// Where on the exhibit the player will land.
#[derive(Component, Default)]
pub struct LandingChoice {
    presses: usize,
    /// How much longer the screen points it out.
    pub ticks_shown: u32,
}

impl LandingChoice {
    pub fn place<'a>(&self, model: &'a Model) -> Option<&'a LandingPlace> {
        model.visit.as_ref().map(|visit| &visit.landings[self.presses % visit.landings.len()])
    }
}

fn prepare_visit(
    mut commands: Commands,
    (models, mut flags): (Res<Assets<ModelAsset>>, ResMut<StoryFlags>),
    exhibits: Query<(Entity, &Handle<ModelAsset>, Has<LandingChoice>)>,
    mode: Res<State<Mode>>,
) {
    for (entity, handle, has_choice) in &exhibits {
        // On foot the choice stands, or a reload would turn the sky.
        if !has_choice || *mode.get() == Mode::Turntable {
            commands.entity(entity).insert(LandingChoice::default());
        }
        let visit = models.get(handle).and_then(|model| model.visit.as_ref());
        visit.into_iter().flat_map(|visit| &visit.done).for_each(|flag| flags.set(flag, true));
    }
}

fn choose_place(
    (input, models): (Res<TickInput>, Res<Assets<ModelAsset>>),
    mut choices: Query<(&Handle<ModelAsset>, &mut LandingChoice)>,
) {
    for (handle, mut choice) in &mut choices {
        choice.ticks_shown = choice.ticks_shown.saturating_sub(1);
        if input.pressed(Button::Use) && models.get(handle).is_some_and(|model| model.visit.is_some()) {
            *choice = LandingChoice { presses: choice.presses + 1, ticks_shown: CHOICE_SHOWN_TICKS };
        }
    }
}

fn hide_choice(mut choices: Query<&mut LandingChoice>) {
    choices.iter_mut().for_each(|mut choice| choice.ticks_shown = 0);
}

/// A run condition: a level led to this television, which can be watched but not landed on.
fn is_visiting_a_television(
    game: Res<CurrentGame>,
    televisions: Query<(), (With<Exhibit>, With<LiveScreen>)>,
) -> bool {
    game.way_back.is_some() && !televisions.is_empty()
}

#[derive(SystemParam)]
struct LandingBuilder<'w, 's> {
    exhibits: Query<'w, 's, (&'static Handle<ModelAsset>, &'static TimeOfDay, &'static LandingChoice)>,
    models: Res<'w, Assets<ModelAsset>>,
    flags: ResMut<'w, StoryFlags>,
    content: Res<'w, Content>,
    reports: EventWriter<'w, LoadReport>,
}

impl LandingBuilder<'_, '_> {
    /// The exhibit on foot, under the sky of the current hour. `None` if a file that it needs is bad.
    fn build(&mut self) -> Option<LevelAsset> {
        let (handle, time, choice) = self.exhibits.get_single().ok()?;
        let (model, calendar) = (self.models.get(handle)?, time.calendar());
        let hour = if model.sea.is_some() { calendar.hour.for_threshold(0.5) } else { Hour::Day };
        let (season, own) =
            (calendar.season.for_threshold(0.5), model.visit.as_ref().map(|visit| &visit.level));
        let request = LoadRequest::Landing(hour, own.cloned());
        let (level, report) = LoadReport::split(request, load_landing(hour, own, &self.content));
        self.reports.send(report);
        let mut level: Level = match choice.place(model) {
            Some(place) => {
                self.flags.set(&Flag(Visit::LAMPS_FLAG.into()), hour.has_lamps_lit());
                level?.visited(model, place, season)
            }
            None => level?.around(model, season),
        };
        // From above, the sun and the moon keep to one side of the screen. They are there on landing too.
        level.environment.turn_sky(Angle::NORTH.turn_to(level.start.angle));
        Some(LevelAsset(level))
    }
}

fn land(
    mut builder: LandingBuilder,
    (game, mut maps): (Res<CurrentGame>, ResMut<ExploredMaps>),
    mut levels: ResMut<Assets<LevelAsset>>,
    (mut entry, mut mode): (ResMut<SceneEntry>, ResMut<NextState<Mode>>),
) {
    let Some(level) = builder.build() else { return };
    let pitch = if level.grid.terrain.is_some() { LANDING_PITCH_DEGREES } else { VISIT_PITCH_DEGREES };
    // The explored map may be of another island from the same recipe.
    maps.remove(&game.file);
    *entry = SceneEntry {
        scene: SceneHandle::Level(levels.add(level)),
        view: ViewRequest { pitch: Some(pitch), ..game.lasting_view },
        intro: Intro::Skip,
        spawn: SpawnPoint::Start,
    };
    mode.set(Mode::Streets);
}

fn take_off(mut mode: ResMut<NextState<Mode>>, mut flags: ResMut<StoryFlags>) {
    flags.set(&Flag(Visit::LAMPS_FLAG.into()), false);
    mode.set(Mode::Turntable);
}

fn rebuild_level(
    mut builder: LandingBuilder,
    handles: Query<&Handle<LevelAsset>>,
    mut levels: ResMut<Assets<LevelAsset>>,
) {
    if let Some((handle, level)) = handles.get_single().ok().zip(builder.build()) {
        levels.insert(handle, level);
    }
}
