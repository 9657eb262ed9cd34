//! Completion offers what the schema and the files allow at the cursor, in half-typed text too.

use serde_json::{Value, json};

use super::client::{Editor, edited};
use crate::support::Folder;

impl Editor {
    fn completions(&mut self, marked: &str) -> Vec<Value> {
        let at = self.point("it.ron", marked);
        self.ask("completion", at).as_array().unwrap().clone()
    }

    fn labels(&mut self, marked: &str) -> Vec<String> {
        self.completions(marked).iter().map(|item| item["label"].as_str().unwrap().into()).collect()
    }

    /// The text once the item called `label` is chosen.
    fn accept(&mut self, marked: &str, label: &str) -> String {
        let items = self.completions(marked);
        let item = items
            .iter()
            .find(|item| item["label"] == label)
            .unwrap_or_else(|| panic!("no {label} in {marked}"));
        edited(&self.text("it.ron"), &[item["textEdit"].clone()])
    }

    #[track_caller]
    fn assert_offers(&mut self, marked: &str, wanted: &str, unwanted: &str) {
        let labels = self.labels(marked);
        let has = |label: &str| labels.iter().any(|own| own == label);
        assert!(wanted.split(' ').all(has) && !unwanted.split(' ').any(has), "{marked}: {labels:?}");
    }
}

const KIT: &str = r#"Library(
    textures: {"my_tiles": Rows(["7"])}, sprites: {"my_face": Rows(["7"])}, things: {"my_post": ()},
    sounds: {"my_hum": (voices: [])}, items: {"my_key": ()}, counters: {"my_coins": ()},
    legend: {'w': (spot: "my_well", on_enter: [Set("my_wish")])},
)"#;

