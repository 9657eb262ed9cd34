//! The mouse, and the keyboard's layout.

use super::desktop::Desktop;
use super::room;
use crate::support::{Folder, assert_near, cuboid, level};

/// Quits through the pause menu, which ends a recording.
fn quit(mut desktop: Desktop) {
    desktop.tap("Escape Up Return");
    assert_eq!(desktop.wait_to_end(), Some(0));
}

#[test]
fn each_movement_of_a_captured_mouse_counts_once() {
    let folder = Folder::with(room('9'));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain --record run.ron");
    let start = desktop.wait_to_settle();
    desktop.xdotool("mousemove --window WINDOW 50 50 click 1 sleep 1 mousemove_relative 100 0");
    desktop.wait_for_picture("a turn", |picture| *picture != start);
    desktop.tap("Escape");
    quit(desktop);
    assert_near(folder.outcome("it.ron run.ron").angle, 360.0 - 100.0 * 0.12);
}

#[test]
fn scrolling_sideways_spins_as_far_in_a_window_of_any_size() {
    let folder = Folder::with(cuboid('9', [4, 4, 4]));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain --record run.ron");
    for side in [130, 600] {
        desktop.xdotool(&format!("windowmove WINDOW 0 0 windowsize WINDOW {side} {side} mousemove 50 50"));
        desktop.wait_for("the new size", |desktop| desktop.capture().filter(|window| window.width() == side));
        let before = desktop.wait_to_settle();
        desktop.xdotool("click 7");
        desktop.wait_for_picture("a spin", |picture| *picture != before);
    }
    quit(desktop);
    let run = folder.read("run.ron");
    let drags =
        run.split("drag: (").skip(1).map(|rest| rest.split(',').next().unwrap().parse::<f64>().unwrap());
    let drags: Vec<_> = drags.collect();
    assert!(drags.len() >= 2 && drags[0] == drags[drags.len() - 1], "{run}");
}

#[test]
fn the_key_that_leaves_a_television_does_not_open_the_map() {
    let folder = Folder::with(level(r#"'g': (on_enter: [Go(to: "tv")])"#, "g.#", "start: (x: 0.5, y: 0.5),"));
    let mut desktop = Desktop::open(&folder, "play it.ron --record run.ron");
    desktop.wait_for_picture("the television", |picture| picture.says("walk away", '7'));
    desktop.tap("e");
    desktop.xdotool("sleep 0.5");
    assert!(desktop.wait_for_picture("the next channel", |_| true).says("walk away", '7'));
    desktop.xdotool("keydown Tab");
    desktop.wait_for_picture("the street", |picture| !picture.says("walk away", '7'));
    desktop.xdotool("sleep 1 keyup Tab");
    quit(desktop);
    let run = folder.read("run.ron");
    assert!(run.contains("Leave") && !run.contains("Map"), "{run}");
}

#[test]
fn the_menus_work_by_mouse_alone() {
    let folder = Folder::with(room('9'));
    let mut desktop = Desktop::open(&folder, "play it.ron");
    desktop.wait_to_show(&folder.render(""));
    desktop.tap("Escape");
    desktop.point_at("Options", '6');
    desktop.xdotool("click 1");
    desktop.point_at("Field of view", '6');
    desktop.point_at("◀", 'a');
    desktop.xdotool("click 1 sleep 0.35 click 1 sleep 0.35 click --repeat 8 5");
    desktop.point_at("Back", '6');
    desktop.xdotool("click 1");
    desktop.wait_for_picture("the pause menu", |picture| picture.says("PAUSED", 'e'));
    desktop.xdotool("click 3");
    desktop.wait_to_show(&folder.render("--fov 70"));
}

#[test]
fn a_key_is_named_as_the_layout_names_it_once_it_has_been_pressed_and_in_later_runs() {
    let folder = Folder::with(room('9'));
    for is_first_run in [true, false] {
        let mut desktop = Desktop::open(&folder, "play it.ron");
        desktop.wait_to_show(&folder.render(""));
        if is_first_run {
            // xdotool types on a keyboard of its own, which takes a layout only once it has been used.
            desktop.tap("F10");
            desktop.set_layout("fr");
            // The key where a US keyboard has W.
            desktop.tap("25");
        }
        desktop.tap("Escape Down Return");
        desktop.wait_for_picture("Z for Forward", |picture| {
            picture.says("Forward", 'a') && picture.says("Z", 'a')
        });
    }
}
