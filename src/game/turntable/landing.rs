//! Lands the player on the exhibit, by building a level round its model, and takes them back up.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::exhibit::Exhibit;
use crate::formats::documents::{Document, load_landing};
use crate::game::input::pressed;
use crate::game::scene::{
    Clock, Content, CurrentGame, ExploredMaps, Intro, LevelAsset, LiveScreen, LoadReport, LoadRequest,
    ModelAsset, SceneEntry, SceneHandle, SpawnPoint, ViewRequest, handle_changed,
};
use crate::game::schedule::{Load, LoadScene, Mode, Tick, on_foot, orbiting};
use crate::world::island::{Calendar, Hour};
use crate::world::player::Button;

/// The player lands looking up at the model.
const LANDING_PITCH_DEGREES: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    let has_landed = || on_foot.and_then(any_with_component::<Exhibit>);
    app.add_systems(
        FixedUpdate,
        (land.run_if(orbiting).run_if(not(is_visiting_a_television)), take_off.run_if(has_landed()))
            .chain()
            .in_set(Tick::Land)
            .run_if(pressed(Button::Land)),
    )
    .add_systems(
        LoadScene,
        rebuild_level.in_set(Load::Landing).run_if(has_landed()).run_if(handle_changed::<ModelAsset>),
    );
}

/// A television that a level leads to is for watching. It is not a place.
fn is_visiting_a_television(
    game: Res<CurrentGame>,
    televisions: Query<(), (With<Exhibit>, With<LiveScreen>)>,
) -> bool {
    game.way_back.is_some() && !televisions.is_empty()
}

#[derive(SystemParam)]
struct LandingBuilder<'w, 's> {
    exhibits: Query<'w, 's, &'static Handle<ModelAsset>>,
    models: Res<'w, Assets<ModelAsset>>,
    clock: Res<'w, Clock>,
    content: Res<'w, Content>,
    reports: EventWriter<'w, LoadReport>,
}

impl LandingBuilder<'_, '_> {
    /// The exhibit as terrain, under the sky of the current hour. `None` if that hour's file is bad.
    fn build(&mut self) -> Option<LevelAsset> {
        let model = self.models.get(self.exhibits.get_single().ok()?)?;
        let calendar = Calendar::after(self.clock.seconds());
        let hour = if model.sea.is_some() { calendar.hour.for_threshold(0.5) } else { Hour::Day };
        let (document, report) =
            LoadReport::split(LoadRequest::Landing(hour), load_landing(hour, &self.content));
        self.reports.send(report);
        let Document::Level(setting) = document? else { return None };
        Some(LevelAsset(setting.around(model, calendar.season.for_threshold(0.5))))
    }
}

fn land(
    mut builder: LandingBuilder,
    (game, mut maps): (Res<CurrentGame>, ResMut<ExploredMaps>),
    mut levels: ResMut<Assets<LevelAsset>>,
    (mut entry, mut mode): (ResMut<SceneEntry>, ResMut<NextState<Mode>>),
) {
    let Some(level) = builder.build() else { return };
    // The explored map may be of another island from the same recipe.
    maps.remove(&game.file);
    *entry = SceneEntry {
        scene: SceneHandle::Level(levels.add(level)),
        view: ViewRequest { pitch: Some(LANDING_PITCH_DEGREES), ..game.lasting_view },
        intro: Intro::Skip,
        spawn: SpawnPoint::Start,
    };
    mode.set(Mode::Streets);
}

fn take_off(mut mode: ResMut<NextState<Mode>>) {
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
