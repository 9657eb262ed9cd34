//! Draws the mirror's picture on wet ground and open water, dimmed and broken by rows.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::mirror::{Mirrored, reflect_column, smear_lights};
use super::puddles::PUDDLES;
use crate::canvas::{Colour, Frame, SIZE, Screenful};
use crate::render::streets::effects::sky::gradient_at;
use crate::render::streets::gbuffer::{Facing, GBuffer};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::world::math::white_noise;

const RIPPLES_PER_SECOND: f32 = 5.0;
/// How far a row may shift sideways at the horizon, and how much more with each row below that.
const SWAY_PIXELS: f32 = 1.3;
const SWAY_PIXELS_PER_ROW: f32 = 0.02;
/// Ripples grow from nothing over this many rows below the horizon, so that far lights hold still.
const CALM_ROWS: f32 = 12.0;
/// Waves are the puddles' height map, shrunk by this much and drifting.
const WAVE_FINENESS: f32 = 7.0;
const WAVE_DRIFT_PER_SECOND: Vec2 = Vec2::new(0.5, 0.3);
/// Seen from this slope or steeper, open water shows only its own colour.
const CLEAR_WATER_SLOPE: f32 = 0.36;
/// The sky shows only between these slopes, in streaks, so that a sea keeps its colour and its horizon.
const SKY_SLOPES: Range<f32> = 0.08..0.11;

pub struct Reflections(Box<Screenful<Mirrored>>);

impl Default for Reflections {
    fn default() -> Self {
        Self(Box::new([[Mirrored::Nothing; SIZE]; SIZE]))
    }
}

impl Reflections {
    pub fn draw(
        &mut self,
        scene: &StreetScene,
        projection: &Perspective,
        gbuffer: &GBuffer,
        frame: &mut Frame,
    ) {
        let environment = &scene.level.environment;
        for ((column, pixels), mirrored) in
            gbuffer.columns.iter().zip(frame.columns.iter()).zip(self.0.iter_mut())
        {
            if reflect_column(projection, column, pixels, mirrored)
                && environment.sun.is_none_or(|sun| !sun.has_disc)
            {
                smear_lights(mirrored, projection);
            }
        }
        let is_stirred = environment.rain > 0.0 || environment.sun.is_some();
        let ripple_frame = if is_stirred { (scene.seconds * RIPPLES_PER_SECOND) as u32 } else { 0 };
        let ripples: [Ripple; SIZE] = std::array::from_fn(|row| Ripple::new(row, projection, ripple_frame));
        let puddles = &*PUDDLES;
        for (index, (column, pixels)) in gbuffer.columns.iter().zip(frame.columns.iter_mut()).enumerate() {
            let ray = projection.ray(index);
            for (row, pixel) in pixels.iter_mut().enumerate().skip(projection.row_below(0.0, 0.0)) {
                let (facing, ripple) = (column.facings[row], ripples[row]);
                if !facing.is_wet() {
                    continue;
                }
                let place = projection.eye.truncate() + ray * column.depths[row];
                let at = IVec2::new(index as i32 + ripple.offset.x, row as i32);
                *pixel = if facing == Facing::WATER {
                    let slope = -projection.slopes[row];
                    let wave =
                        puddles.ground_level(place * WAVE_FINENESS + WAVE_DRIFT_PER_SECOND * scene.seconds);
                    // A wave multiplies the view's slope, so far water, where waves would shimmer, stays flat.
                    let tilt = 0.25 + f32::from(wave) / 255.0 * 1.5;
                    let sky = || gradient_at(&environment.sky, slope, index, row);
                    open_water(*pixel, self.at(at), slope * tilt, sky)
                } else if puddles.ground_level(place) < facing.water_level() {
                    puddle(*pixel, self.at(at), ripple)
                } else {
                    wet_ground(*pixel, self.at(at + IVec2::Y * ripple.offset.y), ripple)
                };
            }
        }
    }

    #[inline]
    fn at(&self, at: IVec2) -> Mirrored {
        let at = at.clamp(IVec2::ZERO, IVec2::splat(SIZE as i32 - 1));
        self.0[at.x as usize][at.y as usize]
    }
}

/// Water reflects less as the view of it steepens. `slope` is the view's against the wave.
/// `sky` stands in where the mirror has nothing.
#[inline]
fn open_water(water: Colour, source: Mirrored, slope: f32, sky: impl FnOnce() -> Colour) -> Colour {
    match source {
        Mirrored::Nothing if SKY_SLOPES.contains(&slope) => sky(),
        Mirrored::Sky(colour) if SKY_SLOPES.contains(&slope) => colour,
        Mirrored::Surface(colour) | Mirrored::Glow(colour) if slope < CLEAR_WATER_SLOPE => colour.darker(),
        _ => water,
    }
}

#[inline]
fn puddle(ground: Colour, source: Mirrored, ripple: Ripple) -> Colour {
    match source {
        Mirrored::Glow(colour) => colour.darker_by(1 + u32::from(ripple.is_gap)),
        Mirrored::Sky(colour) | Mirrored::Surface(colour) => colour.darker(),
        Mirrored::Nothing => ground.darker(),
    }
}

/// Rough, wet ground shows what glows, and loses the rest.
#[inline]
fn wet_ground(ground: Colour, source: Mirrored, ripple: Ripple) -> Colour {
    match source {
        Mirrored::Glow(colour) if !ripple.is_gap => ground.or_lighter(colour.darker_by(2)),
        _ => ground,
    }
}

/// How one row of the screen disturbs its reflections.
#[derive(Clone, Copy)]
struct Ripple {
    offset: IVec2,
    is_gap: bool,
}

impl Ripple {
    fn new(row: usize, projection: &Perspective, ripple_frame: u32) -> Self {
        // Rows change at different moments, so that the water does not blink all at once.
        let chance = |salt| white_noise(IVec2::new(row as i32, (ripple_frame as i32 + row as i32) / 3), salt);
        let below = (row as f32 - projection.horizon).max(0.0);
        let sway = SWAY_PIXELS + below * SWAY_PIXELS_PER_ROW;
        let strength = (below / CALM_ROWS).min(1.0);
        let offset = Vec2::new((chance(0) * 2.0 - 1.0) * sway, chance(1) * 7.0 - 5.0) * strength;
        Self { offset: offset.as_ivec2(), is_gap: row.is_multiple_of(3) }
    }
}
