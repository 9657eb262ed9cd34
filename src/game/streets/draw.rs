//! The raycast rendering system.

use bevy::prelude::*;

use super::camera::StreetCamera;
use super::conditions::Mains;
use super::player::HeldTorch;
use super::staging::Scenery;
use super::workbench::Workbench;
use super::{CurrentLevel, on_foot};
use crate::game::comfort::Comfort;
use crate::game::schedule::{Clock, DrawScene};
use crate::game::screen::{DrawStyle, Framebuffer};
use crate::render::streets::{Raycaster, StreetScene};
use crate::render::style::Style;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(DrawScene, draw_streets.run_if(on_foot));
}

fn draw_streets(
    (level, scenery, clock, style): (Res<CurrentLevel>, Res<Scenery>, Res<Clock>, Res<DrawStyle>),
    (mains, comfort, workbench): (Res<Mains>, Res<Comfort>, Res<Workbench>),
    cameras: Query<&StreetCamera>,
    torches: Query<&HeldTorch>,
    mut renderer: Local<Raycaster>,
    mut screen: ResMut<Framebuffer>,
) {
    let scene = StreetScene {
        level: &level,
        drawables: &scenery.drawables,
        lighting: &scenery.lighting,
        atmosphere: &scenery.atmosphere,
        seconds: clock.seconds(),
        torch_on: torches.iter().any(|torch| torch.on),
        supply: **mains,
        steady: comfort.reduced_flicker,
        style: if workbench.full_bright { Style::Plain } else { **style },
    };
    for camera in &cameras {
        renderer.draw(&scene, camera, &mut screen);
    }
}
