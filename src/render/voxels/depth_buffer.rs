//! A depth buffer for squares, so that they need no sorting. Each pixel keeps the colour and the rank of
//! the foremost square on it. A rank is a whole-number depth that grows towards the camera.

use glam::{IVec2, Vec4};

use super::orthographic::Square;
use crate::canvas::{Colour, Frame, SIZE};

/// Rows are painted this many at a time, with no branch: most squares are no taller.
const LANES: usize = 4;
const COLOUR_BITS: u32 = Colour::COUNT.ilog2();
const EMPTY: f32 = 0.0;
/// The bits of rank 0, half way through the positive floats.
const MIDDLE_BITS: u32 = 1 << 30;

/// Each pixel's bits are a rank with a colour below it, so that the greater of two is the one in front. They are
/// held as floats, which sort as their bits do, because every processor can take the maximum of four at once.
pub struct DepthBuffer(Box<[[f32; SIZE + LANES]; SIZE]>);

impl Default for DepthBuffer {
    fn default() -> Self {
        Self(Box::new([[EMPTY; SIZE + LANES]; SIZE]))
    }
}

impl DepthBuffer {
    pub fn clear(&mut self) {
        self.0.as_flattened_mut().fill(EMPTY);
    }

    /// `colours` holds the top and the side, for the columns before `edge` and for the rest.
    #[inline]
    pub fn paint(&mut self, square: Square, rank: i32, colours: [[Colour; 2]; 2], edge: i32) {
        let (start, end) = (square.start.max(IVec2::ZERO), square.end.min(IVec2::splat(SIZE as i32)));
        let mut first = start.y;
        while first < end.y {
            let rows = Vec4::new(0.0, 1.0, 2.0, 3.0) + first as f32;
            let above = |row: i32| rows.cmplt(Vec4::splat(row as f32));
            let strip = |[top, side]: [Colour; 2]| {
                let (top, side) = (Vec4::splat(ranked(rank, top)), Vec4::splat(ranked(rank, side)));
                Vec4::select(
                    above(end.y),
                    Vec4::select(above(square.shoulder), top, side),
                    Vec4::splat(EMPTY),
                )
            };
            let strips = [strip(colours[0]), strip(colours[1])];
            for column in start.x..end.x {
                let pixels = &mut self.0[column as usize % SIZE][first as usize % SIZE..][..LANES];
                Vec4::from_slice(pixels).max(strips[usize::from(column >= edge)]).write_to_slice(pixels);
            }
            first += LANES as i32;
        }
    }

    #[inline]
    pub fn is_empty_at(&self, column: usize, row: usize) -> bool {
        colour_of(self.0[column][row]).is_none()
    }

    /// The colour of the square that a pixel shows, if any.
    #[inline]
    pub fn colour_at(&self, at: IVec2) -> Option<Colour> {
        colour_of(*self.0.get(at.x as usize)?[..SIZE].get(at.y as usize)?)
    }

    pub fn hides(&self, column: usize, row: usize, rank: i32) -> bool {
        self.0[column][row] >= ranked(rank, Colour::BLACK)
    }

    /// Lays the squares over the frame.
    pub fn show(&self, frame: &mut Frame) {
        for (pixels, depths) in frame.columns.iter_mut().zip(self.0.iter()) {
            for (pixel, &ranked) in pixels.iter_mut().zip(depths) {
                *pixel = colour_of(ranked).unwrap_or(*pixel);
            }
        }
    }
}

#[inline]
fn ranked(rank: i32, colour: Colour) -> f32 {
    f32::from_bits(MIDDLE_BITS.wrapping_add_signed(rank << COLOUR_BITS) | colour.index() as u32)
}

#[inline]
fn colour_of(ranked: f32) -> Option<Colour> {
    (ranked.to_bits() != EMPTY.to_bits()).then_some(Colour::from_bits(ranked.to_bits() as u8))
}
