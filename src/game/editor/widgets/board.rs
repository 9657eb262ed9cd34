//! A grid that is seen flat, and can be scrolled and zoomed: the plan, or a picture's pixels.

use std::mem::take;

use bevy::prelude::*;

use super::ui::{Area, Ui, colours};
use crate::world::math::{cell_of, centre_of};

const ZOOMS: [i32; 7] = [1, 2, 3, 4, 6, 8, 12];

#[derive(Clone, Copy, Debug, Default)]
pub struct Board {
    /// The place on the grid that is in the middle of the area.
    pub centre: Vec2,
    pub pixels_per_cell: i32,
    /// The pixel that shows `centre`. It stays put when a panel changes the area.
    middle: IVec2,
}

impl Board {
    /// As large as lets a grid of `size` fit in `area`, but no smaller than `least`. Then it is centred on `focus`.
    pub fn fitting(size: IVec2, area: Area, least: i32, focus: Vec2) -> Self {
        let fits = |zoom: &i32| (size * *zoom).cmple(area.size).all();
        let zoom = ZOOMS.into_iter().filter(|&zoom| zoom >= least).rfind(fits);
        let centre = if zoom.is_some() { size.as_vec2() / 2.0 } else { focus };
        Self { centre, pixels_per_cell: zoom.unwrap_or(least), middle: area.centre() }
    }

    /// The arrows move the pointer by cells, and scroll at the edge. A right drag scrolls, and the wheel zooms.
    pub fn navigate(&mut self, ui: &mut Ui, area: Area, size: IVec2) {
        ui.explain("Arrows", "move the pointer");
        let mut zooming = ui.key_pair([KeyCode::KeyZ, KeyCode::KeyX], "zoom");
        if ui.is_over(area) {
            self.centre -= take(&mut ui.controls.now.drag) / self.pixels_per_cell as f32;
            zooming += take(&mut ui.controls.now.wheel).signum();
        }
        let pointer = if ui.is_over(area) { ui.controls.pointer } else { area.centre() };
        if zooming != 0 {
            let (index, under) =
                (ZOOMS.iter().position(|&zoom| zoom == self.pixels_per_cell), self.point_at(pointer));
            let index = index.unwrap_or(0).saturating_add_signed(zooming as isize).min(ZOOMS.len() - 1);
            self.pixels_per_cell = ZOOMS[index];
            self.centre += under - self.point_at(pointer);
        }
        if let Some(step) = ui.take_arrow() {
            let cell = (self.cell_at(pointer) + step).clamp(IVec2::NEG_ONE, size);
            if !area.contains(self.pixel_of(centre_of(cell)).floor().as_ivec2()) {
                self.centre += step.as_vec2();
            }
            ui.controls.pointer = self.pixel_of(centre_of(cell)).floor().as_ivec2();
            ui.controls.last_pointer = ui.controls.pointer;
        }
        self.centre = self.centre.clamp(Vec2::ZERO, size.as_vec2());
    }

    /// Draws a bar along each side of `area` where the grid goes on beyond it, to show which part is in view.
    pub fn draw_scroll_bars(&self, ui: &mut Ui, area: Area, size: IVec2) {
        let shares = [area.corner, area.end()]
            .map(|pixel| (self.point_at(pixel) / size.as_vec2()).clamp(Vec2::ZERO, Vec2::ONE));
        let ([first, last], edge) = (
            shares.map(|share| area.corner.as_vec2() + share * area.size.as_vec2()),
            (area.end() - 1).as_vec2(),
        );
        for axis in [BVec2::new(true, false), BVec2::new(false, true)] {
            if (Vec2::select(axis, shares[1] - shares[0], Vec2::ONE)).min_element() < 1.0 {
                ui.line(Vec2::select(axis, first, edge), Vec2::select(axis, last, edge), colours::CHOSEN);
            }
        }
    }

    /// The place at the middle of a pixel.
    pub fn point_at(&self, pixel: IVec2) -> Vec2 {
        ((pixel - self.origin()).as_vec2() + 0.5) / self.pixels_per_cell as f32
    }

    pub fn cell_at(&self, pixel: IVec2) -> IVec2 {
        cell_of(self.point_at(pixel))
    }

    pub fn pixel_of(&self, point: Vec2) -> Vec2 {
        self.origin().as_vec2() + point * self.pixels_per_cell as f32
    }

    /// The pixels of the rectangle between two cells.
    pub fn area_of(&self, one: IVec2, other: IVec2) -> Area {
        let (corner, size) = (one.min(other), (one - other).abs() + 1);
        Area { corner: self.origin() + corner * self.pixels_per_cell, size: size * self.pixels_per_cell }
    }

    /// The pixel of the grid's corner. It is whole, or the grid would shimmer as it scrolls.
    fn origin(&self) -> IVec2 {
        self.middle - (self.centre * self.pixels_per_cell as f32).round().as_ivec2()
    }
}
