//! Writes a model as a picture of its layers, laid out as `import::slices` reads them.

use std::cmp::Reverse;

use anyhow::Context;
use glam::{IVec2, IVec3};

use super::dropped::dropped_fields;
use super::pictures::{Black, large_png};
use crate::canvas::Colour;
use crate::formats::import::{Converted, LONGEST_PICTURE_SIDE};
use crate::formats::load::LONGEST_MODEL_SIDE;
use crate::world::math::Array2;
use crate::world::voxel::Model;

pub fn model_as_slices(model: &Model) -> anyhow::Result<Converted<Vec<u8>>> {
    let size @ IVec3 { x: width, y: depth, z: layers } = model.voxels.size();
    let grid = grid_for(size).with_context(|| {
        format!(
            "the slices of a {width}x{depth}x{layers} model pass the limit of {LONGEST_PICTURE_SIDE}x{LONGEST_PICTURE_SIDE} pixels on a PNG that is read; a .vox holds it"
        )
    })?;
    let slice = size.truncate();
    let picture = Array2::from_fn(grid * slice, |at| {
        let place = at / slice;
        let texel = model.voxels.get((at % slice).extend(place.y * grid.x + place.x));
        if texel.is_opaque() { texel.colour() } else { Colour::BLACK }
    });

    let mut notes = dropped_fields(model, &[]);
    if grid.x * grid.y > layers {
        notes.push(format!("empty layers were added on top, to fill a grid of {}x{} slices", grid.x, grid.y));
    }
    if slice != IVec2::splat(picture.size().min_element()) {
        notes.push(format!("reading these slices back takes `--slice {width}x{depth}`"));
    }
    Ok(Converted { content: large_png(&picture, 1, Black::Transparent)?, notes })
}

/// How many slices go across and down. A spare place would be read back as a layer, so the grid with the
/// fewest of those wins, and then the widest.
fn grid_for(size: IVec3) -> Option<IVec2> {
    let grids = (1..=size.z).map(|across| IVec2::new(across, (size.z + across - 1) / across));
    let can_be_read = |grid: &IVec2| {
        (*grid * size.truncate()).max_element() <= LONGEST_PICTURE_SIDE as i32
            && grid.x * grid.y <= LONGEST_MODEL_SIDE as i32
    };
    grids.filter(can_be_read).min_by_key(|grid| (grid.x * grid.y, Reverse(grid.x)))
}
