//! What shows where no surface does: a gradient, stars, the moon and a skyline, all at infinity.

use glam::UVec2;

use crate::canvas::{Bitmap, Colour, Frame, SIZE, gradient};
use crate::render::streets::gbuffer::{Facing, GBuffer};
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::world::level::Moon;
use crate::world::math::Angle;

/// The slope of the view at which the gradient reaches its first colour.
const OVERHEAD_SLOPE: f32 = 0.95;
const SKYLINE_TEXELS_PER_TURN: f32 = 400.0;

pub fn draw(scene: &StreetScene, projection: &Perspective, gbuffer: &GBuffer, frame: &mut Frame) {
    let environment = &scene.level.environment;
    let is_sky = |column: usize, row: usize| gbuffer.columns[column].facings[row] == Facing::SKY;
    // The dither repeats every four columns, so four are enough.
    let backdrop: [[Colour; SIZE]; 4] = std::array::from_fn(|column| {
        std::array::from_fn(|row| match projection.slopes[row] {
            slope if slope < 0.0 => environment.fog.colour,
            slope => gradient(&environment.sky.gradient, 1.0 - slope / OVERHEAD_SLOPE, column, row),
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
    if let Some(skyline) = environment.sky.skyline {
        draw_skyline(scene.texture(skyline).bitmap(scene.seconds), projection, frame, is_sky);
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

fn draw_skyline(
    bitmap: &Bitmap,
    projection: &Perspective,
    frame: &mut Frame,
    is_sky: impl Fn(usize, usize) -> bool,
) {
    let UVec2 { x: width, y: height } = bitmap.size();
    // A whole number of repeats, so that the skyline has no seam.
    let texels_per_turn = (SKYLINE_TEXELS_PER_TURN / width as f32).round().max(1.0) * width as f32;
    let texels_per_slope = texels_per_turn / std::f32::consts::TAU;
    for (column, pixels) in frame.columns.iter_mut().enumerate() {
        let ray = projection.ray(column);
        let texels_up = texels_per_slope / ray.length();
        let top = projection.row_below(height as f32 / texels_up, projection.focal);
        let rows = (top..projection.row_below(0.0, 0.0)).filter(|&row| is_sky(column, row));
        if rows.clone().next().is_none() {
            continue;
        }
        let clockwise = 1.0 - Angle::of(ray).degrees() / 360.0;
        let texels = bitmap.column((clockwise * texels_per_turn) as u32 % width);
        for row in rows {
            let up = (projection.slopes[row] * texels_up) as usize;
            if let Some(texel) = texels.iter().nth_back(up).filter(|texel| texel.is_opaque()) {
                pixels[row] = texel.colour();
            }
        }
    }
}
