//! A small editor: it runs the server in a folder, and keeps the text of each open file.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Folder;

/// Marks the cursor in a test's text.
pub const CURSOR: char = '‸';
/// Only there so that a hang fails.
const PATIENCE: Duration = Duration::from_secs(180);

/// A level that loads, with `fields` on its second line.
pub fn room(fields: &str) -> String {
    format!("Level(\n{fields}\nlegend: {{'.': ()}}, map: [\"..\"], start: (x: 0.5, y: 0.5),\n)\n")
}

pub struct Editor {
    pub folder: Folder,
    pub server: Child,
    pub capabilities: Value,
    messages: Receiver<Value>,
    /// The version and the text of each open file.
    open: BTreeMap<String, (u64, String)>,
    /// The latest diagnostics, by URI.
    published: BTreeMap<String, Value>,
}

impl Editor {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Folder::new();
        files.iter().for_each(|(name, text)| _ = folder.write(name, text));
        Self::start(folder, "lsp --stdio").initialised(json!({}))
    }

    pub fn start(folder: Folder, arguments: &str) -> Self {
        let mut command = folder.command(arguments);
        command.env_remove("XDG_CACHE_HOME").stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut server, (sender, messages)) = (command.spawn().unwrap(), channel());
        let mut output = BufReader::new(server.stdout.take().unwrap());
        std::thread::spawn(move || {
            std::iter::from_fn(|| read(&mut output)).try_for_each(|message| sender.send(message))
        });
        Self {
            folder,
            server,
            capabilities: Value::Null,
            messages,
            open: BTreeMap::new(),
            published: BTreeMap::new(),
        }
    }

    pub fn initialised(mut self, capabilities: Value) -> Self {
        let params = json!({"rootUri": self.uri(""), "capabilities": capabilities});
        self.capabilities = self.request("initialize", params)["result"]["capabilities"].take();
        self.notify("initialized", json!({}));
        self
    }

    pub fn uri(&self, name: &str) -> String {
        let path = self.folder.path(name).to_str().unwrap().replace(' ', "%20").replace('é', "%C3%A9");
        format!("file:///{}", path.replace('\\', "/").trim_start_matches('/'))
    }

    pub fn name_of(&self, uri: &str) -> String {
        uri.strip_prefix(&self.uri("")).unwrap().replace("%20", " ").replace("%C3%A9", "é")
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send(&mut self, body: &str) {
        self.send_bytes(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    pub fn receive(&mut self) -> Value {
        let message = self
            .messages
            .recv_timeout(PATIENCE)
            .unwrap_or_else(|error| panic!("{error}: {:#?}", self.published));
        if message["method"] == "textDocument/publishDiagnostics" {
            self.published
                .insert(message["params"]["uri"].as_str().unwrap().into(), message["params"].clone());
        }
        message
    }

    pub fn response(&mut self) -> Value {
        std::iter::repeat_with(|| self.receive()).find(|message| message.get("method").is_none()).unwrap()
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.send(&json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string());
        self.response()
    }

    /// Opens the file, or changes its text. It is not saved.
    pub fn write(&mut self, name: &str, text: &str) {
        let (uri, version) = (self.uri(name), self.open.get(name).map_or(1, |(version, _)| version + 1));
        self.open.insert(name.into(), (version, text.into()));
        if version == 1 {
            let document = json!({"uri": uri, "languageId": "ron", "version": 1, "text": text});
            self.notify("textDocument/didOpen", json!({"textDocument": document}));
        } else {
            let params =
                json!({"textDocument": {"uri": uri, "version": version}, "contentChanges": [{"text": text}]});
            self.notify("textDocument/didChange", params);
        }
    }

    pub fn open(&mut self, name: &str) {
        self.write(name, &self.folder.read(name));
    }

    pub fn save(&mut self, name: &str) {
        self.folder.write(name, self.text(name));
        self.notify("textDocument/didSave", json!({"textDocument": {"uri": self.uri(name)}}));
    }

    pub fn close(&mut self, name: &str) {
        self.open.remove(name);
        self.notify("textDocument/didClose", json!({"textDocument": {"uri": self.uri(name)}}));
    }

    pub fn text(&self, name: &str) -> String {
        self.open.get(name).map_or_else(|| self.folder.read(name), |(_, text)| text.clone())
    }

    /// Writes `marked` without its cursor, and gives the parameters of a request there.
    pub fn point(&mut self, name: &str, marked: &str) -> Value {
        let (before, after) = marked.split_once(CURSOR).unwrap();
        self.write(name, &format!("{before}{after}"));
        json!({"textDocument": {"uri": self.uri(name)}, "position": end_of(before)})
    }

    /// The same, just inside the first `needle` of a file as it is.
    pub fn point_at(&mut self, name: &str, needle: &str) -> Value {
        let mut text = self.text(name);
        text.insert(text.find(needle).unwrap() + 1, CURSOR);
        self.point(name, &text)
    }

    /// The result of a request that must succeed.
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        let mut response = self.request(&format!("textDocument/{method}"), params);
        assert!(response.get("error").is_none(), "{response}");
        response["result"].take()
    }

    /// Waits until a file's diagnostics are of its latest text and number `count`.
    pub fn diagnostics(&mut self, name: &str, count: usize) -> Vec<Value> {
        let (uri, version) = (self.uri(name), json!(self.open.get(name).map(|(version, _)| version)));
        loop {
            let latest = self.published.get(&uri).filter(|list| list["version"] == version);
            match latest.and_then(|list| list["diagnostics"].as_array()) {
                Some(diagnostics) if diagnostics.len() == count => return diagnostics.clone(),
                _ => _ = self.receive(),
            }
        }
    }

    /// The same, as the text that each marks and its first line.
    pub fn problems(&mut self, name: &str, count: usize) -> Vec<String> {
        let describe = |editor: &Self, diagnostic: &Value| {
            let cause = diagnostic["message"].as_str().unwrap().lines().next().unwrap();
            format!("{} {cause}", editor.marked(name, &diagnostic["range"]))
        };
        self.diagnostics(name, count).iter().map(|diagnostic| describe(self, diagnostic)).collect()
    }

    pub fn marked(&self, name: &str, range: &Value) -> String {
        let text = self.text(name);
        text[offset_of(&text, &range["start"])..offset_of(&text, &range["end"])].into()
    }

    /// Each location as `FILE:LINE TEXT`, sorted.
    pub fn places(&self, locations: &Value) -> Vec<String> {
        let describe = |location: &Value| {
            let (name, range) = (self.name_of(location["uri"].as_str().unwrap()), &location["range"]);
            format!("{name}:{} {}", range["start"]["line"].as_u64().unwrap() + 1, self.marked(&name, range))
        };
        let mut places: Vec<_> = locations.as_array().unwrap().iter().map(describe).collect();
        places.sort();
        places
    }

    /// Makes the changes of a `WorkspaceEdit` and saves them, and gives the names of the files.
    pub fn apply(&mut self, edit: &Value) -> Vec<String> {
        let change = |(uri, edits): (&String, &Value)| {
            let name = self.name_of(uri);
            self.write(&name, &edited(&self.text(&name), edits.as_array().unwrap()));
            self.save(&name);
            name
        };
        let mut names: Vec<_> = edit["changes"].as_object().unwrap().iter().map(change).collect();
        names.sort();
        names
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

pub fn edited(text: &str, edits: &[Value]) -> String {
    let range =
        |edit: &Value| offset_of(text, &edit["range"]["start"])..offset_of(text, &edit["range"]["end"]);
    let (mut edits, mut result) = (edits.to_vec(), text.to_owned());
    edits.sort_by_key(|edit| range(edit).start);
    edits.iter().rev().for_each(|edit| result.replace_range(range(edit), edit["newText"].as_str().unwrap()));
    result
}

/// The position just after `text`, in UTF-16.
pub fn end_of(text: &str) -> Value {
    json!({"line": text.matches('\n').count(), "character": text.rsplit('\n').next().unwrap().encode_utf16().count()})
}

/// Panics unless the position is between two characters of the text.
pub fn offset_of(text: &str, position: &Value) -> usize {
    let [line, column] = ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
    let start: usize = text.split('\n').take(line).map(|line| line.len() + 1).sum();
    let units: Vec<_> = text[start..].split('\n').next().unwrap().encode_utf16().collect();
    start + String::from_utf16(&units[..column]).unwrap().len()
}

fn read(output: &mut impl BufRead) -> Option<Value> {
    let mut lines = output.lines();
    let length = lines.next()?.ok()?.strip_prefix("Content-Length: ").unwrap().parse().unwrap();
    lines.next();
    serde_json::from_reader(output.take(length)).ok()
}
