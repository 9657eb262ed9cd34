//! Looks into the level for an author: which cell is in view, and a plan from above.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::canvas::Colour;
use crate::game::streets::{
    Appearance, CarriedLight, CurrentLevel, InterpolatedPose, Present, SlidingDoor, StreetCamera, Usable,
};
use crate::render::maps::{Plan, Role};
use crate::world::map::{door_hit, first_block_hit};
use crate::world::math::Array2;

const MOST_PLAN_PIXELS_PER_CELL: i32 = 16;
const LONGEST_PLAN_PIXELS: i32 = 2048;

#[derive(SystemParam)]
pub struct Inspector<'w, 's> {
    level: CurrentLevel<'w, 's>,
    pub cameras: Query<'w, 's, &'static StreetCamera>,
    things: Query<
        'w,
        's,
        (&'static InterpolatedPose, &'static Appearance, &'static Present, Has<SlidingDoor>, Has<Usable>),
    >,
    doors: Query<'w, 's, (&'static SlidingDoor, &'static InterpolatedPose, &'static Appearance)>,
    lights: Query<'w, 's, (&'static CarriedLight, &'static Parent)>,
    carriers: Query<'w, 's, (&'static InterpolatedPose, &'static Present)>,
}

impl Inspector<'_, '_> {
    /// The cell in the middle of the screen, and where it is written.
    pub fn cell_in_view(&self) -> Option<(IVec2, Option<String>)> {
        let camera = self.cameras.get_single().ok()?;
        let (way, slope) = (camera.heading.direction(), camera.pitch.to_radians().tan());
        let shut = self.doors.iter().filter(|(door, ..)| door.is_mostly_shut());
        let hits = shut
            .filter_map(|(_, placed, figure)| door_hit(placed.now, figure.height, camera.eye, way, slope))
            .chain(first_block_hit(&self.level.grid, camera.eye, way, slope));
        let (cell, _) = hits.min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((cell, self.level.outline.map_text.place_of(cell).map(|place| place.to_string())))
    }

    pub fn whole_plan(&self) -> Array2<Colour> {
        let size = self.level.grid.size();
        let pixels_per_cell = (LONGEST_PLAN_PIXELS / size.max_element()).clamp(1, MOST_PLAN_PIXELS_PER_CELL);
        self.plan(Vec2::ZERO, pixels_per_cell as f32, size * pixels_per_cell)
    }

    pub fn plan(&self, corner: Vec2, pixels_per_cell: f32, size: IVec2) -> Array2<Colour> {
        let mut plan = Plan::new(&self.level.grid, &self.level.textures, corner, pixels_per_cell, size, None);
        for (placed, figure, _, is_door, is_usable) in
            self.things.iter().filter(|(_, _, present, ..)| present.0)
        {
            let role = if is_door {
                Role::Door
            } else if is_usable {
                Role::Usable
            } else {
                Role::Scenery
            };
            plan.add_thing(placed.now, figure, role);
        }
        for (carried, parent) in &self.lights {
            if let Ok((placed, Present(true))) = self.carriers.get(parent.get()) {
                plan.add_light(placed.now.carry(carried.light.offset), &carried.light, carried.shining);
            }
        }
        self.cameras.iter().for_each(|camera| plan.add_camera(camera));
        plan.picture
    }
}
