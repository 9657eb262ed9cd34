//! A rectangle of texels.

use glam::UVec2;

use super::texel::Texel;

/// A rectangle of texels, at least one each way, stored by columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bitmap {
    size: UVec2,
    texels: Box<[Texel]>,
}

impl Bitmap {
    pub fn from_fn(size: UVec2, mut texel: impl FnMut(UVec2) -> Texel) -> Self {
        let places = (0..size.x).flat_map(|x| (0..size.y).map(move |y| UVec2::new(x, y)));
        Self { size, texels: places.map(&mut texel).collect() }
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn texels(&self) -> &[Texel] {
        &self.texels
    }

    pub fn column(&self, x: u32) -> &[Texel] {
        &self.texels[(x * self.size.y) as usize..][..self.size.y as usize]
    }

    pub fn get(&self, at: UVec2) -> Texel {
        self.texels[(at.x * self.size.y + at.y) as usize]
    }

    pub fn set(&mut self, at: UVec2, texel: Texel) {
        self.texels[(at.x * self.size.y + at.y) as usize] = texel;
    }
}
