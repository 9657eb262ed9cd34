//! How much of the sun each pixel gets, by the way that it faces and by what stands in between.

use std::ops::Range;

use glam::{Vec3, Vec3A};

use crate::canvas::{Exposure, SIZE};
use crate::render::streets::gbuffer::{Column, Facing};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::render::streets::shadows::{SunAxes, SunMap};

/// Cosines of the angle between the sun and a face. Between the two, the face is grazed.
const SUNLIT_COSINE: f32 = 0.3;
const GRAZED_COSINE: f32 = 0.02;

/// A face that is turned to the sun.
#[derive(Clone, Copy)]
struct SunnyFace {
    /// If nothing is in the way.
    exposure: Exposure,
    bias: Vec3A,
}

pub struct Sunlight([Option<SunnyFace>; Facing::COUNT]);

impl Sunlight {
    pub fn new(to_sun: Vec3, axes: SunAxes) -> Self {
        Self(Facing::all().map(|facing| {
            let normal = facing.normal();
            let cosine = if facing == Facing::ALL_ROUND { 1.0 } else { normal.dot(to_sun.into()) };
            // Ground is never grazed, or a low sun's long shadows would hardly show on it.
            let is_grazed = cosine < SUNLIT_COSINE && normal.z == 0.0;
            let exposure = if is_grazed { Exposure::Grazed } else { Exposure::Sunlit };
            (cosine > GRAZED_COSINE).then(|| SunnyFace { exposure, bias: axes.bias(normal) })
        }))
    }

    /// Raises the exposure of each pixel of a column that the sun reaches.
    pub fn expose(
        &self,
        scene: &StreetScene,
        projection: &Perspective,
        (index, column): (usize, &Column),
        rows: Range<usize>,
        map: &mut SunMap,
        exposures: &mut [Exposure; SIZE],
    ) {
        let eye = map.axes.convert(projection.eye.into());
        let level_ray = map.axes.convert(projection.ray(index).extend(0.0).into());
        let up = map.axes.convert(Vec3A::Z);
        for (row, exposure) in rows.clone().zip(&mut exposures[rows]) {
            let (facing, depth) = (column.facings[row], column.depths[row]);
            let Some(face) = &self.0[facing.index()] else { continue };
            let point = eye + (level_ray + up * projection.slopes[row]) * depth;
            let is_lit = map.reaches(point, face.bias, facing == Facing::ALL_ROUND, depth, scene);
            *exposure = std::hint::select_unpredictable(is_lit, face.exposure, *exposure);
        }
    }
}
