//! Landing on an island, and what is seen and done there.

use super::{BIOMES, as_level, field};
use crate::support::{Folder, Picture, assert_near, level};

/// The ticks that a swoop may take: under three seconds.
const SWOOP: u32 = 170;

/// The share of the picture that its commonest colour covers.
fn flattest(picture: &Picture) -> f64 {
    ('0'..='9').chain('a'..='v').map(|colour| picture.count(colour)).max().unwrap() as f64 / (128.0 * 128.0)
}

#[test]
fn walking_ahead_from_the_landing_never_ends_against_a_wall_or_in_flat_colour() {
    let folder = Folder::new();
    for seed in 0..3 * BIOMES {
        let after = |steps: &str| folder.replay_file("island", steps, &format!("--seed {seed}"));
        let (landed, _) = after("1 Land");
        for seconds in [4, 8] {
            let (walked, view) = after(&format!("1 Land; {} Forward", seconds * 60));
            assert!(
                (walked.x - landed.x).hypot(walked.y - landed.y) > 1.8 * f64::from(seconds),
                "seed {seed}"
            );
            assert!(flattest(&view) < 0.55, "seed {seed} after {seconds} s: {view:?}");
        }
    }
}

#[test]
fn the_camera_swoops_from_the_view_above_to_the_eyes_and_the_player_can_take_off_again() {
    let folder = Folder::new();
    let after = |steps: &str| folder.replay_file("island", steps, "--seed 3").1;
    let (above, landed) = (after("1"), after(&format!("1 Land; {SWOOP}")));
    let is_like = |one: &Picture, other: &Picture| one.differences(other) < 128 * 128 / 6;
    assert!(is_like(&after("1 Land; 1"), &above) && !is_like(&landed, &above));
    assert!(!is_like(&after("1 Land; 70"), &landed) && is_like(&after("1 Land; 240"), &landed));
    assert!(is_like(&after("1 Land; 200; 1 Land; 90"), &above));
}

#[test]
fn the_use_key_chooses_among_the_landing_places_and_names_each() {
    let folder = Folder::new();
    let land =
        |presses| folder.replay_file("island", &format!("{}1 Land", "1 Use; 1;".repeat(presses)), "").0;
    let [first, second, third, again] = [0, 1, 2, 3].map(land).map(|at| (at.x, at.y));
    assert!(first != second && second != third && first != third && first == again);
    assert!(folder.replay_file("island", "1 Use", "").1.says("beach", 'a'));
}

#[test]
fn one_lands_in_the_hour_that_was_seen_with_the_lamps_lit_only_in_the_dark() {
    let folder = Folder::new();
    let [(night, dark), (day, bright)] =
        [80, 160].map(|ticks| folder.replay_file("island", &format!("{ticks} Later; 1 Land; {SWOOP}"), ""));
    assert_eq!((night.flags, day.flags), (vec!["lamps_lit".to_owned()], vec![]));
    assert!(dark.brightness(0..128, 0..40) < bright.brightness(0..128, 0..40) / 2.0);
}

#[test]
fn the_converted_level_is_the_one_that_is_landed_in() {
    let folder = Folder::new();
    let start = field(&as_level(&folder, "island", 5), "start: (x");
    assert!(folder.summary(0, "level.ron").iter().all(|warning| warning.contains("a drop with no way out")));
    let walk = "200 Forward; 40 TurnLeft; 300 Forward";
    let landed = folder.replay_file("island", &format!("1 Land; {walk}"), "--seed 5").0;
    let converted = folder.replay_file("level.ron", walk, "").0;
    assert_ne!(Some(converted.x), start);
    [(landed.x, converted.x), (landed.y, converted.y), (landed.z, converted.z)]
        .into_iter()
        .for_each(|(found, wanted)| assert_near(found, wanted));
}

#[test]
fn the_map_shows_open_country_in_its_own_colours_with_what_stands_on_it() {
    let fields = r#"start: (x: 0.5, y: 0.5), place: [(thing: "well", x: 3.5, y: 0.5, yaw: 45)],"#;
    let colours = ["sun: (),", ""].map(|sun| {
        let folder = Folder::with(level(r#"'f': (floor: "e")"#, "fffff fffff", &format!("{fields} {sun}")));
        let map = folder.picture_after("20; 1 Map", "");
        ['e', 'o', '2'].map(|colour| map.count(colour) > 0)
    });
    assert_eq!(colours, [[true; 3], [false; 3]]);
}
