//! What users stored with the first release opens, whole, in this one.

use std::fs;
use std::process::Command;

use crate::support::{Folder, assert_near, checkout};

impl Folder {
    pub fn of_version_1() -> Self {
        let folder = Self::new();
        for entry in checkout()
            .join("tests/version_1")
            .read_dir()
            .unwrap()
            .map(Result::unwrap)
            .filter(|entry| entry.path().is_file())
        {
            folder.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
        folder
    }

    /// Version 1's `levels/`, `assets/` and `tests/playthrough.ron`.
    fn of_the_first_night() -> Self {
        let folder = Self::of_version_1();
        assert!(
            Command::new("tar")
                .args(["-xzf", "night.tar.gz"])
                .current_dir(folder.path(""))
                .status()
                .unwrap()
                .success()
        );
        folder
    }
}

#[test]
fn every_kind_of_file_opens_without_a_word() {
    let folder = Folder::of_version_1();
    folder.succeed(
        "check level.ron shore.ron library.ron model.ron island.ron replay.ron save.ron settings.ron",
    );
    for file in ["model.ron", "island.ron", "shore.ron"] {
        assert!(folder.render_file(file, "--plain").count('0') < 128 * 128 - 500, "{file} shows nothing");
    }
}

#[test]
fn the_replay_still_finishes_the_level() {
    let outcome = Folder::of_version_1().outcome("level.ron replay.ron");
    assert!(outcome.finished, "{outcome:?}");
    assert_eq!((outcome.ticks, outcome.flags), (267, ["invited", "lit"].map(String::from).into()));
}

#[test]
fn the_save_resumes_where_it_was_and_keeps_all_that_it_holds() {
    let folder = Folder::of_version_1();
    let outcome = folder.replay_file("save.ron", "0", "--save again.ron").0;
    [(outcome.x, 6.5), (outcome.y, 2.5), (outcome.angle, 45.0)]
        .into_iter()
        .for_each(|(found, wanted)| assert_near(found, wanted));
    assert_eq!((outcome.flags.join(" "), outcome.goal), ("invited lit token".into(), Some("Go home".into())));
    let again = folder.read("again.ron");
    assert!(
        ["ticks_played: 400", "\".#######..\"", "\".##\""].iter().all(|part| again.contains(part)),
        "{again}"
    );
}

#[test]
fn its_own_levels_and_playthrough_still_play_to_the_end() {
    let folder = Folder::of_the_first_night();
    for game in ["levels/streets.ron", "streets --content ."] {
        let outcome = folder.outcome(&format!("{game} tests/playthrough.ron"));
        assert!(outcome.finished && outcome.ticks == 16_862, "{outcome:?}");
        assert_eq!((outcome.x, outcome.y), (17.5, 11.5));
    }
}

#[test]
fn a_game_saved_at_each_stage_of_its_story_keeps_what_was_done_and_can_be_finished() {
    // Each of these is an item that is held, or something that has been done for good.
    const KEPT: &str = "flask streets_key streets_gate alleys_fuse alleys_power harbour_crank harbour_power bulb \
        gull_rock_key gull_rock_bulb lighthouse found_streets found_alleys found_harbour found_gull_rock";
    let saves: Vec<_> = checkout().join("tests/version_1/night_saves").read_dir().unwrap().collect();
    assert!(saves.len() >= 12);
    for path in saves.into_iter().map(|entry| entry.unwrap().path()) {
        let folder = Folder::with(fs::read(&path).unwrap());
        let (saved, resumed) = (folder.read("it.ron"), folder.walk("120"));
        let kept = KEPT.split_whitespace().filter(|flag| saved.contains(&format!("{flag:?}")));
        assert!(kept.map(String::from).all(|flag| resumed.flags.contains(&flag)), "{path:?}: {resumed:?}");
        assert_eq!(resumed.finished, saved.contains("finished: true"), "{path:?}");
        assert_eq!(resumed.goal.is_none(), resumed.finished, "{path:?}");
        folder.succeed("solve it.ron -o route.ron");
    }
}
