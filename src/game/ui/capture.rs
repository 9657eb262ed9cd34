//! The keys that save what is on show to the current folder, or download it: as a screenshot, a GIF or a model.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use crate::canvas::Frame;
use crate::formats::export::{Black, Gif, ModelAsRon, TICKS_PER_GIF_FRAME, png};
use crate::game::display::Framebuffer;
use crate::game::file_writer::{FileWriter, WriteReport};
use crate::game::input::{Devices, pressed};
use crate::game::scene::{ModelAsset, StoryFlags};
use crate::game::schedule::{Step, Tick};
use crate::game::settings::{GIF, SCREENSHOT};
use crate::game::turntable::IslandSeed;
use crate::platform::output::{Replace, unused_path, write_file};
use crate::platform::page::page;
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::Button;

const FILE_STEM: &str = "dark-streets";
const SCREENSHOT_SCALE: u32 = 4;
const GIF_SCALE: u32 = 3;
const GIF_FRAMES: usize = (8 * TICKS_PER_SECOND / TICKS_PER_GIF_FRAME) as usize;
const GIF_FRAME: Duration = Duration::from_millis((1000 * TICKS_PER_GIF_FRAME / TICKS_PER_SECOND) as u64);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_screenshot, record_gif).chain().in_set(Step::Capture))
        .add_systems(FixedUpdate, save_island.in_set(Tick::Checkpoint).run_if(pressed(Button::SaveIsland)));
}

fn take_screenshot(devices: Devices, screen: Res<Framebuffer>, mut writer: ResMut<FileWriter>) {
    if devices.tapped(&SCREENSHOT) {
        let frame = screen.clone();
        save_to_file(FILE_STEM.into(), "png", move || png(&frame, SCREENSHOT_SCALE), &mut writer);
    }
}

fn record_gif(
    devices: Devices,
    (screen, time): (Res<Framebuffer>, Res<Time<Real>>),
    mut writer: ResMut<FileWriter>,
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
        let frames = recent_frames.clone();
        let encode = move || {
            let mut gif = Gif::new(Vec::new(), GIF_SCALE, Black::Opaque)?;
            frames.iter().try_for_each(|frame| gif.add(frame))?;
            gif.finish()
        };
        save_to_file(FILE_STEM.into(), "gif", encode, &mut writer);
    }
}

fn save_island(
    islands: Query<(&Handle<ModelAsset>, &IslandSeed)>,
    (models, flags): (Res<Assets<ModelAsset>>, Res<StoryFlags>),
    mut writer: ResMut<FileWriter>,
) {
    for (handle, grown) in &islands {
        let Some(mut model) = models.get(handle).map(|asset| asset.0.clone()) else { continue };
        if let Some(visit) = &mut model.visit {
            visit.done = visit.flags().filter(|flag| flags.has(flag)).cloned().collect();
        }
        let encode = move || Ok(ModelAsRon(&model).to_string().into_bytes());
        save_to_file(grown.file_stem(), "ron", encode, &mut writer);
    }
}

fn save_to_file(
    stem: String,
    extension: &'static str,
    encode: impl FnOnce() -> anyhow::Result<Vec<u8>> + Send + 'static,
    writer: &mut FileWriter,
) {
    writer.run(move || {
        let path = unused_path(&stem, extension);
        let deliver = |bytes: Vec<u8>| match page() {
            Some(page) => {
                page.download(&path.to_string_lossy(), &bytes);
                Ok("Downloaded as")
            }
            None => {
                write_file(&path, &*bytes, &[], Replace::Refused).map(|()| "Saved in the current folder as")
            }
        };
        match encode().and_then(deliver) {
            Ok(words) => WriteReport::Written(words, path),
            Err(error) => WriteReport::Failed("Not saved".into(), error),
        }
    });
}
