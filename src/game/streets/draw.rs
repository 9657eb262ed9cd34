//! The raycast rendering system.

use bevy::prelude::*;

use super::components::{BeamPath, CarriedLight};
use super::debug_view::DebugView;
use super::extract::Extracted;
use super::level::CurrentLevel;
use super::player::{Cutaway, HeldTorch, StreetCamera};
use super::things::Electricity;
use crate::game::display::{DrawStyle, Framebuffer};
use crate::game::scene::Clock;
use crate::game::schedule::{Draw, DrawScene, on_foot};
use crate::game::settings::Settings;
use crate::render::streets::{Raycaster, StreetScene};
use crate::render::style::Style;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawScene, draw_streets.in_set(Draw::Raycast).run_if(on_foot));
}

fn draw_streets(
    (level, clock, style): (CurrentLevel, Res<Clock>, Res<DrawStyle>),
    (electricity, settings, debug): (Res<Electricity>, Res<Settings>, Res<DebugView>),
    cameras: Query<&StreetCamera>,
    (torches, cutaway, beams): (Query<&HeldTorch>, Res<Cutaway>, Query<(&BeamPath, &CarriedLight)>),
    mut extracted: ResMut<Extracted>,
    mut renderer: Local<Raycaster>,
    mut screen: ResMut<Framebuffer>,
) {
    let Extracted { atmosphere, drawables, lamps, shadows } = &mut *extracted;
    let shining = beams.iter().filter(|(_, carried)| carried.shining);
    let beams: Vec<_> = shining
        .flat_map(|(path, carried)| path.0.iter().map(|&shaft| (shaft, carried.light.colour)))
        .collect();
    let scene = StreetScene {
        level: &level,
        drawables,
        lamps,
        beams: &beams,
        atmosphere,
        seconds: clock.seconds(),
        torch_on: !cutaway.is_on() && torches.iter().any(|torch| torch.on),
        supply: **electricity,
        reduced_flicker: settings.reduced_flicker,
        style: if debug.full_bright { Style::Plain } else { **style },
    };
    for camera in &cameras {
        renderer.draw(&scene, camera, shadows, &mut screen);
    }
}
