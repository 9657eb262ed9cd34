//! A depth buffer for squares, so that they need no sorting. Each pixel keeps the colour and the rank of
//! the foremost square on it. A rank is a whole-number depth that grows towards the camera.

use glam::IVec2;

use super::orthographic::Square;
use crate::canvas::{Colour, Frame, SIZE};

/// Rows are painted this many at a time, with no branch: most squares are no taller.
const LANES: usize = 4;
const COLOUR_BITS: u32 = Colour::COUNT.ilog2();
const EMPTY: i32 = i32::MIN;

/// A rank with a colour in its low bits, so that the greater of two is the one in front.
pub struct DepthBuffer(Box<[[i32; SIZE + LANES]; SIZE]>);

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
        let ranked = |colour: Colour| rank << COLOUR_BITS | colour.index() as i32;
        for first in Frame::clip(square.start.y..square.end.y).step_by(LANES) {
            let strips = colours.map(|[top, side]| {
                let mut strip = [EMPTY; LANES];
                for (lane, row) in strip.iter_mut().zip(first as i32..) {
                    let inside = if row < square.shoulder { ranked(top) } else { ranked(side) };
                    *lane = if row < square.end.y { inside } else { EMPTY };
                }
                strip
            });
            for column in Frame::clip(square.start.x..square.end.x) {
                let strip = &strips[usize::from(column as i32 >= edge)];
                for (pixel, lane) in self.0[column][first..first + LANES].iter_mut().zip(strip) {
                    *pixel = (*pixel).max(*lane);
                }
            }
        }
    }

    #[inline]
    pub fn is_empty_at(&self, column: usize, row: usize) -> bool {
        self.0[column][row] == EMPTY
    }

    /// The colour of the square that a pixel shows, if any.
    #[inline]
    pub fn colour_at(&self, at: IVec2) -> Option<Colour> {
        let ranked = *self.0.get(at.x as usize)?[..SIZE].get(at.y as usize)?;
        (ranked != EMPTY).then_some(Colour::from_bits(ranked as u8))
    }

    pub fn hides(&self, column: usize, row: usize, rank: i32) -> bool {
        self.0[column][row] >> COLOUR_BITS >= rank
    }

    /// Lays the squares over the frame.
    pub fn show(&self, frame: &mut Frame) {
        for (pixels, depths) in frame.columns.iter_mut().zip(self.0.iter()) {
            for (pixel, &ranked) in pixels.iter_mut().zip(depths) {
                *pixel = if ranked == EMPTY { *pixel } else { Colour::from_bits(ranked as u8) };
            }
        }
    }
}
