//! On every island, the beacon and all there is to find can be reached without a jump.

use glam::{IVec2, IVec3};

use super::{BIOMES, as_level, field, flood};
use crate::support::Folder;

const STEP_CELLS: f64 = 0.25;

/// The height of the ground in a legend entry, unless it is water. A cliff's soil is a block.
fn ground(entry: &str) -> Option<f64> {
    let floor = field(entry, "floor_height").filter(|_| !entry.contains("water: true"))?;
    if field(entry, "bottom") == Some(floor) { field(entry, "top") } else { Some(floor) }
}

fn is_legend_entry(line: &str) -> bool {
    line.trim_start().starts_with('\'')
}

fn cell_of(line: &str) -> IVec2 {
    IVec2::from(["x", " y"].map(|axis| field(line, axis).unwrap() as i32))
}

/// Asserts that single steps lead from the start to every find, to the beacon, and to each other landing place.
fn assert_joined(folder: &Folder, recipe: &str, seed: u64) {
    folder.succeed(&format!("convert {recipe} saved.ron --seed {seed} --force"));
    let saved = folder.read("saved.ron");
    let (landings, level) = saved.split_once("landings:").unwrap().1.split_once("Level(").unwrap();
    let legend: Vec<_> = level.lines().filter(|line| is_legend_entry(line)).map(str::trim).collect();
    let rows = level.split_once("map: [\n").unwrap().1.lines().map_while(|line| line.split('"').nth(1));
    let entry = |letter| legend.iter().find(|entry| entry.chars().nth(1) == Some(letter)).unwrap();
    let steps = |letter| ground(entry(letter)).map(|cells| (cells / STEP_CELLS) as i32);
    let map: Vec<Vec<_>> = rows.map(|row| row.chars().map(steps).collect()).collect();
    let stand = |at: IVec2| Some(at.extend(map[at.y as usize][at.x as usize]?));

    let start = cell_of(level.split_once("start:").unwrap().1);
    let onward = |at: IVec3| {
        let beside = [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|way| stand(at.truncate() + way));
        beside.into_iter().flatten().filter(|next| (next.z - at.z).abs() <= 1).collect()
    };
    let reached = flood(stand(start), onward);
    let landings: Vec<_> = landings.lines().filter(|line| line.contains("name:")).map(cell_of).collect();
    let usable: Vec<_> = level.lines().filter(|line| line.contains("prompt:")).map(cell_of).collect();
    assert_eq!(usable.len(), 5, "{recipe} {seed} has four finds and a beacon");
    let highest = map.iter().flatten().flatten().max().copied();
    for place in usable.iter().copied().chain(landings.iter().map(|&place| place - landings[0] + start)) {
        assert!(
            stand(place).is_some_and(|place| reached.contains(&place)),
            "{recipe} {seed}: {place} is cut off"
        );
    }
    // Only a sea stack may be higher than the summit.
    let summit = stand(usable[4]).unwrap().z;
    assert!(reached.iter().all(|at| at.z <= summit + 1), "{recipe} {seed}: {summit} of {highest:?}");
}

#[test]
fn single_steps_join_the_landings_the_finds_and_the_summit_of_four_hundred_seeds() {
    let folder = Folder::new();
    (0..400).for_each(|seed| assert_joined(&folder, "island", seed));
}

#[test]
fn they_do_so_on_the_smallest_largest_steepest_and_wettest_islands() {
    for fields in [
        "size: 16",
        "size: 128",
        "size: 32, height: 1",
        "height: 0.05",
        "rules: (neighbours: 8)",
        "rules: (roughness: 16), features: (cliffs: 1, terraces: 8)",
        "features: (lakes: 1, streams: 12, caves: 12, arches: 12, stacks: 12, fields: 12)",
    ] {
        let folder = Folder::with(format!("Island(version: 2, {fields})"));
        (0..6).for_each(|seed| assert_joined(&folder, "it.ron", seed));
    }
}

/// This plays the real game, so it shows that no tree, house or lamp stands in the way. It may jump to save time.
#[test]
fn solve_finds_everything_and_lights_the_beacon() {
    let folder = Folder::new();
    for seed in 0..3 * BIOMES {
        let finds = [1, 2, 3, 4].map(|find| format!("island_{seed}_find_{find}"));
        let lighting = format!(r#"Set("island_{seed}_light")"#);
        let ending = format!(r#"If(when: {finds:?}, then: [Finish("All found")])"#);
        folder.write("level.ron", as_level(&folder, "island", seed).replace(&lighting, &ending));
        folder.succeed("solve level.ron -o route.ron --force");
        assert!(folder.outcome("level.ron route.ron").finished, "seed {seed}");
    }
}
