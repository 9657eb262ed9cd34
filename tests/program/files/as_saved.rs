//! Files as people save and type them: other encodings and line ends, backslashes, and mistyped keys.

use std::fs;

use crate::support::{Folder, checkout, cuboid, level, rows, script};

const START: &str = "start: (x: 0.5, y: 0.5),";
const NOT_UTF_8: &str = "this is not UTF-8, so letters are lost from here on";

fn fault(name: &str) -> Folder {
    Folder::with(fs::read(checkout().join("tests/faults").join(name)).unwrap())
}

#[test]
fn another_encoding_opens_with_one_warning_at_the_first_bad_byte() {
    assert_eq!(fault("windows-1252.ron").summary(0, "it.ron"), [format!("it.ron:2:15 {NOT_UTF_8}")]);

    // The byte order mark and the properly encoded U+FFFD come before the bad byte.
    let folder = Folder::with(level("", ".", &format!("{START} include: [\"kit.ron\"],")));
    folder.write("kit.ron", b"\xef\xbb\xbf// \xef\xbf\xbd\n// \xc3\xa9 \xe9 \xe8\nLibrary()");
    assert_eq!(folder.summary(0, "it.ron"), [format!("kit.ron:2:6 {NOT_UTF_8}")]);

    for kind in ["Model(layers: [[\"8\"]])", "Island()", "Replay(steps: [])", "Settings()"] {
        let folder = Folder::with([b"// \x80\n", kind.as_bytes()].concat());
        assert_eq!(folder.summary(0, "it.ron"), [format!("it.ron:1:4 {NOT_UTF_8}")], "{kind}");
    }
}

#[test]
fn a_lone_cr_ends_a_line() {
    fault("cr-line-ends.ron").succeed("check it.ron");
    for ends in [["\r"; 3], ["\r\n"; 3], ["\r", "\n", "\r\n"]] {
        let [first, second, third] = ends;
        let folder = Folder::with(format!("// A cube.{first}Model({second}// Red.{third}layers: [[\"z\"]])"));
        assert_eq!(folder.summary(1, "it.ron"), ["it.ron:4:12 'z' is not a colour"], "{ends:?}");
    }
}

