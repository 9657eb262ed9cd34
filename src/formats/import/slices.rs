//! A model from a picture of its layers: the bottom one first, and then in reading order.

use std::collections::HashMap;

use anyhow::ensure;
use glam::{UVec2, Vec3};
use image::RgbaImage;

use super::converted::Converted;
use super::pico8::{Cart, SHEET_SIDE};
use super::png::is_opaque;
use crate::canvas::{Colour, Texel};
use crate::formats::load::check_size;
use crate::world::math::cells_between;
use crate::world::voxel::{Model, Voxels};

const CART_SLICE: UVec2 = UVec2::splat(16);

/// Reads 16 slices from the top of the sprite sheet, as in the voxel article that the README credits.
pub fn from_cart(cart: &Cart) -> anyhow::Result<Converted<Model>> {
    let colour = |at| Some(cart.pixel(at)).filter(|&colour| colour != Colour::BLACK);
    let model = stack_slices(UVec2::new(SHEET_SIDE, CART_SLICE.y * 2), CART_SLICE, colour)?;
    Ok(Converted { content: model, notes: vec!["only the top 32 rows of its sprite sheet were kept".into()] })
}

pub fn from_png(image: &RgbaImage, slice: Option<UVec2>) -> anyhow::Result<Converted<Model>> {
    let size = UVec2::from(image.dimensions());
    let mut notes = Vec::new();
    if slice.is_none() {
        notes.push(format!(
            "its slices were taken to be {0}x{0}; `--slice` gives another size",
            size.min_element()
        ));
    }
    // In a picture with no transparent pixel, black is empty, as it is in a cart.
    let black_is_empty = image.pixels().all(|pixel| is_opaque(pixel.0));
    let mut nearest = HashMap::new();
    let colour = |at: UVec2| {
        let pixel @ [red, green, blue, _] = image.get_pixel(at.x, at.y).0;
        let (rgb, srgb) = ([red, green, blue], Vec3::new(red.into(), green.into(), blue.into()) / 255.0);
        let is_solid = is_opaque(pixel) && !(black_is_empty && rgb == [0; 3]);
        is_solid.then(|| *nearest.entry(rgb).or_insert_with(|| Colour::nearest_for_a_voxel(srgb)))
    };
    let model = stack_slices(size, slice.unwrap_or(UVec2::splat(size.min_element())), colour)?;
    if let changed @ 1.. = nearest.iter().filter(|(rgb, colour)| colour.rgb() != **rgb).count() {
        notes.push(format!("colours that became the nearest in the palette: {changed} of {}", nearest.len()));
    }
    Ok(Converted { content: model, notes })
}

fn stack_slices(
    sheet: UVec2,
    slice: UVec2,
    mut colour: impl FnMut(UVec2) -> Option<Colour>,
) -> anyhow::Result<Model> {
    ensure!(
        sheet % slice == UVec2::ZERO,
        "a {}x{} picture does not divide into slices of {}x{}; give their size with `--slice`",
        sheet.x,
        sheet.y,
        slice.x,
        slice.y
    );
    let across = sheet / slice;
    let size = slice.extend(across.x * across.y).as_ivec3();
    check_size(size, 1)?;
    let mut voxels = Voxels::empty(size);
    for at in cells_between(glam::IVec2::ZERO, sheet.as_ivec2() - 1).map(|at| at.as_uvec2()) {
        let layer = at.y / slice.y * across.x + at.x / slice.x;
        voxels.set((at % slice).extend(layer).as_ivec3(), colour(at).map_or(Texel::NOTHING, Texel::matte));
    }
    ensure!(voxels.solids().next().is_some(), "every pixel of its slices is empty");
    Ok(Model::of_frames(vec![voxels]))
}
