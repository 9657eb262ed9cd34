//! How a system that loads a file tells the watcher, or a command, about it.

use bevy::prelude::*;

use crate::formats::load::LoadResult;
use crate::formats::ron::Diagnostic;
use crate::platform::files::TriedPath;
use crate::world::island::Hour;
use crate::world::story::Origin;
use crate::world::voxel::LevelText;

pub(super) fn plugin(app: &mut App) {
    // Not `add_event`, which would drop reports that are not read within two frames.
    app.init_resource::<Events<LoadReport>>();
}

/// What was asked of the loader. It is enough to ask again.
#[derive(Clone, PartialEq)]
pub enum LoadRequest {
    Scene(Origin),
    BuiltInSounds,
    Landing(Hour, Option<LevelText>),
}

#[derive(Event)]
pub struct LoadReport {
    pub request: LoadRequest,
    pub tried: Vec<TriedPath>,
    pub diagnostics: Vec<Diagnostic>,
}

impl LoadReport {
    /// Splits the result of `request` into its document and its report.
    pub fn split<T>(request: LoadRequest, result: LoadResult<T>) -> (Option<T>, Self) {
        (result.document, Self { request, tried: result.tried, diagnostics: result.diagnostics })
    }

    pub fn has_failed(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}
