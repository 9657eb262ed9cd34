//! Pictures of any size: `crop` and `texels`.

use image::{GrayImage, Rgb, RgbImage};

use crate::support::{Folder, rows};

const RED: [u8; 3] = [0xFF, 0x00, 0x4D];
const ORANGE: [u8; 3] = [0xFF, 0xA3, 0x00];
const GREEN: [u8; 3] = [0x00, 0xE4, 0x36];
const BLUE: [u8; 3] = [0x29, 0xAD, 0xFF];
const TILE: &str = r#"png: "atlas.png", crop: (x: 64, y: 32, width: 64, height: 64)"#;

/// A corridor that ends in `cell`, where `"it"` names `picture` as a texture and as a sprite.
/// `tile.png` has four colours in its quarters, and `atlas.png` has that tile at (64, 32) amid white.
fn showing(picture: &str, cell: &str) -> Folder {
    let folder = Folder::with(format!(
        r##"Level(textures: {{"it": {picture}}},
        sprites: {{"it": {picture}}}, things: {{"sprite": (sprite: "it"), "panel": (panel: "it")}},
        legend: {{'.': (), '#': ({cell})}}, map: ["#", ".", "."], start: (x: 0.5, y: 2.5, angle: 90))"##
    ));
    let tile =
        RgbImage::from_fn(64, 64, |x, y| Rgb([RED, ORANGE, GREEN, BLUE][(y / 32 * 2 + x / 32) as usize]));
    let mut atlas = RgbImage::from_pixel(160, 100, Rgb([255; 3]));
    image::imageops::replace(&mut atlas, &tile, 64, 32);
    tile.save(folder.path("tile.png")).unwrap();
    atlas.save(folder.path("atlas.png")).unwrap();
    folder
}

