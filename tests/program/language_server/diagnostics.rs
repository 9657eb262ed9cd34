//! The loader's problems follow the typing, and the story's follow a save.

use serde_json::json;

use super::client::{Editor, room};

const KIT: &str = r#"Library(things: {"post": ()})"#;
const USES_KIT: &str = r#"include: ["kit.ron"], place: [(thing: "post", x: 1, y: 0.5)],"#;

#[test]
fn errors_and_warnings_come_and_go_in_text_that_was_never_saved() {
    let mut editor = Editor::new();
    editor.write("it.ron", &room(r#"rain: 7, on_arrive: [If(then: [])],"#));
    let found = editor.diagnostics("it.ron", 2);
    assert_eq!(found[0]["message"], "`7` is out of range\nit can be from 0 to 1");
    assert_eq!([&found[0]["severity"], &found[1]["severity"]], [1, 2]);
    editor.write("it.ron", &room(""));
    editor.diagnostics("it.ron", 0);
}

#[test]
fn each_suggestion_is_a_quick_fix() {
    let mut editor = Editor::with(&[("art/kit.ron", KIT)]);
    let good =
        room(r#"include: ["art/kit.ron"], place: [(thing: "post", x: 1, y: 0.5)], on_arrive: [Say("é")],"#);
    for (right, wrong) in
        [("post", "Pots"), ("place", "plaec"), ("Say", "Sya"), ("kit.", "kti."), ("Level", "Levle")]
    {
        editor.write("it.ron", &good.replace(right, wrong));
        let range = editor.diagnostics("it.ron", 1)[0]["range"].take();
        let params = json!({"textDocument": {"uri": editor.uri("it.ron")}, "range": range, "context": {"diagnostics": []}});
        let actions = editor.ask("codeAction", params);
        assert_eq!(actions[0]["kind"], "quickfix", "{wrong}");
        editor.apply(&actions[0]["edit"]);
        assert_eq!(editor.text("it.ron"), good);
    }
}

#[test]
fn an_edit_to_a_library_reaches_the_levels_that_use_it_whether_open_or_not() {
    let level = room(USES_KIT);
    let mut editor = Editor::with(&[("kit.ron", KIT), ("open.ron", &level), ("shut.ron", &level)]);
    editor.open("open.ron");
    editor.write("kit.ron", &KIT.replace("post", "posts"));
    for name in ["open.ron", "shut.ron"] {
        assert_eq!(editor.problems(name, 1), [r#""post" no thing `post`; did you mean `posts`?"#]);
    }
    editor.close("kit.ron");
    editor.diagnostics("open.ron", 0);
    editor.diagnostics("shut.ron", 0);
}

#[test]
fn an_error_in_an_included_file_shows_there_once_and_is_cleared() {
    let mut editor = Editor::with(&[("kit.ron", &KIT.replace("()", "(scale: 99)"))]);
    editor.write("a.ron", &room(USES_KIT));
    editor.write("b.ron", &room(USES_KIT));
    editor.diagnostics("b.ron", 0);
    assert_eq!(editor.problems("kit.ron", 1), ["99 `99` is out of range"]);
    editor.folder.write("kit.ron", KIT);
    editor.notify(
        "workspace/didChangeWatchedFiles",
        json!({"changes": [{"uri": editor.uri("kit.ron"), "type": 2}]}),
    );
    editor.diagnostics("kit.ron", 0);
}

#[test]
fn a_library_that_borrows_a_name_from_its_level_fares_as_in_check() {
    let level = room(r#"include: ["kit.ron"], sprites: {"mug": Rows(["7"])},"#);
    let mut editor =
        Editor::with(&[("kit.ron", r#"Library(items: {"tea": (sprite: "mug")})"#), ("it.ron", &level)]);
    editor.open("it.ron");
    editor.diagnostics("it.ron", 0);
    editor.folder.succeed("check it.ron");
    editor.open("kit.ron");
    let cause = editor.folder.summary(1, "kit.ron").remove(0);
    assert_eq!(editor.problems("kit.ron", 1), [cause.replace("kit.ron:1:33", "\"mug\"")]);
}

#[test]
fn the_storys_warnings_follow_a_save_and_an_edit_drops_them() {
    let mut editor = Editor::new();
    let waiting = |flag| room(&format!(r#"on_arrive: [Set("open"), If(when: "{flag}", then: [])],"#));
    editor.write("it.ron", &waiting("opne"));
    assert_eq!(
        editor.problems("it.ron", 1),
        [r#""opne" nothing sets the flag `opne`; did you mean `open`?"#]
    );
    editor.write("it.ron", &waiting("shut"));
    editor.diagnostics("it.ron", 0);
    editor.save("it.ron");
    assert_eq!(editor.problems("it.ron", 1), [r#""shut" nothing sets the flag `shut`"#]);
}

#[test]
fn a_later_level_is_checked_from_where_its_game_begins() {
    let first = room(r#"on_arrive: [Set("began"), Go(to: "later.ron", spot: "nowhere")],"#);
    let later = room(r#"on_arrive: [If(when: ["began", "never"], then: [])],"#);
    let mut editor = Editor::with(&[("first.ron", &first), ("later.ron", &later)]);
    editor.open("later.ron");
    assert!(editor.problems("first.ron", 1)[0].starts_with(r#""nowhere" no spot"#));
    editor.write("first.ron", &first.replace(r#", spot: "nowhere""#, ""));
    editor.save("first.ron");
    assert!(editor.problems("later.ron", 1)[0].starts_with(r#""never" nothing sets"#));
}

#[test]
fn another_programs_ron_is_left_alone() {
    let mut editor = Editor::new();
    for text in ["Config(width: 800, title: \"a\")", "(a: 1)", "Node(left: None, right: None)", "[1, 2", ""] {
        editor.write("it.ron", text);
        editor.diagnostics("it.ron", 0);
    }
    editor.write("it.ron", "Level(enemies: [Orc, Orc], waves: 3, boss: None)");
    editor.diagnostics("it.ron", 1);
}

#[test]
fn a_level_inside_a_model_has_its_errors_in_the_right_place() {
    let level = room(r#"music: "nonesuch","#);
    let mut editor = Editor::new();
    let visit = format!(r#"(landings: [(name: "Café é é", x: 0, y: 0)], level: {level})"#);
    editor.write("it.ron", &format!(r#"Model(layers: [["7"]], visit: {visit})"#));
    assert!(editor.problems("it.ron", 1)[0].starts_with(r#""nonesuch" no sound"#));
}
