//! A rename changes every use and leaves a game that loads, or is refused with a reason.

use serde_json::{Value, json};

use super::client::Editor;
use super::navigation::GAME;

fn rename(editor: &mut Editor, name: &str, needle: &str, new_name: &str) -> Value {
    let mut at = editor.point_at(name, needle);
    at["newName"] = json!(new_name);
    editor.request("textDocument/rename", at)
}

#[test]
fn a_name_changes_in_every_file_where_it_has_that_meaning() {
    let (mut editor, kit) = (Editor::with(&GAME), GAME[0].0);
    for (file, old, new, changed) in [
        ("town.ron", "tiles", "a \"b\" \\ é", &[kit, "town.ron"][..]),
        ("cellar.ron", "rang", "knocked", &["cellar.ron", "town.ron"]),
        ("cellar.ron", "stairs", "steps", &["cellar.ron", "town.ron"]),
        ("cellar.ron", "post", "pole", &["cellar.ron"]),
        ("town.ron", "pass", "ticket", &[kit, "cellar.ron", "town.ron"]),
        (kit, "coins", "pence", &[kit, "cellar.ron", "town.ron"]),
    ] {
        let response = rename(&mut editor, file, old, new);
        assert_eq!(editor.apply(&response["result"]), changed, "{old}");
        editor.folder.succeed("check town.ron");
    }
    assert!(
        editor.text("cellar.ron").contains(r#"["knocked", "ticket"], then: [Say("{rang}: {pence} coins")]"#)
    );
    assert!(editor.text("town.ron").contains(r#"floor: "a \"b\" \\ é""#));
    assert!(editor.text("town.ron").contains(r#"spots: {"stairs""#));
}

#[test]
fn a_file_made_since_the_last_answer_is_renamed_in_too() {
    let mut editor = Editor::with(&GAME);
    rename(&mut editor, "town.ron", "tiles", "slabs");
    editor
        .folder
        .write("new/attic.ron", r#"Level(include: ["../art/café kit.ron"], legend: {'a': (wall: "tiles")})"#);
    let response = rename(&mut editor, "town.ron", "tiles", "slabs");
    assert!(editor.apply(&response["result"]).contains(&"new/attic.ron".into()));
}

#[test]
fn a_rename_that_would_change_the_game_is_refused_with_the_reason() {
    let level = r#"Level(legend: {'#': (wall: "brick")}, sounds: {"door": (voices: [])}, start: (flags: "lamps_lit"))"#;
    let mut editor = Editor::with(&[&GAME[..], &[("it.ron", level)]].concat());
    for (file, old, new, reason) in [
        ("it.ron", "brick", "block", "built into the program"),
        ("it.ron", "door", "creak", "the game itself uses it"),
        ("it.ron", "lamps_lit", "lit", "the built-in"),
        ("it.ron", "'#'", "x", "only a name"),
        ("it.ron", "legend", "x", "no name here"),
        ("town.ron", "tiles", "", "empty"),
        ("town.ron", "tiles", "brick", "already a name"),
        ("town.ron", "rang", "coins", "already a name"),
        ("town.ron", "coins", "a}b", "braces"),
    ] {
        let response = rename(&mut editor, file, old, new);
        assert!(
            response["error"]["message"].as_str().is_some_and(|text| text.contains(reason)),
            "{old}: {response}"
        );
    }
    let [built_in, own] =
        [("it.ron", "brick"), ("town.ron", "pass")].map(|(file, name)| editor.point_at(file, name));
    assert!(editor.request("textDocument/prepareRename", built_in)["error"].is_object());
    assert_eq!(editor.ask("prepareRename", own)["placeholder"], "pass");
}
