//! Zips that a person made with another program.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use super::{corridor, zip_of, zip_of_bytes};
use crate::support::{Folder, cuboid, property_config, share_of_cases};

fn wall_of(files: &[(&str, &str)]) -> char {
    Folder::new().write("It.ZIP", zip_of(files)).render_file("It.ZIP", "--plain").at(64, 64)
}

#[test]
fn the_obvious_file_is_played() {
    let [amber, blue] = ['9', 'c'].map(|wall| corridor(wall, ""));
    let (model, game) = (cuboid('b', [1, 1, 1]), r#"Game(title: "T", start: "levels/b.ron")"#);
    assert_eq!(wall_of(&[("model.ron", &model), ("notes.txt", "hello")]), 'b');
    assert_eq!(wall_of(&[("model.ron", &model), ("a.ron", &amber), ("old/b.ron", &blue)]), '9');
    let from_a_mac = [
        ("top/", ""),
        ("top/a.ron", &amber),
        ("top/game.ron", game),
        ("top/levels/b.ron", &blue),
        ("__MACOSX/top/._game.ron", game),
    ];
    assert_eq!(wall_of(&from_a_mac), 'c');
    assert_eq!(wall_of(&[(r".\top\game.ron", game), (r".\top\levels\b.ron", &blue)]), 'c');
    let manifest = r#"{"version": 1, "file": "b.ron"}"#;
    assert_eq!(
        wall_of(&[("top/a.ron", &amber), ("top/b.ron", &blue), ("top/dark-streets.json", manifest)]),
        'c'
    );
}

#[test]
fn with_no_obvious_file_one_can_be_named_and_the_zip_still_unpacks() {
    let folder = Folder::new();
    folder.write("two.zip", zip_of(&[("a.ron", &corridor('9', "")), ("b.ron", &corridor('c', ""))]));
    assert!(folder.exit_with(1, "check two.zip").contains("such as `a.ron`, `b.ron`; name one"));
    assert_eq!(folder.render_file("two.zip/b.ron", "--plain").at(64, 64), 'c');
    assert_eq!(folder.unpack("two.zip"), "");
    folder.succeed("check two/a.ron two/b.ron");
}

#[test]
fn a_fault_inside_is_named_by_its_file_and_line_and_does_not_stop_unpack() {
    let folder = Folder::new();
    let files =
        [("a.ron", &*corridor('9', r#"include: ["art/libary.ron"],"#)), ("art/library.ron", "Library()")];
    let said = folder.write("it.zip", zip_of(&files)).summary(1, "it.zip").concat().replace('\\', "/");
    assert!(said.starts_with("it.zip/a.ron:13:") && said.ends_with("did you mean `library.ron`?"), "{said}");
    assert_eq!(folder.unpack("it.zip"), "it/a.ron");
}

#[test]
fn a_folder_whose_name_ends_in_zip_is_a_folder() {
    let folder = Folder::new();
    folder
        .write("old.zip/it.ron", corridor('9', r#"include: ["../art.ron"],"#))
        .write("art.ron", "Library()");
    folder.succeed("export old.zip/it.ron new.zip");
    assert_eq!(folder.render_file("new.zip", ""), folder.render_file("old.zip/it.ron", ""));
}

#[test]
fn any_tree_of_files_unpacks_whole_unless_a_file_is_also_a_folder() {
    let trees = btree_map("([ab]|é-1)(/[ab]| b|!){0,3}", vec(any::<u8>(), 0..300), 1..7);
    let unpacked = share_of_cases(property_config(), trees, |tree| {
        let files: Vec<_> = tree.iter().map(|(name, bytes)| (name.as_str(), bytes)).collect();
        let folder = Folder::new();
        folder.write("it.zip", zip_of_bytes(&files));
        let is_folder = |name: &String| tree.keys().any(|other| other.starts_with(&format!("{name}/")));
        if tree.keys().any(is_folder) {
            prop_assert!(folder.exit_with(1, "unpack it.zip").contains("both a file and a folder"));
            return Ok(false);
        }
        folder.unpack("it.zip");
        for (name, bytes) in files {
            prop_assert_eq!(&folder.bytes(&format!("it/{name}")), bytes);
        }
        Ok(true)
    });
    assert!((0.1..0.9).contains(&unpacked), "{unpacked}");
}