#[test]
fn each_kind_of_name_is_offered_where_it_fits_and_nowhere_else() {
    let mut editor = Editor::with(&[("kit.ron", KIT)]);
    for (fields, wanted, unwanted) in [
        (r#"legend: {'#': (wall: "‸")}"#, "my_tiles brick", "my_face"),
        (r#"legend: {'#': (wall: ["brick", ‸])}"#, "my_tiles", "floor"),
        (r#"legend: {'#': (floor: Some("‸"))}"#, "my_tiles", "floor"),
        (r#"legend: {'#': (like: '‸')}"#, "w #", "my_tiles"),
        (r#"things: {"a": (sprite: ‸)}"#, "my_face Rows Sign", "my_tiles"),
        (r#"things: {"a": (parts: [(thing: "‸")])}"#, "my_post", "my_face"),
        (r#"music: "‸""#, "my_hum", "my_post"),
        (r#"footsteps: {"‸": "my_hum"}"#, "my_tiles", "my_hum"),
        (r#"on_arrive: [Give("‸")]"#, "my_key", "my_coins my_wish"),
        (r#"on_arrive: [Add(to: "‸")]"#, "my_coins", "my_key"),
        (r#"on_arrive: [Say("You have {‸")]"#, "my_coins", "my_key"),
        (r#"on_arrive: [If(when: Not(["my‸"]))]"#, "my_wish my_key my_coins", "my Any"),
        (r#"spots: {"pier": (x: 1, y: 1)}, start: (spot: "‸")"#, "my_well pier", "my_wish"),
    ] {
        editor.assert_offers(&format!(r#"Level(include: ["kit.ron"], {fields})"#), wanted, unwanted);
    }
}

#[test]
fn fields_variants_and_plain_values_come_from_the_schema() {
    let mut editor = Editor::new();
    for (text, wanted, unwanted) in [
        ("‸", "Level Model Game", "name"),
        ("Level(name: \"A\", ‸ rain: 1)", "legend marks spots", "name rain wall"),
        ("Level(place: [(‸)])", "thing yaw", "legend"),
        ("Level(on_arrive: [‸])", "Say Go If", "Rows"),
        ("Level(on_arrive: [Go(‸)])", "to spot", "Say"),
        ("Level(torch: (on: ‸))", "true false", "on"),
        ("Level(fog: (colour: '‸'))", "0 v", "w"),
        ("Library(sounds: {\"a\": (voices: [(wave: ‸)])})", "Sine Noise", "Say"),
        ("Model(visit: (level: Level(‸)))", "map", "layers"),
        ("Replay(steps: [(hold: [Forward, ‸])])", "Jump", "ticks"),
    ] {
        editor.assert_offers(text, wanted, unwanted);
    }
}

#[test]
fn half_typed_text_is_understood() {
    let mut editor = Editor::new();
    for (text, wanted) in [
        ("Level(legend: {'#': (wall: \"br‸", "brick"),
        ("Level(legend: {'#': (wall: \"br‸, floor: \"cobbles\")})", "brick"),
        ("Level(legend: {'#': (wall: \"br‸\n}, map: [\n\",,\"\n])", "brick"),
        ("Level(legend: {'#': (height: 2 wall: \"‸\")})", "brick"),
        ("Level(name: \"open,\n legend: {'#': (wall: \"‸\")})", "brick"),
        ("Level(legend: {'a': (wall: [\"x\",\n'b': (floor: \"‸\")})", "brick"),
        ("Level(legend: {'a': (wall: [\"x\"), 'b': (flo‸)})", "floor"),
        ("Level(\n  start: (x: 1,\n  legend: {'#': (‸)})", "wall"),
        ("Level(\n  place: [\n    (x: 1,\n    (ya‸)])", "yaw"),
        ("Level(on_arrive: [Say(\"a\", Go(‸)])", "to"),
        ("Level(start: (x: 1)), legend: {'#': (‸)})", "wall"),
        ("Level(legend: {'#': (floor:\n wall: \"‸\")})", "brick"),
        ("#![enable(implicit_some)]\n/* a /* b */ ( */ Level(name: r#\"a\"(\"#, ‸", "legend"),
        ("Level(name: \"two\nlines, (and more\", legend: {'\"': (), '(': (‸)})", "wall"),
        ("Level(textures: {\"late\": Rows([\"7\"]}, legend: {'#': (wall: \"‸", "late"),
    ] {
        editor.assert_offers(text, wanted, "Level");
    }
}

#[test]
fn nothing_is_offered_in_comments_or_text_or_for_a_name_being_defined() {
    let mut editor = Editor::new();
    for text in [
        "Level( // ‸\n)",
        "Level( /* ‸ */ )",
        "Level(name: \"‸\")",
        "Level(music: \"a\"‸)",
        "Level(textures: {\"‸\": Rows([])})",
        "Level(legend: {'a': (spot: \"‸\")})",
        "Config(‸)",
    ] {
        assert_eq!(editor.labels(text), [""; 0], "{text}");
    }
}

#[test]
fn choosing_an_item_leaves_the_quotes_and_the_colon_right() {
    let mut editor = Editor::with(&[("kit.ron", r#"Library(things: {"a \"b\"": ()})"#)]);
    for typed in ["‸", "br‸", "\"‸\"", "\"b‸rock\"", "\"br‸"] {
        let text = editor.accept(&format!("Level(legend: {{'█': (wall: {typed})}})"), "brick");
        assert_eq!(text, "Level(legend: {'█': (wall: \"brick\")})");
    }
    assert_eq!(editor.accept("Level(ra‸)", "rain"), "Level(rain: )");
    assert_eq!(editor.accept("Level(ra‸n: 1)", "rain"), "Level(rain: 1)");
    let escaped = editor.accept(r#"Level(include: ["kit.ron"], place: [(thing: ‸)])"#, "a \"b\"");
    assert!(escaped.contains(r#"(thing: "a \"b\"")"#), "{escaped}");
}

#[test]
fn snippets_go_only_to_an_editor_that_has_them() {
    let capabilities = json!({"textDocument": {"completion": {"completionItem": {"snippetSupport": true}}}});
    let mut editor = Editor::start(Folder::new(), "lsp").initialised(capabilities);
    assert_eq!(editor.accept("Level(on_arrive: [‸])", "Go"), r#"Level(on_arrive: [Go(to: "$1")])"#);
    assert_eq!(editor.accept("Level(‸)", "legend"), r"Level(legend: {$1\})");
    assert_eq!(Editor::new().accept("Level(on_arrive: [‸])", "Go"), "Level(on_arrive: [Go])");
}

#[test]
fn paths_are_files_folders_and_built_ins() {
    let mut editor =
        Editor::with(&[("kit.ron", KIT), ("art/café wall.png", ""), ("art/notes.txt", ""), ("it.ron", "")]);
    editor.assert_offers(r#"Level(include: ["‸"])"#, "kit.ron art/", "it.ron streets");
    editor.assert_offers(r#"Level(on_arrive: [Go(to: "‸")])"#, "streets island", "brick");
    editor.assert_offers(r#"Level(things: {"a": (model: "‸")})"#, "tv", "streets");
    let picture = r#"Level(textures: {"a": Png("art/c‸")})"#;
    assert_eq!(editor.labels(picture), ["café wall.png"]);
    assert_eq!(editor.accept(picture, "café wall.png"), picture.replace("c‸", "café wall.png"));
}

#[test]
fn flags_come_from_the_whole_game_and_a_spot_from_where_a_go_leads() {
    let mut editor = Editor::with(&[
        ("levels/cellar.ron", r#"Level(spots: {"stairs": (x: 1, y: 1)}, on_arrive: [Set("been_below")])"#),
        ("first.ron", r#"Level(on_arrive: [Set("began"), Go(to: "it.ron")])"#),
        ("other.ron", r#"Level(on_arrive: [Set("elsewhere")])"#),
    ]);
    let level = |actions| format!(r#"Level(spots: {{"own": (x: 1, y: 1)}}, on_arrive: [{actions}])"#);
    editor.assert_offers(&level(r#"Go(spot: "‸", to: "levels/cellar.ron")"#), "stairs", "own");
    editor.assert_offers(
        &level(r#"Go(to: "levels/cellar.ron"), Clear("‸")"#),
        "been_below began",
        "elsewhere",
    );
}
