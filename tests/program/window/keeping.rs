//! The menus, and what the window keeps: saves, settings, recordings and captures.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::desktop::Desktop;
use super::room;
use crate::support::{Folder, Picture, level};

const SAVE: &str = "home/.local/share/dark-streets/save.ron";
const SETTINGS: &str = "home/.config/dark-streets/settings.ron";

/// A game of two short levels, laid over the shipped one. The first has an amber wall, and the second a blue.
fn small_game() -> Folder {
    let corridor = |wall: char, actions: &str| {
        let legend = format!(r#"'W': (wall: "{wall}", height: 9), 'g': (on_enter: [{actions}])"#);
        level(&legend, "..gW", "start: (x: 1.5, y: 0.5), ambient: (colour: '7', strength: 1.25),")
    };
    let folder = Folder::new();
    folder.write("mod/levels/streets.ron", corridor('9', r#"Set("left"), Go(to: "second.ron")"#));
    folder.write("mod/levels/second.ron", corridor('c', ""));
    folder
}

fn open_title(folder: &Folder) -> Desktop<'_> {
    let mut desktop = Desktop::open(folder, "--content mod");
    desktop.wait_for_picture("the title", is_title);
    desktop
}

fn is_title(picture: &Picture) -> bool {
    picture.area(30..98, 4..38).matches('e').count() > 200
}

fn wait_for_wall(desktop: &mut Desktop, colour: char) {
    desktop.wait_for_picture("the wall", |picture| !is_title(picture) && picture.at(64, 60) == colour);
}

fn wait_for_file(desktop: &mut Desktop, folder: &Folder, name: &str, holding: &str) {
    desktop
        .wait_for(name, |_| fs::read_to_string(folder.path(name)).ok().filter(|text| text.contains(holding)));
}

#[test]
fn a_game_is_saved_as_it_goes_continues_and_is_replaced_only_after_asking() {
    let folder = small_game();
    let mut desktop = open_title(&folder);
    desktop.tap("Return");
    wait_for_wall(&mut desktop, '9');
    desktop.xdotool("keydown w");
    wait_for_wall(&mut desktop, 'c');
    wait_for_file(&mut desktop, &folder, SAVE, "level: Shipped(\"levels/second.ron\"),\n    player");
    // The level that was gone to is the one that is watched, and a reload keeps the flags.
    folder.write(
        "mod/levels/second.ron",
        folder.read("mod/levels/second.ron").replace("wall: \"c\"", "wall: \"b\""),
    );
    wait_for_wall(&mut desktop, 'b');
    desktop.xdotool("keyup w");
    desktop.tap("Escape Up Return");
    assert_eq!(desktop.wait_to_end(), Some(0));
    drop(desktop);
    let saved = folder.read(SAVE);
    assert!(saved.contains("\"left\""));

    let mut desktop = open_title(&folder);
    desktop.tap("Down Return Return");
    assert_eq!(folder.read(SAVE), saved, "the answer was to keep it");
    desktop.tap("Up Return");
    wait_for_wall(&mut desktop, 'b');
    desktop.tap("Escape Up Up Return");
    desktop.wait_for_picture("the title", is_title);
    desktop.tap("Down Return Down Return");
    wait_for_file(&mut desktop, &folder, SAVE, "flags: []");
}

#[test]
fn files_that_cannot_be_read_are_set_aside_and_an_authors_level_touches_no_save() {
    let folder = small_game();
    folder.write(SAVE, "Save(level: Shi").write(SETTINGS, "Settings(field_of_view: 5");
    let mut desktop = Desktop::open(&folder, "play mod/levels/streets.ron");
    wait_for_wall(&mut desktop, '9');
    desktop.xdotool("keydown w");
    wait_for_wall(&mut desktop, 'c');
    assert!(desktop.terminal().contains("`5` is out of range"), "{}", desktop.terminal());
    assert_eq!(folder.read(&SETTINGS.replace(".ron", "-unreadable.ron")), "Settings(field_of_view: 5");
    assert_eq!(folder.read(SAVE), "Save(level: Shi");
    drop(desktop);

    let mut desktop = Desktop::open(&folder, "--content mod");
    desktop.wait_for("the message", |desktop| {
        desktop.terminal().contains("Your save could not be read").then_some(())
    });
    desktop.wait_for_picture("the menu", |picture| picture.count('a') > 50);
    desktop.tap("Return");
    wait_for_file(&mut desktop, &folder, SAVE, "streets.ron");
    assert_eq!(folder.read(&SAVE.replace(".ron", "-unreadable.ron")), "Save(level: Shi");
}

#[test]
fn a_save_that_needs_missing_content_or_a_newer_program_is_left_alone() {
    let pose = "(x: 1.5, y: 0.5, z: 0, angle: 0)";
    let needs_content =
        format!(r#"Save(level: Shipped("levels/third.ron"), player: {pose}, entrance: {pose})"#);
    let [second, third] = ["-2.ron", "-3.ron"].map(|ending| SAVE.replace(".ron", ending));
    let folder = small_game();
    folder.write(SAVE, &needs_content).write(&second, "Save(version: 2)");
    let mut desktop = Desktop::open(&folder, "--content mod");
    desktop.wait_for("the message", |desktop| desktop.terminal().contains("save-3.ron").then_some(()));
    assert!(["`levels/third.ron`", "needs a newer"].iter().all(|cause| desktop.terminal().contains(cause)));
    desktop.wait_for_picture("the menu", |picture| picture.count('a') > 50);
    desktop.tap("Return");
    wait_for_file(&mut desktop, &folder, &third, "streets.ron");
    drop(desktop);
    assert_eq!([folder.read(SAVE), folder.read(&second)], [&needs_content, "Save(version: 2)"]);

    folder.write("mod/levels/third.ron", folder.read("mod/levels/second.ron"));
    let mut desktop = open_title(&folder);
    desktop.tap("Return");
    wait_for_wall(&mut desktop, 'c');
}

#[test]
fn a_bad_setting_or_binding_spoils_no_other_and_is_not_lost() {
    let settings = "Settings(music_volume: 99, field_of_view: 100, bindings: {
        OnFoot: {Jump: (keys: [Spacebar]), Forward: (keys: [KeyJ])},
    })";
    let folder = Folder::with(room('9'));
    let mut desktop = Desktop::open(folder.write(SETTINGS, settings), "play it.ron");
    desktop.wait_for("the message", |desktop| {
        desktop.terminal().contains("`music_volume`, `Jump`").then_some(())
    });
    desktop.xdotool("keydown j");
    desktop.wait_to_show(&folder.render("--fov 100 --at 4.8,2.5"));
    desktop.xdotool("keyup j");
    assert_eq!(folder.read(SETTINGS), settings);
    desktop.tap("Escape Down Return Return k");
    wait_for_file(&mut desktop, &folder, SETTINGS, "KeyK");
    assert!(folder.read(SETTINGS).contains("field_of_view: 100"));
    assert_eq!(folder.read(&SETTINGS.replace(".ron", "-unreadable.ron")), settings);
}

#[test]
fn options_and_a_rebound_key_take_effect_and_last() {
    let folder = Folder::with(room('9'));
    let mut desktop = Desktop::open(&folder, "play it.ron");
    desktop.wait_to_show(&folder.render(""));
    desktop.tap("Escape Down Return Return j Escape Down Return");
    desktop.tap("Down Down Down Down Down Down Down Right Right Escape Escape");
    desktop.wait_to_show(&folder.render("--fov 90"));
    drop(desktop);

    let mut desktop = Desktop::open(&folder, "play it.ron");
    desktop.wait_to_show(&folder.render("--fov 90"));
    desktop.xdotool("keydown j");
    desktop.wait_to_show(&folder.render("--fov 90 --at 4.8,2.5"));
}

#[test]
fn the_settings_of_version_1_take_effect() {
    let folder = Folder::of_version_1();
    folder.write("it.ron", room('9')).write(SETTINGS, folder.read("settings.ron"));
    let mut desktop = Desktop::open(&folder, "play it.ron");
    desktop.wait_to_show(&folder.render("--fov 100"));
    desktop.xdotool("keydown j");
    desktop.wait_to_show(&folder.render("--fov 100 --at 4.8,2.5"));
}

#[test]
fn a_recording_replays_to_the_same_picture_and_the_capture_keys_write_files() {
    let folder = Folder::with(room('9'));
    // A read-only file can be replaced, but not opened again to add to it.
    fs::set_permissions(folder.write("run.ron", "").path("run.ron"), Permissions::from_mode(0o444)).unwrap();
    let mut desktop = Desktop::open(&folder, "play it.ron --record run.ron --force");
    let start = desktop.wait_to_settle();
    desktop.xdotool("mousemove --window WINDOW 50 50 click 1 sleep 0.5 keydown w mousemove_relative 90 30");
    desktop.xdotool("sleep 0.4 keyup w key space key Escape");
    let end = desktop.wait_to_settle();
    assert_ne!(end, start);
    desktop.tap("F6 F9 Escape Up Return");
    assert_eq!(desktop.wait_to_end(), Some(0));

    folder.succeed("replay it.ron run.ron -o out.png");
    assert_eq!(Picture::open(&folder.path("out.png")), end);
    assert_eq!(Picture::of(&image::open(folder.path("dark-streets.png")).unwrap().into_rgb8()), Some(end));
    let mut gif = gif::Decoder::new(fs::File::open(folder.path("dark-streets.gif")).unwrap()).unwrap();
    assert!(std::iter::from_fn(|| gif.read_next_frame().unwrap().map(drop)).count() > 20);
    assert!(folder.exit_with(1, "play it.ron --record run.ron").contains("--force"));
}

#[test]
fn pressing_cmd_saves_the_position_of_a_player_who_is_still_moving() {
    let folder = small_game();
    let mut desktop = open_title(&folder);
    desktop.tap("Return");
    wait_for_file(&mut desktop, &folder, SAVE, "streets.ron");
    // A turn never ends, and only every tenth second would save it otherwise.
    desktop.xdotool("keydown Left sleep 0.5");
    let mut saves = vec![folder.read(SAVE)];
    for _ in 0..12 {
        desktop.xdotool("key Super_L sleep 0.5");
        saves.push(folder.read(SAVE));
    }
    saves.dedup();
    assert!(saves.len() > 6, "{} saves", saves.len());
}

#[test]
fn the_title_opens_the_island() {
    let folder = small_game();
    let mut desktop = open_title(&folder);
    desktop.tap("Right Down Return");
    desktop.wait_for_picture("the sea", |picture| picture.count('s') > 2000);
    assert!(!folder.path(SAVE).exists());
}
