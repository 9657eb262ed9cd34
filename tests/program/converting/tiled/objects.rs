//! Objects become the start, things and spots.

use super::{TILESET, convert, folder_with, layer, map, start};
use crate::support::Folder;

fn room(objects: &str) -> Folder {
    let tileset = TILESET.replace("</tileset>", r#"<tile id="1" type="bin"/></tileset>"#);
    let walls = layer("11111 10001 10001 10001 11111");
    folder_with(&map([5, 5], &format!("{tileset}{walls}<objectgroup>{objects}</objectgroup>")))
}

#[track_caller]
fn assert_written(folder: &Folder, lines: &[&str]) {
    convert(folder);
    let text = folder.read("it.ron");
    assert!(lines.iter().all(|line| text.contains(line)), "{text}");
    folder.succeed("check it.ron it.tmx");
}

#[test]
fn the_start_is_the_middle_of_the_object_of_that_name_or_class() {
    for (object, wanted) in [
        (r#"name="start" x="24" y="56""#, [1.5, 3.5, 0.0, 0.0]),
        (r#"type="start" x="16" y="48" width="16" height="16""#, [1.5, 3.5, 0.0, 0.0]),
        (r#"class="start" gid="1" x="16" y="64" width="16" height="16""#, [1.5, 3.5, 0.0, 0.0]),
        (r#"name="start" gid="2" x="16" y="64""#, [1.5, 3.5, 0.0, 0.0]),
        (
            r#"name="start" gid="1" x="16" y="48" width="16" height="16" rotation="90""#,
            [1.5, 3.5, 0.0, 270.0],
        ),
    ] {
        assert_eq!(start(&room(&format!("<object {object}/>"))), wanted, "{object}");
    }
}

#[test]
fn a_start_that_is_missing_or_walled_in_goes_to_an_open_cell() {
    assert_eq!(start(&room("")), [2.5, 2.5, 0.0, 0.0]);
    assert_eq!(start(&room(r#"<object name="start" x="900"/>"#)), [2.5, 2.5, 0.0, 0.0]);
    assert_eq!(start(&room(r#"<object name="start" x="8" y="24"/>"#)), [1.5, 1.5, 0.0, 0.0]);
    let solid = folder_with(&map([3, 1], &format!("{TILESET}{}", layer("111"))));
    assert!(convert(&solid).contains("the start is on top"));
    assert_eq!(start(&solid), [1.5, 0.5, 1.0, 0.0]);
}

#[test]
fn a_class_comes_from_the_object_or_else_its_template_or_else_its_tile() {
    let folder = room(
        r#"<object gid="2" x="16" y="32"/><object gid="2" class="hydrant" x="32" y="32"/>
        <object template="kit/lamp.tx" x="16" y="48"/><object template="kit/lamp.tx" type="bin" x="32" y="48"/>
        <object template="kit/tile.tx" x="56" y="56"/>"#,
    );
    folder.write("kit/lamp.tx", r#"<template><object type="lamp" width="16" height="16"/></template>"#);
    folder.write(
        "kit/tile.tx",
        r#"<template><tileset firstgid="5" source="a.tsx"/><object gid="5" rotation="-90"/></template>"#,
    );
    folder.write("kit/a.tsx", r#"<tileset tilewidth="8" tileheight="8" objectalignment="center"><tile id="0" class="hydrant"/></tileset>"#);
    let things = [
        r#""bin", x: 1.5, y: 1.5)"#,
        r#""hydrant", x: 2.5, y: 1.5)"#,
        r#""lamp", x: 1.5, y: 3.5)"#,
        r#""bin", x: 2.5, y: 3.5)"#,
        r#""hydrant", x: 3.5, y: 3.5, yaw: 90)"#,
    ];
    assert_written(&folder, &things);
}

#[test]
fn any_other_named_object_is_a_spot_and_moves_with_its_groups() {
    let objects = r#"<group offsetx="16"><objectgroup offsety="8"><object name="well" type="water" x="8" y="16"/></objectgroup></group>"#;
    assert_written(&folder_with(&map([3, 3], objects)), &[r#""well": (x: 1.5, y: 1.5)"#]);
}

#[test]
fn an_authors_text_stays_text() {
    const NAME: &str = r"a&quot;),&#10;Level(&#13;\ */ é";
    let folder = room(&format!(r#"<object name="{NAME}" type="{NAME}" x="24" y="24"/>"#));
    folder.write("it.tmx", folder.read("it.tmx").replace("Town", NAME));
    assert_written(&folder, &[r#""a\"),\nLevel(\r\\ */ é": (x: 1.5, y: 1.5)"#]);
}
