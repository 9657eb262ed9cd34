//! The game without a window, stepped by hand: what `render`, `replay` and `bench` run.

use std::time::Duration;

use bevy::ecs::system::Command;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::assets::{Arrival, ContentFolder, Intro, Playable, Show, ViewRequest};
use super::controls::Controls;
use super::schedule::{Clock, DrawScene, Mode};
use super::screen::Screen;
use super::streets::{self, LevelFlags, Placed, Player, StreetCamera};
use super::turntable::OrbitCamera;
use crate::canvas::Frame;
use crate::formats::Content;
use crate::world::{Input, Pose};

pub struct Headless(App);

/// How a run stands.
pub struct Progress {
    /// The player's, or on the turntable just its angle.
    pub pose: Pose,
    pub ticks: u32,
    pub flags: Vec<String>,
}

impl Headless {
    pub fn new(playable: Playable, view: ViewRequest, content: &Content) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), super::plugin));
        app.insert_resource(ContentFolder(content.clone()));
        // Real time stands still, so the only ticks are those asked for.
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        Show(playable, Arrival::Fresh(view, Intro::Skip)).apply(&mut app.world);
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
        self.0.world.resource::<Screen>()
    }

    /// Runs the scene's drawing systems alone.
    pub fn draw_scene(&mut self) {
        self.0.world.run_schedule(DrawScene);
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
        if self.mode() == Mode::Streets {
            self.0.world.run_schedule(streets::CastShadows);
        }
    }

    pub fn progress(&mut self) -> Progress {
        let on_foot = self.mode() == Mode::Streets;
        let world = &mut self.0.world;
        let player =
            world.query_filtered::<&Placed, With<Player>>().iter(world).next().map(|placed| placed.now);
        let orbit = world
            .query::<&OrbitCamera>()
            .iter(world)
            .next()
            .map(|camera| Pose { angle: camera.orbit.view.angle, ..default() });
        Progress {
            pose: if on_foot { player } else { orbit }.unwrap_or_default(),
            ticks: world.resource::<Clock>().ticks,
            flags: world.resource::<LevelFlags>().names().map(String::from).collect(),
        }
    }

    fn mode(&self) -> Mode {
        *self.0.world.resource::<State<Mode>>().get()
    }
}
