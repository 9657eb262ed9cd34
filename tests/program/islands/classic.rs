//! Version 1 recipes, whose voxels must never change.

use glam::IVec3;

use super::{fingerprint, flood, grow};
use crate::support::{Folder, cuboid};

const BARE: &str = r#"Island(
    size: 32, height: 0.4, shapes: [Peak, Twins, Atoll, Cliffs, Archipelago, Volcano, Crescent],
    rules: (neighbours: 3, cohesion: 0.25, roughness: 0.6), rock_line: 0.5, snow_line: 0.8,
    colours: (beach: "f", grass: "rb", rock: "d5", snow: "7", trail: "m"), landmarks: [], decorations: [],
)"#;

#[test]
fn a_recipe_and_seed_give_the_same_island_everywhere() {
    let dressed = BARE
        .replace("landmarks: []", r#"landmarks: [(model: "box.ron")]"#)
        .replace("decorations: []", r#"decorations: [(model: "pole.ron")]"#);
    let folder = Folder::with(dressed);
    folder.write("box.ron", cuboid('8', [3, 3, 3])).write("pole.ron", cuboid('4', [1, 1, 3]));
    let fingerprints =
        [0, 1, 2, 3, 4, 5, 6, u64::MAX].map(|seed| fingerprint(&grow(&folder, "it.ron", seed)));
    insta::assert_compact_debug_snapshot!(fingerprints, @"[(2030, 2905220382), (2021, 2563113866), (996, 4114489225), (2401, 4234036767), (1101, 2005702854), (2698, 14642162), (1717, 3577387507), (1787, 382259104)]");
}

#[test]
fn each_layer_grows_from_the_one_below_by_the_rules() {
    let voxels = grow(&Folder::with(BARE), "it.ron", 0);
    assert!(voxels.keys().all(|&at| at.z == 0 || voxels.contains_key(&(at - IVec3::Z))));
    for colour in "fr7".chars() {
        assert!(voxels.values().any(|&found| found == colour), "no {colour}");
    }
    let strict = grow(&Folder::with(BARE.replace("neighbours: 3", "neighbours: 8")), "it.ron", 0);
    assert!(strict.len() < voxels.len());
}

#[test]
fn nothing_floats_in_any_shipped_recipe_and_each_classic_island_has_its_lighthouse() {
    let folder = Folder::new();
    for (recipe, seed) in (0..14)
        .map(|seed| ("classic", seed))
        .chain((0..3).flat_map(|seed| [("lagoon", seed), ("cinder", seed)]))
    {
        let voxels = grow(&folder, recipe, seed);
        assert!(voxels.len() > 1000, "{recipe} {seed} has only {} voxels", voxels.len());
        let touching = |at: IVec3| {
            IVec3::AXES
                .iter()
                .flat_map(|&axis| [at + axis, at - axis])
                .filter(|next| voxels.contains_key(next))
                .collect()
        };
        assert_eq!(
            flood(voxels.keys().copied().filter(|at| at.z == 0), touching).len(),
            voxels.len(),
            "{recipe} {seed}"
        );
        assert_eq!(folder.read("grown.ron").contains("beacon"), recipe == "classic", "{recipe} {seed}");
    }
}

#[test]
fn the_smallest_and_largest_sizes_grow() {
    for size in [16, 128] {
        let voxels = grow(&Folder::with(format!("Island(size: {size})")), "it.ron", 0);
        let widest = voxels.keys().map(|at| at.x.max(at.y)).max().unwrap();
        assert!((size * 2 / 3..size).contains(&widest), "{widest} of {size}");
    }
}

#[test]
fn the_high_ground_can_be_reached_from_where_one_lands_by_single_steps() {
    let folder = Folder::new();
    for seed in 0..14 {
        let voxels = grow(&folder, "classic", seed);
        let (landed, _) = folder.replay_file("classic", "1 Land", &format!("--seed {seed}"));
        // The model starts 32 cells in from the corner, at four voxels to a cell.
        let start =
            IVec3::from([landed.x - 32.0, landed.y - 32.0, landed.z].map(|along| (along * 4.0) as i32));
        assert_eq!(voxels.get(&(start - IVec3::Z)), Some(&'f'), "seed {seed} lands on sand");
        let can_stand = |at: &IVec3| {
            voxels.contains_key(&(*at - IVec3::Z))
                && (0..3).all(|up| !voxels.contains_key(&(*at + IVec3::Z * up)))
        };
        let steps = |at: IVec3| {
            [IVec3::X, IVec3::Y, -IVec3::X, -IVec3::Y]
                .iter()
                .flat_map(|&way| (-1..=1).map(move |up| at + way + IVec3::Z * up))
                .filter(can_stand)
                .collect()
        };
        let reached = flood([start], steps).iter().map(|at| at.z).max().unwrap();
        let highest =
            voxels.iter().filter(|(_, colour)| "rbdm".contains(**colour)).map(|(at, _)| at.z).max().unwrap();
        assert!(reached >= highest - 1, "seed {seed}: reached {reached} of {highest}");
    }
}

/// The fingerprints of 14 seeds, from the program of version 1, for its `island`, `lagoon` and `cinder`.
const SUMS_OF_VERSION_1: [u32; 3] = [2061565267, 2500706193, 938160628];

fn sum_of_seeds(folder: &Folder, recipe: &str) -> u32 {
    (0..14).map(|seed| fingerprint(&grow(folder, recipe, seed)).1).fold(0, u32::wrapping_add)
}

#[test]
fn the_built_in_recipes_and_what_is_left_to_them_keep_the_voxels_of_version_1() {
    let folder = Folder::with("Island(size: 40)");
    assert_eq!(["classic", "lagoon", "cinder"].map(|name| sum_of_seeds(&folder, name)), SUMS_OF_VERSION_1);
    assert_eq!(sum_of_seeds(&folder, "it.ron"), 843726696);
}

#[test]
fn the_recipes_that_version_1_unpacked_keep_their_voxels_as_files_and_as_content() {
    let (folder, names) = (Folder::of_the_first_night(), ["island", "lagoon", "cinder"]);
    let as_file = |name| sum_of_seeds(&folder, &format!("assets/islands/{name}.ron"));
    assert_eq!(names.map(as_file), SUMS_OF_VERSION_1);
    assert_eq!(names.map(|name| sum_of_seeds(&folder, &format!("{name} --content ."))), SUMS_OF_VERSION_1);
}

#[test]
fn as_terrain_a_recipe_has_the_voxels_that_it_grows() {
    let folder = Folder::of_the_first_night();
    let views = |terrain: String| {
        folder.write("it.ron", format!("Level(terrain: ({terrain}), start: (x: 28, y: 38, z: 4))"));
        ["", "--at 48,38,4 --angle 180"].map(|view| folder.render(&format!("--plain --pitch -20 {view}")))
    };
    for recipe in ["classic", "lagoon", "cinder", "island.ron", "assets/gull_rock/island.ron"] {
        grow(&folder, recipe, 5);
        let grown = views(r#"model: "grown.ron""#.into());
        assert_eq!(views(format!("model: {recipe:?}, seed: 5")), grown, "{recipe}");
        assert_ne!(views(format!("model: {recipe:?}, seed: 6")), grown, "{recipe}");
    }
}

#[test]
fn as_terrain_the_name_island_still_means_the_island_of_version_1() {
    let view =
        |name| Folder::with(format!(r#"Level(terrain: (model: "{name}", seed: 4))"#)).render("--plain");
    assert_eq!(view("island"), view("classic"));
    assert_ne!(view("island"), view("temperate"));
}

#[test]
fn a_field_of_version_2_says_that_it_needs_that_version() {
    for field in [
        r#"like: "desert""#,
        "features: (caves: 1)",
        "weather: ()",
        "finds: []",
        r#"colours: (field: "9")"#,
        r#"landmarks: [(model: "hut", site: Village)]"#,
        r#"decorations: [(thing: "flowers")]"#,
    ] {
        let message = Folder::with(format!("Island({field})")).exit_with(1, "check it.ron");
        assert!(message.contains("write `version: 2,`") && message.contains("it.ron:1:"), "{message}");
    }
}
