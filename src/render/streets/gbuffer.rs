//! What each pixel shows before it is lit: a texel, how deep it is, and which way it faces.

use std::sync::LazyLock;

use glam::{Vec2, Vec3A};

use super::row_mask::RowMask;
use crate::canvas::{Colour, Exposure, Frame, SIZE, Texel};
use crate::world::math::{Angle, Side};

/// A surface's normal, in one byte: a point of the compass, one of the constants, or up with a wetness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facing(u8);

impl Facing {
    const COMPASS_POINTS: u8 = 32;
    const UP: u8 = 48;
    const WETTEST: f32 = 15.0;
    pub const DOWN: Self = Self(32);
    /// For sprites, which picture round things and so catch light from any side.
    pub const ALL_ROUND: Self = Self(33);
    pub const SKY: Self = Self(34);
    /// Open water, which reflects the sky.
    pub const WATER: Self = Self(Self::UP + Self::WETTEST as u8 + 1);
    pub const COUNT: usize = Self::WATER.0 as usize + 1;

    pub fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(|index| Self(index as u8))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn up(wet: f32) -> Self {
        Self(Self::UP + (wet * Self::WETTEST + 0.99) as u8)
    }

    pub fn side(side: Side) -> Self {
        Self(side as u8 * (Self::COMPASS_POINTS / 4))
    }

    /// A side of something that is turned by `yaw`.
    pub fn turned(side: Side, yaw: Angle) -> Self {
        let points = (yaw.degrees() / 360.0 * f32::from(Self::COMPASS_POINTS) + 0.5) as u8;
        Self((Self::side(side).0 + points) % Self::COMPASS_POINTS)
    }

    /// Whether it faces up, and is not open water.
    #[inline]
    pub fn is_ground(self) -> bool {
        (Self::UP..Self::WATER.0).contains(&self.0)
    }

    #[inline]
    pub fn is_wet(self) -> bool {
        self.0 > Self::UP
    }

    /// How high the water stands on a wet floor, where 255 covers all of it.
    #[inline]
    pub fn water_level(self) -> u8 {
        (self.0 - Self::UP) * (u8::MAX / Self::WETTEST as u8)
    }

    /// Out of the sun. East and west walls and ceilings are turned away from the ambient light.
    #[inline]
    pub fn exposure_in_shade(self) -> Exposure {
        let is_turned_away = (self.0 <= Self::DOWN.0) & (self.0.wrapping_add(4) & 8 == 0);
        if is_turned_away { Exposure::TurnedAway } else { Exposure::Shaded }
    }

    #[inline]
    pub fn normal(self) -> Vec3A {
        static NORMALS: LazyLock<[Vec3A; Facing::COUNT]> =
            LazyLock::new(|| Facing::all().map(Facing::compute_normal));
        NORMALS[self.index()]
    }

    fn compute_normal(self) -> Vec3A {
        let compass = |points: u8| -> Vec2 {
            Angle::from_degrees(f64::from(points) * 360.0 / f64::from(Self::COMPASS_POINTS)).direction()
        };
        match self {
            Self(points) if points < Self::COMPASS_POINTS => compass(points).extend(0.0).into(),
            Self::DOWN => Vec3A::NEG_Z,
            Self::ALL_ROUND | Self::SKY => Vec3A::ZERO,
            _ => Vec3A::Z,
        }
    }
}

#[derive(Clone)]
#[repr(align(64))]
pub struct Column {
    pub texels: [Texel; SIZE],
    pub facings: [Facing; SIZE],
    pub depths: [f32; SIZE],
}

impl Column {
    pub const SKY: Self =
        Self { texels: [Texel::NOTHING; SIZE], facings: [Facing::SKY; SIZE], depths: [f32::INFINITY; SIZE] };

    #[inline]
    pub fn glowing_rows(&self) -> RowMask {
        RowMask::of(&self.texels, Texel::glows)
    }

    #[inline]
    pub fn rows_facing(&self, includes: impl Fn(Facing) -> bool) -> RowMask {
        RowMask::of(&self.facings, includes)
    }

    #[inline]
    pub fn sky_rows(&self) -> RowMask {
        self.rows_facing(|facing| facing == Facing::SKY)
    }

    /// Shows `texel` at `row`, unless something nearer is there.
    #[inline]
    pub fn draw_if_nearer(&mut self, row: usize, texel: Texel, facing: Facing, depth: f32) {
        if depth < self.depths[row] {
            (self.texels[row], self.facings[row], self.depths[row]) = (texel, facing, depth);
        }
    }
}

pub struct GBuffer {
    pub columns: Box<[Column; SIZE]>,
}

impl Default for GBuffer {
    fn default() -> Self {
        Self { columns: Box::new([Column::SKY; SIZE]) }
    }
}

impl GBuffer {
    pub fn show_unlit(&self, frame: &mut Frame) {
        for (pixels, column) in frame.columns.iter_mut().zip(self.columns.iter()) {
            for (pixel, texel) in pixels.iter_mut().zip(column.texels) {
                *pixel = if texel.is_opaque() { texel.colour() } else { Colour::BLACK };
            }
        }
    }
}
