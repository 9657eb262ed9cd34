//! Layers become a floor and storeys, and the result is a level like any other.

use insta::assert_snapshot;
use proptest::prelude::*;
use proptest::sample::select;

use super::{
    TILESET, chunked_layer, convert, encoded_layer, folder_with, infinite_map, layer, map, start, view,
    write_tiled_files,
};
use crate::support::{Folder, level, property_config, share_of_cases};

/// The entries of the legend of a map that is one row of four cells.
fn legend(layers: &str) -> Vec<String> {
    let folder = folder_with(&map([4, 1], &format!("{TILESET}{layers}")));
    convert(&folder);
    let entry = |line: &str| Some(line.split_once("': ")?.1.replace("town_", "").replace('"', ""));
    folder.read("it.ron").lines().filter_map(entry).collect()
}

#[test]
fn a_map_becomes_a_level_that_reads_well() {
    let folder = Folder::new();
    write_tiled_files(&folder);
    folder.exit_with(0, "convert town.tmx town.ron");
    folder.succeed("check town.ron town.tmx");
    assert_snapshot!(folder.read("town.ron"));
}

#[test]
fn every_encoding_gives_the_same_level() {
    let levels = ["csv", "xml", "base64", "zlib", "gzip", "zstd"].map(|format| {
        let folder =
            folder_with(&map([3, 2], &format!("{TILESET}{}", encoded_layer(&[1, 1, 2, 0, 0, 3], format))));
        convert(&folder);
        folder.read("it.ron")
    });
    assert!(levels[0].contains("\"##A\",\n        \"..B\""), "{}", levels[0]);
    assert!(levels.iter().all(|level| *level == levels[0]));
}

#[test]
fn any_layer_in_any_encoding_has_one_letter_for_each_kind_of_tile() {
    let tile = (0..5_u32, 0..8_u32).prop_map(|(id, flips)| if id == 0 { 0 } else { id | flips << 29 });
    let formats = select(&["csv", "xml", "base64", "zlib", "gzip", "zstd"][..]);
    let layers = (1..6_usize, 1..6_usize, prop::collection::vec(tile, 25), formats);
    let varied = share_of_cases(property_config(), layers, |(width, height, tiles, format)| {
        let tiles = &tiles[..width * height];
        let folder =
            folder_with(&map([width, height], &format!("{TILESET}{}", encoded_layer(tiles, format))));
        convert(&folder);
        let text = folder.read("it.ron");
        let rows = text.split_once("map: [").unwrap().1.split_once(']').unwrap().0;
        let rows: Vec<_> = rows.split('"').skip(1).step_by(2).collect();
        prop_assert!(rows.len() == height && rows.iter().all(|row| row.len() == width), "{text}");
        let cells: Vec<_> = rows.concat().chars().zip(tiles).collect();
        for &(letter, &tile) in &cells {
            prop_assert_eq!(letter == '.', tile == 0);
            prop_assert!(cells.iter().all(|other| (other.0 == letter) == (*other.1 == tile)), "{text}");
        }
        Ok(cells.len() > 3)
    });
    assert!(varied > 0.5);
}

#[test]
fn the_bottom_layer_is_the_floor_if_there_are_others_and_it_covers_over_half() {
    assert_eq!(legend(&layer("1110")), ["(),", "(wall: 0),"]);
    assert_eq!(legend(&(layer("1100") + &layer("2200"))), ["(),", "(wall: [0, 1]),"]);
    assert_eq!(legend(&(layer("1110") + &layer("2000"))), ["(floor: 0),", "(),", "(floor: 0, wall: 1),"]);
}

