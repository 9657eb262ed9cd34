//! The real window: its pixels, its keys, and reloading.

mod desktop;
mod devices;
mod editor;
mod games;
mod islands;
mod keeping;
mod reloading;
mod sharing;
mod stalls;
mod version_2;
mod workbench;

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use self::desktop::{Desktop, start_display};
use crate::support::{Folder, Picture, level, rows};

fn room(wall: char) -> String {
    level(
        &format!(r#"'W': (wall: "{wall}")"#),
        "WWWWWW W....W W....W W....W WWWWWW",
        "start: (x: 1.5, y: 2.5),",
    )
}

fn has_banner(picture: &Picture) -> bool {
    picture.at(0, 0) == '2'
}

#[test]
fn the_window_shows_what_render_draws_takes_keys_and_reloads_a_save() {
    let folder = Folder::with(room('9').replace(r#"wall: "9""#, r#"wall: "brick""#));
    let mut desktop = Desktop::open(&folder, "play it.ron");
    let start = folder.render("");
    desktop.wait_to_show(&start);

    // Walking into the far wall ends at a known place, however long the key is held.
    desktop.xdotool("keydown w");
    desktop.wait_to_show(&folder.render("--at 4.8,2.5"));
    desktop.xdotool("keyup w");

    folder.write(
        "it.ron",
        room('c')
            .replace("W....W\", \"W....W\", \"W....W", "W......W\", \"W......W\", \"W......W")
            .replace("WWWWWW", "WWWWWWWW"),
    );
    let moved = folder.render("--at 4.8,2.5");
    assert_ne!(moved, folder.render(""));
    desktop.wait_to_show(&moved);
}

#[test]
fn with_no_graphics_driver_it_says_so() {
    let (_server, display) = start_display();
    let drivers = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES", "__EGL_VENDOR_LIBRARY_FILENAMES"];
    let folder = Folder::new();
    let output =
        folder.command("").env("DISPLAY", display).envs(drivers.map(|list| (list, "none"))).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains("no graphics driver"), "{said}");
}

#[test]
fn a_stall_while_running_at_a_fence_does_not_carry_the_player_through() {
    let folder =
        Folder::with(level(r#"'|': (fence: "brick", yaw: 90)"#, "...|....#", "start: (x: 0.5, y: 0.5),"));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain");
    let start = folder.render("--plain");
    desktop.wait_to_show(&start);
    desktop.xdotool("keydown shift keydown w");
    desktop.wait_for_picture("a first step", |picture| *picture != start);
    desktop.stall();
    desktop.wait_to_show(&folder.render("--plain --at 3.28,0.5"));
}

#[test]
fn pixels_stay_exact_at_any_size_and_a_tiny_window_is_survived() {
    let folder = Folder::with(room('9'));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain --angle 20");
    let wanted = folder.render("--plain --angle 20");
    for (width, height) in [(799, 601), (100, 90), (129, 300), (1, 1), (515, 257)] {
        desktop.xdotool(&format!("windowmove WINDOW 0 0 windowsize WINDOW {width} {height}"));
        desktop.wait_for("the new size", |desktop| {
            desktop.capture().filter(|window| window.dimensions() == (width, height))
        });
        if width.min(height) < 128 {
            sleep(Duration::from_millis(500));
        } else {
            desktop.wait_to_show(&wanted);
        }
    }
}

#[test]
fn a_bad_file_shows_its_error_and_waits_and_a_bad_save_keeps_the_last_good_picture() {
    let folder = Folder::with(room('9').replace("wall: \"9\"", "wall: \"nine\""));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain --angle 20");
    desktop.wait_for_picture("the banner", has_banner);
    assert!(desktop.terminal().contains("no texture `nine`"));

    let good = folder.write("it.ron", room('9')).render("--plain --angle 20");
    desktop.wait_to_show(&good);
    folder.write("it.ron", room('c').replace("x: 1.5", "x: NaN"));
    assert_eq!(
        desktop.wait_for_picture("the banner", has_banner).area(0..128, 40..128),
        good.area(0..128, 40..128)
    );
    desktop.wait_to_show(&folder.write("it.ron", room('c')).render("--plain --angle 20"));
}

#[test]
fn it_reloads_however_and_wherever_the_file_is_saved() {
    let folder = Folder::new();
    folder.write("a/real.ron", room('9'));
    std::os::unix::fs::symlink("a/real.ron", folder.path("it.ron")).unwrap();
    let mut desktop = Desktop::open(&folder, "play a/../it.ron --plain");
    let wall_turns = |desktop: &mut Desktop, colour| {
        _ = desktop
            .wait_for_picture("the new wall", |picture| picture.at(64, 64) == colour && !has_banner(picture))
    };
    wall_turns(&mut desktop, '9');
    // As when the focus is in an editor.
    desktop.xdotool("windowfocus 0");

    folder.write("b/other.ron", room('b'));
    fs::rename(folder.path("b/other.ron"), folder.path("a/real.ron")).unwrap();
    wall_turns(&mut desktop, 'b');

    for unfinished in ["", &room('c')[..200]] {
        folder.write("a/real.ron", unfinished);
        sleep(Duration::from_millis(60));
    }
    folder.write("a/real.ron", room('c'));
    wall_turns(&mut desktop, 'c');
    assert!(!desktop.terminal().contains("it.ron"), "no error flashed: {}", desktop.terminal());

    fs::remove_dir_all(folder.path("a")).unwrap();
    desktop.wait_for_picture("the banner", has_banner);
    folder.write(
        "a/real.ron",
        room('e').replace(&format!("Rows({})", rows('e', 8, 8)), r#"Png("b/late.png")"#),
    );
    desktop.wait_for("the missing PNG", |desktop| desktop.terminal().contains("late.png").then_some(()));
    for (rgb, colour) in [([255, 119, 168], 'e'), ([255, 236, 39], 'a')] {
        image::RgbImage::from_pixel(16, 16, image::Rgb(rgb)).save(folder.path("b/late.png")).unwrap();
        wall_turns(&mut desktop, colour);
    }
}

#[test]
fn a_reload_moves_a_walled_in_player_to_the_nearest_place_on_the_same_storey() {
    let street = |map: &str| {
        level(
            r#"'p': (floor_height: 2), 'b': (wall: "b", height: 4)"#,
            map,
            "start: (x: 0.5, y: 0.5, angle: 180),",
        )
    };
    let folder = Folder::with(street(".b....."));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain --at 5.4,0.5");
    desktop.wait_to_show(&folder.render("--plain --at 5.4,0.5"));
    desktop.wait_to_show(&folder.write("it.ron", street(".b...#p")).render("--plain --at 4.8,0.5"));
    desktop.wait_to_show(&folder.write("it.ron", street(".b..")).render("--plain --at 3.8,0.5"));
}

#[test]
fn leaving_the_window_lets_go_of_keys_and_a_click_captures_the_mouse_until_escape() {
    let folder = Folder::with(room('9'));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain");
    let start = desktop.wait_for_picture("the room", |picture| picture.count('9') > 0);
    desktop.xdotool("keydown Left");
    desktop.wait_for_picture("a turn", |picture| *picture != start);
    desktop.xdotool("windowfocus 0 mousemove 899 619 sleep 0.2 keyup Left");
    let left = desktop.wait_to_settle();

    desktop.xdotool(
        "windowfocus --sync WINDOW mousemove --window WINDOW 50 50 sleep 0.2 mousemove_relative 40 0",
    );
    assert_eq!(desktop.wait_to_settle(), left, "the mouse is free");
    desktop.xdotool("click 1 sleep 0.5 mousemove_relative 90 0");
    desktop.wait_for_picture("mouse-look", |picture| *picture != left);
    let looked = desktop.wait_to_settle();
    desktop.xdotool("key Escape sleep 0.5 mousemove_relative 90 0");
    assert_eq!(desktop.wait_to_settle(), looked, "it is free again, and no menu has opened");
}
