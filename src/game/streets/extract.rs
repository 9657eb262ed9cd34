//! Copies what has changed from the entities into the renderer's scene, and bakes the shadows that are out of date.

use bevy::prelude::*;

use super::components::{
    Appearance, CarriedLight, DrawableRef, InterpolatedPose, Moving, Powered, Present, SlidingDoor,
};
use super::level::CurrentLevel;
use super::player::StreetCamera;
use crate::game::display::in_full_style;
use crate::game::scene::{Clock, LiveScreen};
use crate::game::schedule::{Draw, DrawScene, on_foot};
use crate::game::settings::Settings;
use crate::render::streets::{Atmosphere, Drawables};
use crate::world::level::Level;
use crate::world::light::{DoorOccluder, Lamps};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        DrawScene,
        (
            follow_brightness.run_if(resource_changed::<Settings>),
            extract_things,
            extract_screens,
            extract_lights,
            invalidate_shadows_near_doors,
            bake_shadows.run_if(in_full_style),
        )
            .chain()
            .in_set(Draw::Extract)
            .run_if(on_foot),
    );
}

/// The renderer's copy of the things and lamps, indexed by position.
#[derive(Resource)]
pub struct Extracted {
    pub atmosphere: Atmosphere,
    pub drawables: Drawables,
    pub lamps: Lamps,
}

impl Extracted {
    /// It starts empty. The shade table of the `previous` level is kept if it still fits.
    pub fn new(level: &Level, settings: &Settings, previous: Option<&Self>) -> Self {
        let (size, previous) = (level.grid.size(), previous.map(|old| &old.atmosphere));
        Self {
            atmosphere: Atmosphere::new(&level.environment, settings.extra_ambient(), previous),
            drawables: Drawables::new(size),
            lamps: Lamps::new(size),
        }
    }
}

fn follow_brightness(level: CurrentLevel, settings: Res<Settings>, mut extracted: ResMut<Extracted>) {
    extracted.atmosphere =
        Atmosphere::new(&level.environment, settings.extra_ambient(), Some(&extracted.atmosphere));
}

fn extract_things(
    clock: Res<Clock>,
    mut extracted: ResMut<Extracted>,
    things: Query<
        (&DrawableRef, &InterpolatedPose, &Present, &Powered, Option<&SlidingDoor>),
        Or<(
            With<Moving>,
            Changed<InterpolatedPose>,
            Changed<Present>,
            Changed<Powered>,
            Changed<SlidingDoor>,
        )>,
    >,
) {
    for (drawable_ref, placed, present, powered, door) in &things {
        extracted.drawables.update(drawable_ref.0, |drawable| {
            drawable.pose = placed.blended(clock.blend);
            (drawable.present, drawable.powered) = (present.0, powered.0);
            drawable.openness = door.map_or(0.0, |door| door.openness());
        });
    }
}

fn extract_screens(
    mut extracted: ResMut<Extracted>,
    sets: Query<(&DrawableRef, &LiveScreen), Changed<LiveScreen>>,
) {
    for (drawable_ref, set) in &sets {
        extracted.drawables.update(drawable_ref.0, |drawable| drawable.picture = Some(set.picture.clone()));
    }
}

fn extract_lights(
    clock: Res<Clock>,
    mut extracted: ResMut<Extracted>,
    lights: Query<(Ref<CarriedLight>, &Parent)>,
    carriers: Query<(&InterpolatedPose, Has<Moving>)>,
) {
    for (carried, parent) in &lights {
        let carrier = carriers.get(parent.get()).ok().filter(|(_, moving)| *moving || carried.is_changed());
        if let Some((placed, _)) = carrier {
            let position = placed.blended(clock.blend).carry(carried.light.offset);
            extracted.lamps.place(carried.lamp, position, carried.shining);
        }
    }
}

fn invalidate_shadows_near_doors(
    mut extracted: ResMut<Extracted>,
    mut doors: Query<(&mut SlidingDoor, &InterpolatedPose)>,
) {
    for (mut door, placed) in doors.iter_mut().filter(|(door, _)| door.shadowing != door.blocks_light()) {
        door.shadowing = door.blocks_light();
        extracted.lamps.invalidate_shadows_near(placed.now.position);
    }
}

fn bake_shadows(
    level: CurrentLevel,
    mut extracted: ResMut<Extracted>,
    cameras: Query<&StreetCamera>,
    doors: Query<(&SlidingDoor, &InterpolatedPose, &Appearance)>,
    mut occluders: Local<Vec<DoorOccluder>>,
) {
    occluders.clear();
    occluders.extend(doors.iter().filter(|(door, ..)| door.shadowing).map(|(_, placed, figure)| {
        DoorOccluder {
            base: placed.now.position,
            half_span: placed.now.angle.direction() * figure.radius(),
            height: figure.height,
        }
    }));
    for camera in &cameras {
        extracted.lamps.bake_shadows(&level.grid, &occluders, camera.eye, level.environment.fog.distance);
    }
}
