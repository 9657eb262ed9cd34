//! Gives what [`Colour::nearest_for_a_voxel`] does, fast enough for a picture with millions of colours.
//!
//! The RGB cube is cut into blocks. In most of them only one palette colour can be the nearest, and in the
//! rest only two or three need comparing.

use glam::Vec3;

use crate::canvas::{Colour, ColourSet, linear, oklab};

const BLOCK_SIDE: u8 = 8;
const BLOCKS_A_SIDE: usize = 256 / BLOCK_SIDE as usize;
/// A block is slightly curved in Oklab, so it may reach a little farther than its corners do.
const CURVE_MARGIN: f32 = 1.1;

#[derive(Clone, Copy)]
enum Candidates {
    One(Colour),
    Several(ColourSet),
}

pub struct NearestColours {
    /// Each level of a channel, in linear light.
    levels: [f32; 256],
    /// Filled in as each block is first met.
    blocks: Vec<Option<Candidates>>,
}

impl NearestColours {
    pub fn new() -> Self {
        let levels = std::array::from_fn(|level| linear(Vec3::splat(level as f32) / 255.0).x);
        Self { levels, blocks: vec![None; BLOCKS_A_SIDE.pow(3)] }
    }

    pub fn find(&mut self, rgb: [u8; 3]) -> Colour {
        let block =
            rgb.iter().fold(0, |index, level| index * BLOCKS_A_SIDE + usize::from(level / BLOCK_SIDE));
        let candidates = self.blocks[block].unwrap_or_else(|| self.candidates_around(rgb));
        self.blocks[block] = Some(candidates);
        match candidates {
            Candidates::One(colour) => colour,
            Candidates::Several(colours) => colours.nearest(self.oklab(rgb)),
        }
    }

    fn oklab(&self, rgb: [u8; 3]) -> Vec3 {
        oklab(Vec3::from(rgb.map(|level| self.levels[usize::from(level)])))
    }

    /// The colours that can be the nearest somewhere in the block that holds `rgb`.
    fn candidates_around(&self, rgb: [u8; 3]) -> Candidates {
        let low = rgb.map(|level| level / BLOCK_SIDE * BLOCK_SIDE);
        let corner =
            |bits: u8| self.oklab([0, 1, 2].map(|axis| low[axis] + (bits >> axis & 1) * (BLOCK_SIDE - 1)));
        let centre = self.oklab(low.map(|level| level + BLOCK_SIDE / 2));
        let radius = (0..8).map(|bits| corner(bits).distance(centre)).fold(0.0, f32::max) * CURVE_MARGIN;

        let solid = Colour::ALL.into_iter().filter(|&colour| colour != Colour::BLACK);
        let best = solid.clone().collect::<ColourSet>().nearest(centre);
        // A rival can win only if the plane halfway between it and the best passes within `radius` of the centre.
        let can_win = |rival: &Colour| {
            let lead = rival.oklab().distance_squared(centre) - best.oklab().distance_squared(centre);
            lead <= 2.0 * radius * rival.oklab().distance(best.oklab())
        };
        let colours: ColourSet = solid.filter(can_win).collect();
        if colours.iter().count() == 1 { Candidates::One(best) } else { Candidates::Several(colours) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_full_search_throughout_the_cube() {
        let mut nearest = NearestColours::new();
        for hex in (0..1_u32 << 24).step_by(29) {
            let [_, rgb @ ..] = hex.to_be_bytes();
            let wanted = Colour::nearest_for_a_voxel(Vec3::from(rgb.map(f32::from)) / 255.0);
            assert_eq!(nearest.find(rgb), wanted, "{hex:06x}");
        }
    }
}
