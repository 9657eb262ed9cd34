//! MagicaVoxel files.

use insta::assert_snapshot;

use super::layers;
use crate::support::{Folder, level};

/// In the default palette.
pub const WHITE: u8 = 1;
pub const RED: u8 = 216;
pub const NO_LAYER: u32 = u32::MAX;

pub fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn chunk(name: &str, parts: &[Vec<u8>]) -> Vec<u8> {
    [name.into(), words(&[parts.concat().len() as u32, 0]), parts.concat()].concat()
}

pub fn dict(entries: &[(&str, &str)]) -> Vec<u8> {
    let texts = entries
        .iter()
        .flat_map(|&(key, value)| [key, value])
        .flat_map(|text| [words(&[text.len() as u32]), text.into()]);
    std::iter::once(words(&[entries.len() as u32])).chain(texts).flatten().collect()
}

pub fn file(chunks: &[Vec<u8>]) -> Vec<u8> {
    ["VOX ".into(), words(&[200]), "MAIN".into(), words(&[0, chunks.concat().len() as u32]), chunks.concat()]
        .concat()
}

pub fn model(size: [u32; 3], voxels: &[[u8; 4]]) -> Vec<u8> {
    [chunk("SIZE", &[words(&size)]), chunk("XYZI", &[words(&[voxels.len() as u32]), voxels.concat()])]
        .concat()
}

pub fn transform(id: u32, child: u32, layer: u32, own: &[(&str, &str)], frame: &[(&str, &str)]) -> Vec<u8> {
    chunk("nTRN", &[words(&[id]), dict(own), words(&[child, u32::MAX, layer, 1]), dict(frame)])
}

pub fn group(id: u32, children: &[u32]) -> Vec<u8> {
    chunk("nGRP", &[words(&[id, 0, children.len() as u32]), words(children)])
}

pub fn shape(id: u32) -> Vec<u8> {
    chunk("nSHP", &[words(&[id, 0, 1, 0, 0])])
}

/// A bar two long, white at its west end.
pub fn bar() -> Vec<u8> {
    model([2, 1, 1], &[[0, 0, 0, WHITE], [1, 0, 0, RED]])
}

/// Two bars in a group, one of them turned and moved.
pub fn scene() -> Vec<u8> {
    file(&[
        bar(),
        transform(0, 1, NO_LAYER, &[], &[]),
        group(1, &[2, 3]),
        transform(2, 4, NO_LAYER, &[("_hidden", "0")], &[("_t", "1 2 3"), ("_r", "17"), ("_f", "0")]),
        transform(3, 4, NO_LAYER, &[], &[]),
        shape(4),
    ])
}

pub fn converted(chunks: &[Vec<u8>]) -> (Folder, String) {
    let folder = Folder::new();
    let notes = folder.write("in.vox", file(chunks)).exit_with(0, "convert in.vox out.ron");
    (folder, notes)
}

#[test]
fn y_runs_against_the_rows_the_default_palette_applies_and_black_stays_solid() {
    let (folder, _) = converted(&[model([2, 2, 2], &[[0, 0, 0, WHITE], [1, 1, 1, RED]])]);
    assert_eq!(layers(&folder, "out.ron"), "../7. .8/..");
    let (folder, _) = converted(&[bar(), chunk("RGBA", &[[0, 0, 0, 255].repeat(256)])]);
    assert!(["gg", "hh"].contains(&&*layers(&folder, "out.ron")));
}

#[test]
fn a_scene_is_flattened_with_its_turns_and_mirrors_and_without_what_is_hidden() {
    let (folder, notes) = converted(&[
        bar(),
        transform(0, 1, NO_LAYER, &[], &[]),
        group(1, &[2, 3, 4, 5, 6]),
        transform(2, 9, 0, &[], &[("_t", "1 0 0")]),
        // Mirrored in x, and a quarter turn anticlockwise.
        transform(3, 9, 0, &[], &[("_t", "1 0 1"), ("_r", "20")]),
        transform(4, 9, 0, &[], &[("_t", "1 1 2"), ("_r", "17")]),
        transform(5, 9, 0, &[("_hidden", "1")], &[("_t", "9 0 0")]),
        transform(6, 9, 7, &[], &[("_t", "0 9 0")]),
        shape(9),
        chunk("LAYR", &[words(&[7]), dict(&[("_hidden", "1")]), words(&[u32::MAX])]),
    ]);
    assert_eq!(layers(&folder, "out.ron"), "../78 ../87 8./7.");
    assert!(
        notes.contains("hidden objects were dropped: 2")
            && folder.read("out.ron").contains("// In converting, hidden")
    );
}