#[test]
fn a_tile_of_any_size_fills_one_cell_of_each_kind_of_surface() {
    let usual = format!("Rows({:?})", [["8888888899999999"; 8], ["bbbbbbbbcccccccc"; 8]].concat());
    let others = [
        r#"Picture(png: "tile.png", texels: 64)"#,
        &format!("Picture({TILE}, texels: 64)"),
        r#"Picture(rows: ["89", "bc"], texels: 2)"#,
        r#"Picture(rows: ["777", "789", "7bc"], crop: (x: 1, y: 1, width: 2, height: 2), texels: 2)"#,
    ];
    let cells = [r#"wall: "it""#, r#"floor: "it""#, r#"ceiling: "it""#, r#"door: "it""#, r#"fence: "it""#];
    for cell in cells.into_iter().chain([r#"thing: "sprite""#, r#"thing: "panel""#]) {
        let wanted = showing(&usual, cell).render("--plain");
        assert!("89bc".chars().all(|colour| wanted.count(colour) > 40), "{cell}: {wanted:?}");
        for picture in others {
            let drawn = showing(picture, cell).render("--plain");
            assert!(drawn.differences(&wanted) < 20, "{cell} {picture}: {drawn:?}");
        }
    }
}

#[test]
fn frames_and_views_divide_the_crop() {
    let folder =
        showing(&format!("Picture({TILE}, texels: 32, frames: 2, fps: 2, views: 2)"), r#"thing: "sprite""#);
    folder.write("it.ron", folder.read("it.ron").replace(r##"["#", ".", "."]"##, r##"[".", "#", "."]"##));
    let seen = |ticks, view| folder.picture_after(ticks, &format!("--plain {view}")).at(64, 64);
    let behind = "--at 0.5,0.5 --angle 270";
    assert_eq!([seen("1", ""), seen("31", ""), seen("1", behind), seen("31", behind)], ['8', '9', 'b', 'c']);
}

#[test]
fn the_map_shows_a_floor_at_its_own_scale() {
    let folder = showing(&format!("Picture({TILE}, texels: 64)"), r#"floor: "it""#);
    folder.succeed("render it.ron -o map.png --map --angle 270");
    let map = image::open(folder.path("map.png")).unwrap().into_rgb8();
    assert_eq!([(2, 2), (13, 2), (2, 13), (13, 13)].map(|at| map[at].0), [RED, ORANGE, GREEN, BLUE]);
}

#[test]
fn a_large_square_png_without_a_scale_gets_a_hint_where_it_is_measured_in_cells() {
    let folder = showing(r#"Png("tile.png")"#, r#"wall: "it""#);
    let hint = folder.exit_with(0, "render it.ron -o out.png");
    assert!(
        hint.contains(r#"write `Picture(png: "tile.png", texels: 64)`"#) && hint.contains("it.ron:1:28"),
        "{hint}"
    );

    GrayImage::new(16, 16).save(folder.path("small.png")).unwrap();
    for (fields, hints) in [
        (r#"textures: {"it": Picture(png: "tile.png", glow: "8")}"#, 1),
        (r#"things: {"it": (sprite: Png("tile.png"))}"#, 1),
        (r#"sprites: {"it": Png("tile.png")}, things: {"a": (sprite: "it"), "b": (panel: "it")}"#, 1),
        (r#"sprites: {"it": Png("tile.png")}, items: {"it": (sprite: "it")}"#, 0),
        (r#"textures: {"it": Picture(png: "tile.png", texels: 16)}"#, 0),
        (r#"textures: {"it": Picture(png: "tile.png", crop: (width: 32, height: 32))}"#, 0),
        (r#"textures: {"it": Png("atlas.png"), "small": Png("small.png")}"#, 0),
        (&format!(r#"textures: {{"it": Rows({})}}"#, rows('8', 32, 32)), 0),
    ] {
        let said = folder.write("it.ron", format!("Library({fields})")).summary(0, "it.ron");
        assert_eq!(said.len(), hints, "{fields}: {said:?}");
    }
}

#[test]
fn a_bad_crop_or_scale_is_pointed_at() {
    let folder = showing("", "");
    let outside = "it.ron:2:7 this crop reaches outside the picture, which is 160x100";
    for (fields, wanted) in [
        ("crop: (x: 97, y: 0, width: 64, height: 64)", outside),
        ("crop: (x: 0, y: 100, width: 1, height: 1)", outside),
        ("crop: (width: 0, height: 64)", "it.ron:2:15 `0` is out of range"),
        ("crop: (x: 4294967295, width: 2, height: 2)", "it.ron:2:11 `4294967295` is out of range"),
        ("crop: (width: 64)", "the field `height` is missing"),
        ("crop: (width: 64, height: 64), frames: 3", "it.ron:2:7 a 64x64 crop does not divide into 3 frames"),
        ("texels: 0", "it.ron:2:9 `0` is out of range"),
    ] {
        folder.write(
            "it.ron",
            format!("Library(textures: {{\"it\": Picture(png: \"atlas.png\",\n{fields})}})"),
        );
        let said = folder.summary(1, "it.ron");
        assert!(said.len() == 1 && said[0].contains(wanted), "{fields}: {said:?}");
    }
    let to_the_corner = r#"Picture(png: "atlas.png", crop: (x: 96, y: 36, width: 64, height: 64))"#;
    showing(to_the_corner, "").succeed("check it.ron");
}

#[test]
fn an_atlas_counts_once_however_often_it_is_cropped_but_atlases_have_a_limit() {
    let library = |count: usize, file: fn(usize) -> usize| {
        let crop = |index| {
            format!(
                r#""{index}": Picture(png: "{}.png", crop: (x: {index}, width: 8, height: 8)),"#,
                file(index)
            )
        };
        format!("Library(textures: {{{}}})", (0..count).map(crop).collect::<String>())
    };
    let folder = Folder::with(library(2500, |_| 0));
    GrayImage::new(4096, 4096).save(folder.path("0.png")).unwrap();
    folder.succeed("check it.ron");

    for copy in 1..6 {
        std::fs::copy(folder.path("0.png"), folder.path(&format!("{copy}.png"))).unwrap();
    }
    let said = folder.write("it.ron", library(6, |index| index)).summary(1, "it.ron");
    assert!(said.len() == 1 && said[0].ends_with("100 million pixels before cropping, in all"), "{said:?}");
}

#[test]
fn the_reported_large_texture_gets_a_hint_and_shows_whole_with_texels() {
    let folder = Folder::with_faults(&["large-texture.ron", "bands64.png"]);
    assert!(folder.exit_with(0, "check large-texture.ron").contains("texels: 64"));
    let whole = r#"Picture(png: "bands64.png", texels: 64)"#;
    folder.write("it.ron", folder.read("large-texture.ron").replace(r#"Png("bands64.png")"#, whole));
    let bands = folder.render("--plain").down(64);
    assert_eq!(bands.trim_start_matches('0').len(), 5, "four bands and the floor: {bands}");
}
