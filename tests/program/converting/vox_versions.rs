//! MagicaVoxel's materials, keyframes, names and palettes, as its versions and other programs write them.

use std::fs;

use super::vox::{
    NO_LAYER, RED, WHITE, bar, chunk, converted, dict, file, group, model, shape, transform, words,
};
use super::{convert_fault, fault, layers};
use crate::support::Folder;

type Entries<'a> = &'a [(&'a str, &'a str)];

fn dot(colour: u8) -> Vec<u8> {
    model([1; 3], &[[0, 0, 0, colour]])
}

fn matl(entries: Entries) -> Vec<u8> {
    chunk("MATL", &[words(&[RED.into()]), dict(entries)])
}

fn matt(kind: u32, weight: f32) -> Vec<u8> {
    chunk("MATT", &[words(&[RED.into(), kind, weight.to_bits(), 0])])
}

fn range(frames: &str) -> Vec<u8> {
    chunk("META", &[dict(&[("_anim_range", frames)])])
}

/// Node 0, which moves node 1 through `keys`.
fn moving(own: Entries, keys: &[Entries]) -> Vec<u8> {
    let head = [words(&[0]), dict(own), words(&[1, u32::MAX, NO_LAYER, keys.len() as u32])];
    chunk("nTRN", &[head.concat(), keys.iter().flat_map(|key| dict(key)).collect()])
}

/// Node 1, which shows the first model from frame 0 and the second from frame 2.
fn blinking(own: Entries) -> Vec<u8> {
    chunk("nSHP", &[words(&[1]), dict(own), words(&[2, 0]), dict(&[]), words(&[1]), dict(&[("_f", "2")])])
}

fn frames(chunks: &[Vec<u8>]) -> String {
    layers(&converted(chunks).0, "out.ron")
}

/// A scene with keyframes, a range, and materials of both kinds.
pub fn animation() -> Vec<u8> {
    let slide =
        moving(&[("_name", "lamp")], &[&[("_t", "0 0 0")], &[("_f", "4"), ("_t", "4 2 1"), ("_r", "17")]]);
    let emissive = matl(&[("_type", "_emit"), ("_emit", "0.5")]);
    file(&[range("1 6"), bar(), dot(RED), slide, blinking(&[("_loop", "1")]), matt(3, 1.0), emissive])
}

#[test]
fn a_colour_glows_if_its_material_emits_with_some_strength() {
    let glows = |folder: Folder| folder.read("out.ron").contains("glow:");
    assert_eq!(["dark-lamp.vox", "old-lamp.vox"].map(|name| glows(convert_fault(name, "").0)), [false, true]);
    let (emit, rough) = (("_type", "_emit"), ("_rough", "0.1"));
    let cases = [
        ("a strength", matl(&[emit, rough, ("_emit", "0.4")]), true),
        ("a strength of 0, which MagicaVoxel leaves out", matl(&[emit, rough, ("_flux", "2")]), false),
        ("the type alone, as version 1 wrote it", matl(&[emit]), true),
        ("an older strength", matl(&[emit, rough, ("_weight", "0.4")]), true),
        ("an older strength of 0", matl(&[emit, ("_weight", "0.0"), ("_flux", "2")]), false),
        ("a strength left over on a diffuse material", matl(&[rough, ("_emit", "1")]), false),
        ("a MATT of no weight", matt(3, 0.0), false),
        ("a MATT beside a MATL", [matl(&[rough]), matt(3, 1.0)].concat(), false),
    ];
    for (case, material, wanted) in cases {
        let (folder, notes) = converted(&[dot(RED), material]);
        assert_eq!((glows(folder), notes.contains("material")), (wanted, false), "{case}");
    }
    assert!(converted(&[dot(RED), matt(2, 1.0)]).1.contains("glass, metal"));
    assert!(converted(&[dot(RED), matl(&[emit, ("_emit", "lots")])]).1.contains("damaged materials"));
}

#[test]
fn a_written_glow_has_a_strength_and_the_bytes_are_the_same_every_time() {
    let written = [(); 4].map(|()| {
        let folder = Folder::with(fault("glowing.ron"));
        folder.succeed("convert it.ron out.vox");
        fs::read(folder.path("out.vox")).unwrap()
    });
    let materials = dot_vox::load_bytes(&written[0]).unwrap().materials;
    let found: Vec<_> = materials.iter().map(|own| (own.id, own.material_type(), own.emission())).collect();
    assert_eq!(found, [(10, Some("_emit"), Some(1.0))]);
    assert!(written.iter().all(|bytes| *bytes == written[0]));
}

#[test]
fn objects_slide_between_keyframes_and_turn_or_change_at_them() {
    let slide = layers(&convert_fault("slide.vox", "").0, "out.ron");
    assert_eq!(
        slide.split(' ').map(|row| row.find(|cell| cell != '.').unwrap()).collect::<Vec<_>>(),
        [0, 1, 2, 3, 4]
    );
    // The keys are out of order, and a part of a voxel is rounded towards zero.
    let west = moving(&[], &[&[("_f", "3"), ("_t", "-2 0 0")], &[]]);
    assert_eq!(frames(&[dot(RED), west, shape(1)]), "..8 ..8 .8. 8..");
    let mirror = moving(&[], &[&[], &[("_f", "2"), ("_r", "20")]]);
    assert_eq!(frames(&[bar(), mirror, shape(1)]), "78 78 87");
    assert_eq!(frames(&[dot(WHITE), dot(RED), moving(&[], &[&[]]), blinking(&[])]), "7 7 8");
}

