//! Builds a model from a file: chooses its frames and its box, and fills that with voxels.

use anyhow::Context;
use glam::IVec3;

use super::chunks::VoxFile;
use super::palette::texels;
use super::scene::{Corners, Instance, Scene, enclosing};
use crate::formats::import::converted::Converted;
use crate::formats::load::{MOST_MODEL_FRAMES, check_size};
use crate::world::voxel::{Model, Voxels};

/// The lowest `fps` that a `Model` may have.
const SLOWEST_FRAMES_PER_SECOND: f32 = 0.1;

pub fn read_vox(bytes: &[u8]) -> anyhow::Result<Converted<Model>> {
    let file = VoxFile::parse(bytes)?;
    let scene = Scene::new(&file)?;
    // The editor saves its range in still files too, and files with no scene graph are older than ranges.
    let range =
        file.animation_range.clone().filter(|_| !scene.keyframes.is_empty() && !file.nodes.is_empty());
    let (first, last) =
        range.map_or((0, scene.keyframes.last().copied().unwrap_or(0)), |range| range.into_inner());
    let (frames, (low, high)) = fit_frames(&scene, first, last)?;

    let mut notes = Vec::new();
    if scene.hidden_nodes > 0 {
        notes.push(format!("hidden objects were dropped: {}", scene.hidden_nodes));
    }
    if file.skipped_chunks > 0 {
        notes.push(format!("damaged materials or animation ranges were dropped: {}", file.skipped_chunks));
    }
    let texels = texels(
        &file,
        frames.iter().flatten().flat_map(Instance::voxels).map(|(_, entry)| entry),
        &mut notes,
    )?;
    let voxels = frames.iter().map(|instances| {
        let mut voxels = Voxels::empty(high - low + 1);
        for (at, entry) in instances.iter().flat_map(Instance::voxels) {
            voxels.set(IVec3::new(at.x - low.x, high.y - at.y, at.z - low.z), texels[usize::from(entry)]);
        }
        voxels
    });
    let mut model = Model::of_frames(voxels.collect());

    let (kept, all) = (frames.len() as u64, u64::from(last - first) + 1);
    if kept < all {
        notes
            .push(format!("only {kept} of its {all} frames were kept, to stay within the limits on a model"));
        model.frames_per_second =
            (model.frames_per_second * kept as f32 / all as f32).max(SLOWEST_FRAMES_PER_SECOND);
    }
    Ok(Converted { content: model, notes })
}

/// Flattens every frame from `first` to `last`. While that passes a limit, it tries half as many, evenly
/// spaced, and in the end only the keyframes.
fn fit_frames<'a>(
    scene: &Scene<'a>,
    first: u32,
    last: u32,
) -> anyhow::Result<(Vec<Vec<Instance<'a>>>, Corners)> {
    let fit = |frames: &[u32]| {
        let flattened = scene.flatten(frames)?;
        let (low, high) = bounds(&flattened).context("it has no visible voxels")?;
        check_size(high - low + 1, frames.len())?;
        Ok((flattened, (low, high)))
    };
    let mut keyframes = vec![first];
    keyframes.extend(scene.keyframes.range(first..=last).filter(|&&frame| frame != first));

    let span = u64::from(last - first);
    let mut count = (span + 1).min(MOST_MODEL_FRAMES as u64);
    while count > keyframes.len() as u64 {
        let spaced: Vec<_> = (0..count).map(|step| first + (span * step / (count - 1)) as u32).collect();
        if let Ok(fitted) = fit(&spaced) {
            return Ok(fitted);
        }
        count /= 2;
    }
    fit(&keyframes)
}

/// Parts whose boxes tile one larger box keep their empty margins. Any other scene is cropped to its voxels.
fn bounds(frames: &[Vec<Instance>]) -> Option<Corners> {
    let volume = |(low, high): Corners| (high - low + 1).as_dvec3().to_array().iter().product::<f64>();
    let cropped = enclosing(frames.iter().flatten().filter_map(Instance::cropped_bounds))?;
    let boxed = enclosing(frames.iter().flatten().map(Instance::bounds))?;
    let is_tiled =
        |frame: &Vec<Instance>| frame.iter().map(Instance::bounds).map(volume).sum::<f64>() == volume(boxed);
    Some(if frames.iter().all(is_tiled) { boxed } else { cropped })
}
