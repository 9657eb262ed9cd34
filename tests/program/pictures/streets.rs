//! Blocks, floors and textures, in the plain picture.

use image::{Rgba, RgbaImage};

use crate::support::{Folder, level, rows};

const EAST: &str = "start: (x: 0.5, y: 0.5),";

#[test]
fn a_low_wall_shows_its_side_its_top_and_what_is_behind() {
    let low = r#"'l': (wall: "9", roof: "b", height: 0.25)"#;
    assert_eq!(Folder::with(level(low, "..l.#", EAST)).render("--plain").down(64), "08b90");
}

#[test]
fn a_wall_has_a_texture_for_each_storey_and_side() {
    let tower = r#"'T': (wall: ["9", "b"], height: 3, north: "c", south: ["e", "7", "6"])"#;
    let folder = Folder::with(level(tower, "T", "start: (x: 0.5, y: 0.5, z: 3),"));
    for (view, seen) in
        [("-4,0.5 --angle 0", "0b90"), ("0.5,-4 --angle 270", "0c0"), ("0.5,5 --angle 90", "067e0")]
    {
        assert_eq!(folder.render(&format!("--plain --at {view}")).down(64), seen, "{view}");
    }
}

#[test]
fn a_bridge_is_seen_from_under_and_from_over() {
    let legend = r#"'f': (floor: "6"), 'B': (like: 'f', blocks: [(bottom: 1, top: 1.25, wall: "9", ceiling: "c", roof: "b")])"#;
    let folder = Folder::with(level(legend, "ffBfffff", EAST));
    assert_eq!(folder.render("--plain").down(64), "09c06");
    assert_eq!(folder.render("--plain --eye 2").down(64), "06b96");
}

#[test]
fn a_room_has_a_floor_and_ceiling_that_meet_its_far_wall() {
    let room = r#"'r': (floor: "6", ceiling: "c")"#;
    let folder = Folder::with(level(room, &format!("{}#", "r".repeat(30)), EAST));
    assert_eq!(folder.render("--plain").down(64), "c86");
}

#[test]
fn looking_up_slides_the_picture_down() {
    let folder = Folder::with(level("", "....#", EAST));
    // At a focal length of 64, 14 degrees is 16 pixels.
    assert_eq!(
        folder.render("--plain --pitch 14").area(0..128, 16..128),
        folder.render("--plain").area(0..128, 0..112)
    );
}

#[test]
fn standing_on_a_cell_line_at_a_right_angle_gives_a_normal_picture() {
    let folder = Folder::with(level("", "###### #....# #....# #....# #....# ######", "start: (x: 3, y: 3),"));
    let pictures =
        [0, 90, 180, 270, -90, 450].map(|angle| folder.render(&format!("--plain --angle {angle}")));
    assert_eq!(pictures[0].area(0..128, 48..80), "8".repeat(128 * 32));
    assert_eq!(pictures[0].count('8'), 128 * 32);
    assert!(pictures.iter().all(|picture| *picture == pictures[0]));
}

#[test]
fn a_nose_on_a_wall_sees_only_the_wall() {
    assert_eq!(
        Folder::with(level("", "### #.# ###", "start: (x: 1, y: 1.5, angle: 180),"))
            .render("--plain")
            .count('8'),
        128 * 128
    );
}

#[test]
fn no_ray_passes_between_walls_that_touch_at_a_corner() {
    let map = "bbbbb b.#.b b#..b b...b bbbbb";
    let folder = Folder::with(level(r#"'b': (wall: "b")"#, map, "start: (x: 1.5, y: 1.5, angle: 315),"));
    assert_eq!(folder.render("--plain --fov 60").across(64), "8");
}

fn wall_of(picture: &str) -> Folder {
    Folder::with(format!(
        r#"Level(textures: {{"t": {picture}}}, legend: {{'.': (), '#': (wall: "t")}}, map: ["..#"], {EAST})"#
    ))
}

#[test]
fn a_png_takes_the_nearest_colours_and_tiles_without_stretching() {
    let folder = wall_of(r#"Png("a b/ü#.png")"#);
    let stripes = [
        Rgba([250, 5, 70, 255]),
        Rgba([40, 170, 250, 128]),
        Rgba([255, 255, 255, 127]),
        Rgba([0, 230, 50, 255]),
    ];
    folder.write("a b/ü#.png", "");
    RgbaImage::from_fn(8, 5, |x, _| stripes[x as usize / 2]).save(folder.path("a b/ü#.png")).unwrap();
    assert_eq!(folder.render("--plain").across(64), "08c0b8c0b0");
}

#[test]
fn an_animated_texture_steps_through_its_frames() {
    let folder = wall_of(&format!("Picture(rows: {:?}, frames: 2, fps: 2)", ["99999999|cccccccc"; 8]));
    assert_eq!(
        ["1", "31", "61"].map(|ticks| folder.picture_after(ticks, "--plain").at(64, 64)),
        ['9', 'c', '9']
    );
}

#[test]
fn a_distant_fine_texture_holds_still_as_one_moves() {
    let chequer: Vec<_> = (0..16).map(|row| ["79", "97"][row % 2].repeat(8)).collect();
    let map = format!("{:?}", vec![format!("{}#", ".".repeat(12)); 25]);
    let legend = r#"legend: {'.': (), '#': (wall: "t", height: 4)}, fog: (distance: 256)"#;
    let folder =
        Folder::with(format!(r#"Level(textures: {{"t": Rows({chequer:?})}}, {legend}, map: {map}, {EAST})"#));
    let wall = |style: &str, y: f32| folder.render(&format!("{style} --at 0.5,{y}")).area(40..90, 48..62);
    assert_eq!(wall("", 12.5), wall("", 12.56));
    assert_ne!(wall("--plain", 12.5), wall("--plain", 12.56), "unfiltered, it does shimmer");
}

#[test]
fn a_name_in_the_file_beats_an_included_one_which_beats_a_built_in() {
    let text =
        |own: &str| format!(r#"Level(include: ["kit/a.ron"], textures: {{{own}}}, map: ["..#"], {EAST})"#);
    let folder = Folder::with(text(""));
    folder.write("kit/a.ron", r#"Library(include: ["b.ron"], legend: {'.': (), '#': (wall: "brick")})"#);
    folder.write("kit/b.ron", format!(r#"Library(textures: {{"brick": Rows({})}})"#, rows('b', 16, 16)));
    assert_eq!(folder.render("--plain").at(64, 64), 'b');
    folder.write("it.ron", text(&format!(r#""brick": Rows({})"#, rows('c', 16, 16))));
    assert_eq!(folder.render("--plain").at(64, 64), 'c');
}
