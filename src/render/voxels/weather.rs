//! Rain and flakes over an island. They are drawn on the screen itself, and slide sideways as the island turns.

use glam::{IVec2, Vec2, Vec3};

use super::hour_colours::HourColours;
use super::orthographic::Orthographic;
use super::scene::VoxelScene;
use crate::canvas::{Colour, Frame, SIZE};
use crate::world::island::{Hour, Period};
use crate::world::math::Angle;
use crate::world::weather::Flakes;

const PIXELS_PER_CELL: f32 = 12.0;
const MOST_SPECKS: f32 = 130.0;
const RAIN: Flakes = Flakes { amount: 0.0, colour: Colour::of('d'), glows: false, fall: 9.0, wind: 0.0 };
const DROP_PIXELS: i32 = 3;

pub fn draw(scene: &VoxelScene, hour: Period<Hour>, projection: &Orthographic, frame: &mut Frame) {
    let (weather, colours) = (scene.model.weather, HourColours::of(hour.for_threshold(0.5)));
    // A whole turn slides them by a whole screen, so there is no jump.
    let slide = Angle::of(projection.right).degrees() / 360.0 * SIZE as f32;
    let rain = (Flakes { amount: weather.rain, ..RAIN }, DROP_PIXELS);
    for (specks, length) in weather.flakes.map(|flakes| (flakes, 1)).into_iter().chain([rain]) {
        let colour = if specks.glows { specks.colour } else { colours.shades(specks.colour)[0] };
        for index in 0..(specks.amount * MOST_SPECKS) as i32 {
            let place = specks.place(index, Vec3::splat(SIZE as f32 / PIXELS_PER_CELL), scene.seconds)
                * PIXELS_PER_CELL;
            let at = Vec2::new(place.x - slide, -place.z).rem_euclid(Vec2::splat(SIZE as f32));
            frame.fill(at.as_ivec2(), IVec2::new(1, length), colour);
        }
    }
}
