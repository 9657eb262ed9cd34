//! What shows where no surface does: a gradient, stars, the sun or moon, clouds and a skyline, all at infinity.

use std::f32::consts::TAU;

use glam::{UVec2, Vec2};

use crate::canvas::{Bitmap, Colour, Exposure, Frame, SIZE, Texel, dither, gradient};
use crate::render::streets::clouds;
use crate::render::streets::gbuffer::{Facing, GBuffer};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::world::level::{Moon, Sky, Sun};
use crate::world::math::Angle;

/// The slope of the view at which the gradient reaches its first colour.
const OVERHEAD_SLOPE: f32 = 0.95;
const SKYLINE_TEXELS_PER_TURN: f32 = 400.0;
const CLOUD_TURNS_PER_SECOND: f32 = 1.0 / 1500.0;
/// The radii of the sun's disc and of the rings round it.
const SUN_DISC_SLOPE: f32 = 0.075;
const SUN_RIM_SLOPE: f32 = 0.1;
const SUN_GLOW_SLOPE: f32 = 0.15;
const LOW_SUN_RIM: Colour = Colour::of('n');

/// The sky's gradient, where a ray that rises by `slope` meets it.
pub fn gradient_at(sky: &Sky, slope: f32, column: usize, row: usize) -> Colour {
    gradient(&sky.gradient, 1.0 - slope / OVERHEAD_SLOPE, column, row)
}

pub fn draw(scene: &StreetScene, projection: &Perspective, gbuffer: &GBuffer, frame: &mut Frame) {
    let environment = &scene.level.environment;
    let is_sky = |column: usize, row: usize| gbuffer.columns[column].facings[row] == Facing::SKY;
    // The dither repeats every four columns, so four are enough.
    let backdrop: [[Colour; SIZE]; 4] = std::array::from_fn(|column| {
        std::array::from_fn(|row| match projection.slopes[row] {
            slope if slope < 0.0 => environment.fog.colour,
            slope => gradient_at(&environment.sky, slope, column, row),
        })
    });
    for ((pixels, column), backdrop) in
        frame.columns.iter_mut().zip(gbuffer.columns.iter()).zip(backdrop.iter().cycle())
    {
        for ((pixel, &facing), &sky) in pixels.iter_mut().zip(&column.facings).zip(backdrop) {
            *pixel = std::hint::select_unpredictable(facing == Facing::SKY, sky, *pixel);
        }
    }
    for &(direction, colour) in &scene.atmosphere.stars.0 {
        let Some(star) = projection.project(direction) else { continue };
        let at = (star.pixel + 1.0).as_ivec2() - 1;
        if let Some(pixel) = frame.pixel_mut(at).filter(|_| is_sky(at.x as usize, at.y as usize)) {
            *pixel = colour;
        }
    }
    if let Some(moon) = environment.sky.moon {
        draw_moon(moon, scene, projection, frame, is_sky);
    }
    if let Some(sun) = environment.sun.filter(|sun| sun.has_disc) {
        draw_sun(sun, projection, frame, is_sky);
    }
    if let Some(bitmap) = &scene.atmosphere.clouds {
        let turned = scene.seconds * CLOUD_TURNS_PER_SECOND;
        let clouds = Panorama { bitmap, texels_per_turn: clouds::TEXELS_PER_TURN as f32, turned };
        clouds.draw(projection, gbuffer, frame, Texel::colour);
    }
    if let Some(skyline) = environment.sky.skyline {
        let bitmap = scene.texture(skyline).bitmap(scene.seconds);
        // A whole number of repeats, so that the skyline has no seam.
        let width = bitmap.size().x as f32;
        let texels_per_turn = (SKYLINE_TEXELS_PER_TURN / width).round().max(1.0) * width;
        // Under a sun or moonlight the skyline is lit, so that one picture serves for every hour.
        let colour = |texel: Texel| match environment.sun {
            Some(sun) => {
                let exposure = if sun.is_low() { Exposure::Shaded } else { Exposure::Sunlit };
                scene.atmosphere.shades.shade_in_the_open(texel, exposure)
            }
            None => texel.colour(),
        };
        Panorama { bitmap, texels_per_turn, turned: 0.0 }.draw(projection, gbuffer, frame, colour);
    }
}

