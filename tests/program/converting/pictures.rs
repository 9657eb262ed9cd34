//! PNGs in, and pictures of a model out.

use std::fs::File;

use image::{DynamicImage, Rgba, RgbaImage};
use insta::assert_snapshot;

use super::layers;
use crate::support::{Folder, cuboid, level};

#[test]
fn slices_are_read_from_a_strip_a_column_or_a_grid_in_any_colour_type() {
    let folder = Folder::new();
    let convert = |image: DynamicImage, flags: &str| {
        image.save(folder.path("in.png")).unwrap();
        folder.exit_with(0, &format!("convert in.png out.ron --force {flags}"));
        layers(&folder, "out.ron")
    };
    let dot = |width, height| {
        DynamicImage::from(RgbaImage::from_fn(width, height, |x, y| {
            Rgba([if (x, y) == (width - 1, height - 2) { 255 } else { 0 }; 4])
        }))
    };
    assert_eq!(convert(dot(4, 2), ""), "../.. .7/..");
    assert_eq!(convert(dot(2, 4), ""), "../.. .7/..");
    assert_eq!(convert(dot(4, 2), "--slice 2x1"), ".. .7 .. ..");
    let others = [
        dot(4, 2).into_rgb8().into(),
        dot(4, 2).into_luma8().into(),
        dot(4, 2).into_luma_alpha8().into(),
        dot(4, 2).into_rgba16().into(),
    ];
    for image in others {
        assert_eq!(convert(image, ""), "../.. .7/..");
    }

    let mut indexed = png::Encoder::new(File::create(folder.path("in.png")).unwrap(), 2, 1);
    indexed.set_color(png::ColorType::Indexed);
    indexed.set_depth(png::BitDepth::Four);
    indexed.set_palette(vec![41, 173, 255, 255, 0, 77]);
    indexed.set_trns(vec![0]);
    indexed.write_header().unwrap().write_image_data(&[0x01]).unwrap();
    folder.exit_with(0, "convert in.png out.ron --force");
    assert_eq!(layers(&folder, "out.ron"), ". 8");
}

#[test]
fn each_kind_of_bad_slices_is_named() {
    let folder = Folder::new();
    let said = [(5, 2), (2, 2), (600, 1)].map(|(width, height)| {
        RgbaImage::new(width, height).save(folder.path("in.png")).unwrap();
        folder.summary_of(1, "convert in.png out.ron").concat()
    });
    assert_snapshot!(said.join("\n"));
}

#[test]
fn a_sprite_sheet_has_a_row_for_each_direction_and_works_as_a_sprite() {
    // Red in front, and blue behind.
    let folder = Folder::new();
    folder.write("model.ron", r#"Model(glow: "8c", layers: [["ccc", "888"], ["ccc", "888"]])"#);
    folder.succeed("convert model.ron sheet.png --directions 4 --pitch 0");
    let sheet = image::open(folder.path("sheet.png")).unwrap().into_rgba8();
    assert_eq!(sheet.get_pixel(0, sheet.height() * 3 / 8)[3], 0, "it is narrower from the side");

    let rest = r#"start: (x: 0.5, y: 0.5), sprites: {"it": Picture(png: "sheet.png", views: 4)},
        things: {"it": (sprite: "it", scale: 0.3)}, place: [(thing: "it", x: 2.5, y: 2.5)],"#;
    folder.write("it.ron", level("", "..... ..... ..... ..... .....", rest));
    let seen = ["2.5,4.5 --angle 90", "4.5,2.5 --angle 180", "2.5,0.5 --angle 270"]
        .map(|view| folder.render(&format!("--plain --at {view}")).across(66));
    assert_eq!(seen, ["080", "08c0", "0c0"]);
}

#[test]
fn a_turntable_gif_is_transparent_unless_it_keeps_its_backdrop() {
    let folder = Folder::with(cuboid('9', [8, 2, 2]));
    let frames = |flags: &str| {
        folder.succeed(&format!("convert it.ron out.gif --directions 4 --force {flags}"));
        let mut gif = gif::Decoder::new(File::open(folder.path("out.gif")).unwrap()).unwrap();
        std::iter::from_fn(|| gif.read_next_frame().unwrap().cloned()).collect::<Vec<_>>()
    };
    let clear = frames("");
    assert_eq!((clear.len(), clear[0].transparent), (4, Some(clear[0].buffer[0])));
    assert_ne!(clear[0].buffer, clear[1].buffer);
    assert_eq!(frames("--backdrop")[0].transparent, None);
}

#[test]
fn slices_of_many_colours_count_those_that_changed() {
    // Of these colours only the two blues, `1` and `c`, are in the palette.
    let picture = RgbaImage::from_fn(256, 256, |red, green| {
        Rgba([red as u8, green as u8, if green < 128 { 0x53 } else { 0xFF }, u8::from(red != 0x7E) * 255])
    });
    let folder = Folder::new();
    picture.save(folder.path("in.png")).unwrap();
    let notes = folder.exit_with(0, "convert in.png out.ron");
    assert!(notes.contains("the nearest in the palette: 65278 of 65280"), "{notes}");
    let voxels = layers(&folder, "out.ron").into_bytes();
    assert_eq!([(0x1D, 0x2B), (0x29, 0xAD), (0x7E, 0)].map(|(x, y)| voxels[y * 257 + x]), *b"1c.");
}
