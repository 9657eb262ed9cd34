//! Draws the mirror's picture on wet ground and open water, dimmed and broken by rows.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::mirror::{Mirrored, reflect_column, smear_lights};
use super::puddles::PUDDLES;
use crate::canvas::{Colour, Frame, SIZE, Screenful};
use crate::render::streets::effects::sky::gradient_at;
use crate::render::streets::gbuffer::{Facing, GBuffer};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::row_mask::RowMask;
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
        let below_horizon = projection.row_below(0.0, 0.0)..SIZE;
        let mut wet_rows = [RowMask::NONE; SIZE];
        for (index, (column, mirrored)) in gbuffer.columns.iter().zip(self.0.iter_mut()).enumerate() {
            wet_rows[index] = column.rows_facing(Facing::is_wet).within(below_horizon.clone());
            mirrored.fill(Mirrored::Nothing);
            if !wet_rows[index].is_empty() {
                reflect_column(projection, (column, &frame.columns[index]), wet_rows[index], mirrored);
                if environment.sun.is_none_or(|sun| !sun.has_disc) {
                    smear_lights(mirrored, projection);
                }
            }
        }
        let is_stirred = environment.rain > 0.0 || environment.sun.is_some();
        let ripple_frame = if is_stirred { (scene.seconds * RIPPLES_PER_SECOND) as u32 } else { 0 };
        let ripples: [Ripple; SIZE] = std::array::from_fn(|row| Ripple::new(row, projection, ripple_frame));
        let puddles = &*PUDDLES;
        for (index, (column, pixels)) in gbuffer.columns.iter().zip(frame.columns.iter_mut()).enumerate() {
            let ray = projection.ray(index);
            for row in wet_rows[index].spans().flatten() {
                let (facing, ripple, pixel) = (column.facings[row], ripples[row], &mut pixels[row]);
                let place = projection.eye.truncate() + ray * column.depths[row];
                let mirrored = &self.0[index.saturating_add_signed(ripple.sway).min(SIZE - 1)];
                *pixel = if facing == Facing::WATER {
                    let slope = -projection.slopes[row];
                    // A wave multiplies the view's slope, so far water, where waves would shimmer, stays flat.
                    let wave =
                        puddles.ground_level(place * WAVE_FINENESS + WAVE_DRIFT_PER_SECOND * scene.seconds);
                    let tilt = 0.25 + f32::from(wave) * (1.5 / 255.0);
                    let sky = || gradient_at(&environment.sky, slope, index, row);
                    open_water(*pixel, mirrored[row], slope * tilt, sky)
                } else if puddles.ground_level(place) < facing.water_level() {
                    puddle(*pixel, mirrored[row], ripple)
                } else {
                    wet_ground(*pixel, mirrored[ripple.scattered_row % SIZE], ripple)
                };
            }
        }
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
    /// How many columns aside it looks.
    sway: isize,
    /// The row that rough ground shows in its place.
    scattered_row: usize,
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
        let scattered_row = row.saturating_add_signed(offset.y as isize).min(SIZE - 1);
        Self { sway: offset.x as isize, scattered_row, is_gap: row.is_multiple_of(3) }
    }
}
