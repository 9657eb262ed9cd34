//! Growing, saving and landing on islands.

use std::collections::{HashMap, HashSet};

use glam::IVec3;

use crate::support::{Folder, assert_near, cuboid};

type Voxels = HashMap<IVec3, char>;

fn grow(folder: &Folder, recipe: &str, seed: u64) -> Voxels {
    folder.succeed(&format!("convert {recipe} grown.ron --seed {seed} --force"));
    let text = folder.read("grown.ron");
    let layers = text.split("// layer").skip(1).zip(0..);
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

/// Leaves nothing to the shipped defaults, which the art may change.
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
    let fingerprints = [0, 1, 2, 3, 4, 5, 6, u64::MAX].map(|seed| {
        let voxels = grow(&folder, "it.ron", seed);
        let mixed = voxels.iter().map(|(at, &colour)| {
            (at.dot(IVec3::new(1, 131, 17_161)) as u32).wrapping_mul(colour as u32 * 2_654_435)
        });
        (voxels.len(), mixed.fold(0, u32::wrapping_add))
    });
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
fn nothing_floats_in_any_shipped_recipe_and_each_default_island_has_its_lighthouse() {
    let folder = Folder::new();
    for (recipe, seed) in (0..14)
        .map(|seed| ("island", seed))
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
        assert_eq!(folder.read("grown.ron").contains("beacon"), recipe == "island", "{recipe} {seed}");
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
        let voxels = grow(&folder, "island", seed);
        let (landed, _) = folder.replay_file("island", "1 Land", &format!("--seed {seed}"));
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

#[test]
fn a_saved_island_looks_as_it_did_through_nights_and_seasons() {
    let folder = Folder::new();
    folder.succeed("convert island saved.ron --seed 3");
    // The seed is written in the top left corner of the one, and not of the other.
    let pictures = ["1", "1500", "6000"].map(|ticks| {
        ["island", "saved.ron"]
            .map(|file| folder.replay_file(file, ticks, "--seed 3").1.area(0..128, 10..128))
    });
    assert!(pictures.iter().all(|[grown, saved]| grown == saved));
}

#[test]
fn day_turns_to_night_the_seasons_pass_and_the_water_moves() {
    let folder = Folder::new();
    let after = |ticks: &str| folder.replay_file("island", ticks, "--angle 0").1;
    let (sunset, night) = (after("1"), after("1500"));
    assert!(night.brightness(0..128, 0..128) < sunset.brightness(0..128, 0..128) / 2.0);
    assert!(night.count('a') > 4, "the lamps: {night:?}");
    let (autumn, winter) = (after("3600"), after("7400"));
    assert!(
        autumn.count('r') == 0
            && autumn.count('9') > 200
            && winter.area(0..128, 64..128).matches('7').count() > 600
    );
    assert_ne!(after("100").area(0..128, 100..128), sunset.area(0..128, 100..128));
}

#[test]
fn a_beacon_sweeps_at_night_only() {
    let tower = |beacon: &str| {
        Folder::with(cuboid('8', [3, 3, 9]).replace("Model(", &format!("Model(sea: (), {beacon}")))
    };
    let (lit, unlit) = (tower("beacon: (x: 1, y: 1, layer: 8),"), tower(""));
    let beam = |ticks| lit.picture_after(ticks, "").differences(&unlit.picture_after(ticks, ""));
    assert_eq!(beam("1"), 0);
    assert!(beam("1500") > 10 && beam("1500") != beam("1560"));
}

#[test]
fn a_new_island_is_seen_to_grow_into_the_next_seeds() {
    let folder = Folder::new();
    let sizes = [10, 60, 300]
        .map(|ticks| folder.replay_file("island", &format!("1 NewIsland; {ticks}"), "--plain --seed 6").1);
    assert!(sizes[0].count('0') > sizes[1].count('0') && sizes[1].count('0') > sizes[2].count('0'));
    assert_eq!(sizes[1].count('0') + sizes[1].count('d'), 128 * 128, "bare rock comes first");
    assert_eq!(sizes[2], folder.render_file("island", "--plain --seed 7"));
}

/// A stair that climbs northwards from a beach, a voxel at a time.
fn stair(sea: &str) -> String {
    let layer = |z: usize| {
        (0..16).map(|y| if y < 13 - z * 2 || z == 0 { "ffffffff" } else { "........" }).collect::<Vec<_>>()
    };
    format!("Model({sea} layers: {:?})", (0..5).map(layer).collect::<Vec<_>>())
}

#[test]
fn one_lands_climbs_a_voxel_a_step_is_stopped_by_the_sea_and_takes_off() {
    let folder = Folder::with(stair("sea: (),"));
    let landed = folder.walk("1 Land");
    assert_near(landed.z, 0.254);
    assert_near(folder.walk("1 Land; 100 Forward").z, 1.254);
    let waded = folder.walk("1 Land; 600 Back");
    assert!(waded.z < 0.01 && (waded.x - landed.x).hypot(waded.y - landed.y) < 2.5, "{waded:?}");
    assert_eq!(folder.picture_after("1 Land; 30 Forward; 1 Land", "--plain"), folder.render("--plain"));
}

#[test]
fn one_lands_in_front_of_a_model_that_has_no_sea() {
    let folder = Folder::with(stair(""));
    assert_eq!(folder.picture_after("1 Land", "--plain").at(64, 78), 'f');
    assert_near(folder.walk("1 Land; 160 Forward").z, 1.25);
}

#[test]
fn a_level_takes_a_seeded_island_or_a_model_as_its_terrain() {
    let start = |seed| Folder::with(format!(r#"Level(terrain: (model: "island", seed: {seed}))"#)).walk("1");
    assert_near(start(3).x, Folder::new().replay_file("island", "1 Land", "--seed 3").0.x);
    assert_ne!(start(3), start(4));

    let map = format!("{:?}", ["....."; 6]);
    let folder = Folder::with(format!(
        r#"Level(terrain: (model: "stair.ron", x: 2, y: 2), legend: {{'.': ()}}, map: {map}, start: (x: 2, y: 0.5))"#
    ));
    assert_near(folder.write("stair.ron", stair("")).walk("1").z, 1.25);
}
