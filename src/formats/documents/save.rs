//! `Save(...)`: a game in progress, read and written.

use std::path::PathBuf;

use glam::{IVec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::formats::load::{COORDINATES, LONGEST_MAP_SIDE, Loader, Rows, RowsField};
use crate::formats::ron::{Located, Optional, Source, as_ron};
use crate::world::map::Explored;
use crate::world::math::{Angle, Array2, Pose};
use crate::world::story::{Checkpoint, Origin, Save};

const SEEN: char = '#';
const UNSEEN: char = '.';

/// Each parameter is a plain value to write, and a `Located` one to read.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Save", deny_unknown_fields)]
struct SaveDocument<Version, Number, Map> {
    version: Version,
    level: FileDocument,
    player: PoseDocument<Number>,
    entrance: PoseDocument<Number>,
    #[serde(default)]
    finished: bool,
    #[serde(default)]
    ticks_played: u32,
    #[serde(default)]
    flags: Vec<String>,
    #[serde(default = "Vec::new")]
    explored: Vec<ExploredDocument<Map>>,
}

#[derive(Serialize, Deserialize)]
enum FileDocument {
    Shipped(PathBuf),
    File(PathBuf),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PoseDocument<Number> {
    x: Number,
    y: Number,
    z: Number,
    angle: Number,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExploredDocument<Map> {
    level: FileDocument,
    map: Map,
}

type Read = SaveDocument<Optional<u64>, Located<f32>, RowsField>;

pub fn read(loader: &mut Loader, source: &Source) -> Option<Save> {
    let document = loader.document(source, |document: &Read| document.version)?;
    let origin = |file| match file {
        FileDocument::Shipped(path) => Origin::Shipped(path),
        FileDocument::File(path) => source.origin.sibling(&path).identity(),
    };
    let [player, entrance] = [document.player, document.entrance].map(|PoseDocument { x, y, z, angle }| {
        let [x, y, z, angle] = [x, y, z, angle].map(|field| loader.number(field, COORDINATES));
        Some(Pose { position: Vec3::new(x?, y?, z?), angle: Angle::EAST.turned(angle?) })
    });
    let explored = document.explored.into_iter().filter_map(|ExploredDocument { level, map }| {
        let rows = Rows::read(loader, map, "the map", LONGEST_MAP_SIDE, false)?;
        let mut seen = Array2::from_fn(rows.size.as_ivec2(), |_| false);
        rows.letters().for_each(|(at, letter)| seen.set(at.as_ivec2(), letter == SEEN));
        Some((origin(level), Explored(seen)))
    });
    let (explored, level) = (explored.collect(), origin(document.level));
    loader.bytes(&level, Some(source.opening()))?;
    Some(Save {
        explored,
        ticks_played: document.ticks_played,
        checkpoint: Checkpoint {
            level,
            player: player?,
            entrance: entrance?,
            flags: document.flags.into_iter().collect(),
            finished: document.finished,
        },
    })
}

pub fn save_as_ron(save: &Save) -> anyhow::Result<String> {
    let file = |origin: &Origin| match origin.identity() {
        Origin::Shipped(path) => FileDocument::Shipped(path),
        Origin::Disk(path) => FileDocument::File(path),
    };
    let pose = |Pose { position: Vec3 { x, y, z }, angle }| PoseDocument { x, y, z, angle: angle.degrees() };
    let rows = |explored: &Explored| -> Vec<String> {
        let IVec2 { x: width, y: depth } = explored.0.size();
        let letter = |x, y| if explored.has(IVec2::new(x, y)) { SEEN } else { UNSEEN };
        (0..depth).map(|y| (0..width).map(|x| letter(x, y)).collect()).collect()
    };
    let Save { checkpoint, explored, ticks_played } = save;
    as_ron(
        "Save",
        &SaveDocument {
            version: 1,
            level: file(&checkpoint.level),
            player: pose(checkpoint.player),
            entrance: pose(checkpoint.entrance),
            finished: checkpoint.finished,
            ticks_played: *ticks_played,
            flags: checkpoint.flags.names().map(String::from).collect(),
            explored: explored
                .iter()
                .map(|(level, seen)| ExploredDocument { level: file(level), map: rows(seen) })
                .collect(),
        },
    )
}
