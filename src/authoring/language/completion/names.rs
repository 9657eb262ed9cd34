//! Completions of the names that the author's files and the built-in libraries define.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::item::{Completion, CompletionKind, Slot};
use crate::authoring::language::files::{File, Project, Workspace};
use crate::authoring::language::symbols::Symbol;
use crate::authoring::language::syntax::{Mention, Namespace, Token, Usage, escape};
use crate::formats::ron::Kind;
use crate::formats::schema::NameKind;

/// The author's own come first.
pub fn names(workspace: &Workspace, file: &Arc<File>, typed: &Mention, slot: &Slot) -> Vec<Completion> {
    let Some(Symbol { home, .. }) = Symbol::mentioned(workspace, file, typed) else { return Vec::new() };
    let files = files_with_names(workspace, &home, typed.namespace);
    let fits = |source: &File, mention: &Mention| match typed.namespace {
        Namespace::FLAGS => {
            let is_being_typed = source.id == file.id && mention.range == typed.range;
            mention.namespace.shared() == Namespace::FLAGS && mention.usage != Usage::Shows && !is_being_typed
        }
        namespace => mention.namespace == namespace && mention.usage == Usage::Defines,
    };
    let mut known = BTreeMap::new();
    for source in &files {
        let mentions = source.mentions().iter().filter(|mention| fits(source, mention));
        known.extend(mentions.map(|mention| (&mention.name, (source, mention))));
    }
    let item = |(source, mention): (&Arc<File>, &Mention)| {
        let kind = if source.is_built_in() { CompletionKind::BuiltInName } else { CompletionKind::Name };
        let write = if typed.namespace == Namespace::Legend { Slot::character } else { Slot::string };
        write(slot, &mention.name, kind).detail(format!("{} in {}", mention.namespace.noun(), source.title()))
    };
    let mut items: Vec<_> = known.into_values().map(item).collect();
    items.sort_by_key(|item| item.kind == CompletionKind::BuiltInName);
    items
}

/// Counters, just after a `{` in text.
pub fn counters_in_braces(
    workspace: &Workspace,
    file: &Arc<File>,
    literal: &Token,
    cursor: usize,
) -> Vec<Completion> {
    let typed = file.text[literal.inside.start..cursor].rsplit_once('{').map(|(_, typed)| typed);
    let Some(typed) = typed.filter(|typed| !typed.contains(['}', ' '])) else { return Vec::new() };
    let closing = if file.text[cursor..].starts_with('}') { "" } else { "}" };
    let item = |counter: &Mention| Completion {
        text: escape(&counter.name) + closing,
        ..Completion::word(&counter.name, CompletionKind::Name, cursor - typed.len()..cursor)
            .detail("counter")
    };
    let scope = workspace.scope(file);
    let definitions =
        scope.iter().flat_map(|file| file.mentions()).filter(|mention| mention.usage == Usage::Defines);
    definitions.filter(|mention| mention.namespace == Namespace::Of(NameKind::Counter)).map(item).collect()
}

/// A flag can come from anywhere in the game, and a library's spots from the levels that include it.
fn files_with_names(workspace: &Workspace, home: &Arc<File>, namespace: Namespace) -> Vec<Arc<File>> {
    let is_spot_in_library = namespace == Namespace::Of(NameKind::Spot) && home.kind == Some(Kind::Library);
    if namespace != Namespace::FLAGS && !is_spot_in_library {
        return workspace.scope(home);
    }
    let project = Project::new(workspace, Some(home));
    let group = |unit| if is_spot_in_library { vec![unit] } else { project.reached_from(unit) };
    let groups = project.units.iter().map(group).filter(|group| group.iter().any(|unit| unit.includes(home)));
    let files: BTreeMap<_, _> =
        groups.flatten().flat_map(|unit| &unit.scope).map(|file| (&file.id, file)).collect();
    project.built_ins.iter().chain(files.into_values()).cloned().collect()
}
