//! The goal's banner, its hints and its pointer, notices, and the names on the map.

use super::{folder, post_that_does};

const GOAL: &str = r#"goals: [(text: "Escape", hints: [(text: "Look up"), (text: "Never", when: "no"), (text: "Go east", x: 9, y: 0.5)])],"#;

#[test]
fn the_goal_shows_briefly_and_on_request_and_then_come_its_hints() {
    let folder = post_that_does("", GOAL);
    let banner = |presses: usize| folder.walk(&format!("300{}", "; 1 Hint; 5".repeat(presses))).banner;
    assert_eq!(
        [0, 1, 2, 3, 4].map(|presses| banner(presses).unwrap_or_default()),
        ["", "Escape", "Look up", "Go east", "Escape"]
    );
    let has_pointer = |steps| folder.picture_after(steps, "").across(3).contains('a');
    assert_eq!(["40; 1 Hint; 20", "40; 1 Hint; 1; 1 Hint; 20"].map(has_pointer), [false, true]);
}

#[test]
fn a_player_who_is_stuck_is_given_each_hint_once() {
    let folder = post_that_does("", GOAL);
    let banners =
        ["4400", "4510", "8990", "13460"].map(|ticks| folder.walk(ticks).banner.unwrap_or_default());
    assert_eq!(banners, ["", "Look up", "Go east", ""]);
    let getting_on = post_that_does(r#"Set("step")"#, GOAL);
    assert_eq!(
        ["1000; 1 Use; 3510", "1000; 1 Use; 4510"].map(|steps| getting_on.walk(steps).banner),
        [None, Some("Look up".into())]
    );
}

#[test]
fn the_pointer_leads_to_the_door_and_to_the_stairs_rather_than_straight_at_the_goal() {
    let pointer = |legend, map, z| {
        let folder = folder(legend, map, &format!(r#"goals: [(text: "There", x: 3.5, y: 0.5, {z})],"#));
        folder.picture_after("40", "").area(0..128, 3..4).find('a')
    };
    assert_eq!(pointer("", ".... .... ....", ""), Some(62));
    assert!(pointer(r#"'D': (door: "6")"#, "..#. ..#. ..D.", "") > Some(110));
    let facing_away = folder("", "....", r#"goals: [(text: "There", x: 3.5, y: 0.5)],"#);
    assert!(facing_away.picture_after("40", "--angle 170").says("behind", 'a'));
    let stairs = "'1': (floor_height: 0.25), '2': (floor_height: 0.5), '3': (floor_height: 0.75), '=': (blocks: [(bottom: 0.9, top: 1)])";
    assert_eq!(pointer(stairs, "...= ...= .123", "z: 0"), Some(62));
    assert!(pointer(stairs, "...= ...= .123", "z: 1") > Some(110));
}

#[test]
fn notices_show_one_at_a_time_and_the_goal_waits_for_them() {
    let folder =
        post_that_does("", r#"on_arrive: [Notice("One"), Notice("Two")], goals: [(text: "Three")],"#);
    let shown = |ticks| {
        let picture = folder.picture_after(ticks, "");
        [("One", 'q'), ("Two", 'q'), ("Three", 'n')].map(|(text, colour)| picture.says(text, colour))
    };
    assert_eq!(
        ["50", "150", "260"].map(shown),
        [[true, false, false], [false, true, false], [false, false, true]]
    );
}

#[test]
fn the_map_names_places_and_dims_those_not_yet_seen() {
    let labels = r#"labels: [(text: "Home", x: 3, y: 0.5), (text: "Far", x: 22, y: 0.5)],"#;
    let map = folder("", "......#.................", labels).picture_after("5; 1 Map", "");
    assert!(map.says("Far", 'd') && map.count('f') > 10);
}
