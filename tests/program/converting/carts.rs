//! PICO-8 carts.

use image::{Rgba, RgbaImage};
use insta::assert_snapshot;

use super::layers;
use crate::support::Folder;

/// Sprites 2, 3, 18 and 19 are one block, red with an amber top left pixel. Of them, 3 and 18 are walls.
pub fn cart() -> String {
    let gfx: String = (0..16)
        .map(|row| format!("{}{}{}\n", "0".repeat(16), if row == 0 { 9 } else { 8 }, "8".repeat(15)))
        .collect();
    format!(
        "pico-8 cartridge\nversion 42\n__lua__\nprint(1)\n__gfx__\n{gfx}__gff__\n00000001{}03\n__map__\n030303\n120212\n03000303\n",
        "00".repeat(14)
    )
}

pub fn map_of(folder: &Folder, file: &str) -> Vec<String> {
    let text = folder.read(file);
    text.split_once("map: [").unwrap().1.split('"').skip(1).step_by(2).map(String::from).collect()
}

#[test]
fn a_cart_becomes_a_level_however_it_was_saved() {
    let folder = Folder::new();
    let untidy =
        [b"\xEF\xBB\xBF", &*cart().replace('\n', "\r\n\r\n").into_bytes(), b"__label__\n\xFF\n"].concat();
    for (name, bytes) in [("a.p8", cart().into_bytes()), ("a.P8", untidy)] {
        let notes =
            folder.write(name, bytes).exit_with(0, &format!("convert {name} out.ron --as level --force"));
        assert!(notes.contains("sprites without flag 0 were dropped"));
        let map = map_of(&folder, "out.ron");
        assert_eq!((map.len(), map[0].len()), (32, 128));
        assert_eq!([0, 1, 2].map(|row| &map[row][..5]), ["###..", "#.#..", "#.##."]);
        folder.succeed("check out.ron");
        let wall = folder.render_file("out.ron", "--plain --at 1.5,2.5 --angle 90");
        assert_eq!((wall.at(64, 64), wall.at(44, 44)), ('8', '9'));
    }
}

#[test]
fn the_shared_rows_are_map_unless_they_are_sprites() {
    let lower_half = format!("{}30\n__gff__", "0\n".repeat(48));
    let folder = Folder::new();
    folder.write("a.p8", cart().replace("__gff__", &lower_half)).exit_with(0, "convert a.p8 a.ron");
    assert_eq!(&map_of(&folder, "a.ron")[32][..2], "#.");
    folder.write("b.p8", cart().replace("__gff__", &lower_half).replace("120212", "128012"));
    assert!(folder.exit_with(0, "convert b.p8 b.ron").contains("rows 32 to 63 were dropped"));
    assert_eq!(map_of(&folder, "b.ron").len(), 32);
}

#[test]
fn a_picture_cart_gives_what_its_text_does_as_a_level_and_as_a_model() {
    let mut memory = vec![0_u8; 160 * 205];
    (0..16).for_each(|row| memory[row * 64 + 8..][..8].fill(0x88));
    (memory[8], memory[0x3003], memory[0x3012]) = (0x89, 1, 3);
    for (row, sprites) in [[3, 3, 3, 0], [18, 2, 18, 0], [3, 0, 3, 3]].iter().enumerate() {
        memory[0x2000 + row * 128..][..4].copy_from_slice(sprites);
    }
    let picture = RgbaImage::from_fn(160, 205, |x, y| {
        Rgba([4, 2, 0, 6].map(|shift| 0xFC | memory[(y * 160 + x) as usize] >> shift & 3))
    });
    let folder = Folder::new();
    picture.save(folder.path("a.p8.png")).unwrap();
    folder.write("a.p8", cart());
    for kind in ["level", "model"] {
        for (from, to) in [("a.p8", "text.ron"), ("a.p8.png", "picture.ron")] {
            folder.exit_with(0, &format!("convert {from} {to} --as {kind} --force"));
        }
        assert_eq!(folder.read("picture.ron"), folder.read("text.ron"));
    }
    let model = layers(&folder, "text.ron");
    assert_eq!(
        model.split(' ').map(|layer| &layer[..2]).collect::<String>(),
        format!("..98{}", "..".repeat(14))
    );
}

#[test]
fn each_kind_of_bad_cart_is_named() {
    let folder = Folder::new();
    let solid = format!("__gff__\n01\n__map__\n{}", "00\n".repeat(32));
    let carts = ["hello".into(), cart().replace("120212", "12z212"), cart() + &"00\n".repeat(62), solid];
    let mut said: Vec<_> = carts
        .into_iter()
        .map(|text| folder.write("a.p8", text).summary_of(1, "convert a.p8 out.ron").concat())
        .collect();
    RgbaImage::new(8, 8).save(folder.path("a.p8.png")).unwrap();
    said.extend(folder.summary_of(1, "convert a.p8.png out.ron"));
    assert_snapshot!(said.join("\n"));
    assert!(
        folder.exit_with(2, "convert a.p8 out.vox --as level").contains("writes .ron")
            && !folder.path("out.ron").exists()
    );
}
