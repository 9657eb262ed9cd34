//! The moves that `check` knows, those that it doubts, and that `solve` makes the first kind.

use insta::assert_snapshot;

use super::games::{assert_sound, fault, game, solved, warnings, warnings_in};
use crate::support::{Folder, checkout, cuboid};

#[test]
fn a_timed_door_a_walker_and_a_leap_down_are_ways_to_finish() {
    for (level, walk) in
        [("timed-door", "walk"), ("walks-up", "walks-up-walk"), ("leap-down", "leap-down-walk")]
    {
        let folder = fault(level);
        folder.write("walk.ron", std::fs::read(checkout().join(format!("tests/faults/{walk}.ron"))).unwrap());
        assert!(folder.outcome("it.ron walk.ron").finished, "{level}");
        let said = warnings_in(&folder);
        // Falling short of the lower roof is a true dead end.
        assert!(
            said.lines().all(|line| level == "leap-down" && line.contains("a drop with no way out")),
            "{said}"
        );
        solved(&folder, "it.ron");
    }
}

#[test]
fn a_leap_that_the_ceiling_spoils_is_doubted_and_not_solved() {
    let folder = fault("low-leap");
    assert_snapshot!(folder.exit_with(0, "check it.ron"));
    assert!(
        folder.exit_with(1, "solve it.ron -o route.ron").contains("the search got to (3.90, 1.50, 0.00)")
    );
    assert!(!folder.path("route.ron").exists());
}

#[test]
fn of_two_things_on_one_spot_the_player_can_aim_at_either() {
    assert_sound(&fault("same-spot"));
}

