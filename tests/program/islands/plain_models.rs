//! Landing on a model that has no level of its own, and a model as terrain.

use crate::support::{Folder, assert_near};

/// A stair that climbs northwards from a beach, a voxel at a time.
fn stair(sea: &str) -> String {
    let layer = |z: usize| {
        (0..16).map(|y| if y < 13 - z * 2 || z == 0 { "ffffffff" } else { "........" }).collect::<Vec<_>>()
    };
    format!("Model({sea} layers: {:?})", (0..5).map(layer).collect::<Vec<_>>())
}

#[test]
fn one_lands_climbs_a_voxel_a_step_is_stopped_by_the_sea_and_takes_off() {
    let folder = Folder::with(stair("sea: (),"));
    let landed = folder.walk("1 Land");
    assert_near(landed.z, 0.254);
    assert_near(folder.walk("1 Land; 100 Forward").z, 1.254);
    let waded = folder.walk("1 Land; 600 Back");
    assert!(waded.z < 0.01 && (waded.x - landed.x).hypot(waded.y - landed.y) < 2.5, "{waded:?}");
    assert_eq!(folder.picture_after("1 Land; 30 Forward; 1 Land", "--plain"), folder.render("--plain"));
}

#[test]
fn one_lands_in_front_of_a_model_that_has_no_sea() {
    let folder = Folder::with(stair(""));
    assert_eq!(folder.picture_after("1 Land", "--plain").at(64, 78), 'f');
    assert_near(folder.walk("1 Land; 160 Forward").z, 1.25);
}

#[test]
fn a_level_takes_a_seeded_island_or_a_model_as_its_terrain() {
    let start = |seed| Folder::with(format!(r#"Level(terrain: (model: "island", seed: {seed}))"#)).walk("1");
    assert_near(start(3).x, Folder::new().replay_file("classic", "1 Land", "--seed 3").0.x);
    assert_ne!(start(3), start(4));

    let map = format!("{:?}", ["....."; 6]);
    let folder = Folder::with(format!(
        r#"Level(terrain: (model: "stair.ron", x: 2, y: 2), legend: {{'.': ()}}, map: {map}, start: (x: 2, y: 0.5))"#
    ));
    assert_near(folder.write("stair.ron", stair("")).walk("1").z, 1.25);
}
