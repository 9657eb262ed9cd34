//! The colours of the room behind a model that has no sea, chosen so that the model stands out.

use crate::canvas::Colour;
use crate::world::voxel::{Face, Shell};

/// Colours that are nearer than this in Oklab are hard to tell apart.
const ALIKE: f32 = 0.095;
/// A model stays in the dim room while no more than this share of its surface is lost against it.
const TOLERATED_SHARE: f32 = 1.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StudioColours {
    /// From the top down.
    pub wall: [Colour; 4],
    /// From the middle of the pool of light outwards.
    pub floor: [Colour; 5],
    /// Outlines the parts of the model that would merge with the room.
    pub rim: Colour,
}

impl StudioColours {
    const DIM: Self =
        Self { wall: Colour::table(b"hh11"), floor: Colour::table(b"tttii"), rim: Colour::of('t') };
    const PALE: Self =
        Self { wall: Colour::table(b"dddd"), floor: Colour::table(b"77766"), rim: Colour::of('5') };

    /// The room for a model with these animation frames.
    pub fn behind(frames: &[Shell]) -> Self {
        let mut faces = [0; Colour::COUNT];
        for voxel in frames.iter().flat_map(Shell::exposed).filter(|voxel| !voxel.texel.is_live()) {
            for face in voxel.open {
                let is_shaded = face != Face::Top && !voxel.texel.glows();
                faces[voxel.texel.colour().darker_by(is_shaded.into()).index()] += 1;
            }
        }
        let [dim, pale] = [Self::DIM, Self::PALE].map(|room| -> usize {
            let lost = Colour::ALL.into_iter().filter(|&colour| room.hides(colour));
            lost.map(|colour| faces[colour.index()]).sum()
        });
        let tolerated = faces.iter().sum::<usize>() as f32 * TOLERATED_SHARE;
        if dim as f32 > tolerated && dim > pale { Self::PALE } else { Self::DIM }
    }

    /// A colour in full light, then one and two steps darker. In the pale room the darkest colours go on to
    /// black, or a dark model would be a flat shape.
    #[inline]
    pub fn shades(&self, colour: Colour) -> [Colour; 3] {
        let darker = |colour: Colour| match colour.darker() {
            same if same == colour && *self == Self::PALE => Colour::BLACK,
            darker => darker,
        };
        [colour, darker(colour), darker(darker(colour))]
    }

    fn hides(&self, colour: Colour) -> bool {
        self.wall.iter().chain(&self.floor).any(|&own| look_alike(own, colour))
    }
}

pub fn look_alike(one: Colour, other: Colour) -> bool {
    one.oklab().distance(other.oklab()) < ALIKE
}
