//! The level that is being walked in. One entity holds its handle while the mode lasts.

use std::ops::Deref;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::scene::LevelAsset;
use crate::world::level::Level;

/// Derefs to the level, in systems that run only [`on_foot`](crate::game::schedule::on_foot).
#[derive(SystemParam)]
pub struct CurrentLevel<'w, 's> {
    handles: Query<'w, 's, &'static Handle<LevelAsset>>,
    levels: Res<'w, Assets<LevelAsset>>,
}

impl CurrentLevel<'_, '_> {
    /// `None` in any other mode.
    pub fn get(&self) -> Option<&Level> {
        self.levels.get(self.handles.get_single().ok()?).map(|asset| &asset.0)
    }
}

impl Deref for CurrentLevel<'_, '_> {
    type Target = Level;

    fn deref(&self) -> &Level {
        self.get().expect("entering the streets spawns a level's handle")
    }
}
