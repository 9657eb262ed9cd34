//! Rain. Each drop belongs to a cell and ends on the highest block or model under it, so none falls indoors.

use glam::{IVec2, Vec2, Vec3, Vec4};

use crate::canvas::{Colour, Frame, SIZE, at_least, at_most, fast_floor};
use crate::render::streets::drawables::Drawable;
use crate::render::streets::gbuffer::GBuffer;
use crate::render::streets::lamps::FourPoints;
use crate::render::streets::perspective::Perspective;
use crate::render::streets::scene::StreetScene;
use crate::render::streets::shadows::Shadows;
use crate::world::map::Stack;
use crate::world::math::{cell_of, cells_between, centre_of, white_noise};

const VISIBLE_CELLS: i32 = 6;
const DOWNPOUR_DROPS_PER_CELL: f32 = 9.0;
/// Drops fall through a band of this height around the eye, and then start again at its top.
const FALL_CELLS: f32 = 5.0;
const FALL_CELLS_PER_SECOND: f32 = 5.5;
const STREAK_CELLS: f32 = 0.17;
const LONGEST_STREAK_PIXELS: f32 = 9.0;
/// A drop shows as a splash for as long as it would take to fall this much farther.
const SPLASH_CELLS: f32 = 0.55;
/// In more lamplight than this, a drop is drawn as lit.
const LIT_THRESHOLD: f32 = 0.35;
/// Unlit drops beyond this are fainter, or they would speckle the sky.
const NEAR_CELLS: f32 = 4.0;
const LIT_DROP: Colour = Colour::of('d');
const DARK_DROP: Colour = Colour::of('s');

pub fn draw(
    scene: &StreetScene,
    projection: &Perspective,
    gbuffer: &GBuffer,
    shadows: &mut Shadows,
    frame: &mut Frame,
) {
    let drops = (scene.level.environment.rain * DOWNPOUR_DROPS_PER_CELL).ceil() as u32;
    if drops == 0 {
        return;
    }
    let middle = cell_of(projection.eye.truncate()).clamp(IVec2::ZERO, scene.level.grid.size());
    let lowest = projection.eye.z - FALL_CELLS * 0.35;
    let mut painter = RainPainter { scene, projection, gbuffer, shadows, frame };
    let mut things = Vec::new();
    for cell in cells_between(middle - VISIBLE_CELLS, middle + VISIBLE_CELLS) {
        let in_view = |stack: &&Stack| {
            stack.top() - SPLASH_CELLS < lowest + FALL_CELLS
                && !projection.columns_showing(centre_of(cell), 0.75).is_empty()
        };
        let Some(stack) = scene.level.grid.stack_in(cell).filter(in_view) else { continue };
        things.clear();
        let is_near = |thing: &&Drawable| {
            thing.stance().pose.position.truncate().distance(centre_of(cell)) < thing.radius + 0.75
        };
        things.extend(scene.drawables.within(centre_of(cell), centre_of(cell)).filter(is_near));
        for drop in 0..drops {
            let fallen =
                scene.seconds * FALL_CELLS_PER_SECOND + white_noise(cell, drop) * FALL_CELLS + lowest;
            let falls = fast_floor(fallen / FALL_CELLS);
            let height = lowest + FALL_CELLS - (fallen - falls as f32 * FALL_CELLS);
            if height <= stack.top() - SPLASH_CELLS {
                continue;
            }
            // Each fall lands somewhere new.
            let chance =
                |axis: u32| white_noise(cell, (falls as u32).wrapping_mul(64) ^ (drop * 2 + axis + 32));
            let place = cell.as_vec2() + Vec2::new(chance(0), chance(1));
            let ground = things.iter().filter_map(|thing| thing.top_at(place)).fold(stack.top(), at_least);
            if height > ground {
                painter.streak(place.extend(height));
            } else if height > ground - SPLASH_CELLS {
                painter.splash(place.extend(ground + 0.02));
            }
        }
    }
}

struct RainPainter<'a> {
    scene: &'a StreetScene<'a>,
    projection: &'a Perspective,
    gbuffer: &'a GBuffer,
    shadows: &'a mut Shadows,
    frame: &'a mut Frame,
}

impl RainPainter<'_> {
    fn streak(&mut self, tip: Vec3) {
        self.mark(tip, |scale| {
            (0..at_most(STREAK_CELLS * scale, LONGEST_STREAK_PIXELS) as i32).map(|up| IVec2::new(0, -up))
        });
    }

    fn splash(&mut self, place: Vec3) {
        self.mark(place, |_| [IVec2::NEG_X, IVec2::X].into_iter());
    }

    /// Lightens the pixels of a shape at `place`, more so where a lamp catches it.
    fn mark<Shape: Iterator<Item = IVec2>>(&mut self, place: Vec3, shape: impl Fn(f32) -> Shape) {
        let on_screen = |pixel: Vec2| {
            pixel.cmpge(Vec2::ZERO).all()
                && pixel.cmplt(Vec2::splat(SIZE as f32 + LONGEST_STREAK_PIXELS)).all()
        };
        let Some(seen) =
            self.projection.project(place - self.projection.eye).filter(|seen| on_screen(seen.pixel))
        else {
            return;
        };
        let mut colour = None;
        for at in shape(seen.scale).map(|offset| seen.pixel.as_ivec2() + offset) {
            let in_front =
                |_: &&mut Colour| seen.depth < self.gbuffer.columns[at.x as usize].depths[at.y as usize];
            if let Some(pixel) = self.frame.pixel_mut(at).filter(in_front) {
                let lit = || colour_of_drop(place, seen.depth, self.scene, self.shadows);
                *pixel = pixel.or_lighter(*colour.get_or_insert_with(lit));
            }
        }
    }
}

fn colour_of_drop(place: Vec3, depth: f32, scene: &StreetScene, shadows: &mut Shadows) -> Colour {
    let (points, mut light) = ([FourPoints::in_the_air(place)], [[Vec4::ZERO; 3]]);
    for lamp in scene.lamps.at(place.truncate()).filter(|(_, lamp)| lamp.shining) {
        shadows.add_lamplight(lamp, &points, &mut light, scene);
    }
    match () {
        () if light[0].iter().any(|channel| channel.x > LIT_THRESHOLD) => LIT_DROP,
        () if depth < NEAR_CELLS => DARK_DROP,
        () => DARK_DROP.darker(),
    }
}
