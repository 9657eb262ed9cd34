//! The ground's voxels, in their colours.

use glam::{IVec3, Vec2};

use super::recipe::Biome;
use super::terrain::heights::layers_in;
use super::terrain::land::Land;
use crate::canvas::{Colour, Texel};
use crate::world::island::growth::GrowthStep;
use crate::world::island::landform::{Zone, patch_of};
use crate::world::math::value_noise;

/// Each layer's voxels, from the bottom.
pub fn layers(land: &Land, biome: &Biome) -> Vec<GrowthStep> {
    let mut layers: Vec<GrowthStep> = Vec::new();
    for at in land.places() {
        let column = land.at(at);
        let (bottom, top) = column.roof.unwrap_or_default();
        // However thin a roof is, it has a layer.
        let roof = layers_in(bottom).min(layers_in(top) - 1).max(0)..layers_in(top);
        for voxel in (0..land.layers(at)).chain(roof).map(|z| at.extend(z)) {
            layers.resize_with(layers.len().max(voxel.z as usize + 1), Vec::new);
            layers[voxel.z as usize].push((voxel, Texel::new(colour(voxel, land, biome), biome.glow)));
        }
    }
    layers
}

fn colour(voxel: IVec3, land: &Land, biome: &Biome) -> Colour {
    let (at, colours) = (voxel.truncate(), &biome.landform.colours);
    let (column, depth) = (land.at(at), land.layers(at) - 1 - voxel.z);
    // A low step keeps its turf all the way down, or every slope would be stripes.
    let skin = match column.zone {
        Zone::Stream | Zone::Planks => column.height,
        _ if land.is_cliff(at) => 1,
        _ => 2,
    };
    if column.zone == Zone::Cave && depth == 0 {
        // The floor is dark, so that the mouth shows as a hole.
        return colours.rock[0].darker_by(3);
    }
    if !(0..skin).contains(&depth) {
        let stratum = value_noise(Vec2::new((at.x + at.y) as f32 / 14.0, voxel.z as f32 / 2.2), 0);
        return *patch_of(&colours.rock, stratum);
    }
    let furrow = if column.zone == Zone::Field && at.y % 2 == 0 { 0.5 } else { 0.0 };
    *patch_of(colours.of(column.zone), (column.patch + furrow).fract())
}
