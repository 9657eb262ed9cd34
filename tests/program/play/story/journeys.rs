//! Going from file to file, finishing, and saving along the way.

use super::{corridor, folder, post_that_does};
use crate::support::{Folder, assert_near, script};

/// `it.ron` leads east to `sub/next.ron`, which ends the game for a player who brings the flag `a`.
fn two_levels() -> Folder {
    let way_on = r#"'g': (on_enter: [Set("a"), Go(to: "sub/next.ron", spot: "in", angle: 180)])"#;
    let folder = folder(way_on, ".g", "");
    let legend = r#"'i': (spot: "in"), 'e': (on_enter: [If(when: "a", then: [Finish("Home.")])])"#;
    folder.write("sub/next.ron", corridor(legend, ".e..i", "").replace("post.ron", "../post.ron"));
    folder
}

#[test]
fn a_link_leads_to_a_spot_in_another_level_and_keeps_the_flags() {
    let folder = two_levels();
    let arrived = folder.walk("17 Forward; 30");
    assert!(arrived.file.ends_with("next.ron"));
    assert_eq!((arrived.x, arrived.angle, arrived.ticks, arrived.finished), (4.5, 180.0, 47, false));
    let ended = folder.walk("200 Forward");
    assert_eq!((ended.finished, ended.saying.as_deref()), (true, Some("Home.")));
    assert_eq!(folder.walk("80 Forward; 1 ToEntrance").x, 4.5);
}

