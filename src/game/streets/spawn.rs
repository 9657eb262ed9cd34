//! Brings a level to life as entities, and again after each reload.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::camera::StreetCamera;
use super::doors::SlidingDoor;
use super::lights::{CarriedLight, Powered};
use super::player::{self, Player, PlayerBundle};
use super::staging::{Scenery, Staged};
use super::using::OnUse;
use super::walkers::Walker;
use super::{Appearance, CurrentLevel, InLevel, LevelFlags, Mobile, Obstructs, Placed, lights};
use crate::game::assets::{Arrival, LevelAsset, TextureAsset, ViewRequest};
use crate::game::despawn_all;
use crate::game::schedule::Mode;
use crate::game::television::Set;
use crate::world::{Level, Television, Thing};

/// Replaces the level. After a reload the player, the flags and the open doors stay as they were.
pub(in crate::game) fn enter(world: &mut World, level: Handle<LevelAsset>, arrival: Arrival) {
    world.run_system_once_with((level, arrival), replace_level);
}

/// Takes away the level and its player.
pub(in crate::game) fn leave(world: &mut World) {
    despawn_all::<InLevel>(world);
    despawn_all::<Player>(world);
    despawn_all::<StreetCamera>(world);
}

fn replace_level(
    In((handle, arrival)): In<(Handle<LevelAsset>, Arrival)>,
    mut commands: Commands,
    (levels, textures): (Res<Assets<LevelAsset>>, Res<Assets<TextureAsset>>),
    old_things: Query<(Entity, Option<(&Placed, &SlidingDoor)>), With<InLevel>>,
    visitors: Query<Entity, Or<(With<Player>, With<StreetCamera>)>>,
    mut mode: ResMut<NextState<Mode>>,
) {
    let Some(asset) = levels.get(&handle) else { return };
    let level = &asset.level;
    let textures = asset.textures.iter().filter_map(|texture| textures.get(texture));
    let mut scenery = Scenery::new(level, textures.map(|texture| (**texture).clone()).collect());

    let fresh_view = arrival.fresh_view(visitors.is_empty());
    let staying = fresh_view.is_none();
    let old_doors = old_things.iter().filter_map(|(_, door)| door);
    let open_doors: Vec<_> = old_doors.filter(|(_, door)| staying && door.openness() > 0.0).collect();
    // The grid does the terrain's blocking, so as a thing it only has to be seen.
    let terrain = level.grid.terrain.iter().map(|terrain| Thing {
        pose: terrain.pose,
        figure: Some(terrain.figure.clone()),
        ..default()
    });
    for mut thing in level.things.iter().cloned().chain(terrain) {
        let was_open = open_doors.iter().find(|(placed, _)| placed.now == thing.pose);
        if let Some((door, (_, old))) = thing.door.as_mut().zip(was_open) {
            door.resume(old);
        }
        spawn_thing(&mut commands, &mut scenery, thing);
    }
    old_things.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    if let Some(view) = fresh_view {
        visitors.iter().for_each(|entity| commands.entity(entity).despawn());
        spawn_visitor(&mut commands, level, view);
    }

    commands.insert_resource(scenery);
    commands.insert_resource(CurrentLevel { level: level.clone(), _asset: handle });
    commands.add(move |world: &mut World| {
        world.run_system_once(lights::switch_lights);
        if staying {
            world.run_system_once(player::escape_walls);
        }
    });
    mode.set(Mode::Streets);
}

fn spawn_visitor(commands: &mut Commands, level: &Level, view: ViewRequest) {
    commands.insert_resource(LevelFlags::default());
    commands.spawn(PlayerBundle::new(level, &view));
    commands.spawn(StreetCamera::new(&view));
}

fn spawn_thing(commands: &mut Commands, scenery: &mut Scenery, thing: Thing) {
    let mut entity = commands.spawn((InLevel, Placed::at(thing.pose), Powered(true)));
    if let Some(figure) = thing.figure {
        if let Some(screen) = figure.screen() {
            entity.insert(Set(Television::new(screen.clone(), true)));
        }
        entity.insert((Staged(scenery.stage.add(figure.clone())), Appearance(figure)));
    }
    if thing.solid {
        entity.insert(Obstructs);
    }
    if let Some(door) = thing.door {
        entity.insert(SlidingDoor::new(door));
    }
    if let Some(route) = thing.route {
        entity.insert((Walker(route), Mobile));
    }
    if !thing.on_use.is_empty() {
        entity.insert(OnUse(thing.on_use));
    }
    entity.with_children(|carrier| {
        for light in thing.lights {
            carrier
                .spawn((InLevel, CarriedLight { lamp: scenery.lighting.add(&light), light, shining: false }));
        }
    });
}
