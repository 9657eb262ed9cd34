//! The keys that keep what is on show, in the current folder: as a picture, a GIF or a model.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::bindings::{GIF, SCREENSHOT};
use super::input::Devices;
use super::toast::Toast;
use crate::canvas::Frame;
use crate::formats::export::{Black, Gif, ModelAsRon, TICKS_PER_GIF_FRAME, png};
use crate::game::assets::ModelAsset;
use crate::game::controls::pressed;
use crate::game::schedule::{Step, Tick};
use crate::game::screen::Framebuffer;
use crate::game::turntable::{Exhibit, Grown};
use crate::platform::output::{Replace, unused_path, write_file};
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::Button;

const FILE_STEM: &str = "dark-streets";
const SCREENSHOT_SCALE: u32 = 4;
const GIF_SCALE: u32 = 3;
const GIF_FRAMES: usize = (8 * TICKS_PER_SECOND / TICKS_PER_GIF_FRAME) as usize;
const GIF_FRAME: Duration = Duration::from_millis((1000 * TICKS_PER_GIF_FRAME / TICKS_PER_SECOND) as u64);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (take_screenshot, film).chain().after(Step::DrawOverlay).before(Step::DrawMessages),
    )
    .add_systems(FixedUpdate, save_island.in_set(Tick::React).run_if(pressed(Button::SaveIsland)));
}

fn take_screenshot(devices: Devices, screen: Res<Framebuffer>, mut toast: ResMut<Toast>) {
    if devices.tapped(&SCREENSHOT) {
        keep(FILE_STEM, "png", png(&screen, SCREENSHOT_SCALE), &mut toast);
    }
}

fn film(
    devices: Devices,
    (screen, time): (Res<Framebuffer>, Res<Time<Real>>),
    mut toast: ResMut<Toast>,
    (mut reel, mut unfilmed): (Local<VecDeque<Frame>>, Local<Duration>),
) {
    *unfilmed = (*unfilmed + time.delta()).min(GIF_FRAME * GIF_FRAMES as u32);
    while let Some(rest) = unfilmed.checked_sub(GIF_FRAME) {
        *unfilmed = rest;
        if reel.len() == GIF_FRAMES {
            reel.pop_front();
        }
        reel.push_back(screen.clone());
    }
    if devices.tapped(&GIF) {
        let bytes = Gif::new(Vec::new(), GIF_SCALE, Black::Opaque).and_then(|mut gif| {
            reel.iter().try_for_each(|frame| gif.add(frame))?;
            gif.finish()
        });
        keep(FILE_STEM, "gif", bytes, &mut toast);
    }
}

fn save_island(
    islands: Query<(&Exhibit, &Grown)>,
    models: Res<Assets<ModelAsset>>,
    mut toast: ResMut<Toast>,
) {
    for (exhibit, grown) in &islands {
        let Some(model) = exhibit.model(&models) else { continue };
        let text = ModelAsRon(model).to_string();
        keep(&format!("island-{}", grown.seed), "ron", Ok(text.into_bytes()), &mut toast);
    }
}

fn keep(stem: &str, extension: &str, bytes: anyhow::Result<Vec<u8>>, toast: &mut Toast) {
    let path = unused_path(stem, extension);
    match bytes.and_then(|bytes| write_file(&path, &*bytes, &[], Replace::Refused)) {
        Ok(()) => toast.announce("Saved in the current folder as", &path),
        Err(error) => toast.report("Not saved", &error),
    }
}
