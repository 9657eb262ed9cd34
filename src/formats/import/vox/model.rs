//! Builds a model from a flattened scene and its palette.

use dot_vox::DotVoxData;
use glam::{IVec3, Vec3};

use super::scene::Instance;
use super::{chunks, scene};
use crate::canvas::{Colour, ColourSet, Texel};
use crate::formats::import::converted::Converted;
use crate::formats::load::check_size;
use crate::world::voxel::{Model, Voxels};

pub const PALETTE_ENTRIES: usize = 256;

pub fn read_vox(bytes: &[u8]) -> anyhow::Result<Converted<Model>> {
    let (data, ids) = chunks::parse(bytes)?;
    let Converted { content: frames, mut notes } = scene::flatten(&data, &ids)?;
    let (low, high) = bounds(&frames).ok_or_else(|| anyhow::anyhow!("it has no visible voxels"))?;
    let size = high - low + 1;
    check_size(size, frames.len())?;

    let used = used_entries(&frames);
    let palette = palette(&data, &used, &mut notes);
    let voxels = frames.iter().map(|instances| {
        let mut voxels = Voxels::empty(size);
        for (at, entry) in instances.iter().flat_map(Instance::voxels) {
            voxels.set(IVec3::new(at.x - low.x, high.y - at.y, at.z - low.z), palette[usize::from(entry)]);
        }
        voxels
    });
    Ok(Converted { content: Model::of_frames(voxels.collect()), notes })
}

/// Boxes that fit together into one keep their empty margins. A looser scene is cropped to its voxels.
fn bounds(frames: &[Vec<Instance>]) -> Option<(IVec3, IVec3)> {
    let join = |(low, high): (IVec3, IVec3), other: (IVec3, IVec3)| (low.min(other.0), high.max(other.1));
    let volume = |(low, high): (IVec3, IVec3)| (high - low + 1).as_dvec3().to_array().iter().product::<f64>();
    let instances = || frames.iter().flatten();
    let cropped = instances().flat_map(Instance::voxels).map(|(at, _)| (at, at)).reduce(join)?;
    let boxed = instances().map(Instance::bounds).reduce(join)?;
    let fits =
        |frame: &Vec<Instance>| frame.iter().map(Instance::bounds).map(volume).sum::<f64>() == volume(boxed);
    Some(if frames.iter().all(fits) { boxed } else { cropped })
}

fn used_entries(frames: &[Vec<Instance>]) -> Vec<usize> {
    let mut is_used = [false; PALETTE_ENTRIES];
    frames
        .iter()
        .flatten()
        .flat_map(Instance::voxels)
        .for_each(|(_, entry)| is_used[usize::from(entry)] = true);
    (0..PALETTE_ENTRIES).filter(|&entry| is_used[entry]).collect()
}

fn palette(data: &DotVoxData, used: &[usize], notes: &mut Vec<String>) -> [Texel; PALETTE_ENTRIES] {
    let rgb = |entry: usize| data.palette.get(entry).map_or([0; 3], |colour| [colour.r, colour.g, colour.b]);
    let nearest = |entry| Colour::nearest_for_a_voxel(Vec3::from(rgb(entry).map(f32::from)) / 255.0);
    // Materials count from 1, where the parser counts colours from 0.
    let material = |entry: usize| {
        let own = data.materials.iter().find(|material| material.id as usize == entry + 1);
        own.and_then(|material| material.material_type()).unwrap_or("_diffuse")
    };
    let (emissive, others): (Vec<usize>, Vec<usize>) =
        used.iter().partition(|&&entry| material(entry) == "_emit");
    // In a model it is a colour that glows, not a voxel.
    let matte: ColourSet = others.iter().map(|&entry| nearest(entry)).collect();
    let glow =
        emissive.iter().map(|&entry| nearest(entry)).filter(|&colour| !matte.contains(colour)).collect();

    let changed = used.iter().filter(|&&entry| nearest(entry).rgb() != rgb(entry)).count();
    if changed > 0 {
        notes.push(format!("colours that became the nearest in the palette: {changed} of {}", used.len()));
    }
    let is_lost = |&entry: &usize| material(entry) != "_diffuse" && matte.contains(nearest(entry));
    if used.iter().any(is_lost) {
        notes.push(
            "glass, metal and other materials were dropped, and any glow that shares a plain colour".into(),
        );
    }
    std::array::from_fn(|entry| Texel::new(nearest(entry), glow))
}
