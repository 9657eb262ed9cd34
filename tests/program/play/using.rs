//! What the use key acts on.

use crate::support::{Folder, cuboid, level, rows};

/// A box is a quarter of a cell a side, a sign and a person are half a cell, and a bar is four cells long.
fn room(legend: &str, map: &str, place: &str) -> Folder {
    let rest = format!(
        r#"sprites: {{"flat": Rows({})}},
        things: {{
            "box": (model: "box.ron"), "bar": (model: "bar.ron"),
            "sign": (panel: "flat"), "person": (sprite: "flat"),
        }},
        place: [{place}], start: (x: 0.5, y: 0.5),"#,
        rows('c', 8, 8)
    );
    let folder = Folder::with(level(legend, map, &rest));
    folder.write("box.ron", cuboid('c', [4, 4, 4])).write("bar.ron", cuboid('c', [64, 2, 10]));
    folder
}

/// The flags that one press of the use key sets.
fn used(legend: &str, map: &str, place: &str, view: &str) -> Vec<String> {
    room(legend, map, place).replay_file("it.ron", "1 Use; 1", view).0.flags
}

/// Whether one press of the use key reaches `thing`, which is the fields of a placement.
fn is_used(legend: &str, map: &str, thing: &str, view: &str) -> bool {
    used(legend, map, &format!(r#"({thing}, on_use: [Set("used")])"#), view) == ["used"]
}

#[test]
fn the_docks_gate_opens_for_a_player_who_walks_straight_at_it() {
    let folder = Folder::new();
    folder.write("gate.ron", include_str!("../../faults/gate.ron"));
    for y in [22.6, 22.9, 23.0, 23.1, 23.4] {
        let end =
            folder.outcome(&format!("streets gate.ron --at 25.5,{y} --angle 0 --flags flask,streets_key"));
        assert!(end.file.ends_with("alleys.ron"), "{y}: {end:?}");
    }
}

#[test]
fn a_wide_door_is_used_where_its_leaves_meet_from_either_side() {
    let door = r#"'d': (door: "9", yaw: 90, when: "key", on_locked: [Set("tried")])"#;
    for view in
        ["--at 1.28,1", "--at 1.72,1 --angle 180", "--at 1.28,1 --pitch -40", "--at 1.28,0.9 --angle 340"]
    {
        assert_eq!(used(door, ".d. .d.", "", view), ["tried"], "{view}");
    }
}

#[test]
fn a_long_model_is_used_at_its_end_even_if_its_middle_is_round_a_corner() {
    let bar = r#"thing: "bar", x: 1.5, y: 2, yaw: 90"#;
    assert!(is_used("", "... ... ... ...", bar, "--at 1,0.3"));
    assert!(is_used("", "... #.. #.. #..", bar, "--at 0.3,0.5"));
    assert!(!is_used("", "... ... ... ...", bar, "--at 1,0.3 --angle 180"));
}

#[test]
fn a_thing_set_into_a_wall_is_used_from_close_by_and_not_from_behind() {
    for thing in
        [r#"thing: "box", x: 1.1, y: 0.5, z: 0.3"#, r#"thing: "sign", x: 1.05, y: 0.5, z: 0.2, yaw: 270"#]
    {
        assert!(is_used("", ".#.", thing, "--at 0.8,0.5"), "{thing}");
        assert!(!is_used("", ".#.", thing, "--at 2.2,0.5 --angle 180"), "{thing}");
    }
}

#[test]
fn a_thing_is_used_on_a_ledge_in_a_pit_and_in_a_crawlway() {
    let thing = r#"thing: "box", x: 1.2, y: 0.5"#;
    assert!(is_used("'o': (floor_height: 0.6)", ".o", thing, "--pitch 20"));
    assert!(is_used("'o': (floor_height: -0.4)", ".o", thing, "--at 0.9,0.5 --pitch -40"));
    let slab = r#"'o': (blocks: [(bottom: 0.4, top: 1, wall: "6")])"#;
    assert!(is_used(slab, ".o", r#"thing: "box", x: 1.5, y: 0.5, z: 0"#, "--pitch -20"));
}

#[test]
fn nothing_is_used_through_a_wall_a_floor_or_a_shut_door() {
    let person = r#"thing: "person", x: 2.05, y: 0.5, scale: 3"#;
    assert!(!is_used("", ".#.", person, "--at 0.8,0.5"));
    assert!(!is_used("", ".#.", person, "--at 0.8,0.5 --eye 1.2"));
    let deck = r#"'o': (blocks: [(bottom: 0.4, top: 0.5, wall: "6")])"#;
    assert!(!is_used(deck, "oo", r#"thing: "box", x: 1.5, y: 0.5, z: 0"#, "--at 0.5,0.5,0.5 --pitch -40"));

    let (door, sign) =
        (r#"'d': (door: "9", yaw: 90)"#, r#"thing: "sign", x: 1.6, y: 0.2, yaw: 270, scale: 1.2"#);
    assert!(!is_used(door, ".d.", sign, "--at 1.2,0.2"));
    assert!(is_used(r#"'d': (fence: "9", yaw: 90)"#, ".d.", sign, "--at 1.2,0.2"));
}

#[test]
fn nothing_is_used_through_the_corner_where_two_walls_meet() {
    let (thing, view) = (r#"thing: "box", x: 1.15, y: 1.15"#, "--at 0.8,0.8 --angle 315");
    assert!(is_used("", ".. ..", thing, view) && !is_used("", ".# #.", thing, view));
}

#[test]
fn a_thing_behind_a_door_is_used_once_the_door_is_open() {
    let person = r#"(thing: "person", x: 1.9, y: 0.2, scale: 1.2, on_use: [Set("used")])"#;
    let folder = room(r#"'d': (door: "9", yaw: 90)"#, ".d.", person);
    let is_used = |steps| folder.replay_file("it.ron", steps, "--at 1.2,0.2").0.flags == ["used"];
    assert_eq!(["1 Use; 40", "1 Use; 40; 1 Use; 1"].map(is_used), [false, true]);
}

#[test]
fn the_dot_chooses_between_two_things_in_one_place() {
    let person = r#"(thing: "person", x: 1.5, y: 0.5, scale: 1.4, on_use: [Set("person")])"#;
    let small = r#"(thing: "box", x: 1.5, y: 0.5, on_use: [Set("box")])"#;
    for place in [format!("{person}, {small}"), format!("{small}, {person}")] {
        assert_eq!(used("", "...", &place, ""), ["person"]);
        assert_eq!(used("", "...", &place, "--pitch -20"), ["box"]);
    }
}
