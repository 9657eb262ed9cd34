//! The language server, for a page that has no standard input to send it messages on.

use wasm_bindgen::prelude::*;

use crate::authoring::lsp::Server;
use crate::formats::load::ContentSource;
use crate::platform::files::Folder;

#[wasm_bindgen]
pub struct LanguageServer(Server);

#[wasm_bindgen]
impl LanguageServer {
    /// `content` is a folder to lay over the built-in files, as `--content` does.
    #[wasm_bindgen(constructor)]
    pub fn new(content: Option<String>) -> Self {
        Self(Server::new(ContentSource::new(content.and_then(|folder| Folder::open(folder.as_ref())))))
    }

    /// Takes the JSON of one message, and gives those to send back.
    pub fn receive(&mut self, message: &str) -> Vec<String> {
        self.0.receive(message.as_bytes())
    }

    /// Does one check that is due, and gives the messages to send. `None` if none was due.
    #[wasm_bindgen(js_name = runChecks)]
    pub fn run_checks(&mut self) -> Option<Vec<String>> {
        self.0.take_job().map(|job| self.0.finish(job.run()))
    }
}
