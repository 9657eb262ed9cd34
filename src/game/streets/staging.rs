//! Copies what has changed from the entities to the renderer's own, spatially filed, picture of them.

use std::sync::Arc;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::camera::StreetCamera;
use super::conditions::Present;
use super::doors::SlidingDoor;
use super::lights::{CarriedLight, Powered};
use super::{Appearance, CurrentLevel, Mobile, Placed, on_foot};
use crate::canvas::Texture;
use crate::game::comfort::Comfort;
use crate::game::schedule::{Clock, Step};
use crate::game::screen::in_full_style;
use crate::game::television::Set;
use crate::render::streets::{Atmosphere, DrawableId, Drawables};
use crate::world::level::Level;
use crate::world::light::{DoorOccluder, Lamps};

pub(super) fn plugin(app: &mut App) {
    let run_cast_shadows = |world: &mut World| world.run_schedule(CastShadows);
    app.add_systems(CastShadows, cast_shadows.run_if(in_full_style)).add_systems(
        Update,
        (
            follow_brightness.run_if(resource_changed::<Comfort>),
            stage_things,
            stage_screens,
            stage_lights,
            disturb_lights_near_doors,
            run_cast_shadows,
        )
            .chain()
            .in_set(Step::Stage)
            .run_if(on_foot),
    );
}

/// Bakes the shadows that the camera is about to need. Whatever moves the camera runs this.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct CastShadows;

#[derive(Resource)]
pub struct Scenery {
    pub textures: Vec<Arc<Texture>>,
    pub atmosphere: Atmosphere,
    pub drawables: Drawables,
    pub lighting: Lamps,
}

impl Scenery {
    pub fn new(
        level: &Level,
        textures: Vec<Arc<Texture>>,
        comfort: &Comfort,
        earlier: Option<&Self>,
    ) -> Self {
        let size = level.grid.size();
        Self {
            textures,
            atmosphere: Atmosphere::new(
                &level.environment,
                comfort.brightness,
                earlier.map(|old| &old.atmosphere),
            ),
            drawables: Drawables::new(size),
            lighting: Lamps::new(size),
        }
    }
}

#[derive(Component)]
pub struct Staged(pub DrawableId);

fn follow_brightness(level: Res<CurrentLevel>, comfort: Res<Comfort>, mut scenery: ResMut<Scenery>) {
    scenery.atmosphere = Atmosphere::new(&level.environment, comfort.brightness, Some(&scenery.atmosphere));
}

fn stage_things(
    clock: Res<Clock>,
    mut scenery: ResMut<Scenery>,
    things: Query<
        (&Staged, &Placed, &Present, &Powered, Option<&SlidingDoor>),
        Or<(With<Mobile>, Changed<Placed>, Changed<Present>, Changed<Powered>, Changed<SlidingDoor>)>,
    >,
) {
    for (staged, placed, present, powered, door) in &things {
        scenery.drawables.update(staged.0, |drawable| {
            drawable.pose = placed.blended(clock.blend);
            (drawable.present, drawable.powered) = (present.0, powered.0);
            drawable.openness = door.map_or(0.0, |door| door.openness());
        });
    }
}

fn stage_screens(mut scenery: ResMut<Scenery>, sets: Query<(&Staged, &Set), Changed<Set>>) {
    for (staged, set) in &sets {
        scenery.drawables.update(staged.0, |drawable| drawable.picture = Some(set.picture.clone()));
    }
}

fn stage_lights(
    clock: Res<Clock>,
    mut scenery: ResMut<Scenery>,
    lights: Query<(Ref<CarriedLight>, &Parent)>,
    carriers: Query<(&Placed, Has<Mobile>)>,
) {
    for (carried, parent) in &lights {
        let carrier = carriers.get(parent.get()).ok().filter(|(_, mobile)| *mobile || carried.is_changed());
        if let Some((placed, _)) = carrier {
            let position = placed.blended(clock.blend).carry(carried.light.offset);
            scenery.lighting.place(carried.lamp, position, carried.shining);
        }
    }
}

fn disturb_lights_near_doors(mut scenery: ResMut<Scenery>, mut doors: Query<(&mut SlidingDoor, &Placed)>) {
    for (mut door, placed) in doors.iter_mut().filter(|(door, _)| door.shadowing != door.blocks_light()) {
        door.shadowing = door.blocks_light();
        scenery.lighting.disturb(placed.now.position);
    }
}

fn cast_shadows(
    level: Res<CurrentLevel>,
    mut scenery: ResMut<Scenery>,
    cameras: Query<&StreetCamera>,
    doors: Query<(&SlidingDoor, &Placed, &Appearance)>,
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
        scenery.lighting.cast_shadows(&level.grid, &occluders, camera.eye, level.environment.fog.distance);
    }
}
