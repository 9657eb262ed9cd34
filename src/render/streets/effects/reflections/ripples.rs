//! Draws the mirror's picture on wet ground and open water, dimmed and broken by rows.

use std::ops::Range;
use std::sync::LazyLock;

use glam::{IVec2, Vec2};

use super::mirror::{Mirrored, Source, reflect_column, smear_lights};
use super::puddles::{PUDDLES, Puddles};
use crate::canvas::{Colour, Frame, SIZE, at_least, at_most};
use crate::render::streets::effects::sky::gradient_at;
use crate::render::streets::gbuffer::{Column, Facing, GBuffer};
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
/// No ripple looks farther aside than this many columns.
const MOST_SWAY: usize = 8;

/// The mirror's picture, with its first and last columns repeated to either side.
pub struct Reflections(Box<[[Mirrored; SIZE]; SIZE + 2 * MOST_SWAY]>);

impl Default for Reflections {
    fn default() -> Self {
        Self(Box::new([[Mirrored::NOTHING; SIZE]; SIZE + 2 * MOST_SWAY]))
    }
}

/// The columns of the mirror's picture that one column of the screen may show.
type Surroundings = [[Mirrored; SIZE]; 2 * MOST_SWAY];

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
        let wet_rows = gbuffer
            .columns
            .each_ref()
            .map(|column| column.rows_facing(Facing::is_wet).within(below_horizon.clone()));
        if wet_rows.iter().all(|rows| rows.is_empty()) {
            return;
        }
        for (index, (column, mirrored)) in gbuffer.columns.iter().zip(&mut self.0[MOST_SWAY..]).enumerate() {
            mirrored.fill(Mirrored::NOTHING);
            let Some(rows) = wet_rows[index].extent() else { continue };
            reflect_column(projection, (column, &frame.columns[index]), wet_rows[index], mirrored);
            if environment.sun.is_none_or(|sun| !sun.has_disc) {
                smear_lights(mirrored, rows.start, projection);
            }
        }
        let (first, last) = (self.0[MOST_SWAY], self.0[MOST_SWAY + SIZE - 1]);
        self.0[..MOST_SWAY].fill(first);
        self.0[MOST_SWAY + SIZE..].fill(last);

        let is_stirred = environment.rain > 0.0 || environment.sun.is_some();
        let ripple_frame = if is_stirred { (scene.seconds * RIPPLES_PER_SECOND) as u32 } else { 0 };
        let ripples = &std::array::from_fn(|row| Ripple::new(row, projection, ripple_frame));
        for (index, surroundings) in self.0.array_windows().take(SIZE).enumerate() {
            let (column, pixels) = (&gbuffer.columns[index], &mut frame.columns[index]);
            let painter = WaterPainter { scene, projection, index, column, surroundings, ripples };
            let open_water = column.rows_facing(|facing| facing == Facing::WATER);
            (wet_rows[index] & open_water).spans().for_each(|rows| painter.open_water(rows, pixels));
            (wet_rows[index] & !open_water).spans().for_each(|rows| painter.wet_ground(rows, pixels));
        }
    }
}

struct WaterPainter<'a> {
    scene: &'a StreetScene<'a>,
    projection: &'a Perspective,
    index: usize,
    column: &'a Column,
    surroundings: &'a Surroundings,
    ripples: &'a [Ripple; SIZE],
}

