//! Flags, conditions and actions within one level. The other files each have one part of the vocabulary.

mod counters;
mod hud;
mod journeys;
mod light;
mod movers;
mod questions;
mod timers;

use crate::support::{Folder, assert_near, cuboid, level};

/// A corridor to walk east along, where the things `post` and `lamp` can be placed.
fn corridor(legend: &str, map: &str, rest: &str) -> String {
    let things = r#"things: {
        "post": (model: "post.ron", solid: true),
        "lamp": (lights: [(colour: '7', radius: 1.5, z: 0.5)]),
        "candle": (own_power: true, lights: [(colour: '7', radius: 1.5, z: 0.5)]),
    },"#;
    level(legend, map, &format!("start: (x: 0.5, y: 0.5), {things} {rest}"))
}

fn folder(legend: &str, map: &str, rest: &str) -> Folder {
    let folder = Folder::with(corridor(legend, map, rest));
    folder.write("post.ron", cuboid('c', [8, 16, 16]));
    folder
}

fn post_that_does(actions: &str, rest: &str) -> Folder {
    folder("", "....", &format!(r#"place: [(thing: "post", x: 1.5, y: 0.5, on_use: [{actions}])], {rest}"#))
}

#[test]
fn a_line_holds_the_player_and_the_rest_of_the_list_until_it_is_read() {
    let folder = post_that_does(r#"Set("a"), Say("Café?"), Say("No."), Set("b")"#, "");
    let speaking = folder.walk("1 Use; 60 Forward");
    assert_eq!(
        (speaking.saying.as_deref(), speaking.x, speaking.flags),
        (Some("Café?"), 0.5, vec!["a".into()])
    );
    assert_eq!(folder.walk("1 Use; 1; 1 Use").saying.as_deref(), Some("Café?"), "a press first hurries it");
    assert_eq!(folder.walk("1 Use; 9; 1 Use").saying.as_deref(), Some("No."));
    let done = folder.walk("1 Use; 9; 1 Use; 9; 1 Use; 8 Forward");
    assert_eq!((done.saying, done.flags.len(), done.x), (None, 2, 0.75));
}

#[test]
fn a_wait_at_the_end_keeps_a_list_from_starting_again() {
    let folder = post_that_does(r#"Toggle("a"), Wait(1)"#, "");
    assert_eq!(["1 Use; 30; 1 Use", "1 Use; 70; 1 Use"].map(|steps| folder.walk(steps).flags.len()), [1, 0]);
}

#[test]
fn a_long_line_is_shown_a_boxful_at_a_time() {
    let folder = post_that_does(r#"Say("1\n2\n3\n4\n5")"#, "");
    let (first, second) = (
        folder.replay_file("it.ron", "1 Use; 9", ""),
        folder.replay_file("it.ron", "1 Use; 9; 1 Use; 9", ""),
    );
    assert!(first.1.count('f') > second.1.count('f') * 2 && second.0.saying.is_some());
    assert_eq!(folder.walk("1 Use; 9; 1 Use; 9; 1 Use").saying, None);
}

#[test]
fn the_first_if_that_holds_takes_the_place_of_the_rest() {
    let folder = post_that_does(
        r#"If(when: ["a", "b"], then: [Set("both")]), If(when: "a", unless: ["c", "d"], then: [Set("one")]), Set("none")"#,
        "",
    );
    for (flags, wanted) in [("a,b", "both"), ("a", "one"), ("a,d", "none"), ("b", "none")] {
        let mut set = folder.replay_file("it.ron", "1 Use", &format!("--flags {flags}")).0.flags;
        set.retain(|flag| flag.len() > 1);
        assert_eq!(set, [wanted], "with {flags}");
    }
}

#[test]
fn a_wait_lets_the_player_walk_and_the_list_does_not_start_twice() {
    let folder = post_that_does(r#"Wait(1), Toggle("a")"#, "");
    let waiting = folder.walk("1 Use; 8 Forward; 1 Use; 50");
    assert_eq!((waiting.x, waiting.flags.len()), (0.75, 0));
    assert_eq!(folder.walk("1 Use; 8 Forward; 1 Use; 51").flags, ["a"]);
    assert_eq!(folder.walk("1 Use; 8 Forward; 1 Use; 200").flags, ["a"]);
}

#[test]
fn an_item_shows_from_being_given_until_it_is_taken() {
    let items = r#"items: {"key": (sprite: "key")}, sprites: {"key": Rows(["ee", "ee"])},"#;
    let folder = post_that_does(r#"If(when: "key", then: [Take("key")]), Give("key")"#, items);
    let shown = |steps| folder.picture_after(steps, "").area(0..20, 108..128).matches('e').count();
    assert_eq!(["1", "1 Use", "1 Use; 1; 1 Use"].map(shown), [0, 4, 0]);
}

#[test]
fn what_is_usable_gets_a_prompt_and_the_thing_faced_wins() {
    let place = r#"place: [
        (thing: "post", scale: 0.2, x: 1.2, y: 0.2, on_use: [Set("left")]),
        (thing: "post", scale: 0.2, x: 1.4, y: 0.8, on_use: [Set("right")]),
    ],"#;
    let folder = folder("", "...", place);
    assert_eq!(folder.replay_file("it.ron", "1 Use", "--angle -18").0.flags, ["right"]);
    assert_eq!(folder.replay_file("it.ron", "1 Use", "--angle 23").0.flags, ["left"]);
    let has_prompt = |view| folder.picture_after("1", view).area(0..128, 103..113).contains('a');
    assert_eq!(["", "--angle 180"].map(has_prompt), [true, false]);
}

#[test]
fn on_enter_runs_once_for_each_coming_in_to_its_cells() {
    let folder = folder(r#"'t': (on_enter: [Toggle("a")])"#, ".tt.t.", "");
    let is_set = |ticks: u32| !folder.walk(&format!("{ticks} Forward")).flags.is_empty();
    assert_eq!([10, 32, 64, 96, 128].map(is_set), [false, true, true, true, false]);
}

#[test]
fn a_thing_or_fence_whose_condition_fails_is_not_seen_met_or_used() {
    let place = r#"place: [(thing: "post", x: 1.5, y: 0.5, when: "here", on_use: [Set("used")])],"#;
    let folder = folder(r#"'f': (fence: "9", yaw: 90, unless: "cut")"#, "...f..", place);
    let run = |flags| folder.replay_file("it.ron", "1 Use; 300 Forward", &format!("--flags {flags}")).0;
    assert_near(run("here").x, 1.05);
    assert!(run("here").flags.contains(&"used".into()));
    assert_near(run("other").x, 3.28);
    assert_eq!(run("cut").flags, ["cut"]);
    assert_near(run("cut").x, 5.8);
    assert_eq!(
        ["--flags here", "", "--flags cut"].map(|view| folder.render(&format!("--plain {view}")).at(64, 64)),
        ['c', '9', '0']
    );
}

#[test]
fn a_locked_door_answers_and_stays_shut_even_if_it_is_automatic() {
    for automatic in [false, true] {
        let door = format!(
            r#"'d': (door: "9", yaw: 90, automatic: {automatic}, when: "key", on_locked: [Set("tried")])"#
        );
        let folder = folder(&door, ".d.", "");
        let locked = folder.walk("1 Use; 120 Forward");
        assert_eq!((locked.x < 1.5, locked.flags), (true, vec!["tried".into()]));
        let opened = folder.replay_file("it.ron", "1 Use; 120 Forward", "--flags key").0;
        assert_eq!((opened.x > 2.0, opened.flags), (true, vec!["key".into()]));
    }
}

#[test]
fn power_spreads_from_its_source_to_lamps_and_windows_and_spares_what_has_its_own() {
    let level = |place: &str| {
        let rest = format!(
            r#"ambient: (strength: 0.2), power: (when: "on", x: 0.5, y: 0.5, speed: 2), place: [{place}],"#
        );
        corridor(r#"'s': (on_enter: [Set("on")]), 'w': (wall: "window")"#, "s....w", &rest).replace(
            "textures: {",
            &format!(r#"textures: {{"window": Picture(glow: "a", rows: {:?}),"#, ["aaaaaaaa"; 8]),
        )
    };
    let folder = Folder::with(level(r#"(thing: "lamp", x: 2.5, y: 0.5)"#));
    folder.write("post.ron", cuboid('c', [1, 1, 1]));
    let unlit = folder.render("").brightness(60..68, 80..86);
    let seen = |ticks: &str| {
        let picture = folder.picture_after(ticks, "");
        (picture.brightness(60..68, 80..86) > unlit + 10.0, picture.at(64, 64) == 'a')
    };
    assert_eq!(["50", "70", "160"].map(seen), [(false, false), (true, false), (true, true)]);
    assert_eq!(folder.render("--flags on").at(64, 64), 'a');

    folder.write("it.ron", level(r#"(thing: "candle", x: 2.5, y: 0.5)"#));
    assert!(folder.render("").brightness(60..68, 80..86) > unlit + 10.0);
}

#[test]
fn the_first_goal_that_holds_is_shown_and_pointed_to() {
    let goals =
        r#"goals: [(text: "Ahead", unless: "a", x: 9, y: 0.5), (text: "To the left", x: 0.5, y: -5)],"#;
    let folder = post_that_does(r#"Set("a")"#, goals);
    let pointer = |steps| {
        let (outcome, picture) = folder.replay_file("it.ron", steps, "");
        (outcome.goal.unwrap(), (0..128).find(|&column| picture.at(column, 3) == 'a'))
    };
    assert_eq!(pointer("40"), ("Ahead".into(), Some(62)));
    assert_eq!(pointer("1 Use; 40"), ("To the left".into(), Some(2)));
    let is_written = |steps| folder.picture_after(steps, "").area(0..128, 9..18).contains('n');
    assert_eq!(["40", "380; 10 Forward", "380; 10 Forward; 130"].map(is_written), [true, false, false]);
}

#[test]
fn the_map_fills_in_as_far_as_has_been_seen() {
    let folder = folder("", "....................#...", "");
    let cells = |steps| folder.picture_after(steps, "").count('j') / 16;
    let (at_first, at_the_wall) = (cells("1 Map"), cells("700 Forward; 1 Map"));
    assert!((3..=7).contains(&at_first) && (16..=20).contains(&at_the_wall), "{at_first}, {at_the_wall}");
    assert_eq!(folder.picture_after("1 Map; 1; 1 Map", ""), folder.render(""));
}

#[test]
fn a_thing_spins_and_whoever_is_spoken_to_stops() {
    let rest = r#"place: [(thing: "post", route: ["near", "far"], speed: 1, on_use: [Say("Hm?")])],"#;
    let walker = folder(r#"'n': (spot: "near"), 'f': (spot: "far")"#, ".n......f", rest);
    let width = |steps| walker.picture_after(steps, "--plain").count('c');
    assert!(width("1 Use; 200") == width("1 Use; 1") && width("200") < width("2") / 2);

    walker.write(
        "it.ron",
        walker
            .read("it.ron")
            .replace("solid: true", "spin: 90")
            .replace("speed: 1", "speed: 0")
            .replace(r#"route: ["near", "far"]"#, "x: 3, y: 0.5"),
    );
    assert!(width("60") < width("1") && width("120") == width("0"));
}

#[test]
fn each_mistake_in_a_story_is_named() {
    let folder = post_that_does(
        r#"Give("kye"), Play("bel"), Sya("Hi"), Wait(-1), Go(to: "gone.ron")"#,
        r#"items: {"key": ()},"#,
    );
    let message = folder.exit_with(1, "check it.ron");
    for cause in [
        "no item `kye`; did you mean `key`?",
        "did you mean `bell`?",
        "did you mean `Say`?",
        "`-1` is out of range",
        "gone.ron`: there is no such file",
    ] {
        assert!(message.contains(cause), "{cause} in {message}");
    }
    folder.write("it.ron", corridor(r#"'x': (when: "a", on_locked: [])"#, ".x", ""));
    let warnings = folder.summary(0, "it.ron").join("\n");
    for cause in ["for a condition to act on", "is ever locked", "nothing sets the flag `a`"] {
        assert!(warnings.contains(cause), "{cause} in {warnings}");
    }
}
