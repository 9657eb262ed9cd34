//! Columns, URIs, the order of messages, and messages that are malformed.

use serde_json::{Value, json};

use super::client::{Editor, room};
use crate::support::Folder;

const WIDE: &str = r#"Level(legend: {'█': (), '🌳': ()}, map: ["█🌳?"], start: (x: 0.5, y: 0.5))"#;

#[test]
fn columns_are_in_utf_16_unless_the_editor_offers_another_unit() {
    let before = WIDE.split('?').next().unwrap();
    for (offered, agreed, column) in [
        (json!(null), "utf-16", before.encode_utf16().count()),
        (json!(["ebcdic", "utf-8", "utf-16"]), "utf-8", before.len()),
        (json!(["utf-32"]), "utf-32", before.chars().count()),
    ] {
        let capabilities = json!({"general": {"positionEncodings": offered}});
        let mut editor = Editor::start(Folder::new(), "lsp").initialised(capabilities);
        assert_eq!(editor.capabilities["positionEncoding"], agreed);
        editor.write("it.ron", WIDE);
        let range = editor.diagnostics("it.ron", 1)[0]["range"].take();
        assert_eq!([&range["start"]["character"], &range["end"]["character"]], [column, column + 1]);
        let at = json!({"textDocument": {"uri": editor.uri("it.ron")}, "position": range["start"]});
        assert_eq!(editor.ask("hover", at)["range"], range);
    }
}

#[test]
fn a_byte_order_mark_and_any_line_ending_leave_the_places_right() {
    let kit = "\u{feff}Library(things: {\"a\": (scale: 99)})";
    let mut editor = Editor::with(&[("my café/kit.ron", kit)]);
    for text in [format!("\u{feff}{WIDE}"), format!("\u{feff}{}", WIDE.replace(", ", ",\r\n"))] {
        editor.write("my café/a b.ron", &text);
        assert!(editor.problems("my café/a b.ron", 1)[0].starts_with("? '?' is not"));
    }
    editor.write("my café/a b.ron", &room("rain: 7,").replace('\n', "\r"));
    assert_eq!(
        editor.diagnostics("my café/a b.ron", 1)[0]["range"]["start"],
        json!({"line": 1, "character": 6})
    );
    // An editor that opens this file will hide its mark.
    editor.write("my café/a b.ron", &room(r#"include: ["kit.ron"],"#));
    assert_eq!(editor.diagnostics("my café/kit.ron", 1)[0]["range"]["start"]["character"], 30);
}

#[test]
fn a_buffer_with_no_file_or_a_careless_uri_is_served_and_can_be_changed_in_parts() {
    let mut editor = Editor::new();
    for uri in ["untitled:Untitled-1".into(), editor.uri("") + "é [1].ron"] {
        let document = json!({"uri": uri, "languageId": "ron", "version": 1, "text": "Level(/*🌳*/ fog: 1)"});
        editor.notify("textDocument/didOpen", json!({"textDocument": document}));
        let [start, end] = [13, 16].map(|column| json!({"line": 0, "character": column}));
        let changes = json!([{"range": {"start": start, "end": end}, "text": "rain"}]);
        editor.notify(
            "textDocument/didChange",
            json!({"textDocument": {"uri": uri, "version": 2}, "contentChanges": changes}),
        );
        let hover = editor.ask("hover", json!({"textDocument": {"uri": uri}, "position": start}));
        assert!(hover["contents"]["value"].as_str().unwrap().starts_with("`rain`"));
    }
}

#[test]
fn each_malformed_message_gets_its_error_and_the_server_goes_on() {
    let mut editor = Editor::start(Folder::new(), "lsp");
    assert_eq!(editor.request("textDocument/hover", json!({}))["error"]["code"], -32002);
    let mut editor = editor.initialised(json!({"workspace": [], "general": 7}));
    for (body, code) in [
        ("{\"id\": 1,", -32700),
        (&"[".repeat(100_000), -32700),
        ("[]", -32600),
        (r#"{"id": 1, "method": 7}"#, -32600),
        (r#"{"id": 99999999999, "method": "textDocument/dance"}"#, -32601),
        (r#"{"id": "a", "method": "textDocument/hover", "params": {"position": -1}}"#, -32602),
        (r#"{"id": 1, "method": "initialize", "params": {}}"#, -32600),
    ] {
        editor.send(body);
        assert_eq!(editor.response()["error"]["code"], code);
    }
    editor.send_bytes(b"nonsense \xff\r\n\r\nContent-Length: many\r\n\r\n");
    editor.notify("textDocument/didOpen", json!(7));
    editor.notify(
        "textDocument/didChange",
        json!({"textDocument": {"uri": "a:b", "version": 1}, "contentChanges": []}),
    );
    editor.write("it.ron", WIDE);
    for (name, line) in [("it.ron", 0), ("it.ron", u32::MAX), ("missing.ron", 0), ("", 0)] {
        let at = json!({"textDocument": {"uri": editor.uri(name)}, "position": {"line": line, "character": u32::MAX}});
        assert_eq!(editor.ask("hover", at), Value::Null);
    }
}

#[test]
fn the_exit_status_says_whether_the_server_was_shut_down() {
    let status = |end: fn(&mut Editor)| {
        let mut editor = Editor::new();
        end(&mut editor);
        editor.server.wait().unwrap().code()
    };
    let orderly = status(|editor| {
        assert_eq!(editor.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
        assert_eq!(editor.request("textDocument/hover", json!({}))["error"]["code"], -32600);
        editor.notify("exit", Value::Null);
    });
    assert_eq!(orderly, Some(0));
    assert_eq!(status(|editor| editor.notify("exit", Value::Null)), Some(1));
    assert_eq!(status(|editor| editor.send_bytes(b"Content-Length: 99999999999999\r\n\r\n")), Some(1));
    assert_eq!(status(|editor| editor.send_bytes(b"Content-Length: 9\r\n\r\n{")), Some(0));
}

#[test]
fn bench_times_real_answers() {
    let folder =
        Folder::with(room(r#"place: [(thing: "post", x: 1, y: 0.5)], things: {"post": (sprite: "cook")},"#));
    let output = folder.command("bench it.ron --lsp").env_remove("XDG_CACHE_HOME").output().unwrap();
    let times: Value = serde_json::from_slice(&output.stdout).unwrap();
    for answer in ["completion", "hover", "definition", "references", "diagnostics"] {
        assert!(
            times[answer]["answered"].as_u64() >= Some(2) && times[answer]["worst_ms"].is_f64(),
            "{times}"
        );
    }
    folder.exit_with(2, "bench it.ron --lsp --plain");
}
