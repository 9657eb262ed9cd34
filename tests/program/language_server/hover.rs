//! Hover explains fields, names and the map's cells, and colours have swatches.

use serde_json::{Value, json};

use super::client::{Editor, edited};

#[track_caller]
fn assert_says(editor: &mut Editor, marked: &str, about: &str, parts: &[&str]) {
    let at = editor.point("it.ron", marked);
    let hover = editor.ask("hover", at);
    let text = hover["contents"]["value"].as_str().unwrap_or_else(|| panic!("no hover in {marked}"));
    assert!(parts.iter().all(|part| text.contains(part)), "{marked}: {text}");
    assert_eq!(editor.marked("it.ron", &hover["range"]), about);
}

#[test]
fn a_field_has_its_meaning_range_and_default_and_an_action_its_meaning() {
    let editor = &mut Editor::new();
    let radius = ["faded to nothing", "0.1 to 12", "Default: `4.0`"];
    assert_says(editor, r#"Level(things: {"a": (lights: [(rad‸ius: 2)])})"#, "radius", &radius);
    assert_says(editor, r#"Level(things: {"a": (lights: [(radius: ‸2"#, "2", &radius);
    assert_says(
        editor,
        r#"Level(on_arrive: [P‸lay("a")])"#,
        "Play",
        &["`Play(sound)`", "Plays a sound once"],
    );
    assert_says(editor, "Le‸vel()", "Level", &["A map to walk in"]);
    assert_says(editor, r#"Level(sky: (gradient: "0‸8"))"#, "8", &["#ff004d"]);
}

#[test]
fn a_cell_has_its_coordinates_and_its_legend_entry() {
    let editor = &mut Editor::with(&[("kit.ron", "Library(legend: {\n'🌳': (thing: \"oak\")})")]);
    let level =
        |layers| format!("Level(include: [\"kit.ron\"], legend: {{'.': (wet: 1), '\"': ()}},\r\n{layers})");
    let tree = ["Cell (3, 1)", "x: 3.5, y: 1.5", "'🌳': (thing: \"oak\")", "kit.ron, line 2"];
    assert_says(editor, &level(r#"map: ["....", "█🌳\"‸🌳"]"#), "🌳", &tree);
    assert_says(editor, &level(r#"marks: ["....", "...‸🌳"]"#), "🌳", &tree);
    assert_says(editor, &level(r#"map: [".‸\"."]"#), "\\\"", &["Cell (1, 0)", "'\"': ()"]);
    assert_says(editor, &level(r#"map: ["‸█"]"#), "█", &["not in the legend"]);
    assert_says(editor, &level(r#"map: ["‸."]"#), ".", &["wet"]);
    let blank = editor.point("it.ron", &level(r#"marks: ["‸."]"#));
    assert_eq!(
        editor.ask("hover", blank)["contents"]["value"],
        "Cell (0, 0), whose centre is `x: 0.5, y: 0.5`"
    );
}

#[test]
fn a_name_has_its_definition_and_a_flag_what_sets_it() {
    let editor = &mut Editor::new();
    let own = "Level(\n  things: {\n    \"post\": (\n      solid: true,\n    ),\n  },\n  place: [(thing: \"p‸ost\")])";
    assert_says(editor, own, "post", &["\"post\": (\n  solid: true,\n)", "it.ron, line 3"]);
    assert_says(editor, r#"Level(legend: {'#': (wall: "b‸rick")})"#, "brick", &["\"brick\":", "built-in"]);
    assert_says(
        editor,
        "Level(on_arrive: [Set(\"on\")],\npower: (when: \"o‸n\"))",
        "on",
        &["it.ron, line 1"],
    );
}

#[test]
fn colours_have_swatches_and_a_picked_one_snaps_to_the_palette() {
    let (mut editor, text) = (
        Editor::new(),
        r#"Level(fog: (colour: '8'), sky: (gradient: "0c"), legend: {'8': (like: '7')}, map: ["8"])"#,
    );
    editor.write("it.ron", text);
    let document = json!({"uri": editor.uri("it.ron")});
    let swatches = editor.ask("documentColor", json!({"textDocument": document})).as_array().unwrap().clone();
    let marked: Vec<_> = swatches.iter().map(|swatch| editor.marked("it.ron", &swatch["range"])).collect();
    assert_eq!(marked, ["'8'", "0", "c"]);
    assert_eq!((&swatches[0]["color"]["red"], &swatches[0]["color"]["green"]), (&json!(1.0), &json!(0.0)));

    let yellow = json!({"red": 1, "green": 0.95, "blue": 0.1, "alpha": 1});
    let pick = |swatch: &Value| {
        let params = json!({"textDocument": document, "color": yellow, "range": swatch["range"]});
        editor.ask("colorPresentation", params)[0]["textEdit"].take()
    };
    let edits: Vec<_> = swatches.iter().map(pick).collect();
    assert!(edited(text, &edits).starts_with(r#"Level(fog: (colour: 'a'), sky: (gradient: "aa")"#));
}
