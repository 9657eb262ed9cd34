//! Pictures for walls, floors and sprites. `filter` makes their smaller copies.

use glam::UVec2;

use super::filter::{Detail, smaller_copies};
use super::{Colour, ColourSet};

pub const TEXELS_PER_CELL: f32 = 16.0;

/// A colour that may glow, or nothing. Voxels are made of these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Texel(u8);

impl Texel {
    const GLOW: u8 = 0x20;
    const CLEAR: u8 = 0x40;
    const LIVE: u8 = 0x80;
    /// Where nothing can be seen through, on a solid block, this is lit as bare grey.
    pub const NOTHING: Self = Self(Self::CLEAR | Colour::of('5').index() as u8);

    pub const fn matte(colour: Colour) -> Self {
        Self(colour.index() as u8)
    }

    pub const fn glowing(colour: Colour) -> Self {
        Self(colour.index() as u8 | Self::GLOW)
    }

    /// A voxel of a model's screen, whose colour comes from the picture that is on.
    pub const fn live(colour: Colour) -> Self {
        Self(colour.index() as u8 | Self::GLOW | Self::LIVE)
    }

    pub const fn is_live(self) -> bool {
        self.0 & Self::LIVE != 0
    }

    pub const fn recoloured(self, colour: Colour) -> Self {
        Self(self.0 & (Self::GLOW | Self::CLEAR | Self::LIVE) | colour.index() as u8)
    }

    pub fn new(colour: Colour, glow: ColourSet) -> Self {
        Self::matte(colour).with_glow(glow.contains(colour))
    }

    pub const fn colour(self) -> Colour {
        Colour::from_bits(self.0)
    }

    pub const fn is_opaque(self) -> bool {
        self.0 & Self::CLEAR == 0
    }

    pub const fn glows(self) -> bool {
        self.0 & Self::GLOW != 0
    }

    pub const fn with_glow(self, glows: bool) -> Self {
        Self(self.0 & !Self::GLOW | if glows { Self::GLOW } else { 0 })
    }

    /// This texel with its light off. A window that merely stopped glowing would be yellow under the torch.
    pub fn put_out(self) -> Self {
        if self.glows() { Self::matte(self.colour().darker_by(3)) } else { self }
    }
}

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
}

/// How a picture is cut up: frames side by side, and views one below the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sheet {
    pub frames: u32,
    pub views: u32,
    pub frames_per_second: f32,
}

impl Sheet {
    pub const STILL: Self = Self { frames: 1, views: 1, frames_per_second: 0.0 };
}

#[derive(Debug)]
pub struct Texture {
    size: UVec2,
    sheet: Sheet,
    /// For each view and frame, a copy at each level of detail.
    copies: Vec<Vec<Bitmap>>,
    glows: bool,
}

impl Texture {
    /// Cuts up `picture`, whose sides must be multiples of the sheet's frames and views.
    pub fn new(picture: &Bitmap, sheet: Sheet) -> Self {
        let size = picture.size / UVec2::new(sheet.frames, sheet.views);
        let corners = (0..sheet.views)
            .flat_map(|view| (0..sheet.frames).map(move |frame| UVec2::new(frame, view) * size));
        let copies = corners
            .map(|corner| smaller_copies(Bitmap::from_fn(size, |at| picture.get(corner + at))))
            .collect();
        Self { size, sheet, copies, glows: picture.texels.iter().any(|texel| texel.glows()) }
    }

    pub fn flat(texel: Texel) -> Self {
        Self::new(&Bitmap::from_fn(UVec2::ONE, |_| texel), Sheet::STILL)
    }

    /// The size of one frame.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn glows(&self) -> bool {
        self.glows
    }

    pub fn views(&self) -> u32 {
        self.sheet.views
    }

    /// The frame that shows at `seconds`, at every level of detail.
    pub fn frame(&self, view: u32, seconds: f32) -> &[Bitmap] {
        let frame = match self.sheet.frames {
            1 => 0,
            frames => (seconds * self.sheet.frames_per_second) as u32 % frames,
        };
        &self.copies[(view * self.sheet.frames + frame) as usize]
    }

    /// The front view at `seconds`, in full.
    pub fn bitmap(&self, seconds: f32) -> &Bitmap {
        Detail::FULL.of(self.frame(0, seconds))
    }
}
