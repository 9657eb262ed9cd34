//! Islands and models in a window: growing, typing a seed, landing, saving, and the journal.

use std::fs;

use super::desktop::Desktop;
use super::room;
use crate::support::{Folder, cuboid, level};

const JOURNAL: &str = "home/.local/share/dark-streets/journal.ron";

#[test]
fn an_island_grows_is_saved_twice_under_two_names_and_reloads_fully_grown() {
    let recipe = |tree: &str| format!(r#"Island(seed: 5, size: 24, decorations: [(model: "{tree}")])"#);
    let folder = Folder::with(recipe("tree.ron"));
    folder.write("tree.ron", cuboid('u', [1, 1, 3]));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain --angle 70");
    desktop.wait_to_show(&folder.render("--plain --angle 70"));
    desktop.xdotool("key n");
    let next = folder.render("--plain --angle 70 --seed 6");
    desktop.wait_to_show(&next);

    for name in ["island-6.ron", "island-6-2.ron"] {
        desktop.xdotool("key p");
        desktop.wait_for("the save", |desktop| desktop.terminal().contains(name).then_some(()));
        assert_eq!(folder.render_file(name, "--plain --angle 70"), next);
    }
    folder.write("tree.ron", cuboid('e', [1, 1, 4]));
    let regrown = folder.render("--plain --angle 70 --seed 6").area(0..128, 0..105);
    desktop.wait_for_picture("the new trees", |picture| picture.area(0..128, 0..105) == regrown);
}

#[test]
fn a_player_who_has_landed_stays_ashore_through_saves_of_the_model_and_of_the_landing() {
    let landing =
        |floor: char| level(&format!(r#"'f': (floor: "{floor}")"#), "f", "start: (x: 0.5, y: 0.5),");
    let folder = Folder::with(cuboid('9', [4, 4, 4]));
    folder.write("mod/assets/landings/day.ron", landing('b'));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain --content mod");
    let shows = |desktop: &mut Desktop, colours: [char; 2]| {
        desktop.wait_for_picture("the model and the floor", |picture| {
            [picture.at(64, 80), picture.at(2, 126)] == colours
        });
    };
    shows(&mut desktop, ['9', '0']);
    desktop.xdotool("key l");
    shows(&mut desktop, ['9', 'b']);
    folder.write("mod/assets/landings/day.ron", landing('c'));
    shows(&mut desktop, ['9', 'c']);
    folder.write("it.ron", cuboid('e', [4, 4, 4]));
    shows(&mut desktop, ['e', 'c']);

    // A level has nowhere to go back up to.
    folder.write("it.ron", room('9'));
    let street = desktop.wait_for_picture("the room", |picture| picture.at(64, 64) == '9');
    desktop.tap("l");
    desktop.xdotool("keydown Left");
    desktop.wait_for_picture("a turn", |picture| *picture != street);
}

#[test]
fn a_seed_can_be_typed_corrected_and_gone_back_from() {
    let folder = Folder::new();
    let mut desktop = Desktop::open(&folder, "island --seed 5");
    desktop.wait_for_picture("the island", |picture| picture.says("seed 5", '6'));
    desktop.xdotool("key 4 9 BackSpace 2 Return");
    desktop.wait_for_picture("the typed seed", |picture| picture.says("seed 42", '6'));
    desktop.tap("b");
    desktop.wait_for_picture("the first seed", |picture| picture.says("seed 5", '6'));
}

#[test]
fn what_is_found_is_remembered_by_the_next_run_and_by_a_saved_island() {
    let folder = Folder::new();
    folder.succeed("convert island it.ron");
    // The jetty's own cells stand in for a find, which would be a long walk away.
    let planks = r#"(floor: "boardwalk""#;
    folder.write(
        "it.ron",
        folder
            .read("it.ron")
            .replace(planks, &format!(r#"(on_enter: [Set("island_0_find_2")], {}"#, &planks[1..])),
    );
    let mut desktop = Desktop::open(&folder, "play it.ron");
    desktop.wait_for_picture("the island", |picture| picture.count('e') > 100);
    desktop.tap("l");
    desktop.wait_for("the journal", |_| fs::read_to_string(folder.path(JOURNAL)).ok());
    drop(desktop);

    let mut desktop = Desktop::open(&folder, "island");
    desktop.wait_for_picture("a mark", |picture| picture.area(0..8, 16..26).contains('a'));
    desktop.tap("p");
    desktop.wait_for("the save", |desktop| desktop.terminal().contains("island-0.ron").then_some(()));
    assert_eq!(folder.replay_file("island-0.ron", "1", "").0.flags, ["island_0_find_2"]);
}
