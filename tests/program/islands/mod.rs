//! Growing, exploring and saving islands, and landing on models.

mod classic;
mod from_above;
mod on_foot;
mod plain_models;
mod reachable;
mod recipes;
mod saving;

use std::collections::{HashMap, HashSet};

use glam::IVec3;

use crate::support::Folder;

/// The default island's seeds take this many biomes in turn.
const BIOMES: u64 = 8;

type Voxels = HashMap<IVec3, char>;

fn grow(folder: &Folder, recipe: &str, seed: u64) -> Voxels {
    folder.succeed(&format!("convert {recipe} grown.ron --seed {seed} --force"));
    let text = folder.read("grown.ron");
    let layers = text.split("sights:").next().unwrap().split("// layer").skip(1).zip(0..);
    let rows = layers
        .flat_map(|(layer, z)| layer.split('"').skip(1).step_by(2).zip(0..).map(move |(row, y)| (row, y, z)));
    let voxels = rows
        .flat_map(|(row, y, z)| row.chars().zip(0..).map(move |(colour, x)| (IVec3::new(x, y, z), colour)));
    voxels.filter(|(_, colour)| *colour != '.').collect()
}

fn flood(from: impl IntoIterator<Item = IVec3>, next: impl Fn(IVec3) -> Vec<IVec3>) -> HashSet<IVec3> {
    let (mut seen, mut frontier) = (HashSet::new(), Vec::from_iter(from));
    while let Some(at) = frontier.pop() {
        if seen.insert(at) {
            frontier.extend(next(at));
        }
    }
    seen
}

fn fingerprint(voxels: &Voxels) -> (usize, u32) {
    let mixed = voxels.iter().map(|(at, &colour)| {
        (at.dot(IVec3::new(1, 131, 17_161)) as u32).wrapping_mul(colour as u32 * 2_654_435)
    });
    (voxels.len(), mixed.fold(0, u32::wrapping_add))
}

/// The text of an island as a level, which is also in `level.ron`.
fn as_level(folder: &Folder, recipe: &str, seed: u64) -> String {
    folder.succeed(&format!("convert {recipe} level.ron --as level --seed {seed} --force"));
    folder.read("level.ron")
}

/// The number after the first `name: ` in `text`.
fn field(text: &str, name: &str) -> Option<f64> {
    text.split_once(&format!("{name}: "))?.1.split([',', ')']).next()?.parse().ok()
}