impl WaterPainter<'_> {
    /// Water reflects less as the view of it steepens.
    fn open_water(&self, rows: Range<usize>, pixels: &mut [Colour; SIZE]) {
        let Self { scene, projection, index, column, .. } = *self;
        let drifted = projection.eye.truncate() * WAVE_FINENESS + WAVE_DRIFT_PER_SECOND * scene.seconds;
        let (ray, puddles) = (projection.ray(index) * WAVE_FINENESS, &*PUDDLES);
        for (row, pixel) in rows.clone().zip(&mut pixels[rows]) {
            let (slope, mirrored) = (-projection.slopes[row], self.mirrored(self.ripples[row].in_water));
            // A wave multiplies the view's slope, so far water, where waves would shimmer, stays flat.
            let wave = puddles.level_at(Puddles::index_of(drifted + ray * column.depths[row]));
            let tilted = slope * (0.25 + f32::from(wave) * (1.5 / 255.0));
            *pixel = match mirrored.source() {
                Source::Nothing if SKY_SLOPES.contains(&tilted) => {
                    gradient_at(&scene.level.environment.sky, slope, index, row)
                }
                Source::Sky if SKY_SLOPES.contains(&tilted) => mirrored.colour(),
                Source::Surface | Source::Glow if tilted < CLEAR_WATER_SLOPE => mirrored.colour().darker(),
                _ => continue,
            };
        }
    }

    fn wet_ground(&self, rows: Range<usize>, pixels: &mut [Colour; SIZE]) {
        /// By whether the row is a gap, whether the place is a puddle, what is mirrored, and the ground's colour.
        type Outcomes = [[[[Colour; Colour::COUNT]; Mirrored::COUNT]; 2]; 2];
        static OUTCOMES: LazyLock<Outcomes> = LazyLock::new(|| {
            [false, true].map(|is_gap| {
                [rough_ground, puddle].map(|shown| {
                    Mirrored::table(|source, colour| {
                        Colour::ALL.map(|ground| shown(ground, source, colour, is_gap))
                    })
                })
            })
        });
        let (outcomes, puddles) = (&*OUTCOMES, &*PUDDLES);
        let (eye, ray) = (self.projection.eye.truncate(), self.projection.ray(self.index));
        let mut places = [0; SIZE];
        for (place, &depth) in places[rows.clone()].iter_mut().zip(&self.column.depths[rows.clone()]) {
            *place = Puddles::index_of(eye + ray * depth);
        }
        for row in rows.start..rows.end.min(SIZE) {
            let ripple = &self.ripples[row];
            let is_puddle = puddles.level_at(places[row]) < self.column.facings[row].water_level();
            let mirrored = self.mirrored(std::hint::select_unpredictable(
                is_puddle,
                ripple.in_water,
                ripple.on_rough_ground,
            ));
            pixels[row] = outcomes[usize::from(ripple.is_gap)][usize::from(is_puddle)][mirrored.index()]
                [pixels[row].index()];
        }
    }

    #[inline]
    fn mirrored(&self, place: u16) -> Mirrored {
        let surroundings = self.surroundings.as_flattened();
        surroundings[usize::from(place) % surroundings.len()]
    }
}

fn puddle(ground: Colour, source: Source, mirrored: Colour, is_gap: bool) -> Colour {
    match source {
        Source::Glow => mirrored.darker_by(1 + u32::from(is_gap)),
        Source::Sky | Source::Surface => mirrored.darker(),
        Source::Nothing => ground.darker(),
    }
}

/// Rough, wet ground shows what glows, and loses the rest.
fn rough_ground(ground: Colour, source: Source, mirrored: Colour, is_gap: bool) -> Colour {
    match source {
        Source::Glow if !is_gap => ground.or_lighter(mirrored.darker_by(2)),
        _ => ground,
    }
}

/// How one row of the screen disturbs its reflections.
#[derive(Clone, Copy)]
struct Ripple {
    /// The places in the [`Surroundings`] that the row shows.
    in_water: u16,
    on_rough_ground: u16,
    is_gap: bool,
}

impl Ripple {
    fn new(row: usize, projection: &Perspective, ripple_frame: u32) -> Self {
        // Rows change at different moments, so that the water does not blink all at once.
        let chance = |salt| white_noise(IVec2::new(row as i32, (ripple_frame as i32 + row as i32) / 3), salt);
        let below = at_least(row as f32 - projection.horizon, 0.0);
        let sway = SWAY_PIXELS + below * SWAY_PIXELS_PER_ROW;
        let strength = at_most(below / CALM_ROWS, 1.0);
        let offset = Vec2::new((chance(0) * 2.0 - 1.0) * sway, chance(1) * 7.0 - 5.0) * strength;
        let column = MOST_SWAY.saturating_add_signed(offset.x as isize).min(2 * MOST_SWAY - 1);
        let place = |row: usize| (column * SIZE + row.min(SIZE - 1)) as u16;
        Self {
            in_water: place(row),
            on_rough_ground: place(row.saturating_add_signed(offset.y as isize)),
            is_gap: row.is_multiple_of(3),
        }
    }
}
