//! The game without a window, stepped by hand: what the commands that need no display run.
//!
//! A command is outside every schedule, so it reads its results with `run_system_once`.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::plugins::game_plugin;
use crate::audio::{SAMPLES_PER_TICK, Stereo};
use crate::canvas::{Colour, Frame};
use crate::formats::load::ContentSource;
use crate::formats::ron::Diagnostic;
use crate::game::audio::SharedMixer;
use crate::game::display::Framebuffer;
use crate::game::input::TickInput;
use crate::game::scene::{
    Content, CurrentGame, Interlude, Intro, LoadReport, NewGame, SceneFile, StartOptions, StoryFlags,
};
use crate::game::schedule::{DrawScene, Menu, Mode};
use crate::game::story::{CurrentGoal, GoalBanner, SaveData};
use crate::game::streets::{CurrentLevel, InterpolatedPose, Player, StreetCamera};
use crate::game::turntable::OrbitCamera;
use crate::game::workbench::Inspector;
use crate::platform::files::TriedPath;
use crate::world::math::{Array2, Pose};
use crate::world::player::Input;
use crate::world::save::Save;
use crate::world::story::{Count, Origin};

pub struct Headless(pub(super) App);

/// The state of a run.
pub struct Progress {
    /// The player's pose, or on the turntable only the camera's angle.
    pub pose: Pose,
    pub file: Origin,
    pub flags: Vec<String>,
    pub counters: BTreeMap<String, Count>,
    pub goal: Option<String>,
    pub saying: Option<String>,
    pub answers: Vec<String>,
    /// The goal or the hint that is at the top of the screen.
    pub banner: Option<String>,
    pub finished: bool,
}

impl Headless {
    pub fn new(file: SceneFile, options: StartOptions, content: &ContentSource) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), game_plugin));
        app.insert_resource(Content(content.clone()));
        // Real time stands still, so the only ticks are those asked for.
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        app.world.send_event(NewGame { file, options, intro: Intro::Skip });
        app.update();
        Self(app)
    }

    /// Stops the story, as it is behind the title screen. Everything else still moves.
    pub fn stop_story(&mut self) {
        self.0.insert_resource(State::new(Menu::Title));
    }

    pub fn tick(&mut self, input: Input) {
        self.0.world.resource_mut::<TickInput>().advance(input);
        self.0.world.run_schedule(FixedUpdate);
    }

    /// Runs a whole frame, and gives its picture.
    pub fn frame(&mut self) -> &Frame {
        self.0.update();
        self.0.world.resource::<Framebuffer>()
    }

    /// The next tick's worth of sound.
    pub fn listen(&mut self) -> [Stereo; SAMPLES_PER_TICK] {
        let mut samples = [Stereo::ZERO; SAMPLES_PER_TICK];
        self.0.world.resource::<SharedMixer>().lock().fill(&mut samples);
        samples
    }

    /// The paths and problems of each file that the game has loaded since the last call, as a `Go` does.
    pub fn further_loads(&mut self) -> Vec<(Vec<TriedPath>, Vec<Diagnostic>)> {
        let mut loads = self.0.world.resource_mut::<Events<LoadReport>>();
        loads.drain().map(|load| (load.tried, load.diagnostics)).collect()
    }

    /// Draws the scene without the HUD, and without moving the camera.
    pub fn draw_scene(&mut self) -> &Frame {
        self.0.world.run_schedule(DrawScene);
        self.0.world.resource::<Framebuffer>()
    }

    /// Moves the camera, and nothing else, to look from `pose`. The turntable takes only its angle.
    pub fn look_from(&mut self, pose: Pose) {
        let world = &mut self.0.world;
        for mut camera in world.query::<&mut StreetCamera>().iter_mut(world) {
            (camera.eye, camera.heading) = (pose.position, pose.angle);
        }
        for mut camera in world.query::<&mut OrbitCamera>().iter_mut(world) {
            camera.view.angle = pose.angle;
        }
    }

    /// The whole level from above, or `None` on the turntable.
    pub fn plan(&mut self) -> Option<Array2<Colour>> {
        self.is_on_foot().then(|| self.0.world.run_system_once(|inspector: Inspector| inspector.whole_plan()))
    }

    pub fn progress(&mut self) -> Progress {
        self.0.world.run_system_once(progress)
    }

    /// `None` unless a level has been played.
    pub fn save(&mut self) -> Option<Save> {
        self.0.world.run_system_once(|game: SaveData| game.save())
    }

    fn is_on_foot(&self) -> bool {
        *self.0.world.resource::<State<Mode>>().get() == Mode::Streets
    }
}

fn progress(
    (game, flags, interlude): (Res<CurrentGame>, Res<StoryFlags>, Res<Interlude>),
    (goal, banner, level): (CurrentGoal, Res<GoalBanner>, CurrentLevel),
    players: Query<&InterpolatedPose, With<Player>>,
    cameras: Query<&OrbitCamera>,
) -> Progress {
    let orbits = cameras.iter().map(|camera| Pose { angle: camera.orbit.view.angle, ..default() });
    let counters = level.get().into_iter().flat_map(|level| &level.story.counters);
    let offered = interlude.choice().into_iter().flat_map(|choice| &choice.offered);
    Progress {
        pose: players.iter().map(|placed| placed.now).chain(orbits).next().unwrap_or_default(),
        file: game.file.clone(),
        flags: flags.names().map(String::from).collect(),
        counters: counters.map(|counter| (counter.flag.0.to_string(), flags.sum(&counter.parts))).collect(),
        goal: goal.text().map(|text| text.to_string()),
        saying: interlude.speech().map(|speech| speech.text.to_string()),
        answers: offered.map(|(_, text)| text.to_string()).collect(),
        banner: banner.shown.as_ref().map(|shown| shown.text.to_string()),
        finished: game.finished,
    }
}
