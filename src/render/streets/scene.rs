//! The raycaster's input: everything that one frame shows.

use super::atmosphere::Atmosphere;
use super::drawables::Drawables;
use super::lamps::Lamps;
use crate::canvas::{Colour, Mipmaps, Texture, TextureId};
use crate::render::style::Style;
use crate::world::level::{Level, Shaft};
use crate::world::story::PowerSupply;

pub struct StreetScene<'a> {
    pub level: &'a Level,
    pub drawables: &'a Drawables,
    pub lamps: &'a Lamps,
    pub beams: &'a [(Shaft, Colour)],
    pub atmosphere: &'a Atmosphere,
    pub seconds: f32,
    pub torch_on: bool,
    pub supply: PowerSupply,
    /// Whether pictures that glow are held on their first frame, to reduce flicker.
    pub reduced_flicker: bool,
    pub style: Style,
}

impl StreetScene<'_> {
    pub fn texture(&self, id: TextureId) -> &Texture {
        &self.level.textures[id.0]
    }

    /// The frame of `texture` that shows now, at every level of detail.
    #[inline]
    pub fn frame<'a>(&self, texture: &'a Texture, view: u32) -> &'a Mipmaps {
        texture.frame(view, if self.reduced_flicker && texture.glows() { 0.0 } else { self.seconds })
    }
}
