//! A fence or a door reaches right across its cell at any yaw.

use std::fs;

use crate::support::{Folder, checkout, level};

/// The player faces a diagonal line of `cell`, which has the floor in colour 7 on both sides.
fn diagonal(cell: &str, rest: &str) -> Folder {
    let legend = format!(r#"',': (floor: "7"), '/': (like: ',', yaw: 45, {cell})"#);
    let map = ",,,,,/ ,,,,/, ,,,/,, ,,/,,, ,/,,,, /,,,,,";
    Folder::with(level(&legend, map, &format!("start: (x: 2, y: 2, angle: 315), {rest}")))
}

#[test]
fn a_diagonal_fence_stops_the_player_where_its_cells_meet() {
    let fence = fs::read(checkout().join("tests/faults/slanted-fence.ron")).unwrap();
    let end = Folder::with(fence).walk("240 Forward");
    assert!((3.5..4.0).contains(&(end.x + end.y)), "{end:?}");
}

#[test]
fn fences_and_doors_have_no_gaps_to_see_through() {
    for cell in [r#"fence: "9""#, r#"door: "9""#] {
        assert_eq!(diagonal(cell, "").render("--plain").across(70), "9", "{cell}");
    }
}

#[test]
fn at_any_yaw_a_fence_spans_a_gateway() {
    for yaw in [45, 60, 75, 120, 135, 225, 300] {
        let legend = format!(r#"'f': (fence: "9", yaw: {yaw})"#);
        let folder = Folder::with(level(&legend, "..#.. ..f.. ..#..", "start: (x: 0.5, y: 1.5),"));
        assert_eq!(folder.render("--plain").across(66).trim_matches('0'), "898", "yaw {yaw}");
        assert!(folder.walk("200 Forward").x < 3.0, "yaw {yaw}");
    }
}

#[test]
fn a_slanted_door_slides_fully_open() {
    let folder = diagonal(r#"door: "9", automatic: true"#, "");
    let door_pixels = |steps| folder.picture_after(steps, "--plain --at 2.9,1.9 --fov 30").count('9');
    assert!(door_pixels("1") > 10_000);
    assert_eq!(door_pixels("40"), 0);
}

#[test]
fn shut_slanted_doors_let_no_light_through() {
    let beyond = |cell, strength: f32| {
        let rest = format!(
            r#"things: {{"bulb": (lights: [(z: 0.5, radius: 6, strength: {strength})])}},
            place: [(thing: "bulb", x: 1.5, y: 1.5)], ambient: (strength: 0),"#
        );
        diagonal(cell, &rest).render("--at 3.2,3.2 --pitch -30")
    };
    assert_eq!(beyond(r#"door: "9""#, 3.0), beyond(r#"door: "9""#, 0.0));
    assert_ne!(beyond("", 3.0), beyond("", 0.0));
}
