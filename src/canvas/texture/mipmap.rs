//! Mipmaps: smaller copies of a bitmap, which stop distant surfaces from shimmering.
//!
//! Each axis is halved on its own, so a wall seen along a street keeps its storeys sharp.

use glam::{UVec2, Vec4};

use super::bitmap::Bitmap;
use super::texel::Texel;
use crate::canvas::colour::ColourSet;

const LEVELS: u32 = 5;
/// A larger bitmap gets no mipmaps, because building them would slow a reload.
const LARGEST_FILTERED_TEXELS: usize = 256 * 256;
/// A mipmap's texel is opaque, or glows, if this share of those under it do. It is less than half, so
/// that thin railings and lit windows stay visible.
const SURVIVING_SHARE: f32 = 0.34;

/// Which mipmap to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MipLevel(u32);

impl MipLevel {
    pub const FULL: Self = Self(0);

    /// The mipmap for a pixel that covers so many texels across and down.
    pub fn covering(across: f32, down: f32) -> Self {
        Self(halvings(across) * LEVELS + halvings(down))
    }

    pub fn of(self, mipmaps: &[Bitmap]) -> &Bitmap {
        mipmaps.get(self.0 as usize).unwrap_or(&mipmaps[0])
    }
}

/// How often to halve one axis. It halves before a pixel spans two texels, yet late enough to read lettering.
fn halvings(texels_per_pixel: f32) -> u32 {
    let exponent = (texels_per_pixel * 1.25).to_bits() >> 23 & 0xFF;
    exponent.saturating_sub(127).min(LEVELS - 1)
}

pub fn build_mipmaps(full: Bitmap) -> Vec<Bitmap> {
    if full.texels().len() == 1 || full.texels().len() > LARGEST_FILTERED_TEXELS {
        return vec![full];
    }
    // Keeping to the artist's own colours stops red and grey from averaging to a new brown.
    let colours = |glowing| -> ColourSet {
        let texels = full.texels().iter().filter(|texel| texel.is_opaque());
        texels.filter(|texel| texel.glows() == glowing).map(|texel| texel.colour()).collect()
    };
    let (matte, glowing) = (colours(false), colours(true));
    let sums = Sums { size: full.size(), sums: full.texels().iter().map(|&texel| Sum::of(texel)).collect() };
    let narrower = std::iter::successors(Some(sums), |sums| Some(sums.halved(UVec2::X)));
    let all = narrower.take(LEVELS as usize).flat_map(|sums| {
        std::iter::successors(Some(sums), |sums| Some(sums.halved(UVec2::Y))).take(LEVELS as usize)
    });
    let smaller = all.skip(1).map(|sums| Bitmap::from_fn(sums.size, |at| sums.get(at).texel(matte, glowing)));
    std::iter::once(full).chain(smaller).collect()
}

/// The texels under one texel of a mipmap. Each of the vectors is a sum of Oklab colours, and their count.
#[derive(Clone, Copy, Default)]
struct Sum {
    matte: Vec4,
    glowing: Vec4,
    texels: f32,
}

impl Sum {
    fn of(texel: Texel) -> Self {
        let colour = if texel.is_opaque() { texel.colour().oklab().extend(1.0) } else { Vec4::ZERO };
        let (matte, glowing) = if texel.glows() { (Vec4::ZERO, colour) } else { (colour, Vec4::ZERO) };
        Self { matte, glowing, texels: 1.0 }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            matte: self.matte + other.matte,
            glowing: self.glowing + other.glowing,
            texels: self.texels + other.texels,
        }
    }

    fn texel(self, matte: ColourSet, glowing: ColourSet) -> Texel {
        let opaque = self.matte.w + self.glowing.w;
        if opaque < self.texels * SURVIVING_SHARE {
            Texel::NOTHING
        } else if self.glowing.w >= opaque * SURVIVING_SHARE {
            Texel::glowing(glowing.nearest(self.glowing.truncate() / self.glowing.w))
        } else {
            Texel::matte(matte.nearest(self.matte.truncate() / self.matte.w))
        }
    }
}

/// Stored by columns, as a bitmap is.
struct Sums {
    size: UVec2,
    sums: Vec<Sum>,
}

impl Sums {
    fn get(&self, at: UVec2) -> Sum {
        self.sums[(at.x * self.size.y + at.y) as usize]
    }

    fn halved(&self, axis: UVec2) -> Self {
        let size = (self.size >> axis).max(UVec2::ONE);
        let (from, to) = (self.size.dot(axis), size.dot(axis));
        let mut sums = Vec::with_capacity((size.x * size.y) as usize);
        for x in 0..size.x {
            sums.extend((0..size.y).map(|y| {
                let (along, across) = (UVec2::new(x, y).dot(axis), UVec2::new(x, y) * (1 - axis));
                let under = along * from / to..(along + 1) * from / to;
                under.map(|along| self.get(across + axis * along)).fold(Sum::default(), Sum::plus)
            }));
        }
        Self { size, sums }
    }
}
