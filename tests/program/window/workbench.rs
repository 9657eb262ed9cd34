//! The author's tools.

use super::desktop::Desktop;
use crate::support::{Folder, level};

#[test]
fn one_can_fly_through_a_wall_see_in_full_bright_set_a_flag_and_restart() {
    let legend =
        r#"'W': (wall: "9"), 'f': (fence: "c", yaw: 90, when: "fenced"), 's': (on_enter: [Set("fenced")])"#;
    let folder = Folder::with(level(legend, ".fW.s....", "start: (x: 0.5, y: 0.5),"));
    let mut desktop = Desktop::open(&folder, "play it.ron");
    let start = folder.render("");
    desktop.wait_to_show(&start);
    desktop.tap("F3");
    desktop.wait_to_show(&folder.render("--plain --fov 80"));
    desktop.tap("F7 Return Escape");
    desktop.wait_to_show(&folder.render("--plain --fov 80 --flags fenced"));

    desktop.xdotool("key F2 keydown w");
    desktop.wait_for_picture("the far side of the wall", |picture| picture.count('0') == 128 * 128);
    desktop.xdotool("keyup w");
    desktop.tap("F2 F3 F5");
    desktop.wait_to_show(&start);
    desktop.tap("F4");
    desktop.wait_for_picture("the plan", |picture| picture.at(64, 64) == '8' && picture.at(70, 64) == 'n');
}

#[test]
fn the_overlay_gives_the_pose_and_where_the_cell_in_view_is_written() {
    let text = |top: &str, row: &str| {
        format!(
            "{top}Level(legend: {{'.': (), '#': (wall: \"brick\"), 'D': (door: \"door\", yaw: 90)}}, start: (x: 0.5, y: 0.5),\nmap: [{row}])"
        )
    };
    let folder = Folder::with(text("", r#"     "..#""#));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain");
    desktop.wait_to_show(&folder.render("--plain"));
    desktop.tap("F1");
    let mut shows = |top, row, facts: &[&str]| {
        folder.write("it.ron", text(top, row));
        desktop.wait_for_picture(&format!("{facts:?}"), |picture| {
            facts.iter().all(|fact| picture.says(fact, '7'))
        });
    };
    shows("", r#"     "..#""#, &["0.50, 0.50, 0.00  0°", "in view: cell 2, 0", "it.ron:2:15"]);
    shows("\n", r#""...#""#, &["in view: cell 3, 0", "it.ron:3:11"]);
    // The escape takes six columns for one cell.
    shows("", r#""\u{2e}.#""#, &["in view: cell 2, 0", "it.ron:2:15"]);
    // A shut door is in view, and not the wall behind it.
    shows("", r#"".D#""#, &["in view: cell 1, 0", "it.ron:2:9"]);
}
