//! Carts that do not follow the raycasting article's layout, where `convert` has to guess.

use super::carts::map_of;
use super::{convert_fault, fault};
use crate::support::Folder;

fn walls(folder: &Folder) -> usize {
    map_of(folder, "out.ron").concat().chars().filter(|&cell| cell != '.').count()
}

fn convert(cart: &str, flags: &str) -> (Folder, String) {
    let folder = Folder::new();
    let notes = folder.write("in.p8", cart).exit_with(0, &format!("convert in.p8 out.ron {flags}"));
    folder.succeed("check out.ron");
    (folder, notes)
}

fn fault_text(name: &str) -> String {
    String::from_utf8(fault(name)).unwrap()
}

/// A cart with 64 rows of map, small tiles, a heading in its code, and art in the shared memory.
pub fn odd_cart() -> String {
    let (art, map) = ("0\n".repeat(64) + "0020\n2000\n", "020003\n".repeat(64));
    format!("pico-8 cartridge\n__lua__\n--[[\n __map__\n]]\n__gfx__\n{art}__meta:title__\nhi\n__map__\n{map}")
}

#[test]
fn with_no_flags_every_sprite_but_the_ground_is_a_wall() {
    let (folder, notes) = convert_fault("no-flags.p8", "");
    assert!(walls(&folder) == 12 && notes.contains("every sprite but 0 became a wall"), "{notes}");
    // Only flag 1 is set on the sprite in the map, and flag 0 only on one that is not in it.
    assert_eq!(walls(&convert("__gff__\n000201\n__map__\n010001", "").0), 2);
    let (folder, notes) =
        convert(&format!("__map__\n{}", format!("01{}\n", "05".repeat(127)).repeat(32)), "");
    assert!(walls(&folder) == 32 && notes.contains("every sprite but 5"), "{notes}");
}

#[test]
fn small_tiles_get_a_note_and_with_its_flag_a_texture_each() {
    let (folder, notes) = convert_fault("small-tiles.p8", "");
    assert!(notes.contains("`--small-tiles`") && folder.read("out.ron").matches("(wall:").count() == 1);
    let (folder, notes) = convert_fault("small-tiles.p8", "--small-tiles");
    let seen = [90, 180]
        .map(|angle| folder.render_file("out.ron", &format!("--plain --at 1.5,1.5 --angle {angle}")));
    assert_eq!(
        (
            seen.map(
                |wall| wall.area(8..120, 8..120).replace(wall.at(64, 64), "") + &wall.at(64, 64).to_string()
            ),
            &*notes
        ),
        (["8", "c"].map(String::from), "")
    );

    let every_sprite: String =
        (0..=255).map(|sprite| format!("{sprite:02x}{}", if sprite == 127 { "\n" } else { "" })).collect();
    let (folder, _) = convert(&format!("__map__\n{every_sprite}"), "--small-tiles");
    assert_eq!(folder.read("out.ron").matches("(wall:").count(), 255);
}

#[test]
fn a_map_section_can_have_all_64_rows_and_leaves_the_sprites_alone() {
    let (folder, notes) = convert_fault("tall-map.p8", "");
    assert_eq!((map_of(&folder, "out.ron").len(), walls(&folder), &*notes), (64, 136, ""));
    assert_eq!(walls(&convert(&odd_cart(), "").0), 128);
    assert_eq!(walls(&convert(&odd_cart(), "--map-rows 32").0), 64);
}

#[test]
fn only_real_headings_count_whatever_the_line_ends_and_a_repeated_section_carries_on() {
    let cart = fault_text("heading-in-code.p8");
    let wanted = convert(&cart, "").0;
    assert_eq!(walls(&wanted), 18);
    let (start, last_row) = cart.trim_end().rsplit_once('\n').unwrap();
    let spellings = [
        format!("\u{feff}{}", cart.replace('\n', "\r\n")),
        cart.replace('\n', " \r"),
        cart.replace("x=1", "__index__\n\t__gfx__\nx=1"),
        cart.replace("__gff__", "__meta:title__\nmy maze\n__label__\nvvvv\n__gff__"),
        format!("{start}\n__sfx__\n00\n__map__\n{last_row}"),
    ];
    for spelling in spellings {
        assert_eq!(convert(&spelling, "").0.read("out.ron"), wanted.read("out.ron"));
    }
}

#[test]
fn a_guess_about_the_shared_memory_is_noted_and_a_flag_overrules_it() {
    let rows_and_notes = |cart: &str, flags| {
        let (folder, notes) = convert(cart, flags);
        (map_of(&folder, "out.ron").len(), notes)
    };
    let wide_map = |pixels: &str| {
        let (sheet, map) =
            ("0\n".repeat(64) + &format!("{pixels}\n").repeat(8), format!("00{}\n", "02".repeat(99)));
        format!("__gfx__\n{sheet}__gff__\n000001\n__map__\n{}", map.repeat(32))
    };
    for (cart, guess, other) in [
        (fault_text("art-in-lower-half.p8"), 32, 64),
        (wide_map("20771c1c"), 32, 64),
        (wide_map("200020"), 64, 32),
    ] {
        let flag = format!("--map-rows {other}");
        let (rows, notes) = rows_and_notes(&cart, "");
        assert!(rows == guess && notes.contains(&flag), "{rows} rows: {notes}");
        let (folder, notes) = convert(&cart, &flag);
        assert!(map_of(&folder, "out.ron").len() == other && !notes.contains("--map-rows"), "{notes}");
    }
}