fn draw_sun(sun: Sun, projection: &Perspective, frame: &mut Frame, is_sky: impl Fn(usize, usize) -> bool) {
    let Some(middle) = projection.project(sun.direction()) else { return };
    let rim = if sun.is_low() { LOW_SUN_RIM } else { Colour::WHITE };
    let reach = SUN_GLOW_SLOPE * projection.focal + 2.0;
    let (first, last) = ((middle.pixel - reach).as_ivec2(), (middle.pixel + reach).as_ivec2());
    for column in Frame::clip(first.x..last.x) {
        let rows = Frame::clip(first.y..last.y.min(projection.horizon as i32));
        for row in rows.filter(|&row| is_sky(column, row)) {
            let out = (Vec2::new(column as f32, row as f32) + 0.5).distance(middle.pixel) / projection.focal;
            // The glow is dithered, more thinly towards its edge.
            let thinning = (out - SUN_RIM_SLOPE) / (SUN_GLOW_SLOPE - SUN_RIM_SLOPE) * 0.6 - 0.1;
            frame.columns[column][row] = match () {
                () if out < SUN_DISC_SLOPE => Colour::WHITE,
                () if out < SUN_RIM_SLOPE => rim,
                () if thinning < dither(column, row) => sun.colour,
                () => continue,
            };
        }
    }
}

fn draw_moon(
    moon: Moon,
    scene: &StreetScene,
    projection: &Perspective,
    frame: &mut Frame,
    is_sky: impl Fn(usize, usize) -> bool,
) {
    let direction = moon.angle.direction().extend(libm::tanf(moon.degrees_up.to_radians()));
    if let Some(middle) = projection.project(direction) {
        let bitmap = scene.texture(moon.sprite).bitmap(scene.seconds);
        frame.stamp(bitmap, (middle.pixel - bitmap.size().as_vec2() / 2.0).floor().as_ivec2(), is_sky);
    }
}

/// A picture that stands on the horizon, and repeats round it.
struct Panorama<'a> {
    bitmap: &'a Bitmap,
    texels_per_turn: f32,
    /// How far it has drifted, in turns.
    turned: f32,
}

impl Panorama<'_> {
    fn draw(
        &self,
        projection: &Perspective,
        gbuffer: &GBuffer,
        frame: &mut Frame,
        colour: impl Fn(Texel) -> Colour,
    ) {
        let UVec2 { x: width, y: height } = self.bitmap.size();
        let turns_ahead = 2.0 + self.turned - Angle::of(projection.ahead).degrees() / 360.0;
        for (index, (pixels, column)) in frame.columns.iter_mut().zip(gbuffer.columns.iter()).enumerate() {
            let ray = projection.ray(index);
            let texels_up = self.texels_per_turn / TAU / ray.length();
            let top = projection.row_below(height as f32 / texels_up, projection.focal);
            let rows = column.sky_rows().within(top..projection.row_below(0.0, 0.0));
            if rows.is_empty() {
                continue;
            }
            let clockwise = turns_ahead + libm::atanf(projection.ahead.perp_dot(ray)) / TAU;
            let texels = self.bitmap.column((clockwise * self.texels_per_turn) as u32 % width);
            // Texels from the top, with 16 bits of fraction.
            let fixed = |texels: f32| (texels * 65_536.0) as i32;
            let step = fixed(texels_up / projection.focal);
            for span in rows.spans() {
                let mut down = fixed(height as f32 - projection.slopes[span.start] * texels_up);
                for pixel in &mut pixels[span] {
                    if let Some(&texel) = texels.get((down >> 16) as usize).filter(|texel| texel.is_opaque())
                    {
                        *pixel = colour(texel);
                    }
                    down += step;
                }
            }
        }
    }
}
