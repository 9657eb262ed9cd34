//! Walls, shut doors, fences and water hold, even when something pushes the player or they meet at a corner.

use crate::support::{Folder, cuboid, level};

pub const WATER: &str = "'~': (water: true, floor_height: -0.25)";

#[test]
fn a_jump_at_the_carousel_ends_by_it_or_on_it() {
    let folder = Folder::new();
    let start = "--flags harbour_power --at 26.1,22.7 --plain";
    // The poles are 90 degrees apart, and the carousel takes 216 ticks to turn that far.
    for wait in (3..216).step_by(20) {
        for angle in [330, 350, 10] {
            let steps = format!("{wait}; 10 Forward; 1 Forward Jump; 70 Forward");
            let (end, _) = folder.replay_file("harbour", &steps, &format!("{start} --angle {angle}"));
            // That is as far as 81 ticks of walking go, and a little for being pushed.
            assert!((end.x - 26.1).hypot(end.y - 22.7) < 3.0 && end.z < 0.7, "{steps} at {angle}: {end:?}");
        }
    }
}

#[test]
fn a_turnstile_does_not_put_the_player_through_a_locked_door() {
    let folder = Folder::with(include_str!("../../faults/spin-door.ron"));
    folder.write("walk.ron", include_str!("../../faults/spin-door-walk.ron"));
    let end = folder.outcome("it.ron walk.ron --at 4.2,1.6 --angle 250");
    assert!(end.x > 3.5, "{end:?}");
}

/// A corridor with a barrier in its second cell, and a crate that appears on the player in the third.
fn appearing_crate(barrier: &str, map: &str) -> Folder {
    let rest = r#"things: {"crate": (model: "crate.ron", solid: true)},
        place: [(thing: "crate", x: 3, y: 0.5, when: "here")], start: (x: 2.25, y: 0.5),"#;
    let folder = Folder::with(level(&format!("'b': ({barrier})"), map, rest));
    folder.write("crate.ron", cuboid('c', [40, 16, 16]));
    folder
}

#[test]
fn a_thing_that_appears_on_the_player_pushes_them_out_on_their_own_side() {
    for barrier in
        [r#"wall: "8""#, r#"door: "9", yaw: 90, when: "key""#, r#"fence: "9", yaw: 90"#, "water: true"]
    {
        let walk = |map| appearing_crate(barrier, map).replay_file("it.ron", "1 Forward", "--flags here").0;
        let end = walk(".b....");
        assert!((4.44..4.55).contains(&end.x), "{barrier}: {end:?}");
        // With no room on their own side, they stay where they are.
        assert_eq!(walk(".b..").x, 2.25, "{barrier}");
    }
}

#[test]
fn a_player_in_the_water_climbs_out_on_their_own_side_of_a_fence() {
    let legend = format!(r#"{WATER}, 'f': (like: '~', fence: "9", yaw: 90)"#);
    let folder = Folder::with(level(&legend, ".f~~.", "start: (x: 4.5, y: 0.5),"));
    let (end, _) = folder.replay_file("it.ron", "1 Forward", "--at 1.9,0.5");
    assert!(end.x > 4.0, "{end:?}");
}

#[test]
fn a_diagonal_canal_is_not_crossed_where_its_cells_meet() {
    let folder = Folder::with(include_str!("../../faults/diagonal-water.ron"));
    let walks = [
        "240 Forward",
        "240 Forward Run",
        "240 Forward Crouch",
        "10 Forward Run; 1 Forward Jump; 99 Forward Run",
    ];
    // The last two angles slide along a shore into the corner.
    for angle in [315, 314, 300, 335] {
        for steps in walks {
            let (end, _) = folder.replay_file("it.ron", steps, &format!("--angle {angle}"));
            assert!(end.x < 3.02 && end.y < 3.02, "{steps} at {angle}: {end:?}");
        }
    }
}

#[test]
fn a_plank_crosses_a_diagonal_canal_and_a_headland_is_walked_to_its_tip() {
    let plank = r#"things: {"plank": (model: "plank.ron", solid: true)},
        place: [(thing: "plank", x: 1, y: 1, z: -0.05, yaw: 315)], start: (x: 0.5, y: 0.5, angle: 315),"#;
    let folder = Folder::with(level(WATER, ".~ ~.", plank));
    folder.write("plank.ron", cuboid('c', [16, 2, 1]));
    assert!(folder.walk("99 Forward").x > 1.7);
    let tip = Folder::with(level(WATER, ".~ ~~", "start: (x: 0.5, y: 0.5, angle: 315),")).walk("99 Forward");
    assert!(tip.x > 0.97 && tip.y > 0.97, "{tip:?}");
}

#[test]
fn a_player_whom_a_thing_drops_in_the_water_climbs_out_where_they_came_from() {
    let rest = r#"things: {"boom": (model: "boom.ron", solid: true, spin: 10)},
        place: [(thing: "boom", x: 3.5, y: 1.5, z: 0, yaw: -8)], start: (x: 3.5, y: 1.5, z: 0.0625, angle: 180),"#;
    let folder = Folder::with(level(WATER, ".~~.. .~~.. .~~..", rest));
    folder.write("boom.ron", cuboid('c', [56, 8, 1]));
    let fallen = folder.walk("54 Forward; 200");
    assert!(fallen.x < 1.9 && fallen.z < 0.0, "nearer the far bank: {fallen:?}");
    let end = folder.walk("54 Forward; 200; 1 Back");
    assert!(end.x > 3.0 && end.z >= 0.0, "{end:?}");
}
