//! Random walks beside barriers of every kind, none of which may be crossed.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::barriers::WATER;
use crate::support::{Folder, cuboid, level, property_config};

proptest! {
    #![proptest_config(property_config())]

    /// A barrier runs down the middle of a yard, and everything beyond it finishes the game.
    #[test]
    fn spinning_solids_push_nobody_across_a_barrier(
        barrier in prop::collection::vec(select(&['#', 'D', 'D', 'F', '~'][..]), 3),
        spinners in prop::collection::vec((2.0..3.2, 0.5..2.5, 0.8..2.0, -200..200), 1..4),
        angle in 120..240,
        steps in prop::collection::vec((1..60, subsequence(&["Forward", "StrafeLeft", "Run", "Crouch"][..], 0..4)), 24),
    ) {
        let legend = format!(
            r#"{WATER}, 'D': (door: "9", yaw: 90, when: "key"), 'F': (fence: "9", yaw: 90), 'X': (on_enter: [Finish("End")])"#
        );
        let map: Vec<_> = barrier.iter().map(|cell| format!("X{cell}...")).collect();
        // They hang at chest height, so that none is a bridge or a step.
        let (things, places): (String, String) = spinners.iter().enumerate().map(|(name, (x, y, scale, spin))| (
            format!(r#""{name}": (model: "bar.ron", solid: true, scale: {scale}, spin: {spin}),"#),
            format!(r#"(thing: "{name}", x: {x}, y: {y}, z: 0.3),"#),
        )).collect();
        let rest = format!("things: {{{things}}}, place: [{places}], start: (x: 2.3, y: 1.5, angle: {angle}),");
        let folder = Folder::with(level(&legend, &map.join(" "), &rest));
        folder.write("bar.ron", cuboid('c', [24, 8, 4]));
        let steps: Vec<_> = steps.iter().map(|(ticks, buttons)| format!("{ticks} {}", buttons.join(" "))).collect();
        let end = folder.walk(&steps.join(";"));
        prop_assert!(!end.finished && end.x > 1.5, "{end:?}");
    }

    /// The barrier runs from corner to corner, so each of its cells meets the next at a point.
    #[test]
    fn no_walk_crosses_a_diagonal_barrier_or_uses_what_is_behind_its_walls(
        barrier in prop::collection::vec(select(&['#', '#', 'D', 'F', '~', '~'][..]), 4),
        start in select(&["x: 1.5, y: 1.5", "x: 2.5, y: 0.5", "x: 1.7, y: 1.3"][..]),
        angle in prop_oneof![Just(315), 280..350],
        steps in prop::collection::vec((1..60, subsequence(&["Forward", "Forward", "StrafeLeft", "StrafeRight", "Run", "Crouch", "Jump", "Use"][..], 1..5)), 24),
    ) {
        let legend = format!(
            r#"{WATER}, 'D': (door: "9", yaw: 45, when: "key"), 'F': (fence: "brick", yaw: 225), 'X': (on_enter: [Finish("End")])"#
        );
        let map: Vec<_> = barrier.iter().enumerate().map(|(y, cell)| format!("{}{cell}{}", ".".repeat(3 - y), "X".repeat(y))).collect();
        let rest = format!(
            r#"things: {{"switch": (on_use: [Set("used")])}}, place: [(thing: "switch", x: 2.05, y: 2.05)], start: ({start}, angle: {angle}),"#
        );
        let folder = Folder::with(level(&legend, &map.join(" "), &rest));
        let steps: Vec<_> = steps.iter().map(|(ticks, buttons)| format!("{ticks} {}", buttons.join(" "))).collect();
        let end = folder.walk(&steps.join(";"));
        prop_assert!(!end.finished, "{end:?}");
        prop_assert!(barrier[1..3] != ['#', '#'] || end.flags.is_empty(), "{end:?}");
    }
}
