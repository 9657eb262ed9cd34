//! Marks, named spots and groups give the same game as their longer spellings.

use glam::{IVec2, Vec2};
use proptest::prelude::*;

use crate::support::{Folder, level, property_config, share_of_cases};

const THINGS: &str = r#"things: {
    "glow": (model: "bin", scale: 0.5, lights: [(colour: '8', offset: (0.2, 0))]),
    "pair": (parts: [(thing: "glow"), (thing: "hydrant", offset: (0.5, 0), z: 0.25, yaw: 90, when: "wet")]),
    "pairs": (parts: [(thing: "pair", offset: (0, 0.5), yaw: 180, scale: 0.5)]),
},"#;

fn room(legend: &str, map: &str, rest: &str) -> Folder {
    Folder::with(level(legend, map, &format!("{THINGS} start: (x: 0.5, y: 1.5), {rest}")))
}

#[test]
fn a_mark_adds_its_things_door_spot_and_story_to_any_ground() {
    let extras = [
        r#"thing: "glow""#,
        r#"door: "9", yaw: 90, automatic: true"#,
        r#"spot: "end", on_enter: [Set("in")]"#,
    ];
    let [lamp, door, end] = extras;
    let place = r#"place: [(thing: "hydrant", spot: "end", offset: (0, 1))],"#;
    let long = room(
        &format!(r#"'g': (floor: "b"), 'l': (like: 'g', {lamp}), 'd': (like: 'g', {door}), 'e': ({end})"#),
        "..l... .ggde. ......",
        place,
    );
    // The mark's own wall is not used.
    let short = room(
        &format!(r#"'g': (floor: "b"), 'l': (wall: "8", {lamp}), 'd': ({door}), 'e': ({end})"#),
        "..g... .ggg.. ......",
        &format!(r#"marks: ["  l   ", "...de.", "......"], {place}"#),
    );
    assert_eq!(short.render(""), long.render(""));
    assert_ne!(short.render(""), room(r#"'g': (floor: "b")"#, "..g... .ggg.. ......", "").render(""));
    assert_eq!(short.walk("300 Forward").flags, ["in"]);
}

#[test]
fn a_named_spot_is_a_place_like_any_other() {
    let with = |rest: &str| room("", "...... ...... ......", rest).render("");
    assert_eq!(
        with(r#"spots: {"kerb": (x: 2.2, y: 1.1)}, place: [(thing: "glow", spot: "kerb")],"#),
        with(r#"place: [(thing: "glow", x: 2.2, y: 1.1)],"#)
    );
}

#[test]
fn a_groups_parts_turn_and_scale_with_it_and_share_its_condition_and_actions() {
    let with = |place: &str| room("", "...... ...... ......", &format!("place: [{place}],"));
    let group =
        with(r#"(thing: "pairs", x: 1, y: 1.5, yaw: 90, scale: 2, unless: "gone", on_use: [Set("gone")])"#);
    let apart = with(
        r#"(thing: "glow", x: 2, y: 1.5, yaw: 270), (thing: "hydrant", x: 2, y: 2, z: 0.25, when: "wet")"#,
    );
    for view in ["", "--flags wet"] {
        assert_eq!(group.render(view), apart.render(view));
    }
    assert_ne!(group.render(""), group.render("--flags wet"));
    assert_eq!(group.render("--flags wet,gone"), with("").render(""));
    assert_eq!(group.walk("20 Forward; 1 Use").flags, ["gone"]);
}

#[test]
fn any_chain_of_groups_puts_its_part_where_their_offsets_turns_and_scales_lead() {
    let link = (-2..=2, -2..=2, 0..4, prop::sample::select(&[0.5_f32, 1.0, 1.5][..]));
    let config = ProptestConfig { cases: property_config().cases / 2, ..property_config() };
    let seen = share_of_cases(config, prop::collection::vec(link, 1..4), |links| {
        let (mut groups, mut point, mut turns, mut scale) = (String::new(), Vec2::new(3.03, 2.51), 0, 1.0);
        for (index, &(x, y, own_turns, own_scale)) in links.iter().enumerate() {
            let (offset, yaw, next) = (IVec2::new(x, y).as_vec2() / 8.0, own_turns * 90, index + 1);
            let part = format!(r#"thing: "g{next}", offset: ({}, {}), yaw: {yaw}"#, offset.x, offset.y);
            groups += &format!(r#""g{index}": (parts: [({part}, scale: {own_scale})]),"#);
            // With y running south, a quarter turn to the left takes east to -y.
            point += (0..turns).fold(offset, |offset, _| Vec2::new(offset.y, -offset.x)) * scale;
            (turns, scale) = (turns + own_turns, scale * own_scale);
        }
        let last = links.len();
        let with = |place: &str| {
            let things = format!(r#"things: {{{groups} "g{last}": (model: "bench")}},"#);
            let rest = format!("{things} start: (x: 0.5, y: 2.5), place: [{place}],");
            Folder::with(level("", &"...... ".repeat(5), &rest)).render("--plain")
        };
        let (Vec2 { x, y }, yaw) = (point, turns * 90);
        let grouped = with(r#"(thing: "g0", x: 3.03, y: 2.51)"#);
        let alone = with(&format!(r#"(thing: "g{last}", x: {x}, y: {y}, yaw: {yaw}, scale: {scale})"#));
        // Rounding may move an edge across a pixel's centre.
        prop_assert!(grouped.differences(&alone) <= 4);
        Ok(grouped.differences(&with("")) > 40)
    });
    assert!(seen > 0.5, "{seen}");
}

#[test]
fn each_mistake_is_named() {
    let doubling = (0..12).map(|n| format!(r#""g{n}": (parts: [(thing: "g{0}"), (thing: "g{0}")]),"#, n + 1));
    let chain = (0..20).map(|n| format!(r#""g{n:02}": (parts: [(thing: "g{:02}")]),"#, n + 1));
    let cases = [
        (r#"marks: ["..."],"#.into(), "`marks` has 1 rows of 3, and the map has 2 rows of 3"),
        (r#"marks: ["...", ".?."],"#.into(), "'?' is not in the legend"),
        (r#"marks: ["...", ".s."],"#.into(), "the spot `s` is marked twice"),
        (r#"spots: {"s": (x: 1, y: 1)},"#.into(), "the spot `s` is in the legend too"),
        (r#"spots: {"far": (x: 3, y: 1)},"#.into(), "the spot `far` is off the map"),
        (
            r#"things: {"a": (parts: [(thing: "b")]), "b": (parts: [(thing: "a")])},"#.into(),
            "would be a part of itself",
        ),
        (r#"things: {"a": (parts: [(thing: "bin")], spin: 9)},"#.into(), "a group cannot spin"),
        (
            r#"things: {"a": (parts: [(thing: "bin")])}, place: [(thing: "a", route: ["s"])],"#.into(),
            "a group cannot spin",
        ),
        (format!(r#"things: {{{} "g12": ()}},"#, doubling.collect::<String>()), "the limit of 1024 parts"),
        (format!(r#"things: {{{} "g20": ()}},"#, chain.collect::<String>()), "deeper than the limit of 16"),
    ];
    for (rest, cause) in cases {
        let folder = Folder::with(level(
            r#"'s': (spot: "s")"#,
            "s.. ...",
            &format!("start: (x: 0.5, y: 0.5), {rest}"),
        ));
        let said = folder.exit_with(1, "check it.ron");
        assert!(said.contains(cause) && said.contains("it.ron:"), "{said}");
    }
}
