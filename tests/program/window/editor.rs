//! The editor, by mouse and by keyboard. `src/authoring/edit/tests/` has the edits themselves.

use super::desktop::Desktop;
use crate::support::Folder;

/// As Notepad saves it.
const YARD: &str = "\u{feff}// My yard.\r
Level(\r
\tlegend: { '.': (floor: \"paving\"), '#': (wall: \"brick\"), '@': (like: '.', spot: \"here\") },\r
\tmap: [\r
\t\t\"######\", // north\r
\t\t\"#....#\",\r
\t\t\"#@...#\",\r
\t\t\"#....#\",\r
\t\t\"######\",\r
\t],\r
\tstart: (spot: \"here\"),\r
\tambient: (colour: '7', strength: 1),\r
)\r
";

fn open_editor<'a>(folder: &'a Folder, arguments: &str) -> Desktop<'a> {
    let mut desktop = Desktop::open(folder, arguments);
    desktop.wait_for_picture("the scene", |picture| picture.count('0') < 128 * 127);
    desktop.tap("F8");
    desktop.wait_to_say("lists the keys", '6');
    desktop
}

#[test]
fn one_can_paint_place_sculpt_and_undo_it_all_round_an_outside_edit() {
    let folder = Folder::with(YARD);
    let mut desktop = open_editor(&folder, "play it.ron");

    // On the plan a cell is 12 pixels, and cell 2, 1 is at 64, 50.
    desktop.tap("Tab e Tab Tab g r a s s Return");
    desktop.stroke(&[(64, 50), (76, 50), (88, 50)]);
    let painted =
        YARD.replacen("#....#", "#.ggg#", 1).replace("here\") }", "here\"), 'g': (floor: \"grass\") }");
    desktop.wait_for_file("it.ron", &painted);

    let outside = |text: &str| text.replace("// north", "// the top").replace("strength: 1", "strength: 0.9");
    folder.write("it.ron", outside(&painted));
    desktop.tap("Tab 2 e b e n c h Return");
    desktop.stroke(&[(64, 83)]);
    let place = "\tplace: [\r\n\t\t(thing: \"bench\", x: 3.5, y: 2.5, yaw: 270),\r\n\t],\r\n)";
    desktop.wait_for_file("it.ron", &outside(&painted).replace("\n)", &format!("\n{place}")));

    desktop.tap("Tab e Return");
    let blank = desktop.wait_for_text("my_model.ron", "...66...");
    desktop.wait_to_say("my_model", 'e');
    desktop.tap("m");
    desktop.stroke(&[(90, 66)]);
    let sculpted = desktop.wait_for_text("my_model.ron", "9");
    let row = sculpted.split('"').find(|row| row.contains('9')).unwrap();
    assert_eq!(
        (row.matches('9').count(), row),
        (2, &*row.chars().rev().collect::<String>()),
        "it is mirrored"
    );

    desktop.tap("ctrl+z");
    desktop.wait_for_file("my_model.ron", &blank);
    // The three cells were one drag, and so are one step.
    desktop.tap("ctrl+z ctrl+z ctrl+z");
    desktop.wait_for_file("it.ron", &outside(YARD));
    assert!(!folder.path("my_model.ron").exists());
    desktop.tap("ctrl+shift+z F8");
    desktop.wait_for_file("it.ron", &outside(&painted));
    desktop.wait_to_show(&folder.render(""));
}

#[test]
fn delete_takes_the_thing_under_the_dot_and_then_the_wall_and_waits_while_the_file_has_an_error() {
    let with_box = YARD.replace("\n)", "\n\tplace: [(thing: \"phone_box\", x: 3.5, y: 2.5)],\r\n)");
    let folder = Folder::with(&with_box);
    let mut desktop = open_editor(&folder, "play it.ron");
    // Both keys can fall within one frame.
    desktop.xdotool("key --delay 0 Delete Delete");
    let cleared = YARD.replace("\n)", "\n\tplace: [],\r\n)").replace("#@...#", "#@....");
    desktop.wait_for_file("it.ron", &cleared);

    let broken = cleared.replace("brick", "brik");
    folder.write("it.ron", &broken);
    desktop.wait_for("the error", |desktop| desktop.terminal().contains("no texture `brik`").then_some(()));
    desktop.tap("ctrl+z");
    desktop.wait_for("the refusal", |desktop| desktop.terminal().contains("fix it.ron:3:").then_some(()));
    assert_eq!(folder.read("it.ron"), broken);

    folder.write("it.ron", &cleared);
    desktop.wait_for("the fix", |desktop| desktop.terminal().contains("is fixed").then_some(()));
    // On a German keyboard, Z is where Y is on an American one.
    desktop.set_layout("de");
    desktop.tap("ctrl+z ctrl+z F8");
    desktop.wait_for_file("it.ron", &with_box);
    desktop.wait_to_show(&folder.render(""));
}

#[test]
fn the_keyboard_alone_grows_the_map_raises_a_wall_makes_it_rain_and_paints_a_copy_of_a_texture() {
    let folder = Folder::with(YARD);
    let mut desktop = open_editor(&folder, "play it.ron");
    desktop.tap("ctrl+Left");
    desktop.wait_for_text("it.ron", "##@...#");
    desktop.wait_to_say("6,2 #", '7');
    desktop.tap("equal equal");
    desktop.wait_for_text("it.ron", "(wall: \"brick\", height: 1.5)");
    desktop.tap("3 r period period");
    desktop.wait_for_text("it.ron", "rain: 0.1,");

    desktop.tap("5 Return Left Return");
    desktop.wait_to_say("brick is built in", '7');
    desktop.tap("y");
    desktop.wait_for_text("it.ron", "474");
    desktop.tap("F8");
    desktop.wait_for_picture("the painted wall", |picture| picture.count('7') > 0 && picture.at(0, 0) != '2');
}

#[test]
fn a_built_in_model_is_sculpted_as_a_copy() {
    let folder = Folder::new();
    let mut desktop = open_editor(&folder, "play crates");
    desktop.tap("Delete");
    desktop.wait_to_say("crates is built in", '7');
    desktop.tap("y");
    let copy = desktop.wait_for_text("crates.ron", "layers");
    desktop.wait_to_say("Now editing crates.ron", '6');
    desktop.stroke(&[(64, 4)]);
    desktop.xdotool("mousemove_relative 0 200 sleep 0.35");
    desktop.tap("Delete");
    let edited = desktop.wait_for("a change", |_| Some(folder.read("crates.ron")).filter(|now| *now != copy));
    let changes: Vec<_> = copy.chars().zip(edited.chars()).filter(|(old, new)| old != new).collect();
    assert!(matches!(changes[..], [(_, '.')]), "{changes:?}");
}
