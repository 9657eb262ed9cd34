//! An author's tools inside a level. `window::workbench` has their keys.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::camera::StreetCamera;
use super::conditions::Present;
use super::doors::SlidingDoor;
use super::lights::CarriedLight;
use super::player::{Player, PlayerBody, PlayerHead, escape_walls};
use super::staging::{Scenery, Staged};
use super::using::Usable;
use super::{Appearance, CurrentLevel, Placed, on_foot};
use crate::canvas::{Colour, SIZE};
use crate::game::controls::Controls;
use crate::game::schedule::{Step, Tick};
use crate::game::screen::Framebuffer;
use crate::render::maps::{Plan, Role};
use crate::world::map::{door_hit, first_block_hit};
use crate::world::math::{Array2, TICK_SECONDS};
use crate::world::player::Button;

const FLYING_CELLS_PER_SECOND: f32 = 3.0;
const HURRYING_PACE: f32 = 3.0;
const LIVE_PLAN_PIXELS_PER_CELL: f32 = 8.0;
const MOST_PLAN_PIXELS_PER_CELL: i32 = 16;
const LONGEST_PLAN_PIXELS: i32 = 2048;

pub(super) fn plugin(app: &mut App) {
    let has_landed = |workbench: Res<Workbench>, mut was_flying: Local<bool>| {
        std::mem::replace(&mut *was_flying, workbench.flying) && !workbench.flying
    };
    app.init_resource::<Workbench>()
        .add_systems(
            FixedUpdate,
            (escape_walls.run_if(has_landed), fly.run_if(is_flying))
                .before(super::player::walk)
                .in_set(Tick::Move)
                .run_if(on_foot),
        )
        .add_systems(
            Update,
            draw_live_plan
                .after(Step::DrawHud)
                .before(Step::DrawOverlay)
                .run_if(on_foot)
                .run_if(|workbench: Res<Workbench>| workbench.plan),
        );
}

#[derive(Resource, Default)]
pub struct Workbench {
    pub flying: bool,
    pub full_bright: bool,
    pub plan: bool,
}

/// A run condition.
pub fn is_flying(workbench: Res<Workbench>) -> bool {
    workbench.flying
}

fn fly(
    controls: Res<Controls>,
    mut players: Query<(&mut Placed, &mut PlayerBody, &PlayerHead), With<Player>>,
) {
    let pace = if controls.held.contains(Button::Run) { HURRYING_PACE } else { 1.0 };
    for (mut placed, mut body, head) in &mut players {
        let (ahead, walk) = (placed.now.angle.direction(), controls.walking());
        let rise =
            controls.held.axis(Button::Crouch, Button::Jump) + walk.y * head.now.pitch.to_radians().tan();
        let way = (ahead * walk.y + ahead.perp() * walk.x).extend(rise);
        placed.now.position += way * pace * FLYING_CELLS_PER_SECOND * TICK_SECONDS;
        *body = default();
    }
}

/// The level as an author looks into it.
#[derive(SystemParam)]
pub struct Inspector<'w, 's> {
    level: Res<'w, CurrentLevel>,
    scenery: Res<'w, Scenery>,
    cameras: Query<'w, 's, &'static StreetCamera>,
    things: Query<
        'w,
        's,
        (&'static Placed, &'static Appearance, &'static Present, Has<SlidingDoor>, Has<Usable>),
        With<Staged>,
    >,
    doors: Query<'w, 's, (&'static SlidingDoor, &'static Placed, &'static Appearance)>,
    lights: Query<'w, 's, (&'static CarriedLight, &'static Parent)>,
    carriers: Query<'w, 's, (&'static Placed, &'static Present)>,
}

impl Inspector<'_, '_> {
    /// The cell in the middle of the screen, and where it is written.
    pub fn cell_in_view(&self) -> Option<(IVec2, Option<String>)> {
        let camera = self.cameras.get_single().ok()?;
        let (way, slope) = (camera.heading.direction(), camera.pitch.to_radians().tan());
        let shut = self.doors.iter().filter(|(door, ..)| door.blocks_light());
        let hits = shut
            .filter_map(|(_, placed, figure)| door_hit(placed.now, figure.height, camera.eye, way, slope))
            .chain(first_block_hit(&self.level.grid, camera.eye, way, slope));
        let (cell, _) = hits.min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some((cell, self.level.map_text.place_of(cell).map(|place| place.to_string())))
    }

    pub fn whole_plan(&self) -> Array2<Colour> {
        let size = self.level.grid.size();
        let pixels_per_cell = (LONGEST_PLAN_PIXELS / size.max_element()).clamp(1, MOST_PLAN_PIXELS_PER_CELL);
        self.plan(Vec2::ZERO, pixels_per_cell as f32, size * pixels_per_cell)
    }

    fn plan(&self, corner: Vec2, pixels_per_cell: f32, size: IVec2) -> Array2<Colour> {
        let mut plan = Plan::new(&self.level.grid, &self.scenery.textures, corner, pixels_per_cell, size);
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

fn draw_live_plan(inspector: Inspector, mut screen: ResMut<Framebuffer>) {
    let Ok(camera) = inspector.cameras.get_single() else { return };
    // On whole pixels, so that the ground does not crawl.
    let corner = ((camera.eye.truncate() * LIVE_PLAN_PIXELS_PER_CELL).floor() - SIZE as f32 / 2.0)
        / LIVE_PLAN_PIXELS_PER_CELL;
    let plan = inspector.plan(corner, LIVE_PLAN_PIXELS_PER_CELL, IVec2::splat(SIZE as i32));
    plan.places().for_each(|pixel| screen.fill(pixel, IVec2::ONE, plan.get(pixel).unwrap_or_default()));
}
