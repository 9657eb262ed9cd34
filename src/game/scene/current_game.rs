//! What lasts from one scene to the next: the flags, the explored maps, and which file is being played.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::assets::SceneHandle;
use super::view_request::ViewRequest;
use crate::game::schedule::Tick;
use crate::world::map::Explored;
use crate::world::math::Pose;
use crate::world::save::{Checkpoint, LevelState};
use crate::world::story::{Flags, Game, Origin};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentGame>()
        .init_resource::<StoryFlags>()
        .init_resource::<ExploredMaps>()
        .init_resource::<LastCheckpoint>()
        .add_systems(FixedUpdate, count_play_time.in_set(Tick::Begin));
}

#[derive(Resource)]
pub struct CurrentGame {
    pub file: Origin,
    /// The asset that `file` was loaded into. `None` until a scene has been entered.
    pub scene: Option<SceneHandle>,
    /// See [`ViewRequest::lasting_view`].
    pub lasting_view: ViewRequest,
    /// Where the player left the streets to look at a model.
    pub way_back: Option<Checkpoint>,
    pub ticks_played: u32,
    pub finished: bool,
}

impl Default for CurrentGame {
    fn default() -> Self {
        let file = Origin::Disk(default());
        Self { file, scene: None, lasting_view: default(), way_back: None, ticks_played: 0, finished: false }
    }
}

impl CurrentGame {
    /// `None` for a player who has landed on a model, since that level has no file to go back to.
    pub fn checkpoint(
        &self,
        player: Pose,
        entrance: Pose,
        flags: &Flags,
        state: LevelState,
    ) -> Option<Checkpoint> {
        matches!(self.scene, Some(SceneHandle::Level(_))).then(|| Checkpoint {
            level: self.file.clone(),
            player,
            entrance,
            flags: flags.clone(),
            finished: self.finished,
            waiting: Vec::new(),
            state,
        })
    }
}

/// The game whose title screen was last opened, if any has been.
#[derive(Resource, Deref)]
pub struct TitleGame(pub Game);

#[derive(Resource, Default, Deref, DerefMut)]
pub struct StoryFlags(pub Flags);

/// What the player has seen of each level.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct ExploredMaps(pub BTreeMap<Origin, Explored>);

/// The latest moment from which the game could be resumed.
#[derive(Resource, Default, Deref)]
pub struct LastCheckpoint(pub Option<Checkpoint>);

fn count_play_time(mut game: ResMut<CurrentGame>) {
    game.ticks_played = game.ticks_played.saturating_add(u32::from(!game.finished));
}
