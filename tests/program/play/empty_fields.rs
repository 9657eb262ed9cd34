//! A field that is given but empty is not the same as one that is left out.

use std::fs;

use crate::support::{Folder, checkout, level};

const USE: &str = "5; 1 Use; 30";

/// The player faces a thing called Bell, which is placed with `fields`.
fn bell(own_name: &str, fields: &str) -> Folder {
    let rest = format!(
        r#"things: {{"bell": (model: "hydrant", {own_name} on_use: [Say("Ding")])}},
        place: [(thing: "bell", x: 1.5, y: 0.5, {fields})], start: (x: 0.5, y: 0.5),"#
    );
    Folder::with(level("", "....", &rest))
}

#[test]
fn an_empty_on_use_takes_the_place_of_the_things_own() {
    let silent = fs::read_to_string(checkout().join("tests/faults/silent-switch.ron")).unwrap();
    assert_eq!(Folder::with(&silent).walk(USE).flags, [""; 0]);
    assert_eq!(Folder::with(silent.replace(", on_use: []", "")).walk(USE).flags, ["rang"]);
}

#[test]
fn an_empty_name_is_no_name() {
    for steps in ["5", USE] {
        let picture = |own_name, fields| bell(own_name, fields).picture_after(steps, "");
        assert_eq!(picture(r#"name: "Bell","#, r#"name: """#), picture("", ""));
        assert_eq!(picture(r#"name: "","#, ""), picture("", ""));
        assert_ne!(picture(r#"name: "Bell","#, ""), picture("", ""));
    }
}

#[test]
fn a_door_with_an_empty_on_locked_stays_shut_and_does_not_rattle() {
    let sound = |on_locked: &str, steps| {
        let legend = format!(r#"'D': (door: "9", yaw: 90, when: "key", {on_locked})"#);
        let folder = Folder::with(level(&legend, ".D..", "start: (x: 0.5, y: 0.5),"));
        assert!(folder.walk(&format!("{steps}; 90 Forward")).x < 1.5);
        folder.succeed("replay it.ron script.ron -o out.wav");
        fs::read(folder.path("out.wav")).unwrap()
    };
    let untouched = sound("", "36");
    assert!(sound("on_locked: []", USE) == untouched);
    assert!(sound("", USE) != untouched);
}

#[test]
fn a_screen_with_no_channels_stays_dark() {
    let picture = |channels: &str| {
        let layers = vec![format!("{:?}", ["1".repeat(12)]); 12].join(",");
        Folder::with(format!("Model(screen: (colour: '1', {channels}), layers: [{layers}])"))
            .render("--plain")
    };
    assert_eq!(picture("channels: []"), picture(r#"channels: [Animation(Rows(["."]))]"#));
    assert_ne!(picture("channels: []"), picture(""));
}

#[test]
fn an_empty_list_of_flags_gets_the_warnings_of_no_condition() {
    let cases = [
        ("'x': (on_enter: [If(when: [], then: [])])", "", "this always holds"),
        (r#"'x': (door: "9", unless: [], on_locked: [])"#, "", "is ever locked"),
        ("'x': ()", "power: (when: [], x: 0, y: 0),", "the power is always on"),
        ("'x': ()", r#"goals: [(text: "One", unless: []), (text: "Two")],"#, "this goal never shows"),
    ];
    for (legend, rest, warning) in cases {
        let text = level(legend, ".x", &format!("{rest} start: (x: 0.5, y: 0.5),"));
        let warnings = Folder::with(&text).summary(0, "it.ron");
        assert!(warnings.len() == 1 && warnings[0].contains(warning), "{warnings:?}");
        let mistaken = text.replace("when: []", "when: 5").replace("unless: []", "unless: 5");
        assert_eq!(Folder::with(mistaken).summary(1, "it.ron").len(), 1, "{legend} {rest}");
    }
}

#[test]
fn an_empty_list_removes_what_like_or_the_built_in_island_would_give() {
    let walk_into = |cell: &str| {
        let legend = format!(r#"'b': (blocks: [(bottom: 0, top: 1, wall: "9")]), 'c': ({cell})"#);
        Folder::with(level(&legend, ".c..", "start: (x: 0.5, y: 0.5),")).walk("90 Forward").x
    };
    assert!(walk_into("like: 'b'") < 1.0 && walk_into("like: 'b', blocks: []") > 2.0);
    let island = |fields: &str| Folder::with(format!("Island({fields})")).render("--plain");
    let usual = island("");
    assert!(island("landmarks: []") != usual && island("decorations: []") != usual);
}
