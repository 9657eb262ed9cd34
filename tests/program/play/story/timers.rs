//! What starts actions without the use key: timers, arriving, touching, and each storey of a cell. And glides.

use super::{folder, post_that_does};
use crate::support::assert_near;

#[test]
fn a_timer_goes_off_when_its_condition_has_held_for_long_enough() {
    let folder =
        post_that_does(r#"Toggle("on")"#, r#"timers: [(when: "on", after: 1, then: [Set("rung")])],"#);
    let has_rung = |steps| folder.walk(steps).flags.contains(&"rung".into());
    assert_eq!(
        ["100", "1 Use; 60", "1 Use; 61", "1 Use; 50; 1 Use; 1; 1 Use; 50"].map(has_rung),
        [false, false, true, false]
    );
}

#[test]
fn a_timer_repeats_and_keeps_its_count_through_a_save_and_arriving_runs_once() {
    let rest = r#"counters: {"n": (), "visits": ()}, timers: [(every: 1, then: [Add(to: "n")])], on_arrive: [Add(to: "visits")],"#;
    let folder = post_that_does(r#"Go(to: "it.ron")"#, rest);
    let counts = |outcome: crate::support::Outcome| ["n", "visits"].map(|name| outcome.counters[name]);
    assert_eq!(counts(folder.walk("190")), [3, 1]);
    assert_eq!(counts(folder.resumed("100", "90")), [3, 1]);
    assert_eq!(counts(folder.walk("1 Use; 40")), [0, 2]);
}

#[test]
fn a_touch_runs_once_each_time_that_the_player_comes_up_against_a_thing() {
    let rest = r#"counters: {"n": ()}, place: [(thing: "post", x: 2.5, y: 0.5, on_touch: [Add(to: "n")])],"#;
    let folder = folder("", "....", rest);
    let touches = |steps| folder.walk(steps).counters["n"];
    assert_eq!(["30 Forward", "200 Forward", "90 Forward; 40 Back; 90 Forward"].map(touches), [0, 1, 2]);
    assert_eq!(folder.resumed("90 Forward", "30 Forward").counters["n"], 1);
}

#[test]
fn each_storey_of_a_cell_has_its_own_actions_and_go_chooses_one() {
    let legend = r#"'=': (blocks: [(bottom: 1, top: 1.25)], spot: "bridge"),
        'T': (like: '=', on_enter: [Set("under")], upstairs: [(z: 1.25, on_enter: [Set("over")])]),
        'G': (on_enter: [Go(to: "it.ron", spot: "bridge", z: 1.25, angle: 180)]),"#;
    let folder = folder(legend, ".T=G", "");
    assert_eq!(folder.walk("40 Forward").flags, ["under"]);
    let upstairs = folder.walk("82 Forward; 30; 25 Forward");
    assert_eq!((upstairs.z, upstairs.flags), (1.25, vec!["over".into(), "under".into()]));
}

#[test]
fn a_glide_shows_another_view_without_the_hud_and_holds_the_player_until_it_is_back() {
    let rest = r#"goals: [(text: "Look", x: 9, y: 0.5)], counters: {"n": (hud: "N")},"#;
    let folder = post_that_does(r#"Glide(x: 3.5, y: 0.5, z: 0.5, angle: 180, over: 1), Wait(2)"#, rest);
    let (away, picture) = folder.replay_file("it.ron", "1 Use; 90 Back TurnLeft", "");
    assert_eq!((away.x, away.angle), (0.5, 0.0));
    let bare = post_that_does("", "").render("--at 3.5,0.5 --angle 180");
    assert_eq!(picture, bare);
    assert_near(folder.walk("1 Use; 280; 8 Back").x, 0.375);
    assert_near(folder.resumed("1 Use; 30", "8 Back").x, 0.375);
}
