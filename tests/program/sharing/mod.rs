//! `export`, and zips in a file's place.

mod bad_zips;
mod built_ins;
mod hand_made;
mod pages;
mod round_trips;

use std::fs::{self, File};
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::{Folder, cuboid, level};

/// A corridor that ends at a wall of one colour. `rest` holds any other fields.
pub fn corridor(wall: char, rest: &str) -> String {
    level(&format!(r#"'W': (wall: "{wall}")"#), "...W", &format!("start: (x: 0.5, y: 0.5), {rest}"))
}

/// A game in `work/tide/` that uses every kind of link, and a library in `work/shared/`.
pub fn project() -> Folder {
    let folder = Folder::new();
    let game = r#"Game(title: "Low Tide", start: "levels/beach.ron", logo: Png("logo.png"),
        title_scene: (file: "levels/view.ron"), extras: [(label: "Statue", file: "statue.ron")])"#;
    let legend = r#"'W': (wall: "poster"), 'b': (thing: "boat"), 'g': (on_enter: [Go(to: "cave.ron")])"#;
    let rest = r#"include: ["..\\..\\shared\\art.ron"], start: (x: 0.5, y: 1.5),"#;
    let library =
        r#"Library(textures: {"poster": Png("pictures/poster.png")}, things: {"boat": (model: "boat.ron")})"#;
    let cave = level(r#"'f': (on_enter: [Finish("Bye")])"#, "..f#", "start: (x: 0.5, y: 0.5),");
    folder
        .write("work/tide/game.ron", game)
        .write("work/tide/levels/beach.ron", level(legend, "..bW ..gW", rest))
        .write("work/tide/levels/cave.ron", cave)
        .write("work/tide/levels/view.ron", corridor('c', ""))
        .write("work/tide/statue.ron", cuboid('b', [2, 2, 5]))
        .write("work/tide/diary.txt", "private")
        .write("work/shared/art.ron", library)
        .write("work/shared/boat.ron", cuboid('e', [4, 4, 4]))
        .write("work/shared/pictures/unused.png", "");
    for picture in ["work/tide/logo.png", "work/shared/pictures/poster.png"] {
        let stripes = image::RgbImage::from_fn(16, 16, |x, _| image::Rgb([255, (x * 16) as u8, 0]));
        stripes.save(folder.path(picture)).unwrap();
    }
    folder
}

/// A zip as another program would write it. A name that ends in `/` is a folder.
pub fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    zip_of_bytes(files)
}

pub fn zip_of_bytes(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Folder {
    fn names_in_zip(&self, zip: &str) -> Vec<String> {
        let zip = ZipArchive::new(File::open(self.path(zip)).unwrap()).unwrap();
        zip.file_names().map(|name| name.unwrap().into_owned()).collect()
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Runs `unpack`, and gives the file to play, with `/` between folders.
    fn unpack(&self, arguments: &str) -> String {
        let output = self.command(&format!("unpack {arguments}")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().replace('\\', "/")
    }
}
