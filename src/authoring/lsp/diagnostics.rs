//! Publishes each file's findings when they change, and clears those that are gone.

use std::collections::BTreeMap;

use lsp_types::{Diagnostic, DiagnosticSeverity, PublishDiagnosticsParams};

use super::session::Session;
use crate::authoring::language::Finding;
use crate::world::story::Origin;

/// What the editor is showing, by file.
#[derive(Default)]
pub struct Published(BTreeMap<Origin, PublishDiagnosticsParams>);

impl Published {
    /// What to send, to bring the editor up to date. Each version of an open file gets a list, if only an empty one.
    pub fn update(&mut self, session: &Session) -> Vec<PublishDiagnosticsParams> {
        if !session.checks.is_up_to_date() {
            return Vec::new();
        }
        let mut current = BTreeMap::new();
        for document in &session.documents.0 {
            let empty =
                PublishDiagnosticsParams::new(document.uri.clone(), Vec::new(), Some(document.version));
            current.entry(document.id.clone()).or_insert(empty);
        }
        for (id, findings) in session.checks.findings(&session.workspace) {
            let Some(uri) = findings.first().and_then(|finding| session.uri(&finding.at.file).ok()) else {
                continue;
            };
            let list =
                current.entry(id).or_insert_with(|| PublishDiagnosticsParams::new(uri, Vec::new(), None));
            list.diagnostics = findings.into_iter().map(|finding| diagnostic(session, finding)).collect();
        }
        let gone = self.0.iter().filter(|(id, old)| current.get(id).is_none_or(|new| new.uri != old.uri));
        let cleared = gone.map(|(_, old)| PublishDiagnosticsParams::new(old.uri.clone(), Vec::new(), None));
        let changed =
            current.iter().filter(|(id, new)| self.0.get(id) != Some(new)).map(|(_, new)| new.clone());
        let updates = cleared.chain(changed).collect();
        self.0 = current;
        updates
    }
}

pub fn diagnostic(session: &Session, finding: &Finding) -> Diagnostic {
    Diagnostic {
        range: session.range(&finding.at),
        severity: Some(if finding.is_error {
            DiagnosticSeverity::ERROR
        } else {
            DiagnosticSeverity::WARNING
        }),
        source: Some(env!("CARGO_PKG_NAME").into()),
        message: finding.message.clone(),
        ..Default::default()
    }
}
