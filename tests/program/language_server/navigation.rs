//! Definitions and references, across includes and linked levels.

use std::fs;

use serde_json::json;

use super::client::Editor;
use crate::support::Folder;

/// Two linked levels that share a library, and a level of another game that has the same names.
pub const GAME: [(&str, &str); 4] = [
    (
        "art/café kit.ron",
        r#"Library(
        textures: {"tiles": Sign(text: "A")},
        legend: {'.': (floor: "tiles")},
        items: {"pass": ()}, counters: {"coins": (hud: "\u{e9} {coins}")})"#,
    ),
    (
        "town.ron",
        r#"Level(include: ["art/café kit.ron"], map: [".d"], start: (x: 0.5, y: 0.5), things: {"post": ()},
        legend: {'d': (floor: r"tiles", thing: "post", on_enter: [Set("rang"), Give("pass"), Add(to: "coins"),
            Go(to: "cellar.ron", spot: "stairs")])},
        spots: {"stairs": (x: 0.5, y: 0.5)})"#,
    ),
    (
        "cellar.ron",
        r#"Level(include: ["art/café kit.ron"], map: ["s."], start: (spot: "stairs"), things: {"post": ()},
        legend: {'s': (like: '.', spot: "stairs")},
        on_arrive: [If(when: ["rang", "pass"], then: [Say("{rang}: {coins} coins")])])"#,
    ),
    (
        "other.ron",
        r#"Level(textures: {"tiles": Sign(text: "B")}, legend: {'.': (floor: "tiles")}, map: ["."],
        start: (x: 0.5, y: 0.5, flags: "rang"))"#,
    ),
];

impl Editor {
    fn definitions(&mut self, name: &str, needle: &str) -> Vec<String> {
        let at = self.point_at(name, needle);
        let found = self.ask("definition", at);
        self.places(&found)
    }

    fn references(&mut self, name: &str, needle: &str, with_definition: bool) -> Vec<String> {
        let mut at = self.point_at(name, needle);
        at["context"] = json!({"includeDeclaration": with_definition});
        let found = self.ask("references", at);
        self.places(&found)
    }
}

#[test]
fn names_characters_paths_and_flags_lead_to_their_definitions() {
    let mut editor = Editor::with(&GAME);
    assert_eq!(editor.definitions("town.ron", "tiles"), ["art/café kit.ron:2 tiles"]);
    assert_eq!(editor.definitions("town.ron", "\".d"), ["art/café kit.ron:3 ."]);
    assert_eq!(editor.definitions("town.ron", "art/"), ["art/café kit.ron:1 "]);
    assert_eq!(editor.definitions("town.ron", "stairs"), ["cellar.ron:2 stairs"]);
    assert_eq!(editor.definitions("cellar.ron", "'.'"), ["art/café kit.ron:3 ."]);
    assert_eq!(editor.definitions("cellar.ron", "rang"), ["town.ron:2 rang"]);
    assert_eq!(editor.definitions("cellar.ron", "pass"), ["art/café kit.ron:4 pass"]);
    assert_eq!(editor.definitions("cellar.ron", "{coins"), ["art/café kit.ron:4 coins"]);
    assert_eq!(editor.definitions("cellar.ron", "{rang"), [""; 0]);
}

#[test]
fn the_definition_is_the_one_that_the_loader_takes() {
    let library = r#"Library(things: {"post": (), "lamp": (parts: [(thing: "bulb")])})"#;
    let level = r#"Level(include: ["a.ron", "b.ron"], place: [(thing: "post")], things: {"bulb": ()})"#;
    let mut editor = Editor::with(&[("a.ron", library), ("b.ron", library), ("it.ron", level)]);
    assert_eq!(editor.definitions("it.ron", "post"), ["b.ron:1 post"]);
    assert_eq!(editor.definitions("a.ron", "bulb"), ["it.ron:1 bulb"]);
    editor.write("b.ron", "Library()");
    assert_eq!(editor.definitions("it.ron", "post"), ["a.ron:1 post"]);
}

#[test]
fn references_are_those_with_the_same_meaning() {
    let mut editor = Editor::with(&GAME);
    let tiles = ["art/café kit.ron:2 tiles", "art/café kit.ron:3 tiles", "town.ron:2 tiles"];
    assert_eq!(editor.references("art/café kit.ron", "tiles", true), tiles);
    assert_eq!(editor.references("town.ron", "tiles", false), tiles[1..]);
    assert_eq!(editor.references("town.ron", "post", true), ["town.ron:1 post", "town.ron:2 post"]);
    assert_eq!(editor.references("cellar.ron", "rang", true), ["cellar.ron:3 rang", "town.ron:2 rang"]);
    assert_eq!(
        editor.references("cellar.ron", "stairs", false),
        ["cellar.ron:1 stairs", "town.ron:3 stairs"]
    );
    assert_eq!(editor.references("town.ron", "'d'", false), ["town.ron:1 d"]);
}

#[test]
fn a_built_in_opens_as_a_read_only_copy_from_which_the_jumps_go_on() {
    let mut editor = Editor::with(&[(
        "it.ron",
        r#"Level(on_arrive: [Go(to: "streets")], legend: {'#': (wall: "brick")})"#,
    )]);
    let place = editor.definitions("it.ron", "brick").remove(0);
    let copy = place.split_once(':').unwrap().0;
    assert!(
        copy.starts_with("home/") && copy.ends_with("assets/textures/walls.ron") && place.ends_with(" brick")
    );
    assert!(fs::metadata(editor.folder.path(copy)).unwrap().permissions().readonly());

    let streets = editor.definitions("it.ron", "streets").remove(0);
    let story = editor.definitions(streets.split_once(':').unwrap().0, "\"../assets/story.ron");
    assert!(story[0].ends_with("/assets/story.ron:1 "), "{story:?}");
}

#[test]
fn with_content_a_built_in_is_the_file_in_that_folder() {
    let folder = Folder::with(r#"Level(legend: {'#': (wall: "brick")})"#);
    folder.exit_with(0, "unpack mod");
    let mut editor = Editor::start(folder, "--content mod lsp").initialised(json!({}));
    assert!(editor.definitions("it.ron", "brick")[0].starts_with("mod/assets/textures/walls.ron:"));
}