#[test]
fn models_with_no_scene_are_frames_which_play_on_the_turntable_and_as_a_prop() {
    let (folder, _) = converted(&[model([1; 3], &[[0, 0, 0, WHITE]]), model([1; 3], &[[0, 0, 0, RED]])]);
    assert_eq!(layers(&folder, "out.ron"), "7 8");
    let rest = r#"start: (x: 0.5, y: 0.5), things: {"it": (model: "in.vox", scale: 16)}, place: [(thing: "it", x: 2.5, y: 0.5)],"#;
    folder.write("it.ron", level("", "....", rest));
    for file in ["in.vox", "out.ron", "it.ron"] {
        assert_eq!(
            ["1", "12", "22"].map(|ticks| folder.replay_file(file, ticks, "--plain").1.at(64, 66)),
            ['7', '8', '7'],
            "{file}"
        );
    }
}

#[test]
fn ron_to_vox_and_back_keeps_every_voxel_colour_glow_and_frame_even_past_256() {
    for width in [33, 300] {
        let row = format!("{:.<width$}", ".123456789abcdefghijklmnopqrstuv");
        let (air, backwards) = (".".repeat(width), row.chars().rev().collect::<String>());
        let frame = |row: &str| format!("[[{air:?}, {row:?}], [{air:?}, {air:?}]]");
        let folder = Folder::with(format!(
            r#"Model(name: "it", glow: "a8", layers: {}, later_frames: [{}])"#,
            frame(&row),
            frame(&backwards)
        ));
        for arguments in ["it.ron tidy.ron", "it.ron it.vox", "it.vox back.ron"] {
            folder.succeed(&format!("convert {arguments}"));
        }
        assert_eq!(
            layers(&folder, "back.ron"),
            format!("{air}/{row} {air}/{air} {air}/{backwards} {air}/{air}")
        );
        assert_eq!(folder.read("back.ron"), folder.read("tidy.ron"));
    }
}

#[test]
#[cfg(unix)]
fn a_files_name_stays_text() {
    let (folder, name) = (Folder::new(), "a\"),\u{1b}[31m.vox");
    folder.write(name, file(&[bar()])).exit_with(0, &format!("convert {name} out.ron"));
    folder.succeed("check out.ron");
    let said = folder.write(name, "VOX ").exit_with(1, &format!("check {name}"));
    let refused = folder.exit_with(1, &format!("convert tv {name}"));
    assert!(!format!("{said}{refused}{}", folder.read("out.ron")).contains('\u{1b}'));
}

#[test]
fn each_kind_of_damage_is_named() {
    let scene = |node: Vec<u8>| file(&[bar(), node, shape(1)]);
    let fan: Vec<_> = (0..30).map(|id| group(id, &[id + 1; 2])).chain([bar(), group(30, &[])]).collect();
    let files = [
        "not a model".into(),
        file(&[bar()])[..50].into(),
        file(&[]),
        file(&[model([1; 3], &[[1, 0, 0, RED]])]),
        file(&[model([600, 1, 1], &[[0, 0, 0, RED]])]),
        file(&[chunk("SIZE", &[words(&[1; 3])]), chunk("XYZI", &[words(&[u32::MAX])])]),
        scene(transform(0, 0, NO_LAYER, &[], &[])),
        scene(transform(0, 5, NO_LAYER, &[], &[])),
        scene(transform(0, 1, NO_LAYER, &[], &[("_r", "3")])),
        scene(transform(0, 1, NO_LAYER, &[], &[("_t", "2147483647 0 0")])),
        file(&fan),
    ];
    let said = files.map(|bytes| Folder::new().write("in.vox", bytes).summary(1, "in.vox").concat());
    assert_snapshot!(said.join("\n"));
}
