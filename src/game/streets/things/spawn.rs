//! Spawns a level's things when the streets are entered, and again whenever the level's asset is modified.

use std::collections::{HashMap, VecDeque};

use bevy::prelude::*;

use super::lights::Electricity;
use super::snapshot::LevelSnapshot;
use crate::game::audio::Sounds;
use crate::game::scene::{
    LevelAsset, LiveScreen, SceneEntry, SceneHandle, SpawnPoint, StoryFlags, despawn_all,
    follow_asset_events, handle_changed,
};
use crate::game::schedule::{Load, LoadScene, Mode};
use crate::game::settings::Settings;
use crate::game::streets::components::{
    Appearance, BeamPath, BlocksLight, CarriedLight, DrawableRef, EnterTrigger, InLevel, InterpolatedPose,
    LevelTimer, LightSensor, Locked, LoopingSound, Mover, Moving, OwnPower, PlacedAt, Powered, Present,
    PresentWhile, SlidingDoor, Solid, SpeakerName, Spin, ThingIndex, Touchable, Usable, Walker,
};
use crate::game::streets::extract::Extracted;
use crate::game::streets::level::CurrentLevel;
use crate::render::streets::Role;
use crate::world::level::Thing;
use crate::world::math::Pose;
use crate::world::save::{LevelState, MovedThing};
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

/// After a reload, open doors stay open. After that or a save, what moves and the timers carry on.
fn spawn_things(
    mut commands: Commands,
    level: CurrentLevel,
    (flags, settings, previous): (Res<StoryFlags>, Res<Settings>, Option<Res<Extracted>>),
    (handles, entry, snapshot): (Query<Ref<Handle<LevelAsset>>>, Res<SceneEntry>, LevelSnapshot),
    old_things: Query<(Entity, Option<(&InterpolatedPose, &SlidingDoor)>), With<InLevel>>,
) {
    let mut extracted = Extracted::new(&level, &settings, previous.as_deref());
    let is_reload = handles.iter().all(|handle| !handle.is_added());
    let old_doors = old_things.iter().filter_map(|(_, door)| door);
    let open_doors: Vec<_> = old_doors.filter(|(_, door)| is_reload && door.openness() > 0.0).collect();
    let LevelState { moved, timers } = match &entry.spawn {
        _ if is_reload => snapshot.take(),
        SpawnPoint::Checkpoint { state, .. } => state.clone(),
        SpawnPoint::Start | SpawnPoint::Spot => default(),
    };
    let mut moved = MovedThings::new(moved);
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
        let follows = thing.moves.as_ref().is_some_and(|moves| moves.is_following(&flags));
        let pose = match moved.take(&thing) {
            Some(MovedThing { now, next_stop, .. }) => {
                thing.route.iter_mut().for_each(|route| route.resume(next_stop));
                now
            }
            None if follows => Pose { position: entry.view.feet(&level), ..thing.pose },
            None => thing.resting_pose(&flags),
        };
        let entity = spawn_thing(&mut commands, &mut extracted, role, thing);
        commands.entity(entity).insert((ThingIndex(index), InterpolatedPose::at(pose)));
    }
    for (index, timer) in level.story.timers.iter().cloned().enumerate() {
        commands
            .spawn((InLevel, LevelTimer { timer, index, ticks: timers.get(index).copied().unwrap_or(0) }));
    }
    for trigger in &level.story.triggers {
        commands.spawn((InLevel, EnterTrigger(trigger.clone())));
    }
    old_things.iter().for_each(|(entity, _)| commands.entity(entity).despawn());

    commands.insert_resource(extracted);
    commands.insert_resource(Electricity::new(&level, &flags));
    commands.insert_resource(Sounds(level.sounds.clone()));
}

/// Where things had got to, by the exact place that the level puts each in.
struct MovedThings(HashMap<[u32; 4], VecDeque<MovedThing>>);

impl MovedThings {
    fn new(moved: Vec<MovedThing>) -> Self {
        let mut by_place = HashMap::<_, VecDeque<_>>::new();
        moved
            .into_iter()
            .for_each(|thing| by_place.entry(Self::key(thing.placed)).or_default().push_back(thing));
        Self(by_place)
    }

    fn take(&mut self, thing: &Thing) -> Option<MovedThing> {
        self.0.get_mut(&Self::key(thing.pose)).filter(|_| thing.can_move())?.pop_front()
    }

    fn key(pose: Pose) -> [u32; 4] {
        pose.position.extend(pose.angle.degrees()).to_array().map(f32::to_bits)
    }
}

fn spawn_thing(commands: &mut Commands, extracted: &mut Extracted, role: Role, thing: Thing) -> Entity {
    let mut entity = commands.spawn((InLevel, Present(true), Powered(true)));
    if thing.can_move() {
        entity.insert((Moving, PlacedAt(thing.pose)));
    }
    if thing.is_mirror || thing.is_opaque() {
        entity.insert(BlocksLight { is_mirror: thing.is_mirror });
    }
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
        entity.insert(Walker(route));
    }
    if let Some(moves) = thing.moves {
        entity.insert(Mover { moves, trail: default() });
    }
    if let Some(sensor) = thing.sensor {
        entity.insert(LightSensor(sensor));
    }
    if thing.spin_degrees_per_second != 0.0 {
        entity.insert(Spin(thing.spin_degrees_per_second));
    }
    if let Some(name) = thing.interaction.name.clone() {
        entity.insert(SpeakerName(name));
    }
    if !thing.interaction.on_touch.is_empty() {
        entity.insert(Touchable { interaction: thing.interaction.clone(), is_touched: None });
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
            let (has_beam, lamp) = (light.beam.is_some(), extracted.lamps.add(&light));
            let mut carried =
                carrier.spawn((InLevel, CarriedLight { lamp, light, is_on: false, shining: false }));
            if has_beam {
                carried.insert(BeamPath::default());
            }
        }
    });
    entity.id()
}
