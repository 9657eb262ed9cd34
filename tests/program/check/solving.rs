//! The `solve` command: where it can start from, and what it writes or refuses to.

use super::games::{game, solved};
use crate::support::{Folder, cuboid, script};

#[test]
fn the_shipped_game_is_played_to_its_end() {
    let end = solved(&Folder::new(), "streets");
    assert!(end.file.ends_with("gull_rock.ron") && end.flags.contains(&"lighthouse".into()), "{end:?}");
}

#[test]
fn it_starts_where_the_view_says_with_the_flags_that_it_gives() {
    let folder = Folder::with(game("", "k#@.DX", ""));
    assert!(folder.exit_with(1, "solve it.ron -o route.ron").contains("cannot be finished"));
    assert!(!folder.path("route.ron").exists());
    solved(&folder, "it.ron --flags key --angle 200 --pitch 30 --eye 0.3");
    solved(&folder, "it.ron --at 4.9,0.1,0.4");
}

#[test]
fn it_carries_on_from_a_saved_game() {
    let folder = Folder::with(game(r#"'t': (on_enter: [Toggle("key")]),"#, "@t.DX", ""));
    folder.write("walk.ron", script("30 Forward"));
    assert_eq!(folder.outcome("it.ron walk.ron --save half.ron").flags, ["key"]);
    solved(&folder, "half.ron");
}

#[test]
fn it_sits_out_a_wait_that_was_saved() {
    let plate = r#"'p': (on_enter: [If(unless: "used", then: [Set("used"), Wait(20), Set("key")])]),"#;
    let folder = Folder::with(game(plate, "@p.DX", ""));
    folder.write("walk.ron", script("30 Forward"));
    assert_eq!(folder.outcome("it.ron walk.ron --save half.ron").flags, ["used"]);
    solved(&folder, "half.ron");
}

#[test]
fn it_reads_through_lines_and_comes_back_from_a_model() {
    let legend =
        r#"'s': (on_enter: [Say("One"), Say("Two")]), 'm': (on_enter: [Go(to: "model.ron"), Set("key")]),"#;
    let folder = Folder::with(game(legend, "@sm.DX", ""));
    solved(folder.write("model.ron", cuboid('4', [2, 2, 2])), "it.ron");
}

#[test]
fn it_takes_another_route_when_the_game_does_not_allow_the_first() {
    // The search takes it that what walks from one place to another gets out of the way, but this stops in it.
    let rest = r#"things: {"box": (model: "box.ron", solid: true)}, place: [(thing: "box", x: 2.5, y: 0.5, route: ["b"], speed: 10)],"#;
    let with_box = |map: &str| {
        let folder = Folder::with(game(r#"'b': (spot: "b"),"#, map, rest));
        folder.write("box.ron", cuboid('4', [16, 16, 16]));
        folder
    };
    solved(&with_box("@b.X .##. ...."), "it.ron");
    assert!(with_box("@..b.X").exit_with(1, "solve it.ron -o route.ron").contains("stuck in `"));
}

#[test]
fn it_needs_an_ending_and_replaces_a_file_only_when_forced() {
    assert!(Folder::new().exit_with(1, "solve tv -o route.ron").contains("no `Finish`"));
    let folder = Folder::with(game("", "@X", ""));
    folder.write("route.ron", "mine");
    assert!(folder.exit_with(1, "solve it.ron -o route.ron").contains("--force"));
    assert!(folder.exit_with(1, "solve it.ron -o it.ron --force").contains("being read"));
    assert_eq!(folder.read("route.ron"), "mine");
}
