//! Mipmaps: smaller copies of a bitmap, which stop distant surfaces from shimmering.
//!
//! Each axis is halved on its own, so a wall seen along a street keeps its storeys sharp. Each copy is
//! made when it is first drawn, so a reload pays for none.

use std::sync::OnceLock;

use glam::{UVec2, Vec2, Vec3, Vec4};

use super::bitmap::Bitmap;
use super::texel::Texel;
use crate::canvas::colour::{Colour, ColourSet, linear, oklab};

/// A mipmap's texel is opaque if this share of those under it are. It is less than half, so that thin
/// railings stay visible.
const OPAQUE_SHARE: f32 = 0.34;
/// A mipmap's texel glows if this share of those under it do, or a step darker for the lesser share.
const BRIGHT_GLOW_SHARE: f32 = 0.45;
const DIM_GLOW_SHARE: f32 = 0.25;
/// A distance in Oklab.
const CLEARLY_NEARER: f32 = 0.03;

/// Which mipmap to draw: how often each axis is halved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MipLevel(UVec2);

impl MipLevel {
    pub const FULL: Self = Self(UVec2::ZERO);

    /// The finest mipmap whose texels each span more than half of `texels`, across and down.
    #[inline]
    pub fn covering(texels: Vec2) -> Self {
        // A float's exponent is the whole part of its logarithm.
        let halvings = |texels: f32| (texels.to_bits() >> 23 & 0xFF).saturating_sub(127);
        Self(UVec2::new(halvings(texels.x), halvings(texels.y)))
    }
}

#[derive(Debug)]
pub struct Mipmaps {
    full: Bitmap,
    /// The level at which one texel is left.
    coarsest: UVec2,
    smaller: Box<[OnceLock<Bitmap>]>,
}

impl Mipmaps {
    pub fn new(full: Bitmap) -> Self {
        let coarsest = UVec2::from(full.size().to_array().map(u32::ilog2));
        let smaller = (1..(coarsest.x + 1) * (coarsest.y + 1)).map(|_| OnceLock::new()).collect();
        Self { full, coarsest, smaller }
    }

    #[inline]
    pub fn at(&self, MipLevel(halvings): MipLevel) -> &Bitmap {
        let halvings = halvings.min(self.coarsest);
        match (halvings.x * (self.coarsest.y + 1) + halvings.y).checked_sub(1) {
            Some(index) => self.smaller[index as usize].get_or_init(|| shrunk(&self.full, halvings)),
            None => &self.full,
        }
    }
}

fn shrunk(full: &Bitmap, halvings: UVec2) -> Bitmap {
    let size = full.size() >> halvings;
    Bitmap::from_fn(size, |at| {
        let (first, end) = (at * full.size() / size, (at + 1) * full.size() / size);
        blend((first.x..end.x).flat_map(|x| &full.column(x)[first.y as usize..end.y as usize]).copied())
    })
}

/// The one texel that looks most like all of these from afar.
pub fn blend(texels: impl Iterator<Item = Texel>) -> Texel {
    let (mut matte, mut glowing, mut count) = (Mean::default(), Mean::default(), 0.0);
    for texel in texels {
        count += 1.0;
        match (texel.is_opaque(), texel.glows()) {
            (true, true) => glowing.add(texel.colour()),
            (true, false) => matte.add(texel.colour()),
            (false, _) => {}
        }
    }
    let opaque = matte.sum.w + glowing.sum.w;
    let glowing_share = glowing.sum.w / count;
    if opaque == 0.0 || opaque < count * OPAQUE_SHARE {
        Texel::NOTHING
    } else if glowing_share >= BRIGHT_GLOW_SHARE {
        Texel::glowing(glowing.nearest_of_its_own())
    } else if glowing_share >= DIM_GLOW_SHARE || matte.sum.w == 0.0 {
        // A light that fills part of a texel is dimmer. At full brightness far lights would flood the wall.
        Texel::glowing(glowing.nearest_of_its_own().darker())
    } else {
        Texel::matte(matte.nearest())
    }
}

#[derive(Default)]
struct Mean {
    /// Of the colours as displayed, and then their count.
    sum: Vec4,
    colours: ColourSet,
}

impl Mean {
    fn add(&mut self, colour: Colour) {
        self.sum += colour.srgb().extend(1.0);
        self.colours.insert(colour);
    }

    fn oklab(&self) -> Vec3 {
        oklab(linear(self.sum.truncate() / self.sum.w))
    }

    /// Lights keep a saturated colour: red and blue neon would average to grey.
    fn nearest_of_its_own(&self) -> Colour {
        self.colours.only().unwrap_or_else(|| self.colours.nearest(self.oklab()))
    }

    /// A new colour is used only when it is clearly nearer, or each mipmap would bring other hues.
    fn nearest(&self) -> Colour {
        self.colours.only().unwrap_or_else(|| {
            let mean = self.oklab();
            let (own, any) = (self.colours.nearest(mean), ColourSet::ALL.nearest(mean));
            if any.oklab().distance(mean) + CLEARLY_NEARER < own.oklab().distance(mean) { any } else { own }
        })
    }
}
