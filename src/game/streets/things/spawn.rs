//! Spawns a level's things when the streets are entered, and again whenever the level's asset is modified.

use bevy::prelude::*;

use super::lights::Electricity;
use crate::game::audio::Sounds;
use crate::game::scene::{
    LevelAsset, LiveScreen, SceneEntry, SceneHandle, StoryFlags, despawn_all, follow_asset_events,
    handle_changed,
};
use crate::game::schedule::{Load, LoadScene, Mode};
use crate::game::settings::Settings;
use crate::game::streets::components::{
    Appearance, CarriedLight, DrawableRef, EnterTrigger, InLevel, InterpolatedPose, Locked, LoopingSound,
    Moving, OwnPower, Powered, Present, PresentWhile, SlidingDoor, Solid, Spin, ThingIndex, Usable, Walker,
};
use crate::game::streets::extract::Extracted;
use crate::game::streets::level::CurrentLevel;
use crate::render::streets::Role;
use crate::world::level::Thing;
use crate::world::television::Television;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Mode::Streets), spawn_level_handle)
        .add_systems(OnExit(Mode::Streets), despawn_all::<Handle<LevelAsset>>)
        // From one level to another, `spawn_things` replaces the things, as it does on a reload.
        .add_systems(OnEnter(Mode::Turntable), despawn_all::<InLevel>)
        .add_systems(
            LoadScene,
            (follow_asset_events::<LevelAsset>(), spawn_things.run_if(handle_changed::<LevelAsset>))
                .chain()
                .in_set(Load::Level),
        );
}

fn spawn_level_handle(mut commands: Commands, entry: Res<SceneEntry>) {
    if let SceneHandle::Level(handle) = &entry.scene {
        commands.spawn(handle.clone());
    }
}

/// After a reload, open doors stay open.
fn spawn_things(
    mut commands: Commands,
    level: CurrentLevel,
    (flags, settings, previous): (Res<StoryFlags>, Res<Settings>, Option<Res<Extracted>>),
    handles: Query<Ref<Handle<LevelAsset>>>,
    old_things: Query<(Entity, Option<(&InterpolatedPose, &SlidingDoor)>), With<InLevel>>,
) {
    let mut extracted = Extracted::new(&level, &settings, previous.as_deref());
    let is_reload = handles.iter().all(|handle| !handle.is_added());
    let old_doors = old_things.iter().filter_map(|(_, door)| door);
    let open_doors: Vec<_> = old_doors.filter(|(_, door)| is_reload && door.openness() > 0.0).collect();
    // Collision with the terrain is the grid's job, so its thing is only drawn.
    let terrain = level.grid.terrain.iter().map(|terrain| Thing {
        pose: terrain.pose,
        figure: Some(terrain.figure.clone()),
        ..default()
    });
    for (index, mut thing) in level.things.iter().cloned().chain(terrain).enumerate() {
        let was_open = open_doors.iter().find(|(placed, _)| placed.now == thing.pose);
        if let Some(((door, _), (_, old))) = thing.door.as_mut().zip(was_open) {
            door.resume(old);
        }
        let role = match () {
            () if index == level.things.len() => Role::Terrain,
            () if thing.casts_shadow => Role::ShadowCaster,
            () => Role::Shadowless,
        };
        spawn_thing(&mut commands, &mut extracted, ThingIndex(index), role, thing);
    }
    for trigger in &level.story.triggers {
        commands.spawn((InLevel, EnterTrigger(trigger.clone())));
    }
    old_things.iter().for_each(|(entity, _)| commands.entity(entity).despawn());

    commands.insert_resource(extracted);
    commands.insert_resource(Electricity::new(&level, &flags));
    commands.insert_resource(Sounds(level.sounds.clone()));
}

fn spawn_thing(
    commands: &mut Commands,
    extracted: &mut Extracted,
    index: ThingIndex,
    role: Role,
    thing: Thing,
) {
    let mut entity =
        commands.spawn((InLevel, index, InterpolatedPose::at(thing.pose), Present(true), Powered(true)));
    if let Some(figure) = thing.figure {
        if let Some(screen) = figure.screen() {
            entity.insert(LiveScreen(Television::new(screen.clone(), true)));
        }
        entity.insert((DrawableRef(extracted.drawables.add(figure.clone(), role)), Appearance(figure)));
    }
    if thing.solid {
        entity.insert(Solid);
    }
    if let Some((door, lock)) = thing.door {
        entity.insert((SlidingDoor(door), Locked { lock, now: false }));
    }
    if let Some(route) = thing.route {
        entity.insert((Walker(route), Moving));
    }
    if thing.spin_degrees_per_second != 0.0 {
        entity.insert((Spin(thing.spin_degrees_per_second), Moving));
    }
    if !thing.interaction.actions.is_empty() {
        entity.insert(Usable(thing.interaction));
    }
    if !thing.condition.always_holds() {
        entity.insert(PresentWhile(thing.condition));
    }
    if thing.own_power {
        entity.insert(OwnPower);
    }
    if let Some(sound) = thing.sound {
        entity.insert(LoopingSound(sound));
    }
    entity.with_children(|carrier| {
        for light in thing.lights {
            carrier
                .spawn((InLevel, CarriedLight { lamp: extracted.lamps.add(&light), light, shining: false }));
        }
    });
}
