//! The shipped game, from its first street to its ending.

use std::fs;

use crate::support::{Folder, Recording, checkout};

/// The playthrough has this comment wherever it has just come into another level.
const ARRIVAL: &str = "// Now in ";

fn playthrough() -> String {
    fs::read_to_string(checkout().join("tests/playthrough.ron")).unwrap()
}

#[test]
fn the_playthrough_finishes_takes_eight_minutes_and_neither_clips_nor_falls_silent() {
    let folder = Folder::with(playthrough());
    let outcome = folder.outcome("streets it.ron -o night.wav");
    assert!(outcome.finished && outcome.ticks >= 8 * 60 * 60, "{outcome:?}");
    assert!(!folder.path("home").exists(), "a headless command keeps nothing");

    let night = Recording::open(&folder.path("night.wav"));
    assert!(night.peak() < 0.8, "at {} the limiter has had to bend it", night.peak());
    for second in 1..night.seconds() as u32 {
        let [loudness, _] = night.during(f64::from(second - 1)..f64::from(second)).loudness();
        assert!((0.005..0.25).contains(&loudness), "{loudness} in second {second}");
    }
}

#[test]
fn the_ending_remembers_the_optional_things_and_is_fuller_with_them_all() {
    let tally = |file: &str| {
        let end = Folder::with(fs::read(checkout().join("tests").join(file)).unwrap()).outcome("game it.ron");
        assert!(end.finished, "{end:?}");
        (
            ["repairs", "favours", "secrets"].map(|name| end.counters[name]),
            end.flags.contains(&"perfect_night".into()),
        )
    };
    assert_eq!(tally("playthrough.ron"), ([0; 3], false));
    assert_eq!(tally("playthrough_all.ron"), ([4; 3], true));
}

#[test]
fn check_has_no_warning_about_the_game_from_any_of_its_levels() {
    Folder::new().succeed("check game alleys harbour crossing gull_rock light_tower");
}

#[test]
fn saving_and_resuming_in_each_district_gives_the_same_ending() {
    let (whole, folder) = (playthrough(), Folder::with(playthrough()));
    let unbroken = folder.outcome("streets it.ron");
    let steps = whole.split_once("steps: [").unwrap().1.trim_end().trim_end_matches("])");
    let legs: Vec<_> = steps.split(ARRIVAL).map(|leg| leg.split_once('\n').unwrap().1).collect();
    assert_eq!(legs.len(), 7);
    let mut from = "streets";
    for leg in legs {
        folder.write("leg.ron", format!("Replay(steps: [{leg}])"));
        folder.succeed(&format!("replay {from} leg.ron --save next.ron"));
        fs::rename(folder.path("next.ron"), folder.path("save.ron")).unwrap();
        from = "save.ron";
    }
    let resumed = folder.replay_file("save.ron", "0", "").0;
    assert!(resumed.finished);
    assert_eq!(
        (resumed.file, resumed.flags, resumed.x, resumed.y),
        (unbroken.file, unbroken.flags, unbroken.x, unbroken.y)
    );
}
