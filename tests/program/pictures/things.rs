//! Sprites, panels, props, fences and doors, and how they hide each other.

use crate::support::{Folder, cuboid, level, rows};

/// A corridor eight cells long, seen from its west end, with a green sprite and a blue cube to place.
fn corridor(legend: &str, map: &str, place: &str) -> Folder {
    let rest = format!(
        r#"sprites: {{
            "green": Rows({}), "flag": Rows(["9c"]), "keyed": Picture(rows: ["9c"], transparent: 'c'),
            "sides": Picture(rows: ["9", "b", "c", "e"], views: 4), "blink": Picture(rows: ["9|c"], frames: 2, fps: 2),
        }},
        things: {{
            "green": (sprite: "green"), "cube": (model: "cube.ron"), "arrow": (model: "arrow.ron", scale: 8),
            "sign": (panel: "flag", scale: 12), "keyed": (sprite: "keyed", scale: 12),
            "sides": (sprite: "sides", scale: 12), "blink": (sprite: "blink", scale: 12),
        }},
        place: [{place}], start: (x: 0.5, y: 0.5),"#,
        rows('b', 8, 16)
    );
    let folder = Folder::with(level(legend, map, &rest));
    folder
        .write("cube.ron", cuboid('c', [12, 12, 12]))
        .write("arrow.ron", r#"Model(layers: [["7", "e"], ["7", "e"]])"#);
    folder
}

const OPEN: &str = "........";

#[test]
fn the_nearer_of_a_sprite_and_a_prop_hides_the_other() {
    let sprite_first =
        corridor("", OPEN, r#"(thing: "green", x: 3, y: 0.5), (thing: "cube", x: 3.5, y: 0.5)"#);
    assert_eq!(sprite_first.render("--plain").across(64), "0cbc0");
    let prop_first = corridor("", OPEN, r#"(thing: "green", x: 3.5, y: 0.5), (thing: "cube", x: 3, y: 0.5)"#);
    assert_eq!(prop_first.render("--plain").down(64), "0bc0");
}

#[test]
fn a_sprite_inside_a_prop_shows_only_where_it_sticks_out() {
    let folder = corridor("", OPEN, r#"(thing: "cube", x: 3, y: 0.5), (thing: "green", x: 3, y: 0.5)"#);
    assert_eq!(folder.render("--plain").down(64), "0bc0");
}

#[test]
fn a_low_wall_hides_the_feet_of_what_is_behind_it() {
    for (thing, seen) in [("green", "0b90"), ("cube", "0c90")] {
        let folder = corridor(
            r#"'l': (wall: "9", height: 0.3)"#,
            "..l.....",
            &format!(r#"(thing: "{thing}", x: 4, y: 0.5)"#),
        );
        assert_eq!(folder.render("--plain").down(64), seen);
    }
}

#[test]
fn a_door_hides_things_until_it_has_slid_open() {
    for (thing, colour) in [("green", 'b'), ("cube", 'c')] {
        let folder = corridor(
            r#"'D': (door: "e", yaw: 90)"#,
            ".D......",
            &format!(r#"(thing: "{thing}", x: 4, y: 0.5)"#),
        );
        assert_eq!(folder.render("--plain").across(64), "0e0");
        assert_eq!(folder.picture_after("1 Use; 15", "--plain").across(64), format!("0{colour}e0"));
        assert_eq!(folder.picture_after("1 Use; 40", "--plain").across(64), format!("0{colour}0"));
    }
}

#[test]
fn a_fence_is_seen_through_and_lines_up_with_its_walls() {
    let bars = format!("{:?}", ["99......"; 16]);
    let text = format!(
        r#"Level(textures: {{"bars": Rows({bars})}}, legend: {{'.': (), '#': (wall: "brick"), '|': (fence: "bars")}},
            map: [".#.", ".|.", ".#."], start: (x: 0.5, y: 1.5))"#
    );
    let picture = Folder::with(text).render("--plain");
    assert_eq!(picture.area(64..96, 64..65).replace('9', "").len(), 24, "a quarter of it is bars");
    assert_eq!(picture.at(80, 64), '0');
}

#[test]
fn a_props_front_is_south_and_yaw_turns_it_anticlockwise() {
    // The back half is white and the front pink. The camera looks east.
    for (yaw, seen) in [(0, "07e0"), (90, "070"), (180, "0e70"), (270, "0e0")] {
        let folder = corridor("", OPEN, &format!(r#"(thing: "arrow", x: 3, y: 0.5, yaw: {yaw})"#));
        assert_eq!(folder.render("--plain").across(64), seen, "yaw {yaw}");
    }
}

#[test]
fn a_prop_is_sixteen_voxels_a_cell_times_its_scale() {
    // Either way its near face is two cells off, where a cell is 32 pixels.
    for (place, side) in [("x: 2.875", 24), ("x: 2.6875, scale: 0.5, z: 0.25", 12)] {
        let picture = corridor("", OPEN, &format!(r#"(thing: "cube", y: 0.51, {place})"#)).render("--plain");
        assert_eq!(picture.count('c'), side * side);
    }
}

#[test]
fn a_panel_reads_left_to_right_from_both_sides() {
    let folder = corridor("", OPEN, r#"(thing: "sign", x: 3, y: 0.5, yaw: 90)"#);
    assert_eq!(folder.render("--plain").across(64), "09c0");
    assert_eq!(folder.render("--plain --at 6,0.5 --angle 180").across(64), "09c0");
}

#[test]
fn a_sprite_has_views_frames_and_a_transparent_colour() {
    let sides = corridor("", OPEN, r#"(thing: "sides", x: 3, y: 0.5)"#);
    let views = ["3,3 --angle 90", "6,0.5 --angle 180", "3,-2 --angle 270", "0,0.5 --angle 0"];
    assert_eq!(
        views.map(|view| sides.render(&format!("--plain --at {view}")).at(64, 64)),
        ['9', 'b', 'c', 'e']
    );
    let blink = corridor("", OPEN, r#"(thing: "blink", x: 3, y: 0.5)"#);
    assert_eq!(["1", "31"].map(|ticks| blink.picture_after(ticks, "--plain").at(64, 64)), ['9', 'c']);
    assert_eq!(corridor("", OPEN, r#"(thing: "keyed", x: 3, y: 0.5)"#).render("--plain").across(64), "090");
}

#[test]
fn a_sprite_neither_flashes_when_near_nor_vanishes_early_at_the_edge() {
    let folder = corridor("", OPEN, r#"(thing: "green", x: 7, y: 0.5)"#);
    assert_eq!(folder.render("--plain --at 6.99,0.5").count('b'), 128 * 128);
    assert_eq!(folder.render("--plain --at 7.01,0.5").count('b'), 0);
    // Its middle is just out of view, and its side is not.
    assert_eq!(folder.render("--plain --at 1,6.55").across(64), "b0");
}

#[test]
fn a_walker_goes_round_its_route() {
    let folder = corridor(
        r#"'a': (spot: "a"), 'b': (spot: "b")"#,
        "...a.... ........ ...b....",
        r#"(thing: "green", route: ["a", "b"], speed: 2)"#,
    );
    let leftmost = |ticks| folder.picture_after(ticks, "--plain").area(0..128, 64..65).find('b').unwrap();
    let columns = ["1", "61", "121"].map(leftmost);
    assert!(matches!(columns, [59, 101..=102, 59..=60]), "{columns:?}");
}
