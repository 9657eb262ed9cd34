//! Lifts, rafts, companions and things that turn.

use crate::support::{Folder, assert_near, cuboid, level};

/// The player starts on a slab one cell square and a quarter high, which the use key tells to move.
fn on_a_slab(legend: &str, map: &str, placing: &str) -> Folder {
    let rest = format!(
        r#"things: {{"slab": (model: "slab.ron", solid: true, on_use: [Toggle("go")])}},
        place: [(thing: "slab", x: 1.5, y: 0.5, z: 0, {placing})], start: (x: 1.5, y: 0.5, z: 0.25),"#
    );
    let folder = Folder::with(level(legend, map, &rest));
    folder.write("slab.ron", cuboid('c', [16, 16, 4]));
    folder
}

#[test]
fn a_lift_carries_the_player_up_and_down_and_a_save_keeps_it_half_way() {
    let folder = on_a_slab("", "...", r#"moves: [(when: "go", z: 2)]"#);
    assert_near(folder.walk("1 Use; 60").z, 1.25);
    assert_near(folder.walk("1 Use; 200").z, 2.25);
    assert_near(folder.walk("1 Use; 200; 1 Use; 60").z, 1.25);
    assert_near(folder.resumed("1 Use; 60", "30").z, 1.75);
}

#[test]
fn a_lift_waits_rather_than_crush_its_rider_or_someone_under_it() {
    let roofed = on_a_slab("'r': (ceiling_height: 1.5)", "rrr", r#"moves: [(when: "go", z: 2)]"#);
    assert!((0.85..=0.901).contains(&roofed.walk("1 Use; 200").z));
    let under = on_a_slab("", "...", r#"moves: [(when: "go", z: 0.8)]"#);
    let end = under.replay_file("it.ron", "1 Use; 200; 1 Forward", "--flags go --at 1.5,0.5,0").0;
    assert_eq!((end.z, end.flags.len()), (0.0, 0));
    assert_near(end.x, 1.53125);
}

#[test]
fn a_raft_on_a_route_carries_the_player_even_through_a_jump_and_a_wall_scrapes_them_off() {
    let legend =
        "'~': (water: true), 'b': (water: true, spot: \"b\"), 'l': (ceiling_height: 0.5), 'e': (spot: \"b\")";
    let raft = on_a_slab(legend, ".~~~~b", r#"route: ["b"], yaw: 90"#);
    assert_near(raft.walk("120").x, 3.5);
    assert_near(raft.walk("30; 1 Jump; 89").x, 3.5);
    assert_near(raft.resumed("60", "60").x, 3.5);
    assert!(on_a_slab(legend, "...l.e", r#"route: ["b"], yaw: 90"#).walk("300").x < 2.81);
}

#[test]
fn a_thing_turns_by_its_counter_and_starts_where_its_flags_put_it() {
    let rest = r#"counters: {"n": (most: 3, wraps: true)}, things: {"fin": (model: "fin.ron", on_use: [Add(to: "n")])},
        place: [(thing: "fin", x: 1.5, y: 0.5, moves: [(turn: 90, per: "n")])], start: (x: 0.3, y: 0.5),"#;
    let folder = Folder::with(level("", "...", rest));
    folder.write("fin.ron", cuboid('c', [12, 1, 8]));
    let width = |steps, view: &str| folder.picture_after(steps, &format!("--plain {view}")).count('c');
    let (edge_on, turning, turned) = (width("0", ""), width("1 Use; 20", ""), width("1 Use; 70", ""));
    assert!(edge_on < turning && turning < turned, "{edge_on} {turning} {turned}");
    assert_eq!(width("0", "--counters n=1"), turned);
}

#[test]
fn a_companion_follows_round_a_corner_and_is_never_in_the_way() {
    let rest = r#"things: {"dog": (model: "dog.ron", solid: true, on_use: [Set("friend"), Say("Woof")])},
        place: [(thing: "dog", x: 0.5, y: 0.5, moves: [(when: "friend", follow: true)])], start: (x: 1.5, y: 0.5, flags: "friend"),"#;
    let folder = Folder::with(level("", ".... ###. ###. ###. ###.", rest));
    folder.write("dog.ron", cuboid('c', [4, 4, 6]));
    let there = "64 Forward; 45 TurnRight; 120 Forward; 90 TurnRight; 60";
    assert_eq!(folder.walk(&format!("{there}; 1 Use")).saying.unwrap(), "Woof");
    assert_eq!(folder.resumed(there, "1 Use").saying.unwrap(), "Woof");
    assert!(folder.walk(&format!("{there}; 100 Forward")).y < 1.5);
    let switch = r#"place: [(thing: "switch", x: 3.7, y: 3, on_use: [Say("Click")]), "#;
    folder.write("it.ron", folder.read("it.ron").replace("place: [", switch));
    assert_eq!(folder.walk(&format!("{there}; 1 Use")).saying.unwrap(), "Click");
}