#[test]
fn check_follows_links_and_a_replay_fails_at_a_bad_one_and_never_writes_over_it() {
    let folder = two_levels();
    let next = folder.read("sub/next.ron");
    folder.write("script.ron", script("60 Forward"));
    assert!(
        folder.exit_with(1, "replay it.ron script.ron --save sub/next.ron --force").contains("being read")
    );

    folder.write("sub/next.ron", next.replace(r#"spot: "in""#, r#"spot: "inn""#));
    assert!(
        folder
            .exit_with(1, "check it.ron")
            .contains("no spot `in` in the file that this goes to; did you mean `inn`?")
    );
    folder.write("sub/next.ron", next.replace("x: 0.5", "x: NaN"));
    for command in ["check it.ron", "replay it.ron script.ron"] {
        assert!(folder.exit_with(1, command).contains("next.ron:"), "{command}");
    }
}

#[test]
fn two_stairs_that_lead_to_each_other_wait_to_be_stepped_on_again() {
    let floor = |other: &str| {
        format!(r#"'s': (spot: "stairs", on_enter: [Toggle("up"), Go(to: "{other}", spot: "stairs")])"#)
    };
    let folder = folder(&floor("loft.ron"), ".s", "");
    folder.write("loft.ron", corridor(&floor("it.ron"), ".s", ""));
    for ticks in [40, 70, 100] {
        assert_eq!(folder.walk(&format!("17 Forward; {ticks}")).flags, ["up"]);
    }
    assert_eq!(folder.walk("17 Forward; 30; 30 Back; 1 ToEntrance; 60").flags, ["up"]);
}

#[test]
fn a_visit_to_a_model_comes_back_to_the_same_place() {
    let folder = post_that_does(r#"Set("a"), Go(to: "tv")"#, "");
    assert!(folder.walk("8 Forward; 1 Use; 30").file.ends_with("tv.ron"));
    let back = folder.walk("8 Forward; 1 Use; 30; 1 Leave; 4 Forward");
    assert_eq!((back.file.ends_with("it.ron"), back.x, back.flags), (true, 0.875, vec!["a".into()]));
}

#[test]
fn the_way_back_outlasts_a_second_model() {
    let folder = post_that_does(r#"Go(to: "post.ron"), Go(to: "tv")"#, "");
    assert!(folder.walk("1 Use; 30; 1 Land; 40").file.ends_with("tv.ron"));
    assert!(folder.walk("1 Use; 30; 1 Land; 40; 1 Leave").file.ends_with("it.ron"));
}

#[test]
fn a_game_saved_in_a_crawlway_resumes_there() {
    let folder = folder(r#"'c': (ceiling_height: 0.4)"#, ".ccc", "");
    folder
        .write("script.ron", script("128 Forward Crouch"))
        .succeed("replay it.ron script.ron --save save.ron");
    assert_near(folder.replay_file("save.ron", "16 Forward", "").0.x, 2.75);
}

#[test]
fn a_save_holds_the_level_the_place_the_entrance_the_flags_and_the_map() {
    let folder = two_levels();
    folder.write("script.ron", script("60 Forward; 30")).succeed("replay it.ron script.ron --save save.ron");
    assert!(folder.exit_with(1, "replay it.ron script.ron --save save.ron").contains("--force"));
    folder.succeed("check save.ron");
    let (unbroken, map) = folder.replay_file("it.ron", "60 Forward; 30; 1 Map", "");
    let (resumed, resumed_map) = folder.replay_file("save.ron", "1 Map", "");
    assert_eq!(
        (resumed.x, resumed.angle, resumed.flags, resumed_map),
        (unbroken.x, 180.0, unbroken.flags, map)
    );
    assert_eq!(folder.read("save.ron").matches("map: [").count(), 2);
    assert_eq!(folder.replay_file("save.ron", "1 ToEntrance", "").0.x, 4.5);

    // An edit has put a wall where the player stood.
    folder.write("sub/next.ron", folder.read("sub/next.ron").replace(".e..i", ".e.#i"));
    assert_near(folder.replay_file("save.ron", "1", "").0.x, 4.2);
}

#[test]
fn a_save_made_halfway_through_a_list_is_from_before_it_began() {
    let folder = post_that_does(r#"Clear("fuse"), Say("Click."), Set("power")"#, "");
    folder
        .write("script.ron", script("1; 1 Use; 20"))
        .succeed("replay it.ron script.ron --flags fuse --save save.ron");
    assert_eq!(folder.replay_file("save.ron", "1", "").0.flags, ["fuse"]);
}

#[test]
fn a_game_resumed_on_a_cell_does_not_enter_it_again() {
    let folder = folder(r#"'t': (on_enter: [Toggle("a")])"#, "t.", "");
    folder.write("script.ron", script("5")).succeed("replay it.ron script.ron --save save.ron");
    assert_eq!(folder.replay_file("save.ron", "5", "").0.flags, ["a"]);
}

#[test]
fn a_game_is_saved_during_a_long_wait_and_the_rest_of_the_list_runs_after_resuming() {
    let rest =
        r#"Toggle("late"), If(when: "far", unless: "near", then: [Clear("rung"), Say("Now"), Go(to: "tv")])"#;
    let legend = format!(
        r#"'b': (on_enter: [Set("rung"), Wait(10), Play("door"), {rest}]), 'f': (on_enter: [Set("far")])"#
    );
    let folder = folder(&legend, ".b.f", "");
    let before = folder.replay_file("it.ron", "120 Forward", "--save save.ron").0;
    let resumed = |steps| folder.replay_file("save.ron", steps, "").0;
    assert_eq!((resumed("0").x, resumed("0").flags), (before.x, vec!["far".into(), "rung".into()]));
    assert_eq!(resumed("480").flags, ["far", "rung"], "the wait is not cut short");
    let after = resumed("510");
    assert_eq!((after.flags, after.saying), (vec!["far".into(), "late".into()], Some("Now".into())));
    assert!(resumed("510; 1 Use; 30").file.ends_with("tv.ron"));
}

#[test]
fn a_television_that_a_level_leads_to_cannot_be_landed_on() {
    let folder = post_that_does(r#"Go(to: "tv")"#, "");
    assert_eq!(folder.picture_after("1 Use; 30; 1 Land; 40", ""), folder.picture_after("1 Use; 71", ""));
}

#[test]
fn a_save_that_has_yet_to_go_to_a_missing_level_is_refused_until_that_is_back() {
    let folder = post_that_does(r#"Wait(1), If(unless: "a", then: [Go(to: "loft.ron")])"#, "");
    folder.write("loft.ron", corridor("", "..", "")).replay_file("it.ron", "1 Use; 9", "--save save.ron");
    std::fs::remove_file(folder.path("loft.ron")).unwrap();
    assert!(folder.exit_with(1, "check save.ron").contains("loft.ron`: there is no such file"));
    folder.write("loft.ron", corridor("", "..", ""));
    assert!(folder.replay_file("save.ron", "99", "").0.file.ends_with("loft.ron"));
}
