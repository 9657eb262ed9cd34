//! Draws the level from above, round the camera, in place of the scene.

use bevy::prelude::*;

use super::inspector::Inspector;
use super::keys::Workbench;
use crate::canvas::SIZE;
use crate::game::display::Framebuffer;
use crate::game::schedule::{Step, on_foot};

const LIVE_PLAN_PIXELS_PER_CELL: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_live_plan
            .in_set(Step::DrawPlan)
            .run_if(on_foot)
            .run_if(|workbench: Res<Workbench>| workbench.shows_plan),
    );
}

fn draw_live_plan(inspector: Inspector, mut screen: ResMut<Framebuffer>) {
    let Ok(camera) = inspector.cameras.get_single() else { return };
    // The corner snaps to whole pixels, or the ground would shimmer as the camera moves.
    let corner = ((camera.eye.truncate() * LIVE_PLAN_PIXELS_PER_CELL).floor() - SIZE as f32 / 2.0)
        / LIVE_PLAN_PIXELS_PER_CELL;
    let plan = inspector.plan(corner, LIVE_PLAN_PIXELS_PER_CELL, IVec2::splat(SIZE as i32));
    plan.places().for_each(|pixel| screen.fill(pixel, IVec2::ONE, plan.get(pixel).unwrap_or_default()));
}
