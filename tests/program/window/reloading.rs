//! What a reload says is true, whichever of the files in use was saved.

use super::desktop::Desktop;
use super::has_banner;
use crate::converting::write_tiled_files;
use crate::support::{Folder, cuboid, level};

const START: &str = "start: (x: 0.5, y: 0.5),";
const FIXED: &str = "The error is fixed.";

fn wait_to_be_told(desktop: &mut Desktop, words: &str, times: usize) {
    desktop.wait_for(words, |desktop| (desktop.terminal().matches(words).count() >= times).then_some(()));
}

#[test]
fn a_broken_level_that_a_go_leads_to_is_called_fixed_only_when_it_is() {
    let first = |actions: &str| level(&format!("'g': (on_enter: [{actions}])"), "g.#", START);
    let second = |wall: &str| level(&format!(r#"'W': (wall: "{wall}")"#), ".W", START);
    let folder = Folder::with(first(r#"Go(to: "second.ron")"#));
    folder.write("second.ron", second("nine"));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain");
    desktop.wait_for_picture("the banner", has_banner);

    folder.write("second.ron", second("ten"));
    desktop.wait_for_picture("the new error", |picture| picture.says("no texture `ten`", '7'));
    folder.write("it.ron", first(r#"Go(to: "second.ron")"#).replace("g.#", "g#."));
    desktop.wait_for_picture("the nearer wall", |picture| picture.at(64, 120) == '8');
    assert!(has_banner(&desktop.wait_to_settle()) && !desktop.terminal().contains(FIXED));

    folder.write("second.ron", second("9"));
    wait_to_be_told(&mut desktop, FIXED, 1);
    desktop.wait_for_picture("no banner", |picture| !has_banner(picture));

    // Taking the `Go` away leaves nothing to show, but mends nothing.
    folder.write("second.ron", second("nine"));
    desktop.wait_for_picture("the banner", has_banner);
    folder.write("it.ron", first(""));
    desktop.wait_for_picture("no banner", |picture| !has_banner(picture));
    assert_eq!(desktop.terminal().matches(FIXED).count(), 1);
}

#[test]
fn the_built_in_sounds_reload_on_the_turntable_however_often_the_model_does() {
    let library = |notes: &str| format!(r#"Library(sounds: {{"menu": (voices: [(notes: "{notes}")])}})"#);
    let folder = Folder::with(cuboid('9', [4, 4, 4]));
    folder.write("mod/assets/library.ron", library("c4"));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain --content mod");
    desktop.wait_for_picture("the model", |picture| picture.count('9') > 0);
    folder.write("it.ron", cuboid('e', [4, 4, 4]));
    desktop.wait_for_picture("the new model", |picture| picture.count('e') > 0);
    folder.write("mod/assets/library.ron", library("z9"));
    wait_to_be_told(&mut desktop, "`z9` is not a note", 1);
    folder.write("mod/assets/library.ron", library("d4"));
    wait_to_be_told(&mut desktop, FIXED, 1);
}

#[test]
fn the_storys_warnings_follow_a_save() {
    let game = |map: &str| {
        level(r#"'X': (on_enter: [Finish("Home")])"#, map, START)
            .replace(r#"(wall: "8")"#, r#"(wall: "8", height: 9)"#)
    };
    let folder = Folder::with(game("..X#"));
    let mut desktop = Desktop::open(&folder, "play it.ron --plain");
    desktop.wait_to_show(&folder.render("--plain"));
    assert_eq!(desktop.terminal(), "");
    folder.write("it.ron", game("..#X"));
    wait_to_be_told(&mut desktop, "cannot be finished", 1);
    desktop
        .wait_for_picture("the warning", |picture| picture.at(0, 0) == 'j' && picture.says("finished", '7'));
}

#[test]
fn a_tiled_map_reloads_with_its_tileset_and_its_picture() {
    const VIEW: &str = "--plain --at 1.5,1.5 --angle 180";
    let folder = Folder::new();
    write_tiled_files(&folder);
    let mut desktop = Desktop::open(&folder, &format!("play town.tmx {VIEW}"));
    desktop.wait_for_picture("the red wall", |picture| picture.at(64, 64) == '8');
    folder.write("town.tmx", folder.read("town.tmx").replace("1,2,4,1,1", "1,2,4,1,3"));
    desktop.wait_for_picture("the blue tile", |picture| picture.at(64, 64) == 'c');
    folder.write("town.tsx", folder.read("town.tsx").replace("ff77a8", "29adff"));
    desktop.wait_for_picture("a bare wall", |picture| picture.count('c') == 0);
    image::RgbImage::from_pixel(20, 20, image::Rgb([0xFF, 0xA3, 0])).save(folder.path("tiles.png")).unwrap();
    desktop.wait_for_picture("the new picture", |picture| picture.at(64, 64) == '9');
}