#[test]
fn a_backslash_in_a_save_is_a_slash_and_is_written_as_one() {
    let folder = fault("windows-save.ron");
    folder.write("wait.ron", script("2"));
    assert_eq!(folder.outcome("it.ron wait.ron --save again.ron").file, "levels/streets.ron");
    assert!(!folder.read("again.ron").contains('\\'));

    let pose = "(x: 0.5, y: 0.5, z: 0, angle: 0)";
    let file = r#"File("..\\rooms\\one.ron")"#;
    folder.write("rooms/one.ron", level("", ".", START)).write(
        "saves/own.ron",
        format!(r##"Save(level: {file}, player: {pose}, entrance: {pose}, explored: [(level: {file}, map: ["#"])])"##),
    );
    folder.outcome("saves/own.ron wait.ron --save again.ron --force");
    assert_eq!(folder.read("again.ron").matches("/rooms/one.ron\"").count(), 2);
}

#[test]
fn a_backslash_in_any_path_of_a_level_is_a_slash() {
    let rest = format!(r#"{START} include: ["kit\\kit.ron"], sprites: {{"it": Png(".\\kit\\it.png")}},"#);
    let folder = Folder::with(level(r#"'g': (on_enter: [Go(to: "kit\\next.ron")])"#, ".g", &rest));
    folder.write("kit/kit.ron", r#"Library(things: {"it": (model: "..\\kit\\cube.ron")})"#);
    folder.write("kit/cube.ron", cuboid('8', [1, 1, 1])).write("kit/next.ron", level("", ".", START));
    image::GrayImage::new(4, 4).save(folder.path("kit/it.png")).unwrap();
    assert!(folder.walk("60 Forward").file.ends_with("next.ron"));

    folder.write("it.ron", r#"Library(include: ["kit\next.ron"])"#);
    assert!(folder.exit_with(1, "check it.ron").contains("write `/` between folders"));
}

#[test]
fn a_mistyped_key_gives_one_error() {
    let not_a_letter = "expected one character in single quotes, such as '#'";
    assert_eq!(fault("string-key.ron").summary(1, "it.ron"), [format!("it.ron:2:24 {not_a_letter}")]);

    let good = r#"Level(
        textures: {"t": Rows(ROWS)}, sprites: {"s": Rows(["8"])}, things: {"b": (sprite: "s")},
        items: {"i": (name: "It", sprite: "s")}, sounds: {"n": (voices: [(notes: "c4")])}, footsteps: {"t": "n"},
        legend: {'x': (floor: "t", thing: "b", on_enter: [Give("i"), Play("n")]), 'y': (like: 'x')},
        map: ["yx"], start: (x: 0.5, y: 0.5),
    )"#.replace("ROWS", &rows('8', 8, 8));
    Folder::with(&good).succeed("check it.ron");
    let names = ["t", "s", "b", "i", "n"].into_iter().flat_map(|name| {
        [format!("'{name}'"), name.to_owned()].map(|slip| (format!("{{\"{name}\":"), format!("{{{slip}:")))
    });
    let letters = ["\"x\"", "x", "\"x \""].map(|slip| ("{'x':".to_owned(), format!("{{{slip}:")));
    for (right, wrong) in names.chain(letters) {
        let errors = Folder::with(good.replacen(&right, &wrong, 1)).summary(1, "it.ron");
        assert!(matches!(&errors[..], [only] if only.contains("expected")), "{wrong} {errors:?}");
    }
    let seasons = Folder::with(r#"Model(layers: [["8"]], seasons: (winter: {"8": '7'}))"#);
    assert_eq!(seasons.summary(1, "it.ron"), [format!("it.ron:1:43 {not_a_letter}")]);
}

#[test]
fn an_empty_glow_is_none() {
    assert_eq!(fault("no-glow.ron").render(""), Folder::with(r#"Model(layers: [["8"]])"#).render(""));
    Folder::with(r#"Library(sprites: {"it": Picture(rows: ["8"], glow: "")})"#).succeed("check it.ron");
}

#[test]
fn each_faulty_setting_gives_one_error_and_hides_no_other() {
    let folder = Folder::with(
        r#"// A comment (with, marks.
        Settings(
            mouse_sensitivity: 11, /* ) */
            stick_sensitivity: 3,
            invert_look: ture,
            run: "Hold, é)",
            colour: [1, 2],
            field_of_view: 7 5,
            bindings: {
                OnFoot: {Jump: (keys: [Space, Nope]), Run: (keys: [KeyR]), Fly: ()},
                Swimming: {Jump: ()},
            },
            music_volume: -1
        )"#,
    );
    let errors = folder.summary(1, "it.ron");
    let lines: Vec<_> = errors.iter().map(|error| error.split(':').nth(1).unwrap()).collect();
    assert_eq!(lines, ["3", "5", "6", "7", "8", "10", "10", "11", "13"], "{errors:#?}");
}

#[test]
fn a_slip_in_the_punctuation_of_one_setting_hides_no_other() {
    for slip in ["head_bob: false", "head_bob: false;", "head_bob: false,,", "run: it's,", "# Louder"] {
        let folder = Folder::with(format!("Settings(\n    {slip}\n    music_volume: 99,\n)"));
        let errors = folder.summary(1, "it.ron");
        assert!(errors.len() == 2 && errors[1].contains("`99` is out of range"), "{slip}: {errors:?}");
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_told_to_be_saved_as_utf_8() {
    let text: Vec<u8> = cuboid('8', [1; 3]).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(Folder::with(text).exit_with(1, "check it.ron").contains("saved as UTF-8"));
}

#[test]
fn an_empty_path_is_named_as_such() {
    let folder = Folder::with(r#"Library(include: [""])"#);
    assert_eq!(folder.summary(1, "it.ron"), ["it.ron:1:19 this path is empty"]);
}
