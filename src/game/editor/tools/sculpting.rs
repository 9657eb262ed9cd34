//! The view of a model that is being sculpted: its cubes over a grid, and the voxel that a pixel means.

use std::mem::take;

use bevy::prelude::*;

use crate::canvas::Colour;
use crate::game::editor::widgets::Ui;
use crate::render::voxels::CubeView;
use crate::world::math::Array2;
use crate::world::player::{OrbitView, ZOOMS};
use crate::world::voxel::{VoxelHit, Voxels};

const BACKDROP: Colour = Colour::of('1');
const FLOOR: [Colour; 2] = [Colour::of('l'), Colour::of('5')];
const FRONT: Colour = Colour::of('s');
/// Cubes that are smaller than this get no lines between them.
const SMALLEST_OUTLINED_PIXELS: f32 = 5.0;
const TURN_DEGREES_PER_SECOND: f32 = 120.0;
const DRAG_DEGREES_PER_PIXEL: f32 = 2.0;
/// From lower than this, the floor is too thin to point at.
const LOWEST_PITCH_DEGREES: f32 = 5.0;
const ZOOM_STEP: f32 = 1.25;
/// The share of the view that the model's box takes.
const FIT: f32 = 0.95;

pub struct Sculpture<'a> {
    pub voxels: &'a Voxels,
    pub view: CubeView,
    /// The only layer that is shown in colour, and that can be pointed at.
    pub layer: Option<i32>,
}

impl<'a> Sculpture<'a> {
    /// Turns and zooms `orbit` as the author asks.
    pub fn steered(
        ui: &mut Ui,
        voxels: &'a Voxels,
        layer: Option<i32>,
        orbit: &mut OrbitView,
        seconds: f32,
    ) -> Self {
        ui.explain("WASD", "turn the model");
        ui.explain("Right drag", "turn the model");
        ui.explain("Arrows", "move the pointer");
        let now = &mut ui.controls.now;
        let turn = now.steering * Vec2::new(1.0, -1.0) * TURN_DEGREES_PER_SECOND * seconds
            + take(&mut now.drag) * DRAG_DEGREES_PER_PIXEL;
        let zooming = take(&mut now.wheel) + ui.key_pair([KeyCode::KeyZ, KeyCode::KeyX], "zoom");
        let area = ui.layout.view;
        let zoom = (orbit.zoom * ZOOM_STEP.powi(zooming)).clamp(*ZOOMS.start(), *ZOOMS.end());
        // Zooming in keeps the place under the pointer where it is, and zooming out comes back to the middle.
        let aside = (ui.controls.pointer - area.centre()).as_vec2();
        orbit.pan =
            if zoom <= 1.0 { Vec2::ZERO } else { orbit.pan + aside * (zoom.recip() - orbit.zoom.recip()) };
        (orbit.angle, orbit.zoom) = (orbit.angle.turned(-turn.x), zoom);
        orbit.pitch = (orbit.pitch + turn.y).clamp(LOWEST_PITCH_DEGREES, 90.0);

        let view = CubeView::new(voxels.size(), orbit, area.centre().as_vec2(), area.size.as_vec2() * FIT);
        if let Some(step) = ui.take_arrow() {
            let from = if ui.is_over(area) { ui.controls.pointer } else { area.centre() };
            ui.controls.pointer =
                (from + step * (view.unit / 2.0).ceil() as i32).clamp(area.corner, area.end() - 1);
        }
        Self { voxels, view, layer }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let area = ui.layout.view;
        let hits = Array2::from_fn(area.size, |pixel| self.voxel_at(area.corner + pixel));
        for pixel in area.pixels() {
            let hit = hits.get(pixel - area.corner).flatten();
            let ends_face =
                |step: &IVec2| hits.get(pixel - area.corner + *step).is_some_and(|next| next != hit);
            let is_edge = self.view.unit >= SMALLEST_OUTLINED_PIXELS && IVec2::AXES.iter().any(ends_face);
            let colour = hit.map(|hit| self.view.colour_of(self.voxels, hit).darker_by(is_edge.into()));
            ui.plot(pixel, colour.unwrap_or_else(|| self.floor_colour(pixel)));
        }
    }

    /// The voxel that is pointed at or, if `adds`, the empty place in front of it.
    pub fn target(&self, pixel: IVec2, adds: bool) -> Option<IVec3> {
        match self.voxel_at(pixel) {
            Some(hit) if adds && self.layer.is_none_or(|_| hit.normal.z == 0) => Some(hit.at + hit.normal),
            Some(hit) => Some(hit.at),
            None => self.place_on_floor(pixel).filter(|&at| adds && self.is_in_box(at)),
        }
    }

    /// The voxel opposite, from left to right as seen from the front.
    pub fn mirrored(&self, at: IVec3) -> IVec3 {
        IVec3 { x: self.voxels.size().x - 1 - at.x, ..at }
    }

    pub fn outline(&self, ui: &mut Ui, at: IVec3, colour: Colour) {
        for (along, one, other) in
            [(Vec3::X, Vec3::Y, Vec3::Z), (Vec3::Y, Vec3::Z, Vec3::X), (Vec3::Z, Vec3::X, Vec3::Y)]
        {
            for start in [Vec3::ZERO, one, other, one + other].map(|offset| at.as_vec3() + offset) {
                ui.line(self.view.pixel_of(start), self.view.pixel_of(start + along), colour);
            }
        }
    }

    fn voxel_at(&self, pixel: IVec2) -> Option<VoxelHit> {
        self.view.voxel_at(self.voxels, pixel, |at| self.layer.is_none_or(|layer| at.z == layer))
    }

    /// A chequer the size of the box, with a step before its front. The layer below shows through, to build on.
    fn floor_colour(&self, pixel: IVec2) -> Colour {
        let Some(at) = self.place_on_floor(pixel) else { return BACKDROP };
        let below = self.voxels.get(at - IVec3::Z);
        match () {
            () if below.is_opaque() && (pixel.x + pixel.y) % 2 == 0 => below.colour().darker(),
            () if self.is_in_box(at) => FLOOR[((at.x + at.y) % 2) as usize],
            () if self.is_in_box(at - IVec3::Y) => FRONT,
            () => BACKDROP,
        }
    }

    fn place_on_floor(&self, pixel: IVec2) -> Option<IVec3> {
        let layer = self.layer.unwrap_or(0);
        let point = self.view.point_on_layer(pixel, layer).truncate();
        point.is_finite().then(|| point.floor().as_ivec2().extend(layer))
    }

    fn is_in_box(&self, at: IVec3) -> bool {
        at.truncate().as_uvec2().cmplt(self.voxels.size().truncate().as_uvec2()).all()
    }
}
