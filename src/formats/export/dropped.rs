//! What a model loses in another program's format.

use crate::canvas::ColourSet;
use crate::world::voxel::{Model, Seasons};
use crate::world::weather::Weather;

/// A note for each field that `model` gives beside its voxels, apart from those that the format has `kept`.
pub fn dropped_fields(model: &Model, kept: &[&str]) -> Vec<String> {
    let fields = [
        ("glow", model.glow() != ColourSet::default()),
        ("later_frames", !model.later_frames.is_empty()),
        ("sea", model.sea.is_some()),
        ("seasons", model.seasons != Seasons::UNCHANGING),
        ("weather", model.weather != Weather::FAIR),
        ("beacon", model.beacon.is_some()),
        ("screen", model.screen.is_some()),
        ("sights", !model.sights.is_empty()),
        ("visit", model.visit.is_some()),
        ("fps", model.frames_per_second != Model::DEFAULT_FRAMES_PER_SECOND),
    ];
    let dropped = fields.into_iter().filter(|(field, is_given)| *is_given && !kept.contains(field));
    dropped.map(|(field, _)| format!("its `{field}` was dropped")).collect()
}
