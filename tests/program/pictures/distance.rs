//! What is far away keeps its colour, and is calm.

use crate::support::{Folder, Picture, level, script};

#[test]
fn a_far_texture_keeps_its_hue_and_brightness() {
    for pair in ["4k", "6d", "7f", "cs", "3r", "5l", "8o", "70", "94"] {
        let texels: Vec<_> = (0..16).map(|row| pair.repeat(9)[row % 2..][..16].to_owned()).collect();
        let map = vec![format!("{}#", ".".repeat(24)); 9];
        let folder = Folder::with(format!(
            r#"Level(textures: {{"it": Rows({texels:?})}}, legend: {{'.': (), '#': (wall: "it", height: 4)}}, map: {map:?},
            start: (x: 0.5, y: 4.5), ambient: (colour: '7', strength: 1), fog: (distance: 256))"#
        ));
        let (near, far) =
            (folder.render("--at 23,4.5").mean(0..128, 10..90), folder.render("").mean(58..70, 56..62));
        // One flat colour can get no nearer to a mixture than half of the way between two of the palette's.
        assert!(
            near.iter().zip(far).all(|(near, far)| (near - far).abs() < 62.0),
            "{pair}: {near:?} {far:?}"
        );
    }
}

/// The share of an area's pixels that are unlike all four of their neighbours.
fn lone_share(picture: &Picture) -> f64 {
    let pixels = (48..80).flat_map(|column| (52..72).map(move |row| (column, row)));
    let is_lone = |&(column, row): &(usize, usize)| {
        let neighbours = [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)];
        neighbours.iter().all(|&(x, y)| picture.at(x, y) != picture.at(column, row))
    };
    pixels.filter(is_lone).count() as f64 / (32.0 * 20.0)
}

#[test]
fn the_far_end_of_the_high_street_has_few_lone_pixels() {
    let folder = Folder::new();
    folder.write("walk.ron", script("120 Forward Crouch"));
    folder.succeed("replay streets walk.ron --at 7.5,8 --angle 270 -o walk.gif");
    let frames = Picture::frames(&folder.path("walk.gif"));
    let mean = frames.iter().map(lone_share).sum::<f64>() / frames.len() as f64;
    assert!(mean < 0.08, "{mean}");
}

#[test]
fn a_signs_reflection_at_night_runs_together_into_streaks() {
    let bars = r#"Picture(rows: ["88888888", "00000000", "88888888", "00000000", "88888888", "00000000", "88888888", "00000000"], glow: "8")"#;
    let text =
        level(r#"'w': (wet: 1), 'S': (wall: "bars")"#, "wwwwS wwwwS wwwwS", "start: (x: 0.5, y: 1.5),");
    let picture =
        Folder::with(text.replace("textures: {", &format!(r#"textures: {{"bars": {bars}, "#))).render("");
    let gaps = |rows: std::ops::Range<usize>| {
        picture.area(64..65, rows).chars().filter(|colour| !"8o2".contains(*colour)).count()
    };
    assert!(gaps(54..74) >= 8 && gaps(78..94) == 0, "{picture:?}");
}
