//! The 128x128 picture that every system draws into.

use std::ops::Range;

use glam::IVec2;

use super::colour::Colour;
use super::texture::Bitmap;

/// Pixels along each side of the screen.
pub const SIZE: usize = 128;

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Frame {
    /// As `[column][row]`: the raycaster works down columns.
    pub columns: Box<[[Colour; SIZE]; SIZE]>,
}

impl Default for Frame {
    fn default() -> Self {
        Self { columns: Box::new([[Colour::BLACK; SIZE]; SIZE]) }
    }
}

impl Frame {
    pub fn clear(&mut self, colour: Colour) {
        self.columns.as_flattened_mut().fill(colour);
    }

    /// The pixel at `at`, if that is on the screen.
    pub fn pixel_mut(&mut self, at: IVec2) -> Option<&mut Colour> {
        self.columns.get_mut(at.x as usize)?.get_mut(at.y as usize)
    }

    /// The part of `pixels` that is on the screen, along either axis.
    pub fn clip(pixels: Range<i32>) -> Range<usize> {
        let start = pixels.start.clamp(0, SIZE as i32);
        start as usize..pixels.end.clamp(start, SIZE as i32) as usize
    }

    pub fn recolour(&mut self, corner: IVec2, size: IVec2, change: impl Fn(Colour) -> Colour) {
        let end = corner + size;
        for column in &mut self.columns[Self::clip(corner.x..end.x)] {
            for pixel in &mut column[Self::clip(corner.y..end.y)] {
                *pixel = change(*pixel);
            }
        }
    }

    pub fn fill(&mut self, corner: IVec2, size: IVec2, colour: Colour) {
        self.recolour(corner, size, |_| colour);
    }

    /// Copies the opaque texels of `bitmap` to the pixels that `shows` accepts.
    pub fn stamp(&mut self, bitmap: &Bitmap, corner: IVec2, shows: impl Fn(usize, usize) -> bool) {
        let end = corner + bitmap.size().as_ivec2();
        for column in Self::clip(corner.x..end.x) {
            let texels = bitmap.column((column as i32 - corner.x) as u32);
            for row in Self::clip(corner.y..end.y) {
                let texel = texels[(row as i32 - corner.y) as usize];
                if texel.is_opaque() && shows(column, row) {
                    self.columns[column][row] = texel.colour();
                }
            }
        }
    }

    /// Every pixel in reading order, as image files and the GPU store them.
    pub fn by_rows(&self) -> impl Iterator<Item = Colour> {
        (0..SIZE).flat_map(move |row| self.columns.iter().map(move |column| column[row]))
    }
}
