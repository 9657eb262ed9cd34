//! Maps a file's palette and materials to our colours and glow.

use anyhow::ensure;
use glam::Vec3;

use super::chunks::VoxFile;
use super::material::Material;
use crate::canvas::{Colour, ColourSet, Texel};

pub const PALETTE_ENTRIES: usize = 256;

/// The texel for each entry of the palette. `entries` has the entry of every voxel that shows.
pub fn texels(
    file: &VoxFile,
    entries: impl Iterator<Item = u8>,
    notes: &mut Vec<String>,
) -> anyhow::Result<[Texel; PALETTE_ENTRIES]> {
    let mut is_used = [false; PALETTE_ENTRIES];
    entries.for_each(|entry| is_used[usize::from(entry)] = true);
    let used: Vec<_> = (0..PALETTE_ENTRIES).filter(|&entry| is_used[entry]).collect();

    let colours = colours(file, &used, notes)?;
    let rgb = |entry: usize| colours.get(entry).map_or([0; 3], |&[red, green, blue, _]| [red, green, blue]);
    let nearest = |entry| Colour::nearest_for_a_voxel(Vec3::from(rgb(entry).map(f32::from)) / 255.0);
    let material = |entry: usize| file.materials.get(&(entry as u32 + 1)).copied().unwrap_or(Material::Matte);
    // Our glow belongs to a colour, not to a voxel, so a colour glows only if every entry that becomes it does.
    let (glowing, others): (Vec<usize>, Vec<usize>) =
        used.iter().partition(|&&entry| material(entry) == Material::Glowing);
    let matte: ColourSet = others.into_iter().map(nearest).collect();
    let glow = glowing.into_iter().map(nearest).filter(|&colour| !matte.contains(colour)).collect();

    let changed = used.iter().filter(|&&entry| nearest(entry).rgb() != rgb(entry)).count();
    if changed > 0 {
        notes.push(format!("colours that became the nearest in the palette: {changed} of {}", used.len()));
    }
    if used.iter().any(|&entry| material(entry) == Material::Unsupported) {
        notes.push("glass, metal and other such materials became plain colours".into());
    }
    if used.iter().any(|&entry| material(entry) == Material::Glowing && matte.contains(nearest(entry))) {
        notes.push("some glow was dropped, since voxels that do not glow became the same colour".into());
    }
    Ok(std::array::from_fn(|entry| Texel::new(nearest(entry), glow)))
}

fn colours(file: &VoxFile, used: &[usize], notes: &mut Vec<String>) -> anyhow::Result<Vec<[u8; 4]>> {
    let Some(bytes) = file.palette else {
        return Ok(dot_vox::DEFAULT_PALETTE.iter().map(Into::into).collect());
    };
    let (colours, left_over) = bytes.as_chunks();
    let damage =
        format!("its palette is damaged, with {} bytes in place of {}", bytes.len(), PALETTE_ENTRIES * 4);
    ensure!(left_over.is_empty() && used.iter().all(|&entry| entry < colours.len()), damage);
    if colours.len() < PALETTE_ENTRIES {
        notes.push(format!("{damage}, but it has every colour that is used"));
    }
    Ok(colours.iter().take(PALETTE_ENTRIES).copied().collect())
}