#[test]
fn the_range_chooses_the_frames_and_a_looping_node_repeats_through_it() {
    let slide = |own, frames_played| {
        let keys: [Entries; 2] = [&[("_f", "1")], &[("_f", "3"), ("_t", "2 0 0")]];
        frames(&[range(frames_played), dot(RED), moving(own, &keys), shape(1)])
    };
    assert_eq!(slide(&[], "2 4"), "8. .8 .8");
    assert_eq!(slide(&[("_loop", "1")], "0 5"), "..8 8.. .8. ..8 8.. .8.");
    let blink = [range("0 5"), dot(WHITE), dot(RED), moving(&[], &[&[]]), blinking(&[("_loop", "1")])];
    assert_eq!(frames(&blink), "7 7 8 7 7 8");
    assert_eq!(
        frames(&[range("0 30"), dot(RED), moving(&[], &[&[("_f", "7")]]), shape(1)]),
        "8",
        "nothing moves"
    );
}

#[test]
fn an_animation_beyond_the_limits_is_thinned_and_keeps_its_length() {
    let slide = |last, to| moving(&[], &[&[], &[("_f", last), ("_t", to)]]);
    let (folder, notes) = converted(&[dot(RED), slide("511", "3 0 0"), shape(1)]);
    assert!(
        notes.contains("only 256 of its 512 frames") && folder.read("out.ron").contains("fps: 3,"),
        "{notes}"
    );
    assert!(layers(&folder, "out.ron").ends_with("..8. ...8"));
    converted(&[range("0 4294967295"), dot(RED), slide("9", "3 0 0"), shape(1)]).0.succeed("check out.ron");
    // Two frames of this size are within the limit on cells, and three are not.
    folder.write("far.vox", file(&[dot(RED), slide("99", "239 239 239"), shape(1)])).succeed("check far.vox");
}

#[test]
fn no_name_need_be_utf_8() {
    assert_eq!(layers(&convert_fault("accented-name.vox", "").0, "out.ron").len(), 1);
    let name = ("_name", "caf~");
    let chunks = [
        dot(RED),
        transform(0, 1, 0, &[name], &[name]),
        chunk("nGRP", &[words(&[1]), dict(&[name]), words(&[2, 2, 3])]),
        chunk("nSHP", &[words(&[2]), dict(&[name]), words(&[1, 0]), dict(&[name])]),
        transform(3, 2, 1, &[], &[("_t", "5 0 0")]),
        chunk("LAYR", &[words(&[1]), dict(&[name, ("_hidden", "1")]), words(&[u32::MAX])]),
        matl(&[("caf~", "1"), ("_type", "_emit")]),
    ];
    let (folder, _) = converted(
        &chunks.map(|chunk| chunk.iter().map(|&byte| if byte == b'~' { 0xE9 } else { byte }).collect()),
    );
    assert_eq!(layers(&folder, "out.ron"), "8");
    assert!(folder.read("out.ron").contains(r#"glow: "8""#));
}

#[test]
fn a_damaged_palette_is_named_and_the_order_of_swatches_changes_nothing() {
    let blue = |entries| chunk("RGBA", &[[41, 173, 255, 255].repeat(entries)]);
    for bytes in [fault("short-palette.vox"), file(&[dot(RED), blue(2)]), file(&[dot(WHITE), blue(0)])] {
        let said = Folder::new().write("in.vox", bytes).exit_with(1, "render in.vox -o out.png");
        assert!(said.contains("its palette is damaged"), "{said}");
    }
    let (folder, notes) = converted(&[dot(WHITE), blue(2)]);
    assert!(notes.contains("its palette is damaged") && layers(&folder, "out.ron") == "c");
    assert_eq!(frames(&[bar(), chunk("IMAP", &[(0..=255).rev().collect()])]), "78");
}

#[test]
fn sizes_whose_sum_passes_32_bits_are_refused() {
    for sizes in [[u32::MAX, 0], [u32::MAX - 11, 12], [1 << 31, 1 << 31]] {
        let bytes = file(&[bar(), group(0, &[]), ["NOTE".into(), words(&sizes)].concat()]);
        assert!(Folder::new().write("in.vox", bytes).exit_with(1, "check in.vox").contains("cut short"));
    }
}

#[test]
fn chunks_beyond_the_stated_size_of_the_file_are_read_and_padding_is_not() {
    let palette = chunk("RGBA", &[[41, 173, 255, 255].repeat(256)]);
    for stated in [0, 30, dot(WHITE).len() as u32] {
        let mut bytes = [file(&[dot(WHITE), palette.clone()]), vec![0; 99]].concat();
        bytes.splice(16..20, words(&[stated]));
        let folder = Folder::new();
        folder.write("in.vox", bytes).succeed("convert in.vox out.ron");
        assert_eq!(layers(&folder, "out.ron"), "c", "{stated}");
    }
}

#[test]
fn an_empty_value_is_its_default_and_an_empty_object_needs_no_size() {
    assert_eq!(frames(&[bar(), moving(&[], &[&[("_t", ""), ("_r", "")]]), shape(1)]), frames(&[bar()]));
    assert_eq!(frames(&[dot(WHITE), model([0; 3], &[])]), "7 .");
}
