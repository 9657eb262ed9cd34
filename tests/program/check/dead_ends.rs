//! Ways for a player to be shut in or out for good.

use insta::assert_snapshot;

use super::games::{assert_sound, fault, game, solved, warnings, warnings_in};
use crate::support::{Folder, checkout};

#[test]
fn a_door_that_is_still_open_and_the_far_side_of_a_lever_are_dead_ends() {
    for (level, cell) in [("slam-door", "(4, 1)"), ("two-sides", "(4, 1)")] {
        let folder = fault(level);
        folder.write(
            "walk.ron",
            std::fs::read(checkout().join(format!("tests/faults/{level}-walk.ron"))).unwrap(),
        );
        let end = folder.outcome("it.ron walk.ron --save end.ron");
        assert!(!end.finished && end.x < 4.5, "{end:?}");
        folder.exit_with(1, "solve end.ron -o route.ron");

        let said = warnings_in(&folder);
        assert!(
            said.contains(&format!("what happens in cell {cell} can leave the game impossible")),
            "{said}"
        );
        solved(&folder, "it.ron");
    }
}

#[test]
fn the_warning_says_how_the_player_is_locked_out() {
    let legend = r#"'S': (door: "door", yaw: 90, unless: "shut"), 't': (on_enter: [Set("shut")]),"#;
    let said = |map: &str| Folder::with(game(legend, map, "")).exit_with(0, "check it.ron");
    assert!(said("@St.X").contains("hurries on before a door shuts"));
    // The door has shut by the time that anyone can run back to it.
    assert_snapshot!(said("@S........t.X"));
}

#[test]
fn a_door_that_locks_behind_a_go_is_no_dead_end_as_the_entrance_has_moved() {
    let legend = r#"'g': (on_enter: [Set("shut"), Go(to: "it.ron", spot: "in")]), 'i': (spot: "in"), 'S': (door: "door", yaw: 90, unless: "shut"),"#;
    assert_sound(&Folder::with(game(legend, "@Sg#iX", "")));
}

#[test]
fn going_back_to_the_entrance_excuses_no_drop() {
    assert!(warnings("'o': (floor_height: -1),", "X@o", "").contains("a drop with no way out"));
}

#[test]
fn a_drop_is_a_dead_end_for_a_player_who_left_the_key_above() {
    let legend = r#"'h': (floor_height: 1), 'K': (like: 'h', on_enter: [Set("key")]), 'H': (like: 'h', spot: "start"),"#;
    assert!(warnings(legend, "KHh.DX", "").contains("a drop with no way out"));
    assert_sound(&Folder::with(game(legend, "HKh.DX", "")));
}

#[test]
fn a_timed_door_can_shut_the_player_in() {
    let plate = r#"'p': (on_enter: [Set("key"), Wait(4), Clear("key")]),"#;
    assert!(warnings(plate, "X@pD..", "").contains("cell (2, 0) can leave the game impossible"));
}
