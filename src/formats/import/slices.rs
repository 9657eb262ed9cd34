//! A model from a picture of its layers: the bottom one first, and then in reading order.

use anyhow::ensure;
use fixedbitset::FixedBitSet;
use glam::UVec2;
use image::RgbaImage;

use super::converted::Converted;
use super::nearest::NearestColours;
use super::pico8::{Cart, SHEET_SIDE};
use super::png::is_opaque;
use crate::canvas::{Colour, Texel};
use crate::formats::load::check_size;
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
    let (mut nearest, mut seen) = (NearestColours::new(), FixedBitSet::with_capacity(1 << 24));
    let index_of = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([0, red, green, blue]) as usize;
    let colour = |at: UVec2| {
        let pixel @ [red, green, blue, _] = image.get_pixel(at.x, at.y).0;
        let rgb = [red, green, blue];
        (is_opaque(pixel) && !(black_is_empty && rgb == [0; 3])).then(|| {
            seen.insert(index_of(rgb));
            nearest.find(rgb)
        })
    };
    let model = stack_slices(size, slice.unwrap_or(UVec2::splat(size.min_element())), colour)?;
    let is_kept = |colour: &&Colour| **colour != Colour::BLACK && seen.contains(index_of(colour.rgb()));
    let (all, kept) = (seen.count_ones(..), Colour::ALL.iter().filter(is_kept).count());
    if kept < all {
        notes.push(format!("colours that became the nearest in the palette: {} of {all}", all - kept));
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
    for layer in 0..across.x * across.y {
        let corner = UVec2::new(layer % across.x, layer / across.x) * slice;
        for y in 0..slice.y {
            for at in (0..slice.x).map(|x| UVec2::new(x, y)) {
                voxels.set(
                    at.extend(layer).as_ivec3(),
                    colour(corner + at).map_or(Texel::NOTHING, Texel::matte),
                );
            }
        }
    }
    ensure!(voxels.solids().next().is_some(), "every pixel of its slices is empty");
    Ok(Model::of_frames(vec![voxels]))
}
