//! Draws one storey of the level from above, with rulers.

use bevy::prelude::*;

use super::picking::is_on_storey;
use crate::canvas::Colour;
use crate::canvas::text::{LINE_HEIGHT, width};
use crate::game::editor::widgets::{Area, Board, Ui, colours};
use crate::render::maps::{Plan, Role};
use crate::world::level::{Level, Thing};
use crate::world::math::{Pose, Side};

const SPOT: Colour = Colour::of('e');
/// A ruler's numbers are at least this far apart.
const LABEL_PIXELS: i32 = 20;

/// Takes the rulers' room from the view, and gives their thickness.
pub fn make_room_for_rulers(view: &mut Area, map: IVec2) -> IVec2 {
    let thickness = IVec2::new(width(&map.y.max(10).to_string()) + 3, LINE_HEIGHT - 1);
    *view = Area { corner: view.corner + thickness, size: view.size - thickness };
    thickness
}

pub fn draw<'a>(
    ui: &mut Ui,
    board: &Board,
    storey: usize,
    level: &Level,
    things: impl Iterator<Item = (&'a Thing, Pose)>,
) {
    let (area, scale) = (ui.layout.view, board.pixels_per_cell);
    let corner = board.point_at(area.corner) - 0.5 / scale as f32;
    let mut plan = Plan::new(&level.grid, &level.textures, corner, scale as f32, area.size, Some(storey));
    let mut lights = Vec::new();
    for (thing, pose) in things.filter(|(_, pose)| is_on_storey(&level.grid, pose.position, storey)) {
        let role = if thing.door.is_some() { Role::Door } else { Role::Scenery };
        thing.figure.iter().for_each(|figure| plan.add_thing(pose, figure, role));
        lights.extend(thing.lights.iter().map(|light| (pose.carry(light.offset).truncate(), light.colour)));
    }
    for pixel in area.pixels() {
        let (cell, colour) =
            (board.cell_at(pixel), plan.picture.get(pixel - area.corner).unwrap_or_default());
        let from_corner = pixel - board.area_of(IVec2::ZERO, IVec2::ZERO).corner;
        // Walls are hatched. Elsewhere, dots at the corners of cells show the grid, and where the map can grow.
        let colour = match level.grid.stack_in(cell).map(|stack| stack.cut_at(storey).1) {
            Some(true) if (from_corner.x + from_corner.y) % 4 == 0 && colour != colours::TEXT => {
                Colour::BLACK
            }
            Some(true) => colour,
            _ if scale < 4 || from_corner % scale != IVec2::ZERO => colour,
            Some(false) => colour.darker(),
            None => colours::RAISED,
        };
        ui.plot(pixel, colour);
    }
    for (point, colour) in level.story.spots.values().map(|&spot| (spot, SPOT)).chain(lights) {
        let pixel = board.pixel_of(point).floor().as_ivec2();
        Side::ALL.into_iter().for_each(|side| ui.plot(pixel + side.outwards(), colour));
    }
}

/// Numbers the columns along the top and the rows down the left, and marks the pointer's.
pub fn draw_rulers(ui: &mut Ui, board: &Board, thickness: IVec2, map: IVec2) {
    let (view, pointed) = (ui.layout.view, board.cell_at(ui.controls.pointer));
    let outer = view.corner - thickness;
    ui.fill(Area { corner: outer, size: IVec2::new(view.size.x + thickness.x, thickness.y) }, colours::PANEL);
    ui.fill(Area { corner: outer, size: IVec2::new(thickness.x, view.size.y + thickness.y) }, colours::PANEL);
    let every =
        [2, 5, 10, 20].into_iter().find(|cells| cells * board.pixels_per_cell >= LABEL_PIXELS).unwrap_or(1);
    for (along, across) in [(IVec2::X, IVec2::Y), (IVec2::Y, IVec2::X)] {
        let shown =
            board.cell_at(view.corner).dot(along).max(0)..=board.cell_at(view.end()).min(map - 1).dot(along);
        for index in shown {
            let start = board.area_of(along * index, along * index).corner * along + view.corner * across;
            if !view.contains(start) {
                continue;
            }
            if index == pointed.dot(along) && ui.is_over(view) {
                let length = board.pixels_per_cell.min((view.end() - start).dot(along));
                ui.fill(Area { corner: start - across, size: along * length + across }, colours::CHOSEN);
            }
            if index % every == 0 && view.contains(start + along * 6) {
                ui.write(start - across * (thickness - 1), &index.to_string(), colours::DIM);
            }
        }
    }
}
