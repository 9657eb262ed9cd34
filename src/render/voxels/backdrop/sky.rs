//! The sky behind an island. It stays put as the island turns, and so does its sun.

use glam::{IVec2, Vec2};

use crate::canvas::{Colour, Frame, SIZE, gradient};
use crate::render::voxels::hour_colours::{HourColours, colours_at};
use crate::world::island::{Hour, Period};
use crate::world::math::{cells_between, white_noise};

/// The column of the sun and the moon, on the side that the light comes from.
pub const SUN_COLUMN: i32 = 106;
const SUN_RADIUS: i32 = 8;
/// The gradient's height above the horizon.
const SKY_PIXELS: f32 = 66.0;
const STARS: i32 = 70;
/// Height above the horizon, width, and pixels a second.
#[rustfmt::skip]
const CLOUDS: [(i32, i32, f32); 13] = [
    (46, 30, 0.9), (31, 22, 0.6), (17, 26, 0.4), (58, 18, 1.2), (39, 52, 0.7), (9, 44, 0.3), (52, 60, 1.0),
    (24, 56, 0.5), (35, 64, 0.8), (13, 60, 0.35), (44, 70, 1.1), (27, 48, 0.65), (4, 66, 0.25),
];

pub fn draw(hour: Period<Hour>, horizon: i32, cloudiness: f32, seconds: f32, frame: &mut Frame) {
    // The dither repeats every four columns, so four are enough.
    let columns: [[Colour; SIZE]; 4] = std::array::from_fn(|column| {
        std::array::from_fn(|row| {
            let along = 1.0 - (horizon - row as i32) as f32 / SKY_PIXELS;
            gradient(&colours_at(hour, column, row).sky, along, column, row)
        })
    });
    for (index, pixels) in frame.columns.iter_mut().enumerate() {
        *pixels = columns[index % 4];
    }
    let mut paint = |at: IVec2, colour: &dyn Fn(&HourColours) -> Option<Colour>| {
        if let Some(pixel) = frame.pixel_mut(at) {
            *pixel = colour(colours_at(hour, at.x as usize, at.y as usize)).unwrap_or(*pixel);
        }
    };
    for star in 0..STARS {
        let chance = |salt| white_noise(IVec2::splat(star), salt);
        let at = IVec2::new((chance(0) * SIZE as f32) as i32, horizon - 8 - (chance(1) * 110.0) as i32);
        let twinkle = white_noise(IVec2::splat(star), (seconds * 0.7 + chance(2)) as u32 + 3);
        paint(at, &|colours| {
            colours.has_stars.then(|| Colour::WHITE.darker_by((twinkle * 2.5 + chance(2) * 1.5) as u32))
        });
    }
    let centre = IVec2::new(SUN_COLUMN, horizon - sun_height(hour) as i32);
    let is_in_disc = |at: IVec2, centre: IVec2| at.distance_squared(centre) < SUN_RADIUS * SUN_RADIUS - 2;
    for at in cells_between(centre - SUN_RADIUS, centre + SUN_RADIUS).filter(|&at| is_in_disc(at, centre)) {
        if !(hour.now == Hour::Night && is_in_disc(at, centre + IVec2::new(-4, -2))) {
            paint(at, &|_| Some(HourColours::of(hour.now).sun));
        }
    }
    let clouds = (cloudiness * CLOUDS.len() as f32).round() as usize;
    for (index, (height, width, speed)) in CLOUDS.into_iter().take(clouds).enumerate() {
        let left =
            (seconds * speed + index as f32 * 61.0 + 34.0) % (SIZE as i32 + width) as f32 - width as f32;
        for x in 0..width {
            for up in 0..cloud_thickness(x, width, index) {
                paint(IVec2::new(left as i32 + x, horizon - height - up), &|colours| {
                    Some(colours.cloud[usize::from(up == 0)])
                });
            }
        }
    }
}

/// The height of the sun or the moon above the horizon, in pixels. Both rise and set in one column.
pub fn sun_height(hour: Period<Hour>) -> f32 {
    let arc = 4.0 * hour.progress * (1.0 - hour.progress);
    let between = |from: f32, to: f32| from + (to - from) * hour.progress;
    match hour.now {
        Hour::Dawn => between(-9.0, 20.0),
        Hour::Day => between(20.0, 13.0) + arc * 30.0,
        Hour::Sunset => between(13.0, -9.0),
        Hour::Night => arc.sqrt() * 48.0 - 9.0,
    }
}

/// A flat base with three round humps on it.
fn cloud_thickness(x: i32, width: i32, cloud: usize) -> i32 {
    let hump = |index: i32| {
        let size = Vec2::new(
            width as f32 * 0.24,
            2.0 + white_noise(IVec2::new(index, cloud as i32), 7) * width as f32 * 0.16,
        );
        let off_centre = (x as f32 + 0.5 - width as f32 * (0.24 + 0.26 * index as f32)) / size.x;
        size.y * (1.0 - off_centre * off_centre).max(0.0).sqrt()
    };
    (0..3).map(hump).fold(1.0, f32::max) as i32
}
