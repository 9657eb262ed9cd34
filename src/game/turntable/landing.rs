//! Lands the player on the exhibit, in the street's own renderer, and takes them back up.

use bevy::prelude::*;

use super::Exhibit;
use crate::formats::documents::{Document, load_landing};
use crate::formats::load::LoadResult;
use crate::game::assets::{AlsoLoaded, Arrival, ContentFolder, Intro, ViewRequest, add_level};
use crate::game::controls::pressed;
use crate::game::journey::{Atlas, Journey};
use crate::game::schedule::{Clock, Mode, Tick};
use crate::game::streets;
use crate::game::streets::Player;
use crate::world::island::{Calendar, Hour};
use crate::world::player::Button;

/// One arrives looking up at the model.
const LANDING_PITCH_DEGREES: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, land_or_take_off.in_set(Tick::Travel).run_if(pressed(Button::Land)));
}

/// Marks a player who has landed on the exhibit.
#[derive(Component)]
pub struct Ashore;

pub fn is_ashore(world: &mut World) -> bool {
    world.query::<&Ashore>().iter(world).next().is_some()
}

fn land_or_take_off(world: &mut World) {
    if is_ashore(world) {
        streets::leave(world);
        world.resource_mut::<NextState<Mode>>().set(Mode::Turntable);
    } else if world.query::<&Exhibit>().iter(world).next().is_some() {
        // The map may be of another island from the same recipe.
        let file = world.resource::<Journey>().file.clone();
        world.resource_mut::<Atlas>().remove(&file);
        let view = ViewRequest { pitch: Some(LANDING_PITCH_DEGREES), ..world.resource::<Journey>().lens };
        land(world, Arrival::Fresh(view, Intro::Skip));
    }
}

pub fn land(world: &mut World, arrival: Arrival) {
    let exhibit = world.query::<&Exhibit>().iter(world).next();
    let Some(model) = exhibit.and_then(|exhibit| exhibit.model(world.resource())) else { return };
    let calendar = Calendar::after(world.resource::<Clock>().seconds());
    let hour = if model.sea.is_some() { calendar.hour.for_threshold(0.5) } else { Hour::Day };
    let LoadResult { document, diagnostics, tried } = load_landing(hour, world.resource::<ContentFolder>());
    let landed = match document {
        Some(Document::Level(setting)) => {
            let textures = setting.textures.clone();
            Some((setting.around(model, calendar.season.for_threshold(0.5)), textures))
        }
        _ => None,
    };
    world.send_event(AlsoLoaded { tried, diagnostics, now_playing: None });
    let Some((level, textures)) = landed else { return };
    let level = add_level(world, level, textures);
    streets::enter(world, level, arrival);
    for player in world.query_filtered::<Entity, With<Player>>().iter(world).collect::<Vec<_>>() {
        world.entity_mut(player).insert(Ashore);
    }
}
