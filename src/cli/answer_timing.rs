//! Times the language server for `bench --lsp`, by sending it the messages that an editor would.

use std::iter;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use serde::Serialize;
use serde_json::{Value, json};

use crate::authoring::lsp::{Server, file_uri};
use crate::formats::load::{ContentSource, Files};
use crate::platform::clock::Stopwatch;
use crate::platform::files::absolute;
use crate::world::story::Origin;

const MOST_PLACES: usize = 200;
const LOADS: usize = 20;

/// Each time is from an edit to the answer, so it includes parsing the new text.
#[derive(Serialize)]
pub struct AnswerTimes {
    /// The background work that opening the file starts: reading the game's files, loading, and the story's search.
    opening_ms: f64,
    completion: Times,
    hover: Times,
    definition: Times,
    references: Times,
    diagnostics: Times,
}

#[derive(Serialize)]
struct Times {
    requests: usize,
    /// How many of the answers held something.
    answered: usize,
    median_ms: f64,
    worst_ms: f64,
}

impl Times {
    fn of(samples: impl Iterator<Item = (Duration, bool)>) -> Self {
        let mut samples: Vec<_> = samples.collect();
        samples.sort();
        let time_of = |sample: Option<&(Duration, bool)>| sample.map_or(0.0, |(time, _)| milliseconds(*time));
        Self {
            requests: samples.len(),
            answered: samples.iter().filter(|(_, is_answered)| *is_answered).count(),
            median_ms: time_of(samples.get(samples.len() / 2)),
            worst_ms: time_of(samples.last()),
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e5).round() / 100.0
}

/// The workspace is the working directory, as if an editor had been started there.
pub fn time_answers(file: &Path, content: &ContentSource) -> anyhow::Result<AnswerTimes> {
    let (_, bytes) = Files::new(content).read(&Origin::Disk(file.into()));
    let bytes = bytes
        .with_context(|| format!("`--lsp` needs a file on the disk, and cannot read `{}`", file.display()))?;
    let mut editor = Editor::open(file, String::from_utf8_lossy(&bytes).into(), content)?;
    let stopwatch = Stopwatch::start();
    editor.do_jobs();
    let (opening_ms, places) = (milliseconds(stopwatch.elapsed()), places(&editor.text));
    let mut time = |method| Times::of(places.iter().map(|place| editor.edit_and_ask(method, place)));
    Ok(AnswerTimes {
        opening_ms,
        completion: time("textDocument/completion"),
        hover: time("textDocument/hover"),
        definition: time("textDocument/definition"),
        references: time("textDocument/references"),
        diagnostics: Times::of((0..LOADS).map(|_| editor.edit_and_load())),
    })
}

/// Positions from all through the text, each at the first letter of a string.
fn places(text: &str) -> Vec<Value> {
    let in_lines = text.lines().enumerate().flat_map(|(line, letters)| {
        let column = move |(quote, _)| letters[..=quote].encode_utf16().count();
        letters.match_indices('"').step_by(2).map(column).map(move |column| (line, column))
    });
    let all: Vec<_> = in_lines.collect();
    let chosen = all.iter().step_by(all.len().div_ceil(MOST_PLACES).max(1));
    chosen.map(|(line, column)| json!({"line": line, "character": column})).collect()
}

struct Editor {
    server: Server,
    uri: String,
    text: String,
    version: i32,
}

impl Editor {
    fn open(file: &Path, text: String, content: &ContentSource) -> anyhow::Result<Self> {
        let (uri, root) = (file_uri(&absolute(file)), file_uri(&absolute(".".as_ref())));
        let document = json!({"uri": uri, "languageId": "ron", "version": 0, "text": text});
        let mut editor = Self { server: Server::new(content.clone()), uri, text, version: 0 };
        editor
            .send(json!({"id": 0, "method": "initialize", "params": {"rootUri": root, "capabilities": {}}}));
        editor.send(json!({"method": "textDocument/didOpen", "params": {"textDocument": document}}));
        Ok(editor)
    }

    fn edit_and_ask(&mut self, method: &str, position: &Value) -> (Duration, bool) {
        let stopwatch = Stopwatch::start();
        self.edit();
        let (document, context) = (json!({"uri": self.uri}), json!({"includeDeclaration": true}));
        let params = json!({"textDocument": document, "position": position, "context": context});
        let replies = self.send(json!({"id": self.version, "method": method, "params": params}));
        let time = stopwatch.elapsed();
        let mut replies = replies.iter().filter_map(|reply| serde_json::from_str::<Value>(reply).ok());
        (time, replies.any(|reply| !reply["result"].is_null() && reply["result"] != json!([])))
    }

    fn edit_and_load(&mut self) -> (Duration, bool) {
        let stopwatch = Stopwatch::start();
        self.edit();
        let published = self.do_jobs();
        (stopwatch.elapsed(), published > 0)
    }

    /// Gives the number of messages that came of them.
    fn do_jobs(&mut self) -> usize {
        iter::from_fn(|| self.server.take_job().map(|job| self.server.finish(job.run()).len())).sum()
    }

    fn edit(&mut self) {
        self.version += 1;
        self.text.push('\n');
        let (document, change) =
            (json!({"uri": self.uri, "version": self.version}), json!({"text": self.text}));
        let params = json!({"textDocument": document, "contentChanges": [change]});
        self.send(json!({"method": "textDocument/didChange", "params": params}));
    }

    fn send(&mut self, message: Value) -> Vec<String> {
        self.server.receive(message.to_string().as_bytes())
    }
}
