//! A map that is damaged, of another kind or too large is refused with its place and the cause.

use image::RgbImage;
use insta::assert_snapshot;

use super::{TILESET, chunked_layer, encoded_layer, folder_with, infinite_map, layer, map};
use crate::support::Folder;

fn with_tiles(size: [usize; 2], content: &str) -> String {
    map(size, &format!("{TILESET}\n{content}"))
}

/// What is said of each map. `convert` must say the same as `check`, and write nothing.
fn refusals(folder: &Folder, maps: &[String]) -> String {
    let said = maps.iter().map(|map| {
        let said = folder.write("it.tmx", map).summary(1, "it.tmx");
        assert_eq!(said, folder.summary_of(1, "convert it.tmx it.ron"));
        assert!(said.len() == 1 && !folder.path("it.ron").exists(), "{said:?}");
        said.concat()
    });
    said.collect::<Vec<_>>().join("\n")
}

#[test]
fn each_kind_of_damage_is_named() {
    let (good, folder) = (with_tiles([2, 1], &layer("01")), folder_with(""));
    let zlib = with_tiles([2, 1], &encoded_layer(&[0, 1], "zlib"));
    let external = |file: &str| map([1, 1], &format!(r#"<tileset firstgid="1" source="{file}"/>"#));
    folder.write("a.tsj", "{}").write("loop.tx", r#"<template><object template="loop.tx"/></template>"#);
    let maps = [
        String::new(),
        good[..good.len() - 20].into(),
        good.replace("</layer>", "</é>"),
        good.replace("orthogonal", "isometric"),
        good.replace("orthogonal", "hexagonal"),
        good.replace(r#" width="2""#, ""),
        good.replace(r#"width="2""#, r#"width="two""#),
        good.replace("0,1", "0,x"),
        good.replace("0,1", "0"),
        good.replace("0,1", "0,5"),
        good.replace(r#"firstgid="1""#, r#"firstgid="2""#),
        good.replace("tiles.png", "tile.png"),
        good.replace(r#"source="tiles.png""#, r#"format="png""#),
        good.replace("<image", r#"<image trans="pink""#),
        good.replace(r#"encoding="csv""#, r#"encoding="base64""#),
        zlib.replace(r#"compression="zlib""#, r#"compression="gzip""#),
        zlib.replace(r#"compression="zlib""#, r#"compression="lzma""#),
        external("gone.tsx"),
        external("a.tsj"),
        external("it.tmx"),
        map([1, 1], r#"<objectgroup><object template="loop.tx"/></objectgroup>"#),
        map([1, 1], r#"<objectgroup><object x="NaN"/></objectgroup>"#),
    ];
    assert_snapshot!(refusals(&folder, &maps));
    assert!(
        folder.write("it.tmx", &maps[3]).exit_with(1, "check it.tmx").contains("Orientation to Orthogonal")
    );
}

#[test]
fn each_limit_is_named() {
    let (folder, one_cell) = (folder_with(""), r#"width="1" height="1""#);
    RgbImage::new(1024, 1024).save(folder.path("large.png")).unwrap();
    let large_tiles = |side: u32| TILESET.replace("16", &side.to_string()).replace("tiles.png", "large.png");
    let frames = r#"<frame tileid="0" duration="1"/>"#.repeat(20);
    let animation = format!(r#"<tile id="0"><animation>{frames}</animation></tile></tileset>"#);
    let far_apart = |distance: i32| {
        let [first, last] = [0, distance].map(|at| format!(r#"x="{at}" y="{at}" {one_cell}"#));
        chunked_layer(&[(&first, &[1]), (&last, &[1])], "csv")
    };
    let mut maps = vec![
        map([2_000_000_000, 1], ""),
        with_tiles([1024, 1024], &layer("1").repeat(17)),
        with_tiles([1, 1], &layer("1").repeat(61)),
        infinite_map(&(TILESET.to_owned() + &far_apart(1_000_000_000))),
        infinite_map(&(TILESET.to_owned() + &far_apart(1023).repeat(17))),
        map([241, 17], &(large_tiles(8) + &encoded_layer(&Vec::from_iter(1..=4097), "zlib"))),
        map([1, 1], &(large_tiles(1024).replace("</tileset>", &animation) + &layer("1"))),
        map([1, 1], &("<group>\n".repeat(100_000) + &"</group>".repeat(100_000))),
        map([1, 1], &"<a/>\n".repeat(2_000_000)),
        map([1, 1], &format!("<a {}/>", (0..100_000).map(|n| format!("a{n}='' ")).collect::<String>())),
        map([1, 1], "").replace("<map", r#"<!DOCTYPE map [<!ENTITY a "b">]><map"#),
        map([1, 1], &format!("<objectgroup>{}</objectgroup>", "<object type='bin'/>\n".repeat(65_537))),
    ];
    maps.extend(
        ["zlib", "gzip", "zstd"].map(|format| with_tiles([1, 1], &encoded_layer(&vec![0; 1 << 20], format))),
    );
    assert_snapshot!(refusals(&folder, &maps));
}

#[test]
fn a_map_at_the_limits_and_one_from_an_old_tiled_are_read() {
    let tiles: Vec<_> = (0..1 << 20).map(|cell| cell % 4096).collect();
    let folder =
        folder_with(&map([1024, 1024], &(TILESET.replace("16", "1") + &encoded_layer(&tiles, "zlib"))));
    RgbImage::new(64, 64).save(folder.path("tiles.png")).unwrap();
    folder.succeed("check it.tmx");

    let doctype = r#"<!DOCTYPE map SYSTEM "map.dtd"><map"#;
    let storeys = (layer("00") + &layer("01")).repeat(30);
    folder.write("it.tmx", with_tiles([2, 1], &storeys).replace("<map", doctype)).succeed("check it.tmx");
}
