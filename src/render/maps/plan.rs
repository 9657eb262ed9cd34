//! An author's view of a level from above: its floors, things and lights, and the rays of the camera.

use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3};

use super::floor_colour::floor_colour;
use crate::canvas::{Colour, Texture};
use crate::render::streets::Viewpoint;
use crate::world::level::Light;
use crate::world::map::{Block, Figure, Grid, Shape, first_block_hit};
use crate::world::math::{Angle, Array2, Pose, Side, cell_of, cells_between};

const OFF_THE_MAP: Colour = Colour::BLACK;
const WALL_EDGE: Colour = Colour::of('6');
const RAY: Colour = Colour::of('n');
const RAYS: u32 = 9;
const RAY_CELLS: f32 = 12.0;

pub struct Plan<'a> {
    grid: &'a Grid,
    textures: &'a [Arc<Texture>],
    /// The place at the picture's top left.
    corner: Vec2,
    pixels_per_cell: f32,
    storey: Option<usize>,
    pub picture: Array2<Colour>,
}

#[derive(Clone, Copy)]
pub enum Role {
    Door,
    Usable,
    Scenery,
}

impl<'a> Plan<'a> {
    /// Draws the floors and walls of one storey. With none it draws the ground, and each wall shows its top.
    pub fn new(
        grid: &'a Grid,
        textures: &'a [Arc<Texture>],
        corner: Vec2,
        pixels_per_cell: f32,
        size: IVec2,
        storey: Option<usize>,
    ) -> Self {
        let mut plan = Self {
            grid,
            textures,
            corner,
            pixels_per_cell,
            storey,
            picture: Array2::from_fn(IVec2::ZERO, |_| OFF_THE_MAP),
        };
        plan.picture = Array2::from_fn(size, |pixel| plan.ground(pixel));
        plan
    }

    pub fn add_thing(&mut self, pose: Pose, figure: &Figure, role: Role) {
        let colour = Colour::of(match role {
            Role::Door => '9',
            Role::Usable => 'b',
            Role::Scenery => 'c',
        });
        let half = match figure.shape {
            Shape::Sprite(_) => Vec2::splat(figure.footprint.x / 4.0),
            _ => figure.footprint / 2.0,
        };
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)]
            .map(|corner| pose.carry((half * Vec2::from(corner)).extend(0.0)).truncate());
        corners.array_windows().for_each(|&[from, to]| self.line(from, to, colour));
    }

    /// Draws a cross at the light and, while it shines, a dotted ring at its radius.
    pub fn add_light(&mut self, place: Vec3, light: &Light, is_shining: bool) {
        let (middle, colour) =
            (self.pixel_of(place.truncate()), light.colour.darker_by(if is_shining { 0 } else { 2 }));
        Side::ALL.into_iter().for_each(|side| self.picture.set(middle + side.outwards(), colour));
        self.picture.set(middle, if is_shining { Colour::WHITE } else { colour });
        let dots = if is_shining { (light.radius * self.pixels_per_cell) as u32 } else { 0 };
        for dot in 0..dots {
            let way = Angle::EAST.turned(360.0 * dot as f32 / dots as f32).direction();
            self.picture.set(self.pixel_of(place.truncate() + way * light.radius), colour.darker());
        }
    }

    pub fn add_camera(&mut self, view: &Viewpoint) {
        let eye = view.eye.truncate();
        for ray in 0..RAYS {
            let way = view
                .heading
                .turned((ray as f32 / (RAYS - 1) as f32 - 0.5) * view.field_of_view_degrees)
                .direction();
            let length = first_block_hit(self.grid, view.eye, way, 0.0)
                .map_or(RAY_CELLS, |(_, depth)| depth.min(RAY_CELLS));
            self.line(eye, eye + way * length, RAY);
        }
        cells_between(self.pixel_of(eye) - 1, self.pixel_of(eye) + 1)
            .for_each(|pixel| self.picture.set(pixel, Colour::of('8')));
    }

    /// Roofs are lifted off to show the floors under them, which are darker, and walls are darker still.
    /// What lies below the storey is hatched.
    fn ground(&self, pixel: IVec2) -> Colour {
        let point = self.corner + (pixel.as_vec2() + 0.5) / self.pixels_per_cell;
        let Some(stack) = self.grid.stack_under(point) else { return OFF_THE_MAP };
        if let Some(colour) = self.grid.terrain.as_ref().and_then(|terrain| terrain.colour_at(point)) {
            return colour;
        }
        let storey = self.storey.unwrap_or(0);
        let (block, is_wall) = stack.cut_at(storey);
        let own @ &Block { roof, top, .. } = &stack.blocks[block];
        let texture =
            if is_wall && self.storey.is_some() { own.texture_at(Side::South, storey) } else { roof };
        let colour = floor_colour(&self.textures[texture.0], point, self.pixels_per_cell);
        if storey > 0 && top < storey as f32 - 0.5 {
            return if (pixel.x + pixel.y) % 2 == 0 { colour.darker() } else { OFF_THE_MAP };
        }
        if !is_wall {
            return colour.darker_by(u32::from(stack.blocks.len() > block + 1));
        }
        let is_open = |side: &Side| {
            let beside = point + side.outwards().as_vec2() / self.pixels_per_cell;
            self.grid.stack_under(beside).is_some_and(|other| !other.cut_at(storey).1)
        };
        if Side::ALL.iter().any(is_open) { WALL_EDGE } else { colour.darker_by(2) }
    }

    fn line(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        let steps = ((to - from).abs().max_element() * self.pixels_per_cell).ceil().max(1.0);
        for step in 0..=steps as u32 {
            self.picture.set(self.pixel_of(from.lerp(to, step as f32 / steps)), colour);
        }
    }

    fn pixel_of(&self, point: Vec2) -> IVec2 {
        cell_of((point - self.corner) * self.pixels_per_cell)
    }
}