#[test]
fn hidden_layers_and_the_layers_of_hidden_groups_are_left_out() {
    let hidden = layer("2222").replace("<layer", r#"<layer visible="0""#);
    let objects = r#"<objectgroup><object name="start" x="8" y="8"/></objectgroup>"#;
    let group = format!(r#"<group name="Off" visible="0"><group>{}{objects}</group></group>"#, layer("3333"));
    let layers = format!("{hidden}<group><group>{}</group></group>{group}", layer("1110"));
    assert_eq!(legend(&layers), ["(),", "(wall: 0),"]);
    let notes = convert(&folder_with(&map([4, 1], &format!("{TILESET}{layers}"))));
    assert!(
        notes.contains(r#"hidden layers were left out: "csv", "Off""#) && notes.contains("with no object"),
        "{notes}"
    );
}

#[test]
fn storeys_above_an_empty_cell_hang_in_the_air() {
    let layers = ["00000", "00000", "00020", "00030", "00000", "00010"].map(layer).concat();
    let folder = folder_with(&map([5, 1], &format!("{TILESET}{layers}")));
    assert_eq!(view(&folder, "--at 0.5,0.5,3.5 --angle 0 --fov 120").down(64), "080cb0");
    assert!(folder.replay_file("it.tmx", "200 Forward", "--at 0.5,0.5").0.x > 3.5);
}

#[test]
fn an_infinite_map_is_cropped_to_its_tiles_and_objects() {
    let chunks: [(_, &[_]); 2] = [
        (r#"x="-4" y="-2" width="2" height="2""#, &[0, 0, 0, 1]),
        (r#"x="2" y="-2" width="2" height="2""#, &[0, 0, 2, 0]),
    ];
    for format in ["csv", "xml", "gzip"] {
        let objects = r#"<objectgroup><object name="start" x="-8" y="-8"/><object name="far" x="0" y="40"/></objectgroup>"#;
        let empty = r#"<layer width="30" height="20"><data encoding="csv"/></layer>"#;
        let folder = folder_with(&infinite_map(&format!(
            "{TILESET}{}{empty}{objects}",
            chunked_layer(&chunks, format)
        )));
        assert!(convert(&folder).contains("is Tiled's (-3, -1)"));
        assert_eq!(start(&folder), [2.5, 0.5, 0.0, 0.0]);
        assert_eq!([0, 180].map(|angle| view(&folder, &format!("--angle {angle}")).at(64, 64)), ['b', '8']);
        assert_eq!(folder.read("it.ron").matches("\"......\"").count(), 3);
    }
}

#[test]
fn what_is_dropped_is_reported() {
    let tileset = TILESET.replace(
        "</tileset>",
        r#"<tileoffset x="4"/><tile id="0"><objectgroup/><properties><property name="door"/></properties></tile></tileset>"#,
    );
    let wide = layer("101").replace("<layer", r#"<layer width="3" opacity="0.5" offsetx="3""#);
    let objects = r#"<objectgroup><object/><object name="ghost" visible="0"/><object type="dragon"/>
        <object name="lost" x="-1"/><object name="twin"/><object name="twin"/><object name="Fred" type="bin"/>
        <object name="start" x="20"/><object name="start"/></objectgroup>"#;
    let folder = folder_with(&map([2, 1], &format!(r#"{tileset}{wide}<imagelayer name="Sky"/>{objects}"#)));
    assert_snapshot!(convert(&folder));
}

#[test]
fn a_map_works_wherever_a_level_does() {
    let folder = Folder::new();
    write_tiled_files(&folder);
    folder.write(
        "it.ron",
        level(r#"'>': (on_enter: [Go(to: "town.tmx", spot: "gate")])"#, ".>", "start: (x: 0.5, y: 0.5)"),
    );
    folder
        .write("game.ron", r#"Game(title: "Town", start: "town.tmx")"#)
        .succeed("check it.ron game.ron endless.tmx");
    assert!(folder.walk("30 Forward; 60").file.ends_with("town.tmx"));
    assert!(folder.resumed("30 Forward; 60", "1").file.ends_with("town.tmx"));
    folder.succeed("render town.tmx -o plan.png --map");
    assert!(folder.exit_with(1, "render town.tmx -o tiles.png").contains("files being read"));
    assert!(folder.exit_with(2, "convert town.tmx out.vox").contains("only to a level"));
}
