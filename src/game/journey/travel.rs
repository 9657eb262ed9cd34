//! Follows a `Go` to another file, and comes back from a model to the street.

use bevy::ecs::system::Command;
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::Journey;
use super::checkpoints::Whereabouts;
use super::opening::{SceneFile, resume};
use crate::canvas::SIZE;
use crate::formats::load::LoadResult;
use crate::game::assets::{AlsoLoaded, Arrival, ContentFolder, Intro, Scene, Show, ViewRequest};
use crate::game::controls::pressed;
use crate::game::schedule::{Step, Tick};
use crate::game::screen::{Framebuffer, in_full_style};
use crate::game::streets::{Interlude, disarm_underfoot};
use crate::world::player::Button;
use crate::world::story::Origin;

pub const FADE_TICKS: u32 = 24;
/// Enough to take the lightest colour to the foot of its ramp.
const DARKEST_STEPS: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (follow_link, go_back.run_if(pressed(Button::Leave))).chain().in_set(Tick::Travel),
    )
    .add_systems(FixedUpdate, count_tick.in_set(Tick::Begin).run_if(resource_exists::<Arrived>))
    .add_systems(Update, fade.after(Step::DrawHud).before(Step::DrawOverlay).run_if(in_full_style));
}

/// The player has been moved, behind a fade.
#[derive(Resource, Default)]
pub struct Arrived {
    pub ticks_ago: u32,
    pub from_another_level: bool,
}

fn count_tick(mut arrived: ResMut<Arrived>) {
    arrived.ticks_ago = arrived.ticks_ago.saturating_add(1);
}

fn follow_link(world: &mut World) {
    let Some(link) = world.resource_mut::<Interlude>().take_due_link() else { return };
    let from = world.run_system_once(|whereabouts: Whereabouts| whereabouts.checkpoint());
    // From one model to another, the way back is still to the street.
    let from = from.or_else(|| world.resource::<Journey>().way_back.clone());
    let Some(scene) = move_to(world, &link.to) else { return };
    let mut journey = world.resource_mut::<Journey>();
    let at = match &scene {
        Scene::Level(level) => Some(level.arrival(&link)).map(|feet| (feet.truncate(), Some(feet.z))),
        _ => {
            journey.way_back = from;
            None
        }
    };
    let view = ViewRequest { at, angle: link.angle, ..journey.lens };
    Show(scene, Arrival::Fresh(view, Intro::Play)).apply(world);
    // Or two stairs that lead to each other's spots would pass the player to and fro for ever.
    if link.spot.is_some() {
        world.run_system_once(disarm_underfoot);
    }
}

fn go_back(world: &mut World) {
    let Some(checkpoint) = world.get_resource::<Journey>().and_then(|journey| journey.way_back.clone())
    else {
        return;
    };
    if let Some(scene) = move_to(world, &checkpoint.level) {
        resume(world, scene, world.resource::<Journey>().lens, &checkpoint);
    }
}

/// Makes `file` the one being played. If it is bad, the player stays, and its errors are shown.
fn move_to(world: &mut World, file: &Origin) -> Option<Scene> {
    let LoadResult { document, diagnostics, tried } =
        SceneFile::load(file, world.resource::<ContentFolder>());
    world.send_event(AlsoLoaded { tried, diagnostics, now_playing: document.as_ref().map(|_| file.clone()) });
    world.insert_resource(Arrived::default());
    let SceneFile { scene, file, .. } = document?;
    let mut journey = world.resource_mut::<Journey>();
    let from_another_level = journey.file != file && journey.way_back.is_none();
    (journey.file, journey.way_back) = (file, None);
    world.resource_mut::<Arrived>().from_another_level = from_another_level;
    Some(scene)
}

fn fade(interlude: Res<Interlude>, arrived: Option<Res<Arrived>>, mut screen: ResMut<Framebuffer>) {
    let dark_ticks = match *interlude {
        Interlude::Leaving { ticks, .. } => ticks,
        _ => arrived.map_or(0, |arrived| FADE_TICKS.saturating_sub(arrived.ticks_ago)),
    };
    if let steps @ 1.. = dark_ticks * DARKEST_STEPS / FADE_TICKS {
        screen.recolour(IVec2::ZERO, IVec2::splat(SIZE as i32), |colour| colour.darker_by(steps));
    }
}
