//! An island from above: its biomes, its hours, and the choice of seed.

use std::collections::HashSet;

use super::{BIOMES, as_level, grow};
use crate::support::{Folder, Picture, cuboid};

fn colours(picture: &Picture) -> usize {
    picture.area(0..128, 0..128).chars().filter(char::is_ascii_alphanumeric).collect::<HashSet<_>>().len()
}

#[test]
fn day_turns_to_night_the_seasons_pass_and_the_water_moves() {
    let folder = Folder::new();
    let after = |ticks: &str| folder.replay_file("classic", ticks, "--angle 0").1;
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
    assert_eq!(colours(&sizes[1]), 2, "bare rock comes first");
    assert_eq!(sizes[2], folder.render_file("island", "--plain --seed 7"));
}

#[test]
fn each_biome_has_colours_of_its_own() {
    let folder = Folder::new();
    let shares: Vec<Vec<f64>> = (0..BIOMES)
        .map(|seed| {
            let voxels = grow(&folder, "island", seed);
            let tops = voxels.iter().filter(|(at, _)| !voxels.contains_key(&(**at + glam::IVec3::Z)));
            let tops: String = tops.map(|(_, colour)| colour).collect();
            let share = |colour| tops.matches(colour).count() as f64 / tops.len() as f64;
            ('1'..='9').chain('a'..='v').map(share).collect()
        })
        .collect();
    for (index, one) in shares.iter().enumerate() {
        for other in &shares[..index] {
            let common: f64 = one.iter().zip(other).map(|(a, b)| a.min(*b)).sum();
            assert!(common < 0.7, "biome {index} shares {common} of its colours with an earlier one");
        }
    }
}

#[test]
fn an_island_shows_a_name_that_follows_from_its_seed() {
    let folder = Folder::new();
    let name = |seed| as_level(&folder, "island", seed).split('"').nth(1).unwrap().to_owned();
    assert!(folder.render_file("island", "--seed 9").says(&name(9), '7'));
    assert!((0..24).map(name).collect::<HashSet<_>>().len() >= 22);
}

#[test]
fn a_typed_seed_grows_and_going_back_retraces_the_seeds() {
    let folder = Folder::new();
    let shows = |steps: &str, seed: &str| {
        folder.write("script.ron", format!("Replay(steps: [{steps}])"));
        folder.outcome("island script.ron --seed 3 -o out.png");
        Picture::open(&folder.path("out.png")).says(seed, '6')
    };
    let (typed, back) =
        ("(ticks: 1, seed: 870), (ticks: 1),", "(ticks: 1, hold: [PreviousIsland]), (ticks: 1),");
    assert!(shows(typed, "seed 870"));
    assert!(shows(&[typed, back].concat(), "seed 3"));
    assert!(shows(&[typed, back, back].concat(), "seed 2"));
}

#[test]
fn the_time_of_day_can_be_stopped_and_wound_both_ways() {
    let folder = Folder::new();
    let sky = |steps| folder.replay_file("island", steps, "").1.brightness(0..128, 30..45);
    let (sunset, night) = (sky("1"), sky("1500"));
    let is_night = |steps| sky(steps) < (sunset + night) / 2.0;
    assert!(is_night("80 Later") && !is_night("80 Later; 75 Earlier"));
    assert!(!is_night("1 Power; 1500") && is_night("1 Power; 1; 1 Power; 1500"));
}

#[test]
fn a_lit_beacon_and_each_find_show_from_above() {
    let folder = Folder::new();
    let island = |flags: &str| {
        folder.render_file("island", &format!("--pitch 70 --flags {flags}")).area(0..128, 28..128)
    };
    let untouched = island("island_1_light");
    assert_eq!(untouched, island("other"), "another seed's flag changes nothing");
    assert!(island("island_0_light") != untouched && island("island_0_find_1,island_0_find_2") != untouched);
}
