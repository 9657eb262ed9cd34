//! The keys that save what is on show to the current folder: as a screenshot, a GIF or a model.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use crate::canvas::Frame;
use crate::formats::export::{Black, Gif, ModelAsRon, TICKS_PER_GIF_FRAME, png};
use crate::game::display::{Framebuffer, Toast};
use crate::game::input::{Devices, pressed};
use crate::game::scene::ModelAsset;
use crate::game::schedule::{Step, Tick};
use crate::game::settings::{GIF, SCREENSHOT};
use crate::game::turntable::IslandSeed;
use crate::platform::output::{Replace, unused_path, write_file};
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::Button;

const FILE_STEM: &str = "dark-streets";
const SCREENSHOT_SCALE: u32 = 4;
const GIF_SCALE: u32 = 3;
const GIF_FRAMES: usize = (8 * TICKS_PER_SECOND / TICKS_PER_GIF_FRAME) as usize;
const GIF_FRAME: Duration = Duration::from_millis((1000 * TICKS_PER_GIF_FRAME / TICKS_PER_SECOND) as u64);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_screenshot, record_gif).chain().in_set(Step::Capture))
        .add_systems(FixedUpdate, save_island.in_set(Tick::React).run_if(pressed(Button::SaveIsland)));
}

fn take_screenshot(devices: Devices, screen: Res<Framebuffer>, mut toast: ResMut<Toast>) {
    if devices.tapped(&SCREENSHOT) {
        save_to_file(FILE_STEM, "png", png(&screen, SCREENSHOT_SCALE), &mut toast);
    }
}

fn record_gif(
    devices: Devices,
    (screen, time): (Res<Framebuffer>, Res<Time<Real>>),
    mut toast: ResMut<Toast>,
    (mut recent_frames, mut unrecorded): (Local<VecDeque<Frame>>, Local<Duration>),
) {
    *unrecorded = (*unrecorded + time.delta()).min(GIF_FRAME * GIF_FRAMES as u32);
    while let Some(rest) = unrecorded.checked_sub(GIF_FRAME) {
        *unrecorded = rest;
        if recent_frames.len() == GIF_FRAMES {
            recent_frames.pop_front();
        }
        recent_frames.push_back(screen.clone());
    }
    if devices.tapped(&GIF) {
        let bytes = Gif::new(Vec::new(), GIF_SCALE, Black::Opaque).and_then(|mut gif| {
            recent_frames.iter().try_for_each(|frame| gif.add(frame))?;
            gif.finish()
        });
        save_to_file(FILE_STEM, "gif", bytes, &mut toast);
    }
}

fn save_island(
    islands: Query<(&Handle<ModelAsset>, &IslandSeed)>,
    models: Res<Assets<ModelAsset>>,
    mut toast: ResMut<Toast>,
) {
    for (handle, grown) in &islands {
        let Some(model) = models.get(handle) else { continue };
        let text = ModelAsRon(model).to_string();
        save_to_file(&format!("island-{}", grown.seed), "ron", Ok(text.into_bytes()), &mut toast);
    }
}

fn save_to_file(stem: &str, extension: &str, bytes: anyhow::Result<Vec<u8>>, toast: &mut Toast) {
    let path = unused_path(stem, extension);
    match bytes.and_then(|bytes| write_file(&path, &*bytes, &[], Replace::Refused)) {
        Ok(()) => toast.announce("Saved in the current folder as", &path),
        Err(error) => toast.report("Not saved", &error),
    }
}
