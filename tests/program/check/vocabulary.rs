//! What `check` and `solve` make of questions, counters, timers, things that move, and light.

use super::games::{assert_sound, game, solved, warnings, warnings_in};
use crate::support::{Folder, cuboid, rows};

const CANNOT_FINISH: &str = "cannot be finished";

fn with_models(legend: &str, map: &str, rest: &str) -> Folder {
    let things = format!(
        r#"things: {{
            "slab": (model: "slab.ron", solid: true), "box": (model: "box.ron"),
            "gun": (lights: [(z: 0.25, beam: ())]), "mirror": (panel: Rows({}), mirror: true),
        }},"#,
        rows('6', 8, 8)
    );
    let folder = Folder::with(game(legend, map, &format!("{things} {rest}")));
    folder.write("slab.ron", cuboid('c', [16, 16, 1])).write("box.ron", cuboid('c', [4, 4, 6]));
    folder
}

#[test]
fn the_right_answers_are_found_and_a_fatal_one_is_a_dead_end() {
    let lock = |wrong: &str| {
        let inner = format!(
            r#"Ask(text: "And?", answers: [(text: "3"), (text: "4", then: [{wrong}]), (text: "5", unless: "jammed", then: [Set("key")])])"#
        );
        format!(
            r#"place: [(thing: "switch", x: 0.5, y: 0.5, on_use: [Ask(text: "Code?", answers: [(text: "1"), (text: "2", then: [{inner}])])])],"#
        )
    };
    assert_sound(&Folder::with(game("", ".@.DX", &lock("").replace(r#"unless: "jammed","#, ""))));
    assert!(
        warnings("", ".@.DX", &lock(r#"Set("jammed")"#)).contains("can leave the game impossible to finish")
    );
}

#[test]
fn a_counter_is_counted_exactly() {
    let coins = |needed: u32| {
        let coin = |x| {
            format!(
                r#"(thing: "box", x: {x}.5, y: 0.5, unless: "c{x}", on_touch: [Set("c{x}"), Add(to: "n")]),"#
            )
        };
        let toll = format!(r#"'T': (door: "door", yaw: 90, when: Count(of: "n", at_least: {needed})),"#);
        with_models(
            &toll,
            "...@.TX",
            &format!(r#"counters: {{"n": ()}}, place: [{}],"#, [0, 1, 2].map(coin).concat()),
        )
    };
    assert_sound(&coins(3));
    assert!(warnings_in(&coins(4)).contains("no way was found to finish"));
}

#[test]
fn any_of_needs_one_way_in() {
    let door =
        r#"'A': (door: "door", yaw: 90, when: Any(["key", "other"])), 'o': (on_enter: [Set("other")]),"#;
    assert_sound(&Folder::with(game(door, "o@.AXk", "")));
    assert!(warnings(door, "@.AXko", "").contains(CANNOT_FINISH));
}

#[test]
fn timers_are_waited_for_and_raced() {
    assert_sound(&Folder::with(game("", "@.DX", r#"timers: [(after: 3, then: [Set("key")])],"#)));
    assert_sound(&Folder::with(game(
        "",
        "@.DX",
        r#"on_arrive: [Glide(x: 0, y: 0, z: 1, angle: 0), Set("key")],"#,
    )));
    assert_sound(&Folder::with(game("", "@.DX", r#"timers: [(every: 2, then: [Set("key")])],"#)));
    let limit = |seconds| format!(r#"timers: [(when: "key", after: {seconds}, then: [Clear("key")])],"#);
    assert_sound(&Folder::with(game("", "@k......DX", &limit(4))));
    assert!(warnings("", "@k......DX", &limit(1)).contains("no way was found to finish"));
}

#[test]
fn a_lift_is_ridden_and_one_that_cannot_be_called_back_is_a_dead_end() {
    let legend = r#"'H': (floor_height: 2), 'E': (floor_height: 2, on_enter: [Finish("")]),"#;
    let lift = |more: &str| {
        let rest = format!(
            r#"place: [(thing: "slab", x: 3.5, y: 0.5, moves: [(when: "up", z: 1.95)], on_use: [Toggle("up")]), {more}],"#
        );
        with_models(legend, "@...HHE", &rest)
    };
    assert_sound(&lift(r#"(thing: "switch", x: 0.3, y: 0.5, on_use: [Clear("up")])"#));
    assert!(warnings_in(&lift("")).contains("impossible to finish"));
    solved(&lift(""), "it.ron");
}

#[test]
fn a_raft_is_taken_to_be_boarded_though_solve_cannot_time_that() {
    let legend = r#"'~': (water: true), 'a': (water: true, spot: "a"), 'b': (water: true, spot: "b"),"#;
    let raft = with_models(legend, "@a~~~~~~b.X", r#"place: [(thing: "slab", route: ["a", "b"], z: 0)],"#);
    assert_eq!(warnings_in(&raft), "");
    assert!(raft.exit_with(1, "solve it.ron -o route.ron").contains("cannot time"));
    assert!(warnings(legend, "@a~~~~~~b.X", "").contains(CANNOT_FINISH));
}

#[test]
fn a_companion_can_be_spoken_to_wherever_the_player_goes() {
    let dog = r#"place: [(thing: "box", x: 0.5, y: 0.5, moves: [(when: "friend", follow: true)],
        on_use: [If(when: "far", then: [Finish("")]), Set("friend")])],"#;
    assert_sound(&with_models(
        r#"'f': (on_enter: [If(when: "friend", then: [Set("far")])]),"#,
        ".@.....f",
        dog,
    ));
}

#[test]
fn light_is_assumed_by_check_and_worked_out_by_solve() {
    let react = r#"timers: [(when: "lit", after: 0.5, then: [Set("key")])],"#;
    let across_water =
        format!(r#"{react} place: [(thing: "box", x: 0.5, y: 0.5, sensor: (flag: "lit", by: Torch))],"#);
    assert_sound(&with_models("'~': (water: true),", ".~~~....@DX", &across_water));

    let mirror = |name, x, y| {
        format!(
            r#"(thing: "mirror", x: {x}, y: {y}, moves: [(turn: 45, per: "{name}")], on_use: [Add(to: "{name}")]),"#
        )
    };
    let beam = |target_y| {
        let rest = format!(
            r#"{react} counters: {{"a": (most: 3, wraps: true), "b": (most: 3, wraps: true)}}, place: [{} {}
            (thing: "gun", x: 0.5, y: 0.5, yaw: 90), (thing: "box", x: 0.5, y: {target_y}, sensor: (flag: "lit", by: Beam))],"#,
            mirror("a", 3.5, 0.5),
            mirror("b", 3.5, 3.5),
        );
        with_models("", ".....## .@...DX .....## .....##", &rest)
    };
    assert_sound(&beam(3.5));
    assert_eq!(warnings_in(&beam(2.0)), "", "no setting of the mirrors lights it, which `check` cannot tell");
    assert!(beam(2.0).exit_with(1, "solve it.ron -o route.ron").contains("change the light"));
}

#[test]
fn a_trigger_on_another_storey_is_not_reached_from_below() {
    let bridge = r#"'B': (blocks: [(bottom: 2, top: 2.25)], upstairs: [(z: 2.25, on_enter: [Set("key")])]),"#;
    assert!(warnings(bridge, "@B.DX", "").contains("finish"));
    let up = format!(
        r#"{bridge} 'u': (on_enter: [Go(to: "it.ron", spot: "top", z: 2.25)]), 't': (like: 'B', spot: "top"),"#
    );
    assert_sound(&Folder::with(game(&up, "u@tB.DX", "")));
}

#[test]
fn solve_leaves_the_light_until_it_has_got_to_the_sensor() {
    let legend = r#"'H': (floor_height: 2), 'E': (floor_height: 2, on_enter: [Set("top")]),"#;
    let rest = r#"timers: [(when: ["lit", "top"], then: [Finish("")])], place: [
        (thing: "slab", x: 1.5, y: 0.5, moves: [(when: "up", z: 1.95)], on_use: [Toggle("up")]),
        (thing: "box", x: 11.5, y: 0.5, sensor: (flag: "lit", by: Torch))],"#;
    solved(&with_models(legend, "@.HEHHHHHHHH", rest), "it.ron");
}
