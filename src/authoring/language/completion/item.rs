//! One thing that can be typed, and how it replaces what has been typed so far.

use std::ops::Range;

use crate::authoring::language::syntax::{Token, TokenKind, escape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CompletionKind {
    Field,
    Keyword,
    Name,
    BuiltInName,
    Colour,
    File,
    Folder,
}

pub struct Completion {
    pub label: String,
    pub kind: CompletionKind,
    /// A few words to show beside the label.
    pub detail: String,
    /// In Markdown.
    pub explanation: String,
    /// It holds the cursor, and is within one line.
    pub replaces: Range<usize>,
    pub text: String,
    /// What can follow `text`, before and after the cursor, in an editor that can place it.
    pub around_cursor: Option<(String, String)>,
}

impl Completion {
    pub fn word(label: &str, kind: CompletionKind, replaces: Range<usize>) -> Self {
        let (detail, explanation) = Default::default();
        Self {
            label: label.into(),
            kind,
            detail,
            explanation,
            replaces,
            text: label.into(),
            around_cursor: None,
        }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

/// The literal or the word that the cursor is in.
pub struct Slot<'a> {
    pub token: &'a Token,
    pub replaces: Range<usize>,
}

impl<'a> Slot<'a> {
    pub fn new(token: &'a Token, cursor: usize) -> Self {
        // Nothing says where an open quote ends, so what follows the cursor is left alone.
        let is_open = token.is_quoted() && !token.has_closing_quote();
        Self { token, replaces: token.inside.start..if is_open { cursor } else { token.inside.end } }
    }

    /// Writes `value` as a string, with whichever quotes are not there yet.
    pub fn string(&self, value: &str, kind: CompletionKind) -> Completion {
        let inside = if self.token.kind == TokenKind::RawText { value.into() } else { escape(value) };
        self.quoted(value, kind, &inside, "\"")
    }

    pub fn character(&self, value: &str, kind: CompletionKind) -> Completion {
        self.quoted(value, kind, &value.replace('\\', "\\\\").replace('\'', "\\'"), "'")
    }

    fn quoted(&self, label: &str, kind: CompletionKind, inside: &str, quote: &str) -> Completion {
        let opening = if self.token.is_quoted() { "" } else { quote };
        // A folder is not the end of a path.
        let closing =
            if self.token.has_closing_quote() || kind == CompletionKind::Folder { "" } else { quote };
        Completion {
            text: format!("{opening}{inside}{closing}"),
            ..Completion::word(label, kind, self.replaces.clone())
        }
    }
}
