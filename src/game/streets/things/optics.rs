//! Traces beams, and sets the flag of each sensor that is lit. `world::level::optics` decides where light goes.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::scene::{LevelAsset, StoryFlags, handle_changed};
use crate::game::schedule::{Load, LoadScene, Tick, on_foot};
use crate::game::streets::components::{
    Appearance, BeamPath, BlocksLight, CarriedLight, InterpolatedPose, LightSensor, Present, SlidingDoor,
    ThingIndex,
};
use crate::game::streets::level::CurrentLevel;
use crate::game::streets::player::{HeldTorch, PlayerHead};
use crate::world::level::{LightKind, OpticalThing, Optics, Screen, Source};
use crate::world::physics::Collider;
use crate::world::story::{Count, Flag};

pub(super) fn plugin(app: &mut App) {
    let follow_light = || {
        (
            trace_beams.run_if(any_with_component::<BeamPath>),
            read_sensors.run_if(any_with_component::<LightSensor>),
        )
            .chain()
    };
    app.add_systems(FixedUpdate, follow_light().in_set(Tick::Optics).run_if(on_foot))
        // Running them on a new level makes its first frame right, and its flags for the first timers.
        .add_systems(LoadScene, follow_light().in_set(Load::Optics).run_if(handle_changed::<LevelAsset>));
}

#[derive(SystemParam)]
struct OpticalScene<'w, 's> {
    level: CurrentLevel<'w, 's>,
    things: Query<'w, 's, (&'static ThingIndex, &'static InterpolatedPose, &'static Present)>,
    screens: Query<'w, 's, (Entity, &'static BlocksLight, &'static Appearance, Option<&'static SlidingDoor>)>,
}

impl OpticalScene<'_, '_> {
    /// `None` if the thing is not there.
    fn thing<'a>(&self, entity: Entity, figure: Option<&'a Appearance>) -> Option<OpticalThing<'a>> {
        let (index, placed, present) = self.things.get(entity).ok()?;
        present.0.then_some(OpticalThing {
            index: index.0,
            pose: placed.now,
            figure: figure.map(|figure| &figure.0),
        })
    }

    fn optics(&self) -> Optics<'_> {
        let screens = self.screens.iter().filter_map(|(entity, blocks, figure, door)| {
            let OpticalThing { index, pose, .. } = self.thing(entity, None)?;
            let collider = Collider { figure, pose, openness: door.map_or(0.0, |door| door.openness()) };
            Some(Screen { index, collider, is_mirror: blocks.is_mirror })
        });
        Optics { grid: &self.level.grid, screens: screens.collect() }
    }

    /// `None` if the light is off.
    fn source<'a>(&self, carried: &'a CarriedLight, carrier: &Parent) -> Option<Source<'a>> {
        let OpticalThing { index, pose, .. } = self.thing(carrier.get(), None).filter(|_| carried.is_on)?;
        Some(Source { carrier: index, pose, light: &carried.light })
    }
}

fn trace_beams(scene: OpticalScene, mut beams: Query<(&CarriedLight, &Parent, &mut BeamPath)>) {
    let optics = scene.optics();
    for (carried, carrier, mut path) in &mut beams {
        path.0 = scene.source(carried, carrier).map_or_else(Vec::new, |source| optics.trace(&source));
    }
}

fn read_sensors(
    scene: OpticalScene,
    sensors: Query<(Entity, &LightSensor, Option<&Appearance>)>,
    lights: Query<(&CarriedLight, &Parent, Option<&BeamPath>)>,
    players: Query<(&InterpolatedPose, &PlayerHead, &HeldTorch)>,
    mut flags: ResMut<StoryFlags>,
) {
    let (optics, reach) = (scene.optics(), scene.level.environment.torch.reach);
    let sources = lights.iter().filter_map(|(carried, carrier, path)| {
        Some((scene.source(carried, carrier)?, path.map_or_else(Vec::new, |path| path.0.clone())))
    });
    let sources: Vec<_> = sources.collect();
    let torch = players.iter().find(|(.., torch)| torch.on).map(|(placed, head, _)| head.aim(placed.now));
    // Sensors may share a flag, which is then set while any of them is lit.
    let mut counts = BTreeMap::<&Flag, Count>::new();
    for (entity, sensor, figure) in &sensors {
        let torch = torch.filter(|_| sensor.by.contains(&LightKind::Torch));
        let is_lit = scene.thing(entity, figure).is_some_and(|thing| {
            torch.is_some_and(|aim| optics.is_in_torchlight(thing, aim, reach))
                || optics.is_lit(thing, sensor, &sources)
        });
        *counts.entry(&sensor.flag).or_default() |= Count::from(is_lit);
    }
    // Any write marks the flags as changed, which has every condition in the level tested again.
    for (flag, count) in counts {
        if flags.count(flag) != count {
            flags.extend([(flag.clone(), count)]);
        }
    }
}
