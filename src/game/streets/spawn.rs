//! Brings a level to life as entities, and again after each reload.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::camera::StreetCamera;
use super::conditions::{FollowFlags, Mains, Present, PresentWhile};
use super::doors::{Locked, SlidingDoor};
use super::lights::{CarriedLight, OwnPower, Powered};
use super::player::{Entrance, Player, PlayerBundle};
use super::sounds::Hums;
use super::staging::{Scenery, Staged};
use super::triggers::OnEnter;
use super::using::Usable;
use super::walkers::{Spin, Walker};
use super::workbench::Workbench;
use super::{Appearance, CurrentLevel, InLevel, Mobile, Obstructs, Placed, player, triggers};
use crate::game::assets::{Arrival, LevelAsset, TextureAsset};
use crate::game::comfort::Comfort;
use crate::game::despawn_all;
use crate::game::journey::StoryFlags;
use crate::game::schedule::Mode;
use crate::game::speakers::Sounds;
use crate::game::television::Set;
use crate::world::level::Thing;
use crate::world::math::Pose;
use crate::world::television::Television;

/// Replaces the level. After a reload the player and the open doors stay as they were.
pub fn enter(world: &mut World, level: Handle<LevelAsset>, arrival: Arrival) {
    world.run_system_once_with((level, arrival), replace_level);
}

/// Finishes putting a player back where they once stood, in a level that may have been edited since.
pub fn settle_in(world: &mut World, entrance: Pose) {
    world.query::<&mut Entrance>().iter_mut(world).for_each(|mut own| own.0 = entrance);
    stay_put(world);
}

pub fn stay_put(world: &mut World) {
    if !world.resource::<Workbench>().flying {
        world.run_system_once(player::escape_walls);
    }
    world.run_system_once(triggers::disarm_underfoot);
}

/// Takes away the level and its player.
pub fn leave(world: &mut World) {
    despawn_all::<InLevel>(world);
    despawn_all::<Player>(world);
    despawn_all::<StreetCamera>(world);
}

fn replace_level(
    In((handle, arrival)): In<(Handle<LevelAsset>, Arrival)>,
    mut commands: Commands,
    (levels, textures): (Res<Assets<LevelAsset>>, Res<Assets<TextureAsset>>),
    (flags, comfort, old_scenery): (Res<StoryFlags>, Res<Comfort>, Option<Res<Scenery>>),
    old_things: Query<(Entity, Option<(&Placed, &SlidingDoor)>), With<InLevel>>,
    visitors: Query<Entity, Or<(With<Player>, With<StreetCamera>)>>,
    mut mode: ResMut<NextState<Mode>>,
) {
    let Some(asset) = levels.get(&handle) else { return };
    let level = &asset.level;
    let textures = asset.textures.iter().filter_map(|texture| textures.get(texture));
    let textures = textures.map(|texture| (**texture).clone()).collect();
    let mut scenery = Scenery::new(level, textures, &comfort, old_scenery.as_deref());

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
        if let Some(((door, _), (_, old))) = thing.door.as_mut().zip(was_open) {
            door.resume(old);
        }
        spawn_thing(&mut commands, &mut scenery, thing);
    }
    for trigger in &level.story.triggers {
        commands.spawn((InLevel, OnEnter::new(trigger.clone())));
    }
    old_things.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    if let Some(view) = fresh_view {
        visitors.iter().for_each(|entity| commands.entity(entity).despawn());
        commands.spawn(PlayerBundle::new(level, &view));
        commands.spawn(StreetCamera::new(&view));
    }

    commands.insert_resource(scenery);
    commands.insert_resource(Mains::new(level, &flags));
    commands.insert_resource(Sounds(level.sounds.clone()));
    commands.insert_resource(CurrentLevel { level: level.clone(), _asset: handle });
    commands.add(move |world: &mut World| {
        world.run_schedule(FollowFlags);
        if staying {
            stay_put(world);
        }
    });
    mode.set(Mode::Streets);
}

fn spawn_thing(commands: &mut Commands, scenery: &mut Scenery, thing: Thing) {
    let mut entity = commands.spawn((InLevel, Placed::at(thing.pose), Present(true), Powered(true)));
    if let Some(figure) = thing.figure {
        if let Some(screen) = figure.screen() {
            entity.insert(Set(Television::new(screen.clone(), true)));
        }
        entity.insert((Staged(scenery.drawables.add(figure.clone())), Appearance(figure)));
    }
    if thing.solid {
        entity.insert(Obstructs);
    }
    if let Some((door, lock)) = thing.door {
        entity.insert((SlidingDoor::new(door), Locked { lock, now: false }));
    }
    if let Some(route) = thing.route {
        entity.insert((Walker(route), Mobile));
    }
    if thing.spin_degrees_per_second != 0.0 {
        entity.insert((Spin(thing.spin_degrees_per_second), Mobile));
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
        entity.insert(Hums(sound));
    }
    entity.with_children(|carrier| {
        for light in thing.lights {
            carrier
                .spawn((InLevel, CarriedLight { lamp: scenery.lighting.add(&light), light, shining: false }));
        }
    });
}
