//! A file as people really save or type it gives the same picture as a clean one.

use std::fs;

use crate::support::{Folder, Picture, checkout};

#[test]
fn ordinary_spellings_change_nothing() {
    for name in ["yard.ron", "tower.ron"] {
        let clean = fs::read_to_string(checkout().join("tests/reference").join(name)).unwrap();
        let utf_16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{clean}").encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let capitals = clean.replace("8e8", "8E8").replace("cc", "CC").replace("ff", "FF");
        let spellings: [(&str, Vec<u8>); 10] = [
            ("a BOM", format!("\u{feff}{clean}").into()),
            ("UTF-16", utf_16(u16::to_le_bytes)),
            ("big-endian UTF-16", utf_16(u16::to_be_bytes)),
            ("CRLF", clean.replace('\n', "\r\n").into()),
            ("tabs and blank lines", clean.replace("    ", "\t").replace('\n', "\n\n").into()),
            ("a comment on top", format!("// Model(\n/* mine */\n{clean}// the end").into()),
            ("comments after values", clean.replace(",\n", " /* so */ , // yes\n").into()),
            ("capital colours", capitals.into()),
            ("whole numbers and no version", clean.replace("30.0", "30").replace("version: 1,", "").into()),
            ("box-drawing cells", clean.replace('#', "█").replace('U', "╬").into()),
        ];
        let wanted = Folder::with(&clean).render("");
        assert!(wanted.across(64).len() > 2, "{name} shows too little to compare: {wanted:?}");
        for (spelling, bytes) in spellings {
            assert_eq!(Folder::with(bytes).render(""), wanted, "{name} with {spelling}");
        }
    }
}

#[test]
fn spaces_hashes_and_accents_in_names_and_folders_change_nothing() {
    let folder = Folder::of_version_1();
    let awkward = "Zoë's maps #2";
    for name in ["library.ron", "picture.png", "model.ron", "shore.ron", "island.ron", "level.ron"] {
        let renamed =
            |text: &str| text.replace("model.ron", "télé #1.RON").replace("\"stripes\"", "\"rayé #1\"");
        let bytes = fs::read(folder.path(name)).unwrap();
        folder.write(
            &format!("{awkward}/{}", renamed(name)),
            str::from_utf8(&bytes).map_or(bytes.clone(), |text| renamed(text).into()),
        );
    }
    let paths = [format!("{awkward}/level.ron"), "-o".into(), format!("{awkward}/vue #1.PNG")];
    assert!(folder.command("render").args(&paths).status().unwrap().success());
    assert_eq!(Picture::open(&folder.path(&paths[2])), folder.render_file("level.ron", ""));
}

#[test]
fn a_files_kind_is_its_first_word_and_in_a_model_black_is_empty() {
    let folder = Folder::with(r#"Model(layers: [["8."], [".9"]])"#);
    folder.write("level.txt", r#"Model(layers: [["80"], ["09"]])"#);
    assert_eq!(folder.render_file("level.txt", ""), folder.render(""));
}
