//! The rectangle of voxels that shows a picture, and which way round it reads.

use std::sync::Arc;

use glam::{IVec2, IVec3};

use super::voxels::Voxels;
use crate::canvas::{Colour, Texel, Texture};
use crate::world::math::{Angle, Side};

#[derive(Debug, thiserror::Error, PartialEq)]
pub enum ScreenFault {
    #[error("no voxel has the screen's colour")]
    Absent,
    #[error("the voxels of the screen's colour must fill one flat rectangle, but {count} of them span {}x{}x{}", .span.x, .span.y, .span.z)]
    Shapeless { count: usize, span: IVec3 },
}

#[derive(Clone, Debug)]
pub struct ModelScreen {
    pub size: IVec2,
    /// Never empty.
    pub channels: Arc<[Channel]>,
    /// The side that it is watched from, or `None` if it lies flat.
    pub front: Option<Side>,
    colour: Colour,
    top_left: IVec3,
    across: IVec3,
    down: IVec3,
}

impl ModelScreen {
    /// Finds the voxels of `colour`, and marks them as live.
    pub fn fit(voxels: &mut Voxels, colour: Colour, channels: Arc<[Channel]>) -> Result<Self, ScreenFault> {
        let places: Vec<_> =
            voxels.solids().filter(|(_, texel)| texel.colour() == colour).map(|(at, _)| at).collect();
        let low = places.iter().copied().reduce(IVec3::min).ok_or(ScreenFault::Absent)?;
        let high = places.iter().copied().fold(low, IVec3::max);
        let span = high - low + 1;
        if span.min_element() > 1 || (span.x * span.y * span.z) as usize != places.len() {
            return Err(ScreenFault::Shapeless { count: places.len(), span });
        }
        // The front is the side with the most air before it. A tie goes to the south.
        let is_flat_towards = |side: &Side| span.truncate().dot(side.outwards().abs()) == 1;
        let air = |side: &Side| {
            places.iter().filter(|&&at| !voxels.is_solid(at + side.outwards().extend(0))).count()
        };
        let front = Side::ALL.into_iter().filter(is_flat_towards).max_by_key(air);
        let across = (-front.unwrap_or(Side::South).outwards().perp()).extend(0);
        let down = if front.is_some() { IVec3::NEG_Z } else { IVec3::Y };
        let top_left = IVec3::select((across + down).cmplt(IVec3::ZERO), high, low);
        let size = IVec2::new(span.dot(across.abs()), span.dot(down.abs()));
        let screen = Self { size, channels, front, colour, top_left, across, down };
        screen.mark(voxels);
        Ok(screen)
    }

    /// Marks the voxels of its colour as live, in any frame of its model.
    pub fn mark(&self, voxels: &mut Voxels) {
        let own: Vec<_> = voxels.solids().filter(|(_, texel)| texel.colour() == self.colour).collect();
        own.into_iter().for_each(|(at, _)| voxels.set(at, Texel::live(self.colour)));
    }

    /// The same screen, in a copy of its model that is shifted `by` some voxels.
    pub fn moved(&self, by: IVec3) -> Self {
        Self { top_left: self.top_left + by, ..self.clone() }
    }

    /// The pixel of the picture that is nearest to a voxel.
    pub fn pixel_at(&self, voxel: IVec3) -> IVec2 {
        let offset = voxel - self.top_left;
        IVec2::new(offset.dot(self.across), offset.dot(self.down)).clamp(IVec2::ZERO, self.size - 1)
    }

    /// The turntable's angle from which it is seen head-on.
    pub fn viewing_angle(&self) -> Angle {
        Angle::yaw_facing(self.front.unwrap_or(Side::South).outwards().as_vec2())
    }
}

#[derive(Clone, Debug)]
pub enum Channel {
    BatAndBall,
    Snake,
    Static,
    Animation(Arc<Texture>),
}
