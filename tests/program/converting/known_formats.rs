//! A file of another program is named for what it is, with what would work.

use image::RgbaImage;

use super::{cart, scene};
use crate::support::{Folder, level, script};

/// Each is a name, its content, what it is, and part of the remedy.
const FILES: [(&str, &[u8], &str, &str); 20] = [
    ("page.tmx", b"<!DOCTYPE html>", "a web page", "raw file"),
    ("a.TMJ", b"{\"tiledversion\": \"1.10\"}", "a Tiled map in JSON", "as `.tmx`"),
    ("a.tsx", b"<tileset/>", "a Tiled tileset", "Png("),
    ("a.ldtk", b"{}", "an LDtk project", "dark-streets new"),
    ("a.tic", b"\x11\0\0\0\xff", "a TIC-80 cart", "export tiles"),
    ("a.qb", b"\x01\x01\0\0\xff", "a Qubicle model", ".vox"),
    ("goxel.vox", b"GOX \x02\0\0\0", "a Goxel model", ".vox"),
    ("a.obj", b"v 0 0 0", "a Wavefront OBJ mesh", ".vox"),
    ("mesh", b"glTF\x02\0\0\0", "a glTF mesh", ".vox"),
    ("a.aseprite", b"\x80\0\0\0\xe0\xa5", "an Aseprite sprite", "as a PNG"),
    ("photo.png", b"\xff\xd8\xff\xe0", "a JPEG picture", "as a PNG"),
    ("a.kra", b"PK\x03\x04\xff", "a Krita", "as a PNG"),
    ("a.ron", b"PK\x03\x04\xff", "a zip archive", "unzip"),
    ("a.vox.gz", b"\x1f\x8b\x08", "a compressed archive", "unzip"),
    ("page.p8", b"\n\n<!DOCTYPE html>", "a web page", "raw file"),
    ("large.vox", b"version https://git-lfs.github.com/spec/v1", "a Git LFS pointer", "git lfs pull"),
    ("rich.ron", br"{\rtf1\ansi Level(", "a word processor's document", "plain text"),
    ("a.p8.rom", b"\0\0\x77", "a PICO-8 ROM", "save NAME.p8"),
    ("tiled.json", b"{ \"compressionlevel\":-1 }", "a Tiled map in JSON", "as `.tmx`"),
    ("a.json", b"{}", "JSON, XML or CSV", "dark-streets new"),
];

#[track_caller]
fn assert_named(said: &str, what: &str, remedy: &str) {
    let is_one_message = said.matches("error: ").count() == 1 && !said.contains("warning: ");
    assert!(is_one_message && said.contains(&format!(" is {what}")) && said.contains(remedy), "{said}");
}

#[test]
fn every_command_names_the_format() {
    let folder = Folder::with(script("1"));
    for (name, bytes, what, remedy) in FILES {
        folder.write(name, bytes);
        for command in [
            "check @",
            "render @ -o out.png",
            "replay @ it.ron",
            "replay tv @",
            "bench @",
            "convert @ out.ron",
        ] {
            assert_named(&folder.exit_with(1, &command.replace('@', name)), what, remedy);
        }
    }
}

#[test]
fn a_level_that_names_one_is_told_at_that_place() {
    for (name, bytes, what, remedy) in FILES {
        let uses = [r#"things: {"it": (model: "@")}"#, r#"sprites: {"it": Png("@")}"#, r#"include: ["@"]"#];
        for field in uses.map(|field| field.replace('@', name)) {
            let folder = Folder::with(level("", ".", &format!("start: (x: 0.5, y: 0.5), {field},")));
            let said = folder.write(name, bytes).exit_with(1, "check it.ron");
            assert_named(&said, what, remedy);
            assert!(said.contains("--> it.ron:"), "{said}");
        }
    }
}

#[test]
fn what_convert_reads_gets_the_command() {
    let folder = Folder::with(r#"Library(sprites: {"it": Png("a.vox")})"#);
    folder.write("a.p8", cart()).write("cart.txt", cart()).write("a.vox", scene());
    for (name, width) in [("a.p8.png", 160), ("cart.png", 160), ("a.png", 8)] {
        RgbaImage::new(width, 205).save(folder.path(name)).unwrap();
    }
    for (name, what, remedy) in [
        ("a.p8", "a PICO-8 cart", "`dark-streets convert a.p8 OUT.ron`"),
        ("a.p8.png", "a PICO-8 cart", "`dark-streets convert a.p8.png OUT.ron`"),
        ("cart.txt", "a PICO-8 cart", "once its name ends in `.p8`"),
        ("cart.png", "a PICO-8 cart", "once its name ends in `.p8.png`"),
        ("a.png", "a PNG picture", "`dark-streets convert a.png OUT.ron`"),
        ("it.ron", "a MagicaVoxel model", "`dark-streets convert a.vox OUT.png`"),
    ] {
        assert_named(&folder.exit_with(1, &format!("check {name}")), what, remedy);
    }
    folder.write("mine.obj", r#"Model(layers: [["8"]])"#).succeed("check mine.obj");
}
