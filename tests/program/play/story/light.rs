//! Light as a condition: the torch, lamps, beams and mirrors.

use crate::support::{Folder, cuboid, level, rows};

fn room(map: &str, place: &str) -> Folder {
    let rest = format!(
        r#"counters: {{"n": (most: 3, wraps: true)}}, start: (x: 0.5, y: 0.5), place: [{place}], things: {{
            "eye": (model: "box.ron", scale: 0.5), "box": (model: "box.ron", solid: true),
            "lamp": (lights: [(radius: 4, z: 0.25, flicker: 1, unless: "off")]),
            "gun": (lights: [(colour: 'b', radius: 0.5, z: 0.25, beam: (length: 9))]),
            "mirror": (panel: Rows({}), mirror: true),
        }},"#,
        rows('6', 8, 8)
    );
    let folder = Folder::with(level("", map, &rest));
    folder.write("box.ron", cuboid('c', [8, 8, 8]));
    folder
}

fn eye(x: f32, y: f32) -> String {
    format!(r#"(thing: "eye", x: {x}, y: {y}, sensor: (flag: "lit")),"#)
}

fn is_lit(folder: &Folder, steps: &str, view: &str) -> bool {
    folder.replay_file("it.ron", steps, view).0.flags.contains(&"lit".into())
}

#[test]
fn the_torch_lights_what_it_is_pointed_at_within_its_reach() {
    let near = room("........", &eye(3.5, 0.5));
    let steps = ["5", "1 Torch", "1 Torch; 30 TurnLeft", "1 Torch; 1; 1 Torch"];
    assert_eq!(steps.map(|steps| is_lit(&near, steps, "")), [false, true, false, false]);
    assert!(!is_lit(&room("........", &eye(7.5, 0.5)), "1 Torch", ""));
    assert!(!is_lit(&room("..#.....", &eye(3.5, 0.5)), "1 Torch", ""));
}

#[test]
fn a_lamp_lights_what_is_near_and_not_in_shadow_however_it_flickers() {
    let lamp = r#"(thing: "lamp", x: 1.5, y: 0.5),"#;
    let near = room("......", &(eye(3.5, 0.5) + lamp));
    assert!(["0", "13", "26", "39", "52"].into_iter().all(|ticks| is_lit(&near, ticks, "")));
    assert!(!is_lit(&near, "1", "--flags off"));
    assert!(!is_lit(&room("......", &(eye(5.0, 0.5) + lamp)), "1", ""));
    assert!(!is_lit(&room("......", &(eye(3.5, 0.5) + lamp + r#"(thing: "box", x: 2.5, y: 0.5)"#)), "1", ""));
    let by_torch = room("......", &(eye(3.5, 0.5).replace(r#""lit""#, r#""lit", by: Torch"#) + lamp));
    assert!(!is_lit(&by_torch, "1", ""));
}

#[test]
fn a_beam_is_seen_and_is_turned_by_a_mirror_on_to_a_sensor() {
    let place = eye(4.5, 3.5)
        + r#"(thing: "gun", x: 1.5, y: 1.5, yaw: 90), (thing: "mirror", x: 4.5, y: 1.5, moves: [(turn: 45, per: "n")]),"#;
    let folder = room("...... ...... ...... ......", &place);
    assert_eq!(
        [0, 1, 2, 3].map(|count| is_lit(&folder, "1", &format!("--counters n={count}"))),
        [false, false, false, true]
    );
    assert!(!is_lit(&room("...... ...... ....#. ......", &place), "1", "--counters n=3"));
    let from_the_side = folder.render("--at 3,3.5 --angle 90");
    assert!((10..110).filter(|&column| from_the_side.down(column).contains('b')).count() > 90);
}

#[test]
fn the_torch_is_put_away_when_it_is_no_longer_needed() {
    let folder = room("........", &(eye(3.5, 0.5) + r#"(thing: "eye", x: 1, y: 0.5, on_use: [Set("day")])"#));
    folder.write(
        "it.ron",
        folder.read("it.ron").replace("start:", r#"torch: (on: true, unless: "day"), start:"#),
    );
    assert_eq!(
        ["1", "1 Use; 2", "1 Use; 2; 1 Torch"].map(|steps| is_lit(&folder, steps, "")),
        [true, false, true]
    );
    assert!(!is_lit(&folder, "0", "--flags day"));
}
