//! The view of a model that is being sculpted: its cubes over a grid, and the voxel that a pixel means.

use std::mem::take;

use bevy::prelude::*;

use crate::canvas::Colour;
use crate::game::editor::widgets::{Ui, colours};
use crate::render::voxels::CubeView;
use crate::world::player::{OrbitView, ZOOMS};
use crate::world::voxel::Voxels;

const BACKDROP: Colour = Colour::of('1');
const FLOOR: [Colour; 2] = [Colour::of('j'), Colour::of('s')];
const TURN_DEGREES_PER_SECOND: f32 = 120.0;
const DRAG_DEGREES_PER_PIXEL: f32 = 2.0;
/// From lower than this, the floor is too thin to point at.
const LOWEST_PITCH_DEGREES: f32 = 5.0;
const ZOOM_STEP: f32 = 1.25;
/// The share of the view's height that the model's box takes.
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
        let area = ui.page.view;
        let zoom = (orbit.zoom * ZOOM_STEP.powi(zooming)).clamp(*ZOOMS.start(), *ZOOMS.end());
        // Zooming in keeps the place under the pointer where it is, and zooming out comes back to the middle.
        let aside = (ui.controls.pointer - area.centre()).as_vec2();
        orbit.pan =
            if zoom <= 1.0 { Vec2::ZERO } else { orbit.pan + aside * (zoom.recip() - orbit.zoom.recip()) };
        (orbit.angle, orbit.zoom) = (orbit.angle.turned(-turn.x), zoom);
        orbit.pitch = (orbit.pitch + turn.y).clamp(LOWEST_PITCH_DEGREES, 90.0);

        let view = CubeView::new(voxels.size(), orbit, area.centre().as_vec2(), area.size.y as f32 * FIT);
        if let Some(step) = ui.take_arrow() {
            let from = if ui.is_over(area) { ui.controls.pointer } else { area.centre() };
            ui.controls.pointer =
                (from + step * (view.unit / 2.0).ceil() as i32).clamp(area.corner, area.end() - 1);
        }
        Self { voxels, view, layer }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let floor = self.layer.unwrap_or(0);
        for pixel in ui.page.view.pixels() {
            let hit =
                self.view.voxel_at(self.voxels, pixel, |at| self.layer.is_none_or(|layer| at.z == layer));
            let colour = match (hit, self.place_on_floor(pixel).filter(|&at| self.is_in_box(at))) {
                (Some(hit), _) => self.view.colour_of(self.voxels, hit),
                // The layer below shows through, to build on.
                (None, Some(at)) if self.voxels.is_solid(at - IVec3::Z) && (pixel.x + pixel.y) % 2 == 0 => {
                    self.voxels.get(at - IVec3::Z).colour().darker()
                }
                (None, Some(at)) => FLOOR[((at.x + at.y) % 2) as usize],
                (None, None) => BACKDROP,
            };
            ui.plot(pixel, colour);
        }
        let size = self.voxels.size().as_vec3();
        let front = self.view.pixel_of(Vec3::new(size.x / 2.0, size.y + 1.0, floor as f32)).as_ivec2();
        let is_clear = |pixel: &IVec2| self.view.voxel_at(self.voxels, *pixel, |_| true).is_none();
        for pixel in (-1..=1).flat_map(|x| (-1..=1).map(move |y| front + IVec2::new(x, y))).filter(is_clear) {
            ui.plot(pixel, colours::DIM);
        }
    }

    /// The voxel that is pointed at or, if `adds`, the empty place in front of it.
    pub fn target(&self, pixel: IVec2, adds: bool) -> Option<IVec3> {
        let hit = self.view.voxel_at(self.voxels, pixel, |at| self.layer.is_none_or(|layer| at.z == layer));
        match hit {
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

    fn place_on_floor(&self, pixel: IVec2) -> Option<IVec3> {
        let layer = self.layer.unwrap_or(0);
        let point = self.view.point_on_layer(pixel, layer).truncate();
        point.is_finite().then(|| point.floor().as_ivec2().extend(layer))
    }

    fn is_in_box(&self, at: IVec3) -> bool {
        at.truncate().as_uvec2().cmplt(self.voxels.size().truncate().as_uvec2()).all()
    }
}
