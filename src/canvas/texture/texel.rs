//! One pixel of a texture, or one voxel of a model.

use crate::canvas::colour::{Colour, ColourSet};

/// A colour that may glow, or nothing. Voxels are made of these too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Texel(u8);

impl Texel {
    const GLOW: u8 = 0x20;
    const CLEAR: u8 = 0x40;
    const LIVE: u8 = 0x80;
    /// A transparent texel. On a solid block, which cannot be seen through, it is drawn as grey.
    pub const NOTHING: Self = Self(Self::CLEAR | Colour::of('5').index() as u8);

    pub const fn matte(colour: Colour) -> Self {
        Self(colour.index() as u8)
    }

    pub const fn glowing(colour: Colour) -> Self {
        Self(colour.index() as u8 | Self::GLOW)
    }

    /// A voxel of a model's screen, whose colour comes from the television's picture.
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

    /// This texel without power. It is darkened too, or an unlit window would look yellow under the torch.
    pub fn unpowered(self) -> Self {
        if self.glows() { Self::matte(self.colour().darker_by(3)) } else { self }
    }
}
