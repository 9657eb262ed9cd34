//! What an earlier load of the same run has read never changes what a later one gives.

use crate::support::{Folder, Picture, cuboid, level, rows};

const START: &str = "start: (x: 0.5, y: 0.5),";

/// The picture on arriving at a level with the fields `to`, from one with the fields `from`.
fn arriving(folder: &Folder, from: &str, to: &str) -> Picture {
    let with = |fields: &str| level("", "...# ...#", &format!("{START} {fields}"));
    folder.write("it.ron", with(&format!(r#"{from} on_arrive: [Go(to: "next.ron")],"#)));
    folder.write("next.ron", with(to)).picture_after("200", "")
}

#[test]
fn a_change_to_any_field_shows() {
    let folder = Folder::new();
    folder.write("red.ron", cuboid('8', [4, 4, 9])).write("blue.ron", cuboid('c', [4, 4, 9]));
    for (file, size) in [("small.ron", 24), ("large.ron", 32)] {
        folder.write(file, format!("Island(size: {size})"));
    }
    let thing =
        |fields: &str| format!(r#"things: {{"t": ({fields})}}, place: [(thing: "t", x: 2, y: 0.5)],"#);
    let picture = |fields: &str| thing(&format!("sprite: Picture(rows: {}, {fields})", rows('9', 8, 8)));
    let terrain = |fields: &str| format!("sun: (), terrain: (y: 0.5, scale: 1, {fields}),");
    let island = terrain(r#"model: "small.ron", x: 2"#);
    let pairs = [
        (picture(""), picture(r#"glow: "9""#)),
        (picture("texels: 8"), picture("frames: 8")),
        (picture("transparent: '8'"), picture("transparent: '9'")),
        (thing(r#"sprite: Sign(text: "A")"#), thing(r#"sprite: Sign(text: "B")"#)),
        (thing(r#"model: "red.ron""#), thing(r#"model: "blue.ron""#)),
        (island.clone(), terrain(r#"model: "small.ron", x: 2, seed: 5"#)),
        (island.clone(), terrain(r#"model: "large.ron", x: 2"#)),
        (island, terrain(r#"model: "small.ron", x: 2.5"#)),
    ];
    for (old, new) in pairs {
        let changed = arriving(&folder, &old, &new);
        assert_eq!(changed, arriving(&folder, "", &new), "{new}");
        assert_ne!(changed, arriving(&folder, &old, &old), "{new}");
    }
}

#[test]
fn the_same_text_in_another_file_has_its_own_problems_and_its_own_neighbours() {
    let library = r#"Library(sprites: {"s": Sign(text: "木"), "p": Png("a.png")})"#;
    let folder = Folder::new();
    folder.write("a/art.ron", library).write("b/art.ron", library);
    folder.write("b/it.ron", r#"Library(include: ["art.ron"])"#);
    folder.write("a/it.ron", r#"Library(include: ["art.ron"])"#);
    image::GrayImage::new(1, 1).save(folder.path("a/a.png")).unwrap();
    let apart = [folder.summary(0, "a/it.ron"), folder.summary(1, "b/it.ron")].concat();
    assert_eq!((apart.len(), folder.summary(1, "a/it.ron b/it.ron")), (3, apart));
}
