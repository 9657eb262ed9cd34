//! Copies what has changed from the entities into the renderer's scene.

use bevy::prelude::*;

use super::components::{
    BeamPath, CarriedLight, DrawableRef, InterpolatedPose, Moving, Powered, Present, SlidingDoor,
};
use super::level::CurrentLevel;
use crate::game::scene::{Clock, LiveScreen};
use crate::game::schedule::{Draw, DrawScene, on_foot};
use crate::game::settings::Settings;
use crate::render::streets::{Atmosphere, Drawables, Lamps, Shadows, Stance};
use crate::world::level::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        DrawScene,
        (
            follow_brightness.run_if(resource_changed::<Settings>),
            extract_things,
            extract_screens,
            extract_lights,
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
    pub shadows: Shadows,
}

impl Extracted {
    /// It starts empty. The shade table of the `previous` level is kept if it still fits.
    pub fn new(level: &Level, settings: &Settings, previous: Option<&Self>) -> Self {
        let (size, previous) = (level.grid.size(), previous.map(|old| &old.atmosphere));
        Self {
            atmosphere: Atmosphere::new(&level.environment, settings.extra_ambient(), previous),
            drawables: Drawables::new(size),
            lamps: Lamps::new(size),
            shadows: Shadows::new(level.environment.sun.as_ref()),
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
    let Extracted { drawables, lamps, shadows, .. } = &mut *extracted;
    for (&DrawableRef(id), placed, present, powered, door) in &things {
        let openness = door.map_or(0.0, |door| door.openness());
        let stance = Stance { pose: placed.blended(clock.blend), present: present.0, openness };
        drawables.update(id, |drawable| {
            if *drawable.stance() != stance {
                shadows.forget(drawable, lamps);
                drawable.set_stance(stance);
                shadows.forget(drawable, lamps);
            }
            drawable.powered = powered.0;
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
    lights: Query<(Ref<CarriedLight>, &Parent, Option<&BeamPath>)>,
    carriers: Query<(&InterpolatedPose, Has<Moving>)>,
) {
    for (carried, parent, beam) in &lights {
        let carrier = carriers
            .get(parent.get())
            .ok()
            .filter(|(_, moving)| *moving || beam.is_some() || carried.is_changed());
        if let Some((placed, _)) = carrier {
            let beam_end = beam.and_then(|path| path.0.last()).map(|shaft| shaft.ends[1]);
            let position =
                beam_end.unwrap_or_else(|| placed.blended(clock.blend).carry(carried.light.offset));
            let Extracted { lamps, shadows, .. } = &mut *extracted;
            shadows.follow(carried.lamp, lamps.place(carried.lamp, position, carried.shining));
        }
    }
}
