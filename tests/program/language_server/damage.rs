//! No text makes the server crash, hang, or point outside the file.

use std::cell::RefCell;
use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use super::client::{Editor, edited, end_of, offset_of};
use super::navigation::GAME;
use crate::support::{checkout, property_config, share_of_cases};

const DEBRIS: [&str; 24] = [
    "", "\"", "'", "(", ")", "[", "]", "{", "}", ",", ":", "\\", "\n", " ", "/*", "//", "r#\"", "#!",
    "Some(", "🌳", "\\u{", "\\é", "\u{feff}", "'\\",
];

impl Editor {
    /// Asks everything at `offset`, checks each range, and says whether there was a completion or a hover.
    fn probe(&mut self, text: &str, offset: usize) -> bool {
        let mut at =
            json!({"textDocument": {"uri": self.uri("it.ron")}, "position": end_of(&text[..offset])});
        (at["context"], at["newName"]) = (json!({"includeDeclaration": true}), json!("new"));
        let (items, hover) = (self.ask("completion", at.clone()), self.ask("hover", at.clone()));
        for edit in items.as_array().unwrap().iter().take(3).map(|item| &item["textEdit"]) {
            let [start, end] = ["start", "end"].map(|end| offset_of(text, &edit["range"][end]));
            assert!((start..=end).contains(&offset) && !text[start..end].contains('\n'), "{edit}");
            edited(text, std::slice::from_ref(edit));
        }
        if !hover.is_null() {
            self.marked("it.ron", &hover["range"]);
        }
        for method in ["definition", "references", "documentColor"] {
            self.ask(method, at.clone());
        }
        self.request("textDocument/rename", at);
        !hover.is_null() || items != json!([])
    }
}

#[test]
fn damaged_files_get_sound_answers_at_any_position() {
    let starters = ["level", "game-level", "game", "island", "model"]
        .map(|name| fs::read_to_string(checkout().join(format!("assets/starters/{name}.ron"))).unwrap());
    let without_comments = |text: &String| {
        text.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    let files: Vec<_> =
        starters.iter().map(without_comments).chain(GAME.map(|(_, text)| text.into())).collect();
    let wounds = prop::collection::vec((any::<Index>(), 0..6_usize, select(&DEBRIS[..])), 1..6);
    let editor = RefCell::new(Editor::with(&GAME));
    let inputs = (select(files), wounds, any::<[Index; 4]>());
    let share = share_of_cases(property_config(), inputs, |(mut text, wounds, places)| {
        let mut offsets = Vec::new();
        for (place, length, debris) in wounds {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), debris);
            offsets.push(start + debris.len());
        }
        let (text, editor) = (text.replace('\n', "\r\n"), &mut editor.borrow_mut());
        offsets.extend(places.map(|place| place.index(text.len())));
        editor.write("it.ron", &text);
        let in_line = |offset| text[..text.floor_char_boundary(offset)].trim_end_matches('\r').len();
        Ok(offsets.into_iter().filter(|&offset| editor.probe(&text, in_line(offset))).count() > 0)
    });
    assert!(share > 0.6, "{share}");
    let mut editor = editor.into_inner();
    editor.write("it.ron", GAME[3].1);
    editor.diagnostics("it.ron", 0);
}

#[test]
fn very_deep_long_or_circular_text_is_answered() {
    let mut editor = Editor::new();
    for piece in
        ["(", "If(then: [", "Some(", "\"", "\"\n\\", "r#\"", "/*", "'", "Set(\"a\") ", "#!", "\"{", "a:"]
    {
        let text = format!("Level(include: [\"it.ron\", \"./it.ron\"], on_arrive: [{}", piece.repeat(20_000));
        editor.write("it.ron", &text);
        editor.probe(&text, text.len() - piece.len() / 2);
        editor.diagnostics("it.ron", 1);
    }
}