#[test]
fn a_thing_that_its_twin_always_hides_is_doubted_until_the_twin_goes() {
    let twins = |first: &str| {
        let place = format!(
            r#"place: [(thing: "switch", x: 2.5, y: 0.5, {first}), (thing: "switch", x: 2.5, y: 0.5, on_use: [Finish("")])],"#
        );
        Folder::with(game("", "@..", &place))
    };
    assert!(
        warnings_in(&twins(r#"on_use: [Say("Click")]"#))
            .contains("could not use or set off what is in cell (2, 0)")
    );
    assert_sound(&twins(r#"unless: "gone", on_use: [Set("gone")]"#));
}

#[test]
fn leaps_go_in_any_direction() {
    let pit = "'o': (floor_height: -0.9), 's': (floor_height: -0.45),";
    for map in ["@.oo.X soo###", "@.oo ..oo sooo oooX", "@ooo sooo ooXo"] {
        assert_sound(&Folder::with(game(pit, map, "")));
    }
}

#[test]
fn a_timer_is_beaten_if_there_is_time_and_doubted_if_there_is_not() {
    let plate = |seconds: f32| format!(r#"'p': (on_enter: [Set("key"), Wait({seconds}), Clear("key")]),"#);
    assert_sound(&Folder::with(game(&plate(4.0), "@p......DX", "")));
    assert!(warnings(&plate(1.0), "@p......DX", "").contains("no way was found to finish the game"));

    let late = r#"'p': (on_enter: [Wait(3), Set("key"), Wait(2), Clear("key")]),"#;
    assert_sound(&Folder::with(game(late, "@p.DX", "")));
    let lever =
        r#"place: [(thing: "switch", x: 7.5, y: 0.5, on_use: [If(when: "key", then: [Finish("")])])],"#;
    assert_sound(&Folder::with(game(&plate(3.0), "@p......", lever)));
    let limit = r#"'S': (on_enter: [Wait(5), Go(to: "it.ron")]),"#;
    let timed_level =
        game(limit, "S...@X", "").replace(r#"start: (spot: "start")"#, "start: (x: 0.5, y: 0.5)");
    assert_sound(&Folder::with(timed_level));
}

#[test]
fn a_timer_runs_on_through_other_timers_and_into_another_level() {
    let plate = |letter: char, flag: &str| {
        format!(r#"'{letter}': (on_enter: [Set("{flag}"), Wait(6), Clear("{flag}")]),"#)
    };
    let plates = [plate('p', "key"), plate('q', "b"), plate('r', "c")].concat();
    let legend = format!(r#"{plates} 'E': (door: "door", yaw: 90, when: ["key", "b", "c"]),"#);
    assert_sound(&Folder::with(game(&legend, "@pqr..EX", "")));

    let go = |file: &str| format!(r#"'g': (on_enter: [Go(to: "{file}")]),"#);
    let folder = Folder::with(game(&(plate('p', "key") + &go("hall.ron")), "p@g", ""));
    assert_sound(folder.write("hall.ron", game(&go("it.ron"), "@.DX g###", "")));
}

#[test]
fn a_timed_door_need_only_be_unlocked_until_it_starts_to_open() {
    let plate = r#"'p': (on_enter: [Set("key"), Wait(3), Clear("key")]),"#;
    assert_sound(&Folder::with(game(plate, "@p.......DX", "")));
}

#[test]
fn a_race_to_the_ending_can_pass_a_door_that_was_unlocked_earlier() {
    let legend =
        r#"'p': (on_enter: [Set("b"), Wait(4), Clear("b")]), 'B': (door: "door", yaw: 90, when: "b"),"#;
    assert_sound(&Folder::with(game(legend, "@kp.B.DX", "")));
}

#[test]
fn a_jump_up_can_cut_a_corner() {
    let pit = "'o': (floor_height: -0.9), 's': (floor_height: -0.45),";
    assert_sound(&Folder::with(game(pit, "X@o ##s", "")));
}

#[test]
fn someone_who_fills_a_corridor_is_passed_only_where_there_is_room() {
    let spots = r#"'a': (spot: "a"), 'b': (spot: "b"),"#;
    let with_cook = |map: &str, fields: &str| {
        Folder::with(game(spots, map, &format!(r#"place: [(thing: "cook", {fields})],"#)))
    };
    for fields in [r#"route: ["b", "a"]"#, r#"route: ["b"]"#, r#"route: ["a", "b"], speed: 0"#] {
        assert!(warnings_in(&with_cook("@.a...b.X", fields)).contains("no way was found"), "{fields}");
    }
    assert_sound(&with_cook("XD@.a..k.b", r#"route: ["a", "b"]"#));
    assert_sound(&with_cook("@.a...b.X ####.####", r#"route: ["b", "a"]"#));
    assert_sound(&with_cook("k@.a...b.X", r#"route: ["b", "a"], unless: "key""#));
}

#[test]
fn a_trigger_in_the_way_cannot_be_skipped_but_one_beside_it_can() {
    let thief = r#"'t': (on_enter: [Clear("key")]),"#;
    assert!(warnings(thief, "k@t....DX", "").contains("no way was found to finish the game"));
    assert_sound(&Folder::with(game(thief, "k@t.DX ....##", "")));
}

#[test]
fn a_bridge_that_a_flag_puts_there_is_crossed() {
    let legend =
        r#"'~': (water: true, floor_height: -0.25), 'b': (like: '~', thing: "bridge", when: "key"),"#;
    let with_bridge = |map: &str| {
        let folder =
            Folder::with(game(legend, map, r#"things: {"bridge": (model: "bridge.ron", solid: true)},"#));
        folder.write("bridge.ron", cuboid('4', [16, 16, 4]));
        folder
    };
    assert_sound(&with_bridge("k@bbX"));
    assert!(warnings_in(&with_bridge("@bbkX")).contains("cannot be finished"));
}

#[test]
fn crawlways_steps_and_people_in_the_way_are_got_past() {
    let legend = "'c': (ceiling_height: 0.4), 'o': (floor_height: 0.5), 'p': (floor_height: 1), 'a': (spot: \"a\"), 'b': (spot: \"b\"),";
    assert_sound(&Folder::with(game(
        legend,
        "@c.opoa..b.X ######.....#",
        r#"place: [(thing: "cook", route: ["b", "a"])],"#,
    )));
}

#[test]
fn a_game_that_needs_the_way_back_to_the_entrance_is_warned_of_and_solved() {
    let folder = Folder::with(game(r#"'o': (floor_height: -1, on_enter: [Set("key")]),"#, "o@DX", ""));
    assert!(warnings_in(&folder).contains("but by going back to the entrance"));
    solved(&folder, "it.ron");
    assert!(folder.read("route.ron").contains("ToEntrance"));
}
