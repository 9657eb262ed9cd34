//! Answers the editor's questions. None of them waits for a load.

use anyhow::Context;
use glam::Vec3;
use lsp_server::{ErrorCode, ResponseError};
use lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, Color, ColorInformation, ColorPresentation,
    ColorPresentationParams, CompletionItem, CompletionItemKind, DocumentColorParams, Documentation, Hover,
    HoverContents, InsertTextFormat, Location, MarkupContent, MarkupKind, PrepareRenameResponse,
    ReferenceParams, RenameParams, TextDocumentPositionParams, TextEdit, WorkspaceEdit,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::diagnostics::diagnostic;
use super::session::Session;
use crate::authoring::language::{self, Completion, CompletionKind, Edit, File};

pub fn answer(session: &mut Session, method: &str, params: Value) -> Result<Value, ResponseError> {
    // A rename that missed a new file would break it.
    if method == "textDocument/rename" {
        session.workspace.look_for_new_files();
    }
    match method {
        "textDocument/completion" => call(completion, session, params),
        "textDocument/hover" => call(hover, session, params),
        "textDocument/definition" => call(definition, session, params),
        "textDocument/references" => call(references, session, params),
        "textDocument/prepareRename" => call(prepare_rename, session, params),
        "textDocument/rename" => call(rename, session, params),
        "textDocument/codeAction" => call(quick_fixes, session, params),
        "textDocument/documentColor" => call(colours, session, params),
        "textDocument/colorPresentation" => call(pick_colour, session, params),
        _ => Err(refusal(ErrorCode::MethodNotFound, format!("no method `{method}`"))),
    }
}

pub fn refusal(code: ErrorCode, message: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: message.to_string(), data: None }
}

fn call<Params: DeserializeOwned, Answer: Serialize>(
    handler: fn(&Session, Params) -> anyhow::Result<Answer>,
    session: &Session,
    params: Value,
) -> Result<Value, ResponseError> {
    let params = serde_json::from_value(params).map_err(|error| refusal(ErrorCode::InvalidParams, error))?;
    let answer =
        handler(session, params).map_err(|error| refusal(ErrorCode::RequestFailed, format!("{error:#}")))?;
    Ok(json!(answer))
}

fn completion(session: &Session, at: TextDocumentPositionParams) -> anyhow::Result<Vec<CompletionItem>> {
    let Some((file, cursor)) = session.cursor(&at) else { return Ok(Vec::new()) };
    let items = language::complete(&session.workspace, &file, cursor).into_iter().enumerate();
    Ok(items.map(|(rank, item)| completion_item(session, &file, rank, item)).collect())
}

fn completion_item(session: &Session, file: &File, rank: usize, item: Completion) -> CompletionItem {
    let Completion { label, kind, detail, explanation, replaces, text, around_cursor } = item;
    let literally = |text: &str| text.replace('\\', r"\\").replace('$', r"\$").replace('}', r"\}");
    let snippet = around_cursor
        .filter(|_| session.client.has_snippets)
        .map(|(before, after)| format!("{}{}$1{}", literally(&text), literally(&before), literally(&after)));
    CompletionItem {
        label,
        kind: Some(match kind {
            CompletionKind::Field => CompletionItemKind::FIELD,
            CompletionKind::Keyword => CompletionItemKind::ENUM_MEMBER,
            CompletionKind::Name => CompletionItemKind::VALUE,
            CompletionKind::BuiltInName => CompletionItemKind::CONSTANT,
            CompletionKind::Colour => CompletionItemKind::COLOR,
            CompletionKind::File => CompletionItemKind::FILE,
            CompletionKind::Folder => CompletionItemKind::FOLDER,
        }),
        detail: (!detail.is_empty()).then_some(detail),
        documentation: (!explanation.is_empty()).then(|| Documentation::MarkupContent(markdown(explanation))),
        sort_text: Some(format!("{rank:05}")),
        insert_text_format: snippet.is_some().then_some(InsertTextFormat::SNIPPET),
        text_edit: Some(
            TextEdit::new(session.client.encoding.range(file, &replaces), snippet.unwrap_or(text)).into(),
        ),
        ..Default::default()
    }
}

fn hover(session: &Session, at: TextDocumentPositionParams) -> anyhow::Result<Option<Hover>> {
    Ok(session.cursor(&at).and_then(|(file, offset)| {
        let (text, range) = language::hover(&session.workspace, &file, offset)?;
        Some(Hover {
            contents: HoverContents::Markup(markdown(text)),
            range: Some(session.range(&file.at(range))),
        })
    }))
}

