//! Each tile becomes a texture that fills one cell.

use image::{Rgb, RgbImage};

use super::{BLUE, GREEN, RED, TILESET, convert, encoded_layer, folder_with, layer, map, sheet, view};
use crate::support::{Folder, Picture};

/// From here, the wall of [`one_wall`] fills the screen.
const AT_THE_WALL: &str = "--at 0.5,0.5 --angle 0";

fn one_wall(tilesets: &str, tile: u32) -> Folder {
    folder_with(&map([2, 1], &format!("{tilesets}{}", encoded_layer(&[0, tile], "csv"))))
}

/// The colours near the four corners, in reading order.
fn corners(picture: &Picture) -> String {
    [(1, 1), (126, 1), (1, 126), (126, 126)].map(|(column, row)| picture.at(column, row)).iter().collect()
}

fn is_cropped(folder: &Folder) -> bool {
    folder.read("it.ron").contains("crop: (")
}

#[test]
fn tiles_of_any_size_fill_a_cell_despite_margins_and_spacing() {
    for ([width, height], margin, spacing) in
        [([16, 16], 0, 0), ([24, 24], 1, 2), ([31, 31], 3, 0), ([64, 64], 0, 1), ([16, 40], 2, 2)]
    {
        let sizes =
            format!(r#"tilewidth="{width}" tileheight="{height}" margin="{margin}" spacing="{spacing}""#);
        let folder = one_wall(&TILESET.replace(r#"tilewidth="16" tileheight="16""#, &sizes), 4);
        sheet([width, height], margin, spacing).save(folder.path("tiles.png")).unwrap();
        let picture = view(&folder, AT_THE_WALL);
        assert_eq!([corners(&picture), picture.down(60), picture.down(68)], ["9ae7", "9e", "a7"]);
        assert_eq!(is_cropped(&folder), width == height);
    }
}

#[test]
fn flips_turn_the_picture_and_the_bit_for_hexagons_is_ignored() {
    let seen = [0, 1, 2, 3, 4, 5, 6, 7]
        .map(|flips| corners(&view(&one_wall(TILESET, 4 | flips << 29 | 1 << 28), AT_THE_WALL)));
    assert_eq!(seen, ["9ae7", "9ea7", "e79a", "a79e", "a97e", "e97a", "7ea9", "7ae9"]);
}

#[test]
fn a_floor_lies_as_it_does_in_tiled() {
    let folder = folder_with(&map([1, 3], &format!("{TILESET}{}{}", layer("4 1 1"), layer("0 0 0"))));
    let northwards = view(&folder, "--at 0.5,1.5 --angle 90");
    assert_eq!([northwards.down(58), northwards.down(70)], ["09e", "0a7"]);
}

#[test]
fn the_transparent_colour_takes_no_other_with_it() {
    let tileset = TILESET.replace("<image", r#"<image trans="fe014c""#);
    for (other, seen, can_be_cropped) in [(GREEN, 'b', true), (RED, '8', false)] {
        let folder = one_wall(&tileset, 1);
        let tile = RgbImage::from_fn(16, 16, |x, _| Rgb(if x < 8 { [0xFE, 0x01, 0x4C] } else { other }));
        tile.save(folder.path("tiles.png")).unwrap();
        let picture = view(&folder, AT_THE_WALL);
        assert!(!picture.area(0..60, 0..128).contains('8') && picture.at(96, 64) == seen, "{picture:?}");
        assert_eq!(is_cropped(&folder), can_be_cropped);
        assert!(folder.read("it.ron").contains(r#"'.': (floor: "paving")"#));
    }
}

#[test]
fn several_tilesets_and_collections_keep_their_own_pictures() {
    let collection = r#"<tileset firstgid="10" name="Town" tilewidth="32" tileheight="32" columns="0">
        <tile id="0"><image source="blue.png"/></tile>
        <tile id="7" x="16" y="0" width="16" height="16"><image source="tiles.png"/></tile></tileset>"#;
    let walls = encoded_layer(&[0, 1, 0, 10, 0, 17], "csv");
    let folder = folder_with(&map([2, 3], &format!("{TILESET}{collection}{walls}")));
    RgbImage::from_pixel(32, 32, Rgb(BLUE)).save(folder.path("blue.png")).unwrap();
    let seen = [0.5, 1.5, 2.5].map(|y| corners(&view(&folder, &format!("--at 0.5,{y} --angle 0"))));
    assert_eq!(seen, ["8888", "cccc", "bbbb"]);
}

#[test]
fn animated_tiles_play() {
    for (second, can_be_cropped) in [(1, true), (2, false)] {
        let frames =
            format!(r#"<frame tileid="0" duration="500"/><frame tileid="{second}" duration="500"/>"#);
        let tile = format!(r#"<tile id="3"><animation>{frames}</animation></tile></tileset>"#);
        let folder = one_wall(&TILESET.replace("</tileset>", &tile), 4);
        convert(&folder);
        assert!(folder.read("it.ron").contains("frames: 2, fps: 2") && is_cropped(&folder) == can_be_cropped);
        let [early, late] =
            ["10", "40"].map(|ticks| folder.replay_file("it.tmx", ticks, AT_THE_WALL).1.mean(40..80, 40..60));
        assert!(early[0] > early[1] && late[0] < late[1], "{early:?} {late:?}");
    }
}

#[test]
fn paths_are_relative_to_the_file_that_holds_them() {
    let folder = Folder::new();
    let walls = format!(r#"<tileset firstgid="1" source="..\sets\town.tsx"/>{}"#, layer("02"));
    folder
        .write("maps/it.tmx", map([2, 1], &walls))
        .write("sets/art/tiles.png", "")
        .write("out/deep/keep", "");
    folder.write("sets/town.tsx", TILESET.replace("tiles.png", "art/tiles.png"));
    sheet([16, 16], 0, 0).save(folder.path("sets/art/tiles.png")).unwrap();
    folder.exit_with(0, "convert maps/it.tmx out/deep/it.ron");
    assert!(folder.read("out/deep/it.ron").contains(r#"png: "../../sets/art/tiles.png""#));
    for file in ["maps/it.tmx", "out/deep/it.ron"] {
        assert_eq!(folder.render_file(file, "--plain").at(64, 64), 'b');
    }
}
