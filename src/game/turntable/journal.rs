//! Remembers what the player has found and lit on each island, from one run of the program to the next.

use bevy::prelude::*;

use crate::formats::documents::journal_as_ron;
use crate::formats::stored::Store;
use crate::game::display::Toast;
use crate::game::file_writer::FileWriter;
use crate::game::input::Recording;
use crate::game::scene::{ModelAsset, StoryFlags, handle_changed};
use crate::game::schedule::{Load, LoadScene, Step};
use crate::game::settings::PlayerFile;
use crate::platform::storage::Slot;
use crate::world::story::{Flag, Flags};

pub(super) fn plugin(app: &mut App) {
    // A recording must play back the same for a player with another journal.
    let may_restore = handle_changed::<ModelAsset>.and_then(not(resource_exists::<Recording>));
    app.insert_resource(Journal { stored: PlayerFile::new(Slot::Journal), flags: None })
        .add_systems(LoadScene, restore_flags.in_set(Load::Journal).run_if(may_restore))
        .add_systems(Last, record_flags.in_set(Step::WriteJournal).run_if(resource_changed::<StoryFlags>));
}

#[derive(Resource)]
struct Journal {
    stored: PlayerFile,
    /// `None` until an island needs them.
    flags: Option<Flags>,
}

impl Journal {
    fn flags(&mut self, toast: &mut Toast) -> &mut Flags {
        self.flags.get_or_insert_with(|| self.stored.read(Store::read_journal, toast).unwrap_or_default())
    }
}

fn island_flags<'a>(
    exhibits: &'a Query<&Handle<ModelAsset>>,
    models: &'a Assets<ModelAsset>,
) -> impl Iterator<Item = &'a Flag> {
    let model = exhibits.get_single().ok().and_then(|handle| models.get(handle));
    model.and_then(|model| model.visit.as_ref()).into_iter().flat_map(|visit| visit.flags())
}

fn restore_flags(
    (exhibits, models): (Query<&Handle<ModelAsset>>, Res<Assets<ModelAsset>>),
    (mut journal, mut toast): (ResMut<Journal>, ResMut<Toast>),
    mut flags: ResMut<StoryFlags>,
) {
    for flag in island_flags(&exhibits, &models).filter(|flag| journal.flags(&mut toast).has(flag)) {
        flags.set(flag, true);
    }
}

fn record_flags(
    (exhibits, models, flags): (Query<&Handle<ModelAsset>>, Res<Assets<ModelAsset>>, Res<StoryFlags>),
    (mut journal, mut toast): (ResMut<Journal>, ResMut<Toast>),
    mut writer: ResMut<FileWriter>,
) {
    for flag in island_flags(&exhibits, &models).filter(|flag| flags.has(flag)) {
        let recorded = journal.flags(&mut toast);
        if !recorded.has(flag) {
            recorded.set(flag, true);
            let text = journal_as_ron(recorded);
            journal.stored.write(move || Ok(text), &mut writer);
        }
    }
}
