//! The game that version 1 shipped: as a user's own files, as a folder for `--content`, and in its saves.

use std::fs;

use crate::support::{Folder, checkout, cuboid, rows};

impl Folder {
    fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} has no {old}");
        self.write(name, text.replace(old, new));
    }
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
fn check_finds_no_fault_in_its_levels() {
    Folder::of_the_first_night().succeed("check levels/streets.ron");
}

#[test]
fn edits_to_the_levels_that_it_unpacked_show_from_the_first_goal_to_the_ending() {
    let folder = Folder::of_the_first_night();
    folder.edit("levels/streets.ron", "Mabel rang: go to the diner", "Find the cat");
    folder.edit("levels/gull_rock.ron", "The Marigold is home.", "The cat is home.");
    for game in ["streets", "game"] {
        assert_eq!(folder.replay_file(game, "1", "--content .").0.goal.unwrap(), "Find the cat");
        let end = folder.outcome(&format!("{game} tests/playthrough.ron --content ."));
        assert!(end.finished && end.saying.unwrap().starts_with("The cat is home."));
    }
}

#[test]
fn edits_to_the_textures_models_and_recipe_that_it_unpacked_show() {
    let folder = Folder::of_the_first_night();
    folder.write(
        "it.ron",
        r#"Level(legend: {'.': (), '#': (wall: "brick")}, map: [".#"], start: (x: 0.5, y: 0.5))"#,
    );
    folder.write("terrain.ron", r#"Level(terrain: (model: "island"))"#);
    let shows = |file, colour| folder.render_file(file, "--plain --content .").count(colour) > 0;
    let edits = [("it.ron", 'b'), ("island", 'u'), ("island", 'o'), ("terrain.ron", 'o')];
    assert_eq!(edits.map(|(file, colour)| shows(file, colour)), [false; 4]);

    let brick = format!(r#""brick": Rows({}), "old_brick": "#, rows('b', 16, 16));
    folder.edit("assets/textures/walls.ron", r#""brick": "#, &brick);
    folder.write("assets/models/lighthouse.ron", cuboid('u', [3, 3, 9]));
    folder.edit("assets/islands/island.ron", r#"beach: "f""#, r#"beach: "o""#);
    assert_eq!(edits.map(|(file, colour)| shows(file, colour)), [true; 4]);
}

#[test]
fn a_name_that_a_user_added_to_the_folder_that_it_unpacked_is_listed() {
    let folder = Folder::of_the_first_night();
    folder.edit(
        "assets/textures/walls.ron",
        r#""brick": "#,
        &format!(r#""my_wall": Rows({:?}), "brick": "#, ["bbbbbbbb"; 8]),
    );
    assert!(folder.succeed("list --content .").contains(" my_wall"));
}

#[test]
fn a_save_resumes_where_it_was_in_the_folder_that_it_unpacked_and_can_be_finished() {
    let folder = Folder::of_the_first_night();
    folder.write("it.ron", fs::read(checkout().join("tests/version_1/night_saves/02355.ron")).unwrap());
    let resumed = folder.replay_file("it.ron", "0", "--content .").0;
    assert_eq!((resumed.x, resumed.y, resumed.z), (21.402609, 25.500053, 0.25));
    folder.succeed("solve it.ron -o route.ron --content .");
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
