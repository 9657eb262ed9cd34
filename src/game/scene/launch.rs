//! Marker resources that say how the program was launched.

use bevy::prelude::*;

/// The program was opened on an exported game. That is for players, so it has no editor and no workbench.
#[derive(Resource)]
pub struct Published;

/// The first title screen is skipped if its game has a save.
#[derive(Resource)]
pub struct ContinueAtOnce;
