//! A texture for a wall, floor or sprite: its views and animation frames, each with mipmaps.

use glam::{UVec2, Vec2};

use super::bitmap::Bitmap;
use super::coordinate::TexCoord;
use super::mipmap::{MipLevel, Mipmaps};
use super::texel::Texel;

/// The scale of a model, and of a picture that gives none of its own.
pub const TEXELS_PER_CELL: f32 = 16.0;

/// How a picture is laid out: frames side by side, views one below the other, and all at one scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteSheet {
    pub frames: u32,
    pub views: u32,
    pub frames_per_second: f32,
    pub texels_per_cell: f32,
}

impl SpriteSheet {
    pub const STILL: Self =
        Self { frames: 1, views: 1, frames_per_second: 0.0, texels_per_cell: TEXELS_PER_CELL };
}

#[derive(Debug)]
pub struct Texture {
    size: UVec2,
    sheet: SpriteSheet,
    /// For each view and frame, its mipmaps.
    mipmaps: Vec<Mipmaps>,
    glows: bool,
    steps_per_cell: Vec2,
}

impl Texture {
    /// Cuts up `picture`, whose sides must be multiples of the sheet's frames and views.
    pub fn new(picture: &Bitmap, sheet: SpriteSheet) -> Self {
        let size = picture.size() / UVec2::new(sheet.frames, sheet.views);
        let corners = (0..sheet.views)
            .flat_map(|view| (0..sheet.frames).map(move |frame| UVec2::new(frame, view) * size));
        let mipmaps = corners
            .map(|corner| Mipmaps::new(Bitmap::from_fn(size, |at| picture.get(corner + at))))
            .collect();
        let steps_per_cell = TexCoord::STEPS_PER_TILE / (size.as_vec2() / sheet.texels_per_cell);
        Self {
            size,
            sheet,
            mipmaps,
            glows: picture.texels().iter().any(|texel| texel.glows()),
            steps_per_cell,
        }
    }

    pub fn flat(texel: Texel) -> Self {
        Self::new(&Bitmap::from_fn(UVec2::ONE, |_| texel), SpriteSheet::STILL)
    }

    /// The size of one frame.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The width and height of one frame, in cells.
    #[inline]
    pub fn cells(&self) -> Vec2 {
        self.size.as_vec2() / self.sheet.texels_per_cell
    }

    /// What a length in cells is multiplied by, across and down, to make a [`TexCoord`].
    #[inline]
    pub fn steps_per_cell(&self) -> Vec2 {
        self.steps_per_cell
    }

    #[inline]
    pub fn texels_per_cell(&self) -> f32 {
        self.sheet.texels_per_cell
    }

    pub fn glows(&self) -> bool {
        self.glows
    }

    pub fn views(&self) -> u32 {
        self.sheet.views
    }

    /// The frame that shows at `seconds`, at every level of detail.
    #[inline]
    pub fn frame(&self, view: u32, seconds: f32) -> &Mipmaps {
        let frame = match self.sheet.frames {
            1 => 0,
            frames => (seconds * self.sheet.frames_per_second) as u32 % frames,
        };
        &self.mipmaps[(view * self.sheet.frames + frame) as usize]
    }

    /// The front view at `seconds`, at full size.
    pub fn bitmap(&self, seconds: f32) -> &Bitmap {
        self.frame(0, seconds).at(MipLevel::FULL)
    }
}

/// An index into a level's list of textures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextureId(pub usize);

impl TextureId {
    /// The first texture of every level: for surfaces that name no texture.
    pub const BARE: Self = Self(0);
}
