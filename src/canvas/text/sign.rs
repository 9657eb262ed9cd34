//! Draws a sign: lettering on a board, inside a border.

use glam::{IVec2, UVec2};

use super::lettering::Lettering;
use crate::canvas::colour::Colour;
use crate::canvas::texture::{Bitmap, Texel};

/// The board that shows round the lettering, across and down.
const MARGIN: IVec2 = IVec2::new(2, 1);
const DARK_BOARD: Colour = Colour::of('h');
const PALE_BOARD: Colour = Colour::of('f');
/// These three are Oklab lightnesses. Darker letters than this are hard to read on the dark board.
const DARK_LETTERS: f32 = 0.5;
const BRIGHTEST_SPILL: f32 = 0.43;
/// How much darker than the letters their spill must be, or they would blur.
const SPILL_CONTRAST: f32 = 0.27;

pub struct Sign {
    pub lettering: Lettering,
    pub colour: Colour,
    /// The board glows too, so that no lamp can wash out the contrast with the letters.
    pub glows: bool,
    pub board: Option<Colour>,
    pub border: Option<Colour>,
}

impl Sign {
    /// A board on which letters of `colour` can be read.
    pub fn board_behind(colour: Colour) -> Colour {
        if colour.oklab().x < DARK_LETTERS { PALE_BOARD } else { DARK_BOARD }
    }

    pub fn smallest_size(&self) -> UVec2 {
        let margin = match (self.border, self.board) {
            (Some(_), _) => IVec2::splat(MARGIN.x + 1),
            (None, Some(_)) => MARGIN,
            (None, None) => IVec2::ZERO,
        };
        (self.lettering.size + 2 * margin).as_uvec2().max(UVec2::ONE)
    }

    /// The lettering goes in the middle of `size`, which is at least [`Self::smallest_size`].
    pub fn draw(&self, size: UVec2) -> Bitmap {
        let texel = |colour: Option<Colour>| {
            colour.map_or(Texel::NOTHING, |colour| Texel::matte(colour).with_glow(self.glows))
        };
        let mut bitmap = Bitmap::from_fn(size, |at| {
            let is_on_edge = at.cmpeq(UVec2::ZERO) | at.cmpeq(size - 1);
            texel(self.border.filter(|_| is_on_edge.any()).or(self.board))
        });
        let corner = (size.as_ivec2() - self.lettering.size) / 2;
        let ink = self.lettering.ink.iter().map(|&pixel| corner + pixel);
        if let Some(spill) = self.spill() {
            let beside = ink
                .clone()
                .flat_map(|pixel| [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|way| pixel + way));
            beside.for_each(|pixel| bitmap.set(pixel.as_uvec2(), texel(Some(spill))));
        }
        ink.for_each(|pixel| bitmap.set(pixel.as_uvec2(), texel(Some(self.colour))));
        bitmap
    }

    /// The dim light that glowing letters throw on a dark board, as neon tubes do. It also keeps the sign's
    /// hue from far away, where the letters are too thin to show.
    fn spill(&self) -> Option<Colour> {
        let board = self.board.filter(|_| self.glows)?;
        let brightest = BRIGHTEST_SPILL.min(self.colour.oklab().x - SPILL_CONTRAST);
        let mut shades = (1..=4).map(|steps| self.colour.darker_by(steps));
        shades.find(|shade| shade.oklab().x < brightest).map(|shade| board.or_lighter(shade))
    }
}
