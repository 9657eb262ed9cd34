//! `Save(...)`: a game in progress, read and written.

use std::collections::BTreeMap;

use glam::{IVec2, Vec3};
use serde::Serialize;

use super::actions;
use crate::formats::load::{ContentSource, LONGEST_MAP_SIDE, Loader, MOST_COUNT, Rows, with_forward_slashes};
use crate::formats::ron::{Source, as_ron};
use crate::formats::schema::{
    ExploredDocument, FileDocument, MovedDocument, PoseDocument, SaveDocument, WaitingDocument,
};
use crate::world::map::Explored;
use crate::world::math::{Angle, Array2, Pose};
use crate::world::save::{Checkpoint, LevelState, MovedThing, Save, WaitingScript};
use crate::world::story::{Action, Count, Effect, Flag, Flags, Origin, Script, all_actions};

const SEEN: char = '#';
const UNSEEN: char = '.';

pub fn read(loader: &mut Loader, source: &Source) -> Option<Save> {
    let document = loader.document(source, |document: &SaveDocument| document.version)?;
    let content = loader.files.content;
    let origin = |file| match file {
        FileDocument::Shipped(path) => Origin::Shipped(with_forward_slashes(&path)),
        FileDocument::File(path) => {
            content.relocated(content.identity(&source.origin.sibling(&with_forward_slashes(&path))))
        }
    };
    let (player, entrance) = (pose(loader, &document.player), pose(loader, &document.entrance));
    let explored = document.explored.into_iter().filter_map(|ExploredDocument { level, map }| {
        let rows = Rows::read(loader, map, "the map", LONGEST_MAP_SIDE, false)?;
        let mut seen = Array2::from_fn(rows.size.as_ivec2(), |_| false);
        rows.letters().for_each(|(at, letter)| seen.set(at.as_ivec2(), letter == SEEN));
        Some((origin(level), Explored(seen)))
    });
    let (explored, level) = (explored.collect(), origin(document.level));
    let waiting = document.waiting.into_iter().map(|WaitingDocument { name, actions }| WaitingScript {
        script: Script::new(actions::read(actions, &origin)),
        name: name.map(Into::into),
    });
    let waiting: Vec<_> = waiting.collect();
    // A `Go` that failed would be dropped from the next save, so its file must be there too.
    let ahead: Vec<_> = waiting.iter().flat_map(|waiting| waiting.script.remaining()).collect();
    let links = all_actions(&ahead).into_iter().filter_map(|action| match action {
        Action::Perform(Effect::Go(link)) => Some(&link.to),
        _ => None,
    });
    for file in links.chain([&level]) {
        loader.bytes(file, Some(source.opening()))?;
    }
    let mut flags: Flags = document.flags.into_iter().filter_map(|flag| loader.read(flag)).collect();
    for (name, (_, count)) in loader.table(document.counts.keyed_by::<String>()) {
        flags.extend(loader.number(count, 0..=MOST_COUNT).map(|count| (Flag(name.into()), count)));
    }
    let moved = document.moved.iter().filter_map(|MovedDocument { placed, now, next_stop }| {
        Some(MovedThing { placed: pose(loader, placed)?, now: pose(loader, now)?, next_stop: *next_stop })
    });
    let state = LevelState { moved: moved.collect(), timers: document.timers };
    Some(Save {
        explored,
        ticks_played: document.ticks_played,
        checkpoint: Checkpoint {
            level,
            player: player?,
            entrance: entrance?,
            flags,
            state,
            finished: document.finished,
            waiting,
        },
    })
}

fn pose(loader: &mut Loader, document: &PoseDocument) -> Option<Pose> {
    let [x, y, z] = [document.x, document.y, document.z].map(|field| loader.read(field));
    let degrees = document.angle(loader)?;
    Some(Pose { position: Vec3::new(x?, y?, z?), angle: Angle::EAST.turned(degrees) })
}

/// A [`SaveDocument`] to write. That one holds positions in a file, and this holds the values.
#[derive(Serialize)]
struct WrittenSave {
    version: u64,
    level: FileDocument,
    player: WrittenPose,
    entrance: WrittenPose,
    finished: bool,
    ticks_played: u32,
    flags: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    counts: BTreeMap<String, Count>,
    explored: Vec<WrittenExplored>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<WaitingDocument>,
    timers: Vec<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moved: Vec<WrittenMoved>,
}

#[derive(Serialize)]
struct WrittenMoved {
    placed: WrittenPose,
    now: WrittenPose,
    next_stop: usize,
}

#[derive(Serialize)]
struct WrittenPose {
    x: f32,
    y: f32,
    z: f32,
    angle: f32,
}

#[derive(Serialize)]
struct WrittenExplored {
    level: FileDocument,
    map: Vec<String>,
}

pub fn save_as_ron(save: &Save, content: &ContentSource) -> anyhow::Result<String> {
    let file = |origin: &Origin| match content.identity(origin) {
        Origin::Shipped(path) => FileDocument::Shipped(with_forward_slashes(&path)),
        Origin::Disk(path) => FileDocument::File(with_forward_slashes(&path)),
    };
    let pose = |Pose { position: Vec3 { x, y, z }, angle }| WrittenPose { x, y, z, angle: angle.degrees() };
    let rows = |explored: &Explored| -> Vec<String> {
        let IVec2 { x: width, y: depth } = explored.0.size();
        let letter = |x, y| if explored.has(IVec2::new(x, y)) { SEEN } else { UNSEEN };
        (0..depth).map(|y| (0..width).map(|x| letter(x, y)).collect()).collect()
    };
    let waiting = |WaitingScript { script, name }: &WaitingScript| WaitingDocument {
        name: name.as_deref().map(String::from),
        actions: actions::write(&script.remaining(), &file),
    };
    let moved = |&MovedThing { placed, now, next_stop }: &MovedThing| WrittenMoved {
        placed: pose(placed),
        now: pose(now),
        next_stop,
    };
    let Save { checkpoint, explored, ticks_played } = save;
    as_ron(
        "Save",
        &WrittenSave {
            version: 1,
            level: file(&checkpoint.level),
            player: pose(checkpoint.player),
            entrance: pose(checkpoint.entrance),
            finished: checkpoint.finished,
            ticks_played: *ticks_played,
            waiting: checkpoint.waiting.iter().map(waiting).collect(),
            flags: checkpoint.flags.names().map(String::from).collect(),
            counts: (checkpoint.flags.counts().filter(|&(_, count)| count > 1))
                .map(|(flag, count)| (flag.0.to_string(), count))
                .collect(),
            timers: checkpoint.state.timers.clone(),
            moved: checkpoint.state.moved.iter().map(moved).collect(),
            explored: explored
                .iter()
                .map(|(level, seen)| WrittenExplored { level: file(level), map: rows(seen) })
                .collect(),
        },
    )
}
