//! What users stored with the second release opens, whole. `sharing::round_trips` plays its `game.zip`.

use std::collections::BTreeSet;

use crate::support::{Folder, Outcome, Picture, assert_near};

/// Reads on through a line, a question and its first answer.
const TO_THE_END: &str = "150; 1 Use; 30; 1 Use; 30; 1 Use; 90";

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

#[test]
fn every_kind_of_file_opens_without_a_word() {
    Folder::of_version_2().succeed(
        "check game.ron level.ron library.ron replay.ron save.ron island.ron saved_island.ron landed_island.ron
        journal.ron settings.ron game.zip built_in.zip",
    );
}

#[test]
fn each_field_action_and_button_is_named_in_a_stored_file() {
    let mut stored = String::new();
    for folder in [Folder::of_version_1(), Folder::of_version_2()] {
        let names = folder
            .path("")
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        stored.extend(names.filter(|name| name.ends_with(".ron")).map(|name| folder.read(&name)));
    }
    let stored: BTreeSet<_> = stored.split('"').step_by(2).flat_map(words).collect();
    let tables = Folder::new().succeed("fields --markdown");
    let first_cells = tables.lines().filter_map(|row| row.strip_prefix("| `")?.split(" |").next());
    // A variant is shown with its value, as in `Set("flag")`.
    let names: Vec<_> =
        first_cells.flat_map(|cell| cell.split(", ")).filter_map(|name| words(name).next()).collect();
    let missing: Vec<_> = names.iter().filter(|name| !stored.contains(*name)).collect();
    assert!(names.len() > 400 && missing.is_empty(), "of {} names, no file has {missing:?}", names.len());
}

#[test]
fn the_replay_leads_to_where_the_save_is_and_both_go_on_to_the_same_ending() {
    let folder = Folder::of_version_2();
    folder.succeed("replay game.ron replay.ron --save today.ron");
    let [resumed, replayed] = ["save.ron", "today.ron"].map(|save| folder.replay_file(save, "0", ""));
    assert_eq!(resumed, replayed);
    assert_near(resumed.0.x, 3.5);
    assert_eq!(["coins", "dial", "score"].map(|name| resumed.0.counters[name]), [4, 0, 5]);

    let line = folder.replay_file("save.ron", "150", "").0;
    assert_eq!((line.saying.unwrap(), line.counters["dial"]), ("You have 4 coins.".into(), 3));
    assert_eq!(folder.replay_file("save.ron", "150; 1 Use; 30", "").0.answers, ["Yes", "No"]);
    let end = folder.replay_file("save.ron", TO_THE_END, "").0;
    assert!(end.finished && end.file.ends_with("cellar.ron"), "{end:?}");
    assert_eq!((end.x, end.y, end.angle), (1.5, 2.5, 90.0));
    assert_eq!(end.flags.join(" "), "coins dial key open rung shone");
}

#[test]
fn the_save_keeps_all_that_it_holds() {
    let folder = Folder::of_version_2();
    folder.replay_file("save.ron", "0", "--save again.ron");
    // Paths are written in full, and a later release may add fields.
    let (stored, again) = (folder.read("save.ron"), folder.read("again.ron"));
    let mut written = words(&again);
    assert_eq!(words(&stored).find(|word| !written.any(|own| own == *word)), None, "{again}");
}

#[test]
fn resuming_and_saving_again_does_not_change_a_save() {
    let folder = Folder::of_version_2();
    folder.replay_file("save.ron", "0", "--save once.ron");
    folder.replay_file("once.ron", "0", "--save twice.ron");
    assert_eq!(folder.read("once.ron"), folder.read("twice.ron"));
}

#[test]
fn the_recipe_grows_the_island_that_was_saved_from_it_and_each_form_lands_in_one_place() {
    let folder = Folder::of_version_2();
    for view in ["--plain", "--plain --angle 180 --pitch 60"] {
        assert_eq!(folder.render_file("island.ron", view), folder.render_file("saved_island.ron", view));
    }
    let [grown, saved] =
        ["island.ron", "saved_island.ron"].map(|file| folder.replay_file(file, "1 Land; 240", "--plain"));
    assert_eq!(grown.1, saved.1);
    for Outcome { x, y, z, angle, .. } in
        [grown.0, saved.0, folder.replay_file("landed_island.ron", "1", "").0]
    {
        assert_eq!((x, y, z, angle), (35.5, 13.5, 0.25, 270.0));
    }
}

#[test]
fn the_replay_grows_the_seed_that_it_names() {
    let folder = Folder::of_version_2();
    folder.write("seedless.ron", folder.read("replay.ron").replace(", seed: 4", ""));
    let grown = |replay| {
        folder.succeed(&format!("replay island.ron {replay} -o out.png --plain"));
        Picture::open(&folder.path("out.png"))
    };
    assert_ne!(grown("replay.ron"), grown("seedless.ron"));
}

#[test]
fn a_zip_of_a_changed_built_in_shows_the_change() {
    assert_eq!(Folder::of_version_2().render_file("built_in.zip", "--plain").across(64), "0b0");
}
