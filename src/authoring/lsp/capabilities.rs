//! What the editor can do, and what the server tells it in return.

use lsp_types::{
    CodeActionProviderCapability, ColorProviderCapability, CompletionOptions, HoverProviderCapability,
    InitializeResult, OneOf, RenameOptions, ServerCapabilities, ServerInfo, TextDocumentSyncKind,
    TextDocumentSyncOptions, WorkspaceFoldersServerCapabilities, WorkspaceServerCapabilities,
};
use serde_json::Value;

use super::positions::Encoding;

#[derive(Clone, Copy, Default)]
pub struct Client {
    pub encoding: Encoding,
    pub has_snippets: bool,
    pub can_watch_files: bool,
}

impl Client {
    /// Reads only what matters here, so that a slip in any other capability does no harm.
    pub fn new(capabilities: &Value) -> Self {
        let offered = capabilities["general"]["positionEncodings"].as_array().into_iter().flatten();
        Self {
            encoding: offered.filter_map(Value::as_str).find_map(Encoding::named).unwrap_or_default(),
            has_snippets: capabilities["textDocument"]["completion"]["completionItem"]["snippetSupport"]
                == true,
            can_watch_files: capabilities["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"]
                == true,
        }
    }

    pub fn greeting(self) -> InitializeResult {
        let synchronisation = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::FULL),
            save: Some(true.into()),
            ..Default::default()
        };
        let folders = WorkspaceFoldersServerCapabilities {
            supported: Some(true),
            change_notifications: Some(OneOf::Left(true)),
        };
        let capabilities = ServerCapabilities {
            position_encoding: Some(self.encoding.kind()),
            text_document_sync: Some(synchronisation.into()),
            completion_provider: Some(CompletionOptions {
                trigger_characters: Some(["\"", "'", "/", "(", "{"].map(String::from).into()),
                ..Default::default()
            }),
            hover_provider: Some(HoverProviderCapability::Simple(true)),
            definition_provider: Some(OneOf::Left(true)),
            references_provider: Some(OneOf::Left(true)),
            rename_provider: Some(OneOf::Right(RenameOptions {
                prepare_provider: Some(true),
                work_done_progress_options: Default::default(),
            })),
            code_action_provider: Some(CodeActionProviderCapability::Simple(true)),
            color_provider: Some(ColorProviderCapability::Simple(true)),
            workspace: Some(WorkspaceServerCapabilities {
                workspace_folders: Some(folders),
                file_operations: None,
            }),
            ..Default::default()
        };
        let info = ServerInfo {
            name: env!("CARGO_PKG_NAME").into(),
            version: Some(env!("CARGO_PKG_VERSION").into()),
        };
        InitializeResult { capabilities, server_info: Some(info) }
    }
}