fn definition(session: &Session, at: TextDocumentPositionParams) -> anyhow::Result<Vec<Location>> {
    let Some((file, offset)) = session.cursor(&at) else { return Ok(Vec::new()) };
    locations(session, &language::definition(&session.workspace, &file, offset))
}

fn references(session: &Session, params: ReferenceParams) -> anyhow::Result<Vec<Location>> {
    let Some((file, offset)) = session.cursor(&params.text_document_position) else { return Ok(Vec::new()) };
    locations(
        session,
        &language::references(&session.workspace, &file, offset, params.context.include_declaration),
    )
}

fn prepare_rename(
    session: &Session,
    at: TextDocumentPositionParams,
) -> anyhow::Result<PrepareRenameResponse> {
    let (file, offset) = session.cursor(&at).context("this file cannot be read")?;
    let (placeholder, range) = language::renamable(&session.workspace, &file, offset)?;
    Ok(PrepareRenameResponse::RangeWithPlaceholder { range: session.range(&file.at(range)), placeholder })
}

fn rename(session: &Session, params: RenameParams) -> anyhow::Result<WorkspaceEdit> {
    let (file, offset) =
        session.cursor(&params.text_document_position).context("this file cannot be read")?;
    workspace_edit(session, &language::rename(&session.workspace, &file, offset, &params.new_name)?)
}

/// The fixes on the lines of the range, since an editor may send just the cursor.
fn quick_fixes(session: &Session, params: CodeActionParams) -> anyhow::Result<Vec<CodeAction>> {
    let is_wanted = params.context.only.is_none_or(|kinds| kinds.contains(&CodeActionKind::QUICKFIX));
    let Some(file) = session.file(&params.text_document.uri).filter(|_| is_wanted) else {
        return Ok(Vec::new());
    };
    let (mut findings, mut actions) = (session.checks.findings(&session.workspace), Vec::new());
    for finding in findings.remove(&file.id).unwrap_or_default() {
        let lines = params.range.start.line..=params.range.end.line;
        let Some(fix) =
            finding.fix.as_ref().filter(|fix| lines.contains(&session.range(&fix.edit.at).start.line))
        else {
            continue;
        };
        actions.push(CodeAction {
            title: fix.title.clone(),
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![diagnostic(session, finding)]),
            edit: Some(workspace_edit(session, std::slice::from_ref(&fix.edit))?),
            is_preferred: Some(true),
            ..Default::default()
        });
    }
    Ok(actions)
}

fn colours(session: &Session, params: DocumentColorParams) -> anyhow::Result<Vec<ColorInformation>> {
    let Some(file) = session.file(&params.text_document.uri) else { return Ok(Vec::new()) };
    let swatches = language::swatches(&file).map(|(range, colour)| {
        let [red, green, blue] = colour.srgb().to_array();
        ColorInformation {
            range: session.range(&file.at(range)),
            color: Color { red, green, blue, alpha: 1.0 },
        }
    });
    Ok(swatches.collect())
}

fn pick_colour(session: &Session, params: ColorPresentationParams) -> anyhow::Result<Vec<ColorPresentation>> {
    let Some(file) = session.file(&params.text_document.uri) else { return Ok(Vec::new()) };
    let (offset, Color { red, green, blue, .. }) =
        (session.client.encoding.offset(&file, params.range.start), params.color);
    let label = language::spell_colour(&file, offset, Vec3::new(red, green, blue));
    let text_edit = Some(TextEdit::new(params.range, label.clone()));
    Ok(vec![ColorPresentation { label, text_edit, additional_text_edits: None }])
}

fn locations(session: &Session, found: &[language::Location]) -> anyhow::Result<Vec<Location>> {
    let mut locations = Vec::new();
    for in_file in found.chunk_by(|one, next| one.file.id == next.file.id) {
        let uri = session.uri(&in_file[0].file)?;
        locations.extend(in_file.iter().map(|at| Location::new(uri.clone(), session.range(at))));
    }
    Ok(locations)
}

/// `edits` has those of one file together.
fn workspace_edit(session: &Session, edits: &[Edit]) -> anyhow::Result<WorkspaceEdit> {
    let changes = edits.chunk_by(|one, next| one.at.file.id == next.at.file.id).map(|in_file| {
        Ok((session.uri(&in_file[0].at.file)?, in_file.iter().map(|edit| session.text_edit(edit)).collect()))
    });
    Ok(WorkspaceEdit::new(changes.collect::<anyhow::Result<_>>()?))
}

fn markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}
