//! The game without a window, stepped by hand: what `render`, `replay` and `bench` run.

use bevy::ecs::system::Command;
use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::assets::{AlsoLoaded, ContentFolder, Intro};
use super::controls::Controls;
use super::journey::{Begin, Journey, SaveGame, SceneFile, StartOptions, StoryFlags};
use super::schedule::{DrawScene, Mode};
use super::screen::Framebuffer;
use super::speakers::SharedMixer;
use super::streets;
use super::streets::{CurrentGoal, Inspector, Interlude, Placed, Player, StreetCamera};
use super::turntable::OrbitCamera;
use crate::audio::{SAMPLES_PER_TICK, Stereo};
use crate::canvas::{Colour, Frame};
use crate::formats::load::ContentSource;
use crate::formats::ron::Diagnostic;
use crate::platform::files::TriedPath;
use crate::world::math::{Array2, Pose};
use crate::world::player::Input;
use crate::world::story::{Origin, Save};

pub struct Headless(App);

/// How a run stands.
pub struct Progress {
    /// The player's, or on the turntable just its angle.
    pub pose: Pose,
    pub file: Origin,
    pub flags: Vec<String>,
    pub goal: Option<Arc<str>>,
    pub saying: Option<Arc<str>>,
    pub finished: bool,
}

impl Headless {
    pub fn new(opened: SceneFile, start: StartOptions, content: &ContentSource) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), super::plugin));
        app.insert_resource(ContentFolder(content.clone()));
        // Real time stands still, so the only ticks are those asked for.
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        Begin(opened, start, Intro::Skip).apply(&mut app.world);
        app.update();
        Self(app)
    }

    pub fn tick(&mut self, input: Input) {
        self.0.world.resource_mut::<Controls>().advance(input);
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

    /// The files that the game has loaded by itself since it was last asked, and their problems.
    pub fn further_loads(&mut self) -> Vec<(Vec<TriedPath>, Vec<Diagnostic>)> {
        let mut loads = self.0.world.resource_mut::<Events<AlsoLoaded>>();
        loads.drain().map(|load| (load.tried, load.diagnostics)).collect()
    }

    /// Runs the scene's drawing systems alone.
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
        if self.is_on_foot() {
            self.0.world.run_schedule(streets::CastShadows);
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
        self.0.world.run_system_once(|game: SaveGame| game.save())
    }

    fn is_on_foot(&self) -> bool {
        *self.0.world.resource::<State<Mode>>().get() == Mode::Streets
    }
}

fn progress(
    (journey, flags, interlude): (Res<Journey>, Res<StoryFlags>, Res<Interlude>),
    goal: CurrentGoal,
    players: Query<&Placed, With<Player>>,
    cameras: Query<&OrbitCamera>,
) -> Progress {
    let orbits = cameras.iter().map(|camera| Pose { angle: camera.orbit.view.angle, ..default() });
    Progress {
        pose: players.iter().map(|placed| placed.now).chain(orbits).next().unwrap_or_default(),
        file: journey.file.clone(),
        flags: flags.names().map(String::from).collect(),
        goal: goal.get().map(|goal| goal.text.clone()),
        saying: interlude.speech().map(|speech| speech.text.clone()),
        finished: journey.finished,
    }
}
