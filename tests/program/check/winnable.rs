//! Each warning that `check` gives about a story.

use insta::assert_snapshot;

use super::games::{game, warnings, warnings_in};
use crate::support::{Folder, checkout, cuboid};

#[test]
fn the_shipped_levels_and_starters_give_no_warning() {
    for folder in ["levels", "assets/starters"] {
        for entry in checkout().join(folder).read_dir().unwrap() {
            let output = Folder::new().command("check").arg(entry.unwrap().path()).output().unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        }
    }
}

#[test]
fn an_open_edge_a_level_with_no_goal_and_a_game_that_can_be_finished_are_no_fault() {
    for map in ["@..", "@.#..", "k@DX"] {
        assert_eq!(warnings("", map, ""), "", "{map}");
    }
}

#[test]
fn heights_gaps_crawlways_water_and_fences_decide_what_can_be_reached() {
    let can_finish = |legend: &str, map: &str| {
        let said = warnings(legend, map, "");
        assert!(!said.contains("no way was found"), "{legend} leaves no doubt: {said}");
        !said.contains("cannot be finished")
    };
    let cases = [
        ("'o': (floor_height: 0.5)", "@oX", true),
        ("'o': (floor_height: 0.6)", "@oX", false),
        ("'o': (ceiling_height: 0.4)", "@oX", true),
        ("'o': (ceiling_height: 0.3)", "@oX", false),
        ("'o': (water: true)", "@oX", false),
        (r#"'o': (fence: "gate", yaw: 90)"#, "@oX", false),
        ("'o': (floor_height: -3)", "@ooX", true),
        ("'o': (floor_height: -3)", "@oooo.X", false),
        ("'o': (floor_height: 0.4), 'p': (floor_height: 0.8)", "@opX", true),
    ];
    for (legend, map, wanted) in cases {
        assert_eq!(can_finish(&format!("{legend},"), map), wanted, "{legend}");
    }
}

#[test]
fn a_prop_can_be_a_step_and_can_bar_the_way_until_a_flag_takes_it_away() {
    let with_box = |height, legend: &str, map: &str| {
        let folder = Folder::with(game(legend, map, r#"things: {"box": (model: "box.ron", solid: true)},"#));
        warnings_in(folder.write("box.ron", cuboid('4', [16, 16, height])))
    };
    assert_eq!(
        with_box(
            6,
            r#"'b': (thing: "box"), 'h': (floor_height: 0.8), 'E': (like: 'h', on_enter: [Finish("Up")]),"#,
            "@bhE"
        ),
        ""
    );
    assert_eq!(with_box(16, r#"'b': (thing: "box", unless: "key"),"#, "k@bX"), "");
    assert!(with_box(16, r#"'b': (thing: "box", unless: "key"),"#, "@bkX").contains("cannot be finished"));
}

#[test]
fn a_key_behind_its_own_door() {
    assert_snapshot!(Folder::with(game("", "@.DkX", "")).exit_with(0, "check it.ron"));
}

#[test]
fn a_flag_that_nothing_sets() {
    assert_snapshot!(warnings(r#"'s': (on_enter: [Set("Key")]),"#, "s@D.", ""));
    let arriving = game("", "@DX", "").replace(r#"(spot: "start"), "#, r#"(spot: "start", flags: "key"),"#);
    assert_eq!(warnings_in(&Folder::with(arriving)), "");
}

#[test]
fn a_goal_that_cannot_be_reached_or_done() {
    let goals = r#"goals: [(text: "Key", unless: "key"), (text: "There", x: 5.5, y: 0.5)],"#;
    assert_snapshot!(warnings("", "@.#k..", goals));
}

#[test]
fn a_drop_with_no_way_out() {
    let pit = "'o': (floor_height: -1), 's': (floor_height: -0.5),";
    assert_snapshot!(warnings(pit, "X@o", ""));
    assert!(warnings(pit, "@o", "").contains("no way out"), "in a level with no ending too");
    assert_eq!(warnings(pit, "X@so", ""), "");
    assert_eq!(
        warnings(&format!(r#"{pit} 'E': (like: 'o', on_enter: [Finish("Down")]),"#), "@oE", ""),
        "",
        "it is the way on"
    );
}

#[test]
fn a_key_that_can_be_used_up_in_the_wrong_place() {
    let legend = r#"'g': (on_enter: [If(unless: "given", then: [Set("given"), Set("key")])]), 'w': (on_enter: [Clear("key")]),"#;
    assert_snapshot!(warnings(legend, "wg@DX", ""));
}

#[test]
fn the_proof_follows_links_and_carries_the_flags() {
    let folder = Folder::with(game(r#"'g': (on_enter: [Go(to: "cellar.ron")]),"#, "g@DX", ""));
    folder.write("cellar.ron", game(r#"'g': (on_enter: [Go(to: "it.ron")]),"#, "g@k", ""));
    assert_eq!(warnings_in(&folder), "");
    folder.write("cellar.ron", game("", "@k", ""));
    assert_snapshot!(warnings_in(&folder));
}

#[test]
fn a_game_with_too_many_states_is_given_up_on() {
    // Each switch turns two flags over, so they can never all be set: there is an odd number of them.
    let flags: Vec<_> = ('a'..='q').map(String::from).collect();
    let switches = flags.windows(2).enumerate().map(|(x, pair)| {
        format!(
            r#"(thing: "switch", x: {x}.5, y: 0.5, on_use: [Toggle({:?}), Toggle({:?})]),"#,
            pair[0], pair[1]
        )
    });
    let door = format!(r#"'E': (door: "door", yaw: 90, when: {flags:?}),"#);
    assert_snapshot!(warnings(
        &door,
        "@................EX",
        &format!("place: [{}],", switches.collect::<String>())
    ));
}
