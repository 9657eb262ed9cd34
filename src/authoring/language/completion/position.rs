//! Works out what belongs at the cursor.

use std::sync::Arc;

use super::item::{Completion, Slot};
use super::{keywords, names, paths};
use crate::authoring::language::files::{File, Workspace};
use crate::authoring::language::syntax::{Namespace, Node, Outline, Role, TokenKind, Usage};
use crate::formats::schema::{NameKind, Type};

/// Everything that fits, best first. The editor narrows that down by what has been typed.
pub fn complete(workspace: &Workspace, file: &Arc<File>, cursor: usize) -> Vec<Completion> {
    let outline = Outline::parse_for_typing(&file.text, file.kind, cursor);
    let Some(node) = outline.nodes.iter().find(|node| node.token.takes_typing_at(cursor)) else {
        return Vec::new();
    };
    let slot = Slot::new(&node.token, cursor);
    let next = file.text[node.token.range.end..].trim_start_matches([' ', '\t']).chars().next();
    let mut items = match node.role {
        Role::Opening if file.kind.is_some() || outline.nodes.len() == 1 && next != Some('(') => {
            keywords::kinds(&slot, next)
        }
        Role::Field(fields) => {
            let others = outline.parent(node).into_iter().flat_map(|record| outline.children(record));
            let others = others.filter(|other| other.token.range != node.token.range);
            let given: Vec<_> = others.map(|other| other.written(&file.text)).collect();
            keywords::fields(fields.iter().filter(|field| !given.contains(&field.name)), &slot, next)
        }
        Role::Value(Type::Text) if node.token.is_string() => {
            names::counters_in_braces(workspace, file, &node.token, cursor)
        }
        Role::Key(takes, _) | Role::Value(takes) => {
            let mut items = mentionable(workspace, file, &outline, node, cursor);
            items.extend(keywords::values(takes.alone(), &slot, next));
            items
        }
        Role::Opening | Role::Unknown => Vec::new(),
    };
    items.retain(|item| !file.text[item.replaces.clone()].contains('\n'));
    items
}

/// The names, paths or legend characters that can be written as `node`.
fn mentionable(
    workspace: &Workspace,
    file: &Arc<File>,
    outline: &Outline,
    node: &Node,
    cursor: usize,
) -> Vec<Completion> {
    let Some(mention) = outline.mention(node, &file.text).filter(|mention| mention.usage != Usage::Defines)
    else {
        return Vec::new();
    };
    let has_wrong_quotes = node.token.is_quoted()
        && (node.token.kind == TokenKind::Character) != (mention.namespace == Namespace::Legend);
    let slot = Slot::new(&node.token, cursor);
    match mention.namespace {
        _ if has_wrong_quotes => Vec::new(),
        Namespace::Of(NameKind::Path) => {
            paths::paths(workspace, file, outline.holder(node, &file.text), slot, cursor)
        }
        _ => names::names(workspace, file, &mention, &slot),
    }
}
