//! Smaller copies of a bitmap, which stop distant surfaces from shimmering.
//!
//! Each axis is halved on its own, so a wall seen along a street keeps its storeys sharp.

use glam::{UVec2, Vec3};

use super::{Bitmap, ColourSet, Texel};

const LEVELS: u32 = 5;
/// Copies of a larger bitmap would hold up a reload, so it is drawn unfiltered.
const LARGEST_FILTERED_TEXELS: usize = 256 * 256;
/// Railings and lit windows are thin, and should outlast a simple majority.
const SURVIVING_SHARE: f32 = 0.34;

/// Which copy to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detail(u32);

impl Detail {
    pub const FULL: Self = Self(0);

    /// The copy for a pixel that covers so many texels across and down.
    pub fn covering(across: f32, down: f32) -> Self {
        Self(halvings(across) * LEVELS + halvings(down))
    }

    pub fn of(self, copies: &[Bitmap]) -> &Bitmap {
        copies.get(self.0 as usize).unwrap_or(&copies[0])
    }
}

/// Switches before a pixel spans two texels, yet late enough for lettering to stay legible.
fn halvings(texels_per_pixel: f32) -> u32 {
    let exponent = (texels_per_pixel * 1.25).to_bits() >> 23 & 0xFF;
    exponent.saturating_sub(127).min(LEVELS - 1)
}

pub(super) fn smaller_copies(full: Bitmap) -> Vec<Bitmap> {
    if full.texels().len() == 1 || full.texels().len() > LARGEST_FILTERED_TEXELS {
        return vec![full];
    }
    // Keeping to the artist's own colours stops red and grey from averaging to a new brown.
    let colours = |glowing| -> ColourSet {
        let texels = full.texels().iter().filter(|texel| texel.is_opaque());
        texels.filter(|texel| texel.glows() == glowing).map(|texel| texel.colour()).collect()
    };
    let (matte, glowing) = (colours(false), colours(true));
    let copy = |level: u32| {
        let size = (full.size() >> UVec2::new(level / LEVELS, level % LEVELS)).max(UVec2::ONE);
        Bitmap::from_fn(size, |at| {
            let (start, end) = (at * full.size() / size, (at + 1) * full.size() / size);
            let texels = (start.x..end.x).flat_map(|x| &full.column(x)[start.y as usize..end.y as usize]);
            average(texels.copied(), matte, glowing)
        })
    };
    (0..LEVELS * LEVELS).map(copy).collect()
}

fn average(texels: impl Iterator<Item = Texel>, matte: ColourSet, glowing: ColourSet) -> Texel {
    let mut all = 0.0;
    let [mut dull, mut bright] = [(Vec3::ZERO, 0.0); 2];
    for texel in texels {
        all += 1.0;
        if texel.is_opaque() {
            let (sum, count) = if texel.glows() { &mut bright } else { &mut dull };
            *sum += texel.colour().oklab();
            *count += 1.0;
        }
    }
    let opaque = dull.1 + bright.1;
    if opaque < all * SURVIVING_SHARE {
        Texel::NOTHING
    } else if bright.1 >= opaque * SURVIVING_SHARE {
        Texel::glowing(glowing.nearest(bright.0 / bright.1))
    } else {
        Texel::matte(matte.nearest(dull.0 / dull.1))
    }
}
