//! Zips that are damaged, too large, or reach outside themselves.

use std::io::Cursor;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{corridor, zip_of};
use crate::support::Folder;

/// Where some fields are in an entry of a zip's central directory.
const FLAGS_AND_METHOD: usize = 8;
const CHECKSUM: usize = 16;
const PACKED_SIZE: usize = 20;
const UNPACKED_SIZE: usize = 24;

/// `zip`, with one field of every entry replaced.
fn claiming(mut zip: Vec<u8>, field: usize, value: u32) -> Vec<u8> {
    let entries: Vec<_> = (0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect();
    entries.into_iter().for_each(|at| zip[at + field..][..4].copy_from_slice(&value.to_le_bytes()));
    zip
}

/// Why `check` refuses `zip`. `unpack` must refuse it too, and write nothing.
fn refusal(zip: Vec<u8>) -> String {
    let folder = Folder::new();
    let said = folder.write("in/it.zip", zip).summary(1, "in/it.zip").concat();
    let cause = said.split_once("`: ").unwrap().1;
    assert!(folder.exit_with(1, "unpack in/it.zip in/out").contains(cause), "{cause}");
    assert_eq!(["", "in"].map(|name| folder.path(name).read_dir().unwrap().count()), [1, 1]);
    cause.into()
}

#[test]
fn each_kind_of_damage_is_named() {
    let level = corridor('9', "");
    let good = zip_of(&[("it.ron", &level)]);
    let with_manifest = |manifest| zip_of(&[("it.ron", &level), ("dark-streets.json", manifest)]);
    let zips = [
        Vec::new(),
        level.clone().into(),
        good[..good.len() - 30].into(),
        claiming(good.clone(), CHECKSUM, 1),
        claiming(good.clone(), FLAGS_AND_METHOD, 8 << 16 | 1),
        claiming(good.clone(), FLAGS_AND_METHOD, 12 << 16),
        zip_of(&[("it.ron", &level), ("./it.ron", &level)]),
        zip_of(&[("it.ron", &level), ("it.ron/inner.ron", &level)]),
        with_manifest("{"),
        with_manifest(r#"{"version": 1, "file": "gone.ron"}"#),
        with_manifest(r#"{"version": 2, "files": 7}"#),
    ];
    insta::assert_snapshot!(zips.map(refusal).join("\n"), @"
    it is not a zip
    it is not a zip
    the zip is damaged: its end is missing or wrong
    the zip is damaged: Invalid checksum
    the zip is locked with a password
    the zip uses a compression other than Deflate
    the zip has two files called `./it.ron`
    in the zip, `it.ron` is both a file and a folder
    the zip's `dark-streets.json` is damaged: EOF while parsing an object at line 1 column 1
    the zip's `dark-streets.json` names `gone.ron`, which is not in the zip
    version 2 needs a newer Dark Streets; this one reads up to version 1
    ");
}

#[test]
fn each_limit_is_named_whatever_the_headers_claim() {
    let names: Vec<_> = (0..10_001).map(|number| format!("{number}.ron")).collect();
    let empty = |count: usize| zip_of(&names[..count].iter().map(|name| (&**name, "")).collect::<Vec<_>>());
    let zips = [
        empty(10_001),
        claiming(empty(1), UNPACKED_SIZE, (64 << 20) + 1),
        claiming(empty(5), UNPACKED_SIZE, 64 << 20),
        claiming(empty(1), UNPACKED_SIZE, 64 << 20),
        claiming(zip_of(&[("it.ron", &" ".repeat(1 << 20))]), UNPACKED_SIZE, 100),
        claiming(empty(9), PACKED_SIZE, 400),
        zip_of(&[(&"a/".repeat(257), "")]),
        zip_of(&[("dark-streets.json", &" ".repeat((64 << 10) + 1))]),
    ];
    insta::assert_snapshot!(zips.map(refusal).join("\n"), @"
    the zip has more than the limit of 10000 entries
    in the zip, `0.ron` passes the limit of 64 MiB
    the zip unpacks to more than the limit of 256 MiB
    the zip is damaged: this file is not of the size that it states
    the zip is damaged: File is larger than its declared uncompressed size
    the zip is damaged: its files claim more room than it has
    a name in the zip is longer than the limit of 512 bytes
    the zip's `dark-streets.json` passes the limit of 64 KiB
    ");
}

#[test]
fn no_name_leads_outside() {
    let level = corridor('9', "");
    let names = [
        "../out.ron",
        "a/../../out.ron",
        "/out.ron",
        r"..\out.ron",
        r"\\host\out.ron",
        "C:out.ron",
        ".. /out.ron",
    ];
    let mut zips: Vec<_> = names.iter().map(|name| zip_of(&[("it.ron", &level), (name, "")])).collect();
    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("it.ron", "../out.ron", SimpleFileOptions::default()).unwrap();
    zips.push(linked.finish().unwrap().into_inner());
    for manifest in [r#"{"version": 1, "file": "../out.ron"}"#, r#"{"version": 1, "built_in": "../out.ron"}"#]
    {
        zips.push(zip_of(&[("dark-streets.json", manifest)]));
    }
    insta::assert_snapshot!(zips.into_iter().map(refusal).collect::<Vec<_>>().join("\n"), @"
    in the zip, the name `../out.ron` leads outside it
    in the zip, the name `a/../../out.ron` leads outside it
    in the zip, the name `/out.ron` leads outside it
    in the zip, the name `../out.ron` leads outside it
    in the zip, the name `//host/out.ron` leads outside it
    in the zip, the name `C:out.ron` has a `:` or a control character
    in the zip, the name `.. /out.ron` leads outside it
    in the zip, `it.ron` is a link, which could lead outside it
    the zip's `dark-streets.json` names `../out.ron`, which is not in the zip
    the zip's `dark-streets.json` names `../out.ron`, which is not in the zip
    ");
}

#[test]
fn no_file_inside_uses_one_outside() {
    let folder = Folder::new();
    folder.write("art.ron", "Library()").write("mod/levels/none.ron", "").write("far.ron", corridor('c', ""));
    folder.write("other.zip", zip_of(&[("art.ron", "Library()")]));
    let [art, far] = ["art.ron", "far.ron"].map(|name| format!("{:?}", folder.path(name)));
    let including = |path: &str| corridor('9', &format!("include: [{path}],"));
    let pose = "(x: 1, y: 0.5, z: 0, angle: 0)";
    let tiled = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="../art.ron"/></map>"#;
    let files = [
        ("it.ron", including(r#""../art.ron""#)),
        ("it.ron", including(r#""a\\..\\..\\art.ron""#)),
        ("it.ron", including(r#""../other.zip/art.ron""#)),
        ("it.ron", including(&art)),
        ("it.ron", corridor('9', &format!("on_arrive: [Go(to: {far})],"))),
        ("it.ron", format!("Save(level: File({far}), player: {pose}, entrance: {pose})")),
        ("it.ron", format!(r#"Save(level: Shipped("../far.ron"), player: {pose}, entrance: {pose})"#)),
        ("it.tmx", tiled.into()),
        ("dark-streets-content/assets/library.ron", format!("Library(include: [{art}])")),
        ("dark-streets-content/assets/library.ron", r#"Library(include: ["../../art.ron"])"#.into()),
    ];
    for (name, text) in files {
        let entry = if name.starts_with("it") { name } else { "plain.ron" };
        let manifest = format!(r#"{{"version": 1, "file": "{entry}"}}"#);
        folder.write(
            "it.zip",
            zip_of(&[(name, &text), ("plain.ron", &corridor('9', "")), ("dark-streets.json", &manifest)]),
        );
        let said = folder.exit_with(1, "render it.zip -o out.png --content mod");
        assert!(said.contains("it is outside the zip"), "{text}\n{said}");
    }
    assert!(folder.exit_with(1, "check it.zip/../far.ron").contains("it is outside the zip"));
}
