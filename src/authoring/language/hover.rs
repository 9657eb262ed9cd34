//! Explains what is under the pointer, in Markdown.

use std::ops::Range;
use std::sync::Arc;

use super::colours::{colours_in, hex};
use super::files::{File, Workspace};
use super::symbols::{Occurrence, Symbol};
use super::syntax::{MapCell, Node, Role, TokenKind, Usage};
use crate::formats::schema::{Field, Payload, Variant, without_links};

const MOST_QUOTED_LINES: usize = 20;
const MOST_QUOTED_LETTERS_A_LINE: usize = 200;
const MOST_SETTERS: usize = 8;

/// The explanation, and the text that it is about.
pub fn hover(workspace: &Workspace, file: &Arc<File>, offset: usize) -> Option<(String, Range<usize>)> {
    if let Some(cell) = file.outline().cell_at(offset, &file.text) {
        return Some((explain_cell(workspace, file, &cell), cell.range));
    }
    if let Some((symbol, range)) = Symbol::at(workspace, file, offset) {
        return Some((explain_symbol(workspace, &symbol)?, range));
    }
    let node = file.outline().node_at(offset)?;
    match colours_in(node, &file.text).into_iter().find(|(range, _)| range.contains(&offset)) {
        Some((range, colour)) => Some((format!("Colour {}, `{}`", colour.index(), hex(colour)), range)),
        None => Some((explain_node(file, node)?, node.token.range.clone())),
    }
}

pub fn explain_field(field: &Field) -> String {
    without_links(&format!("{}\n\nDefault: {}", field.meaning, field.left_out.in_words()))
}

fn explain_variant(variant: &Variant) -> String {
    let brackets = match &variant.payload {
        None => String::new(),
        Some(Payload::Value(word, _)) => format!("({word})"),
        Some(Payload::Fields(fields)) => {
            format!("({})", fields.iter().map(|field| field.name).collect::<Vec<_>>().join(", "))
        }
    };
    format!("`{}{brackets}`\n\n{}", variant.name, without_links(variant.meaning))
}

/// A number or a keyword with no meaning of its own has that of its field.
fn explain_node(file: &File, node: &Node) -> Option<String> {
    if node.token.kind != TokenKind::Word {
        return None;
    }
    let field = match (node.role, node.variant(&file.text)) {
        (Role::Opening, _) => return Some(without_links(file.kind?.record()?.meaning)),
        (_, Some(variant)) if !variant.meaning.is_empty() => return Some(explain_variant(variant)),
        (Role::Value(_), _) => file.outline().parent(node)?.field(&file.text)?,
        _ => node.field(&file.text)?,
    };
    Some(format!("`{}`: {}\n\n{}", field.name, field.takes.notation(), explain_field(field)))
}

fn explain_cell(workspace: &Workspace, file: &Arc<File>, MapCell { x, y, letter, .. }: &MapCell) -> String {
    let place = format!("Cell ({x}, {y}), whose centre is `x: {x}.5, y: {y}.5`");
    let Some(letter) = letter else { return place };
    match Symbol::in_legend(file, letter.clone()).definition_in_scope(workspace) {
        Some(entry) => format!("{place}\n\n{}", quote(&entry)),
        None => format!("{place}\n\nIts character is not in the legend."),
    }
}

fn explain_symbol(workspace: &Workspace, symbol: &Symbol) -> Option<String> {
    if symbol.is_path() {
        let file = workspace.file_named(&symbol.home, &symbol.name)?;
        return Some(format!("{}: {}", file.kind.map_or("File", |kind| kind.name()), file.title()));
    }
    let definitions = symbol.definitions(workspace);
    let first = definitions.first()?;
    if first.mention.usage == Usage::Defines {
        return Some(quote(first));
    }
    let mut places: Vec<_> = definitions.iter().take(MOST_SETTERS).map(place_of).collect();
    if definitions.len() > MOST_SETTERS {
        places.push(format!("{} more", definitions.len() - MOST_SETTERS));
    }
    Some(format!("The flag `{}` is set in:\n\n- {}", symbol.name, places.join("\n- ")))
}

/// A definition's entry, without the indentation of its first line, and where it is.
fn quote(definition: &Occurrence) -> String {
    let Occurrence { file, mention } = definition;
    let line = file.text[..mention.entry.start].rsplit('\n').next().unwrap_or_default();
    let margin = &line[..line.len() - line.trim_start().len()];
    let mut lines =
        file.text[mention.entry.clone()].lines().map(|line| line.strip_prefix(margin).unwrap_or(line));
    let shown = lines.by_ref().take(MOST_QUOTED_LINES).map(shortened).collect::<Vec<_>>().join("\n");
    let rest = if lines.next().is_some() { "\n..." } else { "" };
    format!(
        "```ron\n{shown}{rest}\n```\n\nThe {} is defined in {}",
        mention.namespace.noun(),
        place_of(definition)
    )
}

fn shortened(line: &str) -> String {
    let cut = line.char_indices().nth(MOST_QUOTED_LETTERS_A_LINE);
    cut.map_or_else(|| line.into(), |(end, _)| format!("{}...", &line[..end]))
}

fn place_of(Occurrence { file, mention }: &Occurrence) -> String {
    format!("{}, line {}", file.title(), file.text[..mention.range.start].matches('\n').count() + 1)
}
