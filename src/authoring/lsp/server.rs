//! Takes the JSON of one message, and gives the JSON of those to send back.

use lsp_server::{ErrorCode, Notification, Request, ResponseError};
use serde_json::{Value, from_value, json};

use super::capabilities::Client;
use super::diagnostics::Published;
use super::notifications::take_note;
use super::requests::{answer, refusal};
use super::session::Session;
use super::uris::{made_valid, path_of};
use crate::authoring::language::{Job, Outcome, Workspace};
use crate::formats::load::ContentSource;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Uninitialised,
    Running,
    ShutDown,
    Exited,
    /// Told to exit without being shut down, which the protocol counts as a failure.
    Abandoned,
}

pub struct Server {
    stage: Stage,
    session: Session,
    published: Published,
}

impl Server {
    pub fn new(content: ContentSource) -> Self {
        let (client, documents, checks) = Default::default();
        let session = Session { client, workspace: Workspace::new(content), documents, checks };
        Self { stage: Stage::Uninitialised, session, published: Published::default() }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn receive(&mut self, message: &[u8]) -> Vec<String> {
        let replies = match serde_json::from_slice(message) {
            Ok(message) => self.dispatch(message),
            Err(error) => Some(response(Value::Null, Err(refusal(ErrorCode::ParseError, error)))),
        };
        replies.into_iter().map(as_json_rpc).collect()
    }

    /// Work to do in the background now. The job's outcome must come back to [`finish`](Self::finish).
    pub fn take_job(&mut self) -> Option<Job> {
        self.session.checks.take_job(&self.session.workspace)
    }

    pub fn finish(&mut self, outcome: Outcome) -> Vec<String> {
        self.session.checks.finish(outcome);
        let updates =
            if self.stage == Stage::Running { self.published.update(&self.session) } else { Vec::new() };
        let publish = |params| json!({"method": "textDocument/publishDiagnostics", "params": params});
        updates.into_iter().map(publish).map(as_json_rpc).collect()
    }

    fn dispatch(&mut self, mut message: Value) -> Option<Value> {
        if let Some(Value::String(uri)) = message.pointer_mut("/params/textDocument/uri") {
            *uri = made_valid(uri);
        }
        let invalid = |id, error| response(id, Err(refusal(ErrorCode::InvalidRequest, error)));
        let is_response = message.get("result").or(message.get("error")).is_some();
        match message.get("id").cloned() {
            Some(_) if is_response => None,
            Some(id) => {
                // The id goes back as it came, since `Request` refuses one that needs over 32 bits.
                message["id"] = json!(0);
                Some(match from_value(message) {
                    Ok(request) => response(id, self.request(request)),
                    Err(error) => invalid(id, error),
                })
            }
            None => from_value(message)
                .map_or_else(|error| Some(invalid(Value::Null, error)), |note| self.note(note)),
        }
    }

    fn request(&mut self, Request { method, params, .. }: Request) -> Result<Value, ResponseError> {
        match (self.stage, method.as_str()) {
            (Stage::Uninitialised, "initialize") => Ok(self.initialise(&params)),
            (Stage::Uninitialised, _) => {
                Err(refusal(ErrorCode::ServerNotInitialized, "`initialize` must come first"))
            }
            (Stage::Running, "initialize") => {
                Err(refusal(ErrorCode::InvalidRequest, "`initialize` has come already"))
            }
            (Stage::Running, "shutdown") => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (Stage::Running, _) => answer(&mut self.session, &method, params),
            _ => Err(refusal(ErrorCode::InvalidRequest, "the server has been shut down")),
        }
    }

    fn note(&mut self, notification: Notification) -> Option<Value> {
        match (self.stage, notification.method.as_str()) {
            (stage, "exit") => {
                self.stage = if stage == Stage::ShutDown { Stage::Exited } else { Stage::Abandoned };
                None
            }
            (Stage::Running, "initialized") => self.session.client.can_watch_files.then(watch_files),
            (Stage::Running, _) => take_note(&mut self.session, notification).err().map(|error| {
                let message = format!("a notification was ignored: {error}");
                json!({"method": "window/logMessage", "params": {"type": 2, "message": message}})
            }),
            _ => None,
        }
    }

    fn initialise(&mut self, params: &Value) -> Value {
        let uris = match params["workspaceFolders"].as_array().filter(|folders| !folders.is_empty()) {
            Some(folders) => folders.iter().map(|folder| &folder["uri"]).collect(),
            None => vec![&params["rootUri"]],
        };
        let folders = uris.into_iter().filter_map(|uri| path_of(&made_valid(uri.as_str()?).parse().ok()?));
        self.session.workspace.set_folders(folders.collect());
        self.session.client = Client::new(&params["capabilities"]);
        self.stage = Stage::Running;
        json!(self.session.client.greeting())
    }
}

/// Asks to be told when another program, such as the game's own editor, changes a file.
fn watch_files() -> Value {
    let watchers = json!({"watchers": [{"globPattern": "**/*.{ron,png,vox}"}]});
    let registration =
        json!({"id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": watchers});
    json!({"id": "watch", "method": "client/registerCapability", "params": {"registrations": [registration]}})
}

fn response(id: Value, result: Result<Value, ResponseError>) -> Value {
    let (key, value) = result.map_or_else(|error| ("error", json!(error)), |result| ("result", result));
    Value::from_iter([("id", id), (key, value)])
}

fn as_json_rpc(mut message: Value) -> String {
    message["jsonrpc"] = json!("2.0");
    message.to_string()
}
