//! Renames a name in every file that has it, or says why that would change what the game does.

use std::ops::Range;
use std::sync::Arc;

use super::files::{Edit, File, Workspace};
use super::symbols::{Occurrence, Symbol, Uses};
use super::syntax::{Namespace, TokenKind, Usage, escape};
use crate::formats::ron::{Kind, Quoted};
use crate::formats::schema::NameKind;
use crate::world::sound::Cue;

#[derive(Debug, thiserror::Error)]
pub enum RenameRefusal {
    #[error("there is no name here to rename")]
    NoName,
    #[error("a path or a map's character cannot be renamed, only a name")]
    NotAName,
    #[error("`{0}` is built into the program, so it cannot be renamed; define one of your own instead")]
    BuiltIn(String),
    #[error("`{name}` cannot be renamed, since {user} uses it by that name")]
    Needed { name: String, user: String },
    #[error("a name cannot be empty")]
    Empty,
    #[error("`{name}` is already a name in {file}")]
    Taken { name: String, file: String },
    #[error("`{0}` cannot be written between braces in text")]
    Unwritable(String),
}

/// The name at `offset` and where it is written, if it can be renamed.
pub fn renamable(
    workspace: &Workspace,
    file: &Arc<File>,
    offset: usize,
) -> Result<(String, Range<usize>), RenameRefusal> {
    let (symbol, range) = Symbol::at(workspace, file, offset).ok_or(RenameRefusal::NoName)?;
    changeable_uses(workspace, &symbol).map(|_| (symbol.name, range))
}

pub fn rename(
    workspace: &Workspace,
    file: &Arc<File>,
    offset: usize,
    new_name: &str,
) -> Result<Vec<Edit>, RenameRefusal> {
    let (symbol, _) = Symbol::at(workspace, file, offset).ok_or(RenameRefusal::NoName)?;
    let uses = changeable_uses(workspace, &symbol)?;
    if new_name.is_empty() {
        return Err(RenameRefusal::Empty);
    }
    if new_name != symbol.name {
        refuse_taken(workspace, &Symbol { name: new_name.into(), ..symbol }, &uses)?;
    }
    uses.occurrences.iter().map(|found| edit(found, new_name)).collect()
}

fn changeable_uses(workspace: &Workspace, symbol: &Symbol) -> Result<Uses, RenameRefusal> {
    if symbol.is_path() || symbol.namespace == Namespace::Legend {
        return Err(RenameRefusal::NotAName);
    }
    let is_built_in_from = |home: &Arc<File>| {
        let definition = Symbol { home: home.clone(), ..symbol.clone() }.definition_in_scope(workspace);
        definition.is_some_and(|found| found.file.is_built_in())
    };
    if is_built_in_from(&symbol.home) {
        return Err(RenameRefusal::BuiltIn(symbol.name.clone()));
    }
    let needed = |user: String| Err(RenameRefusal::Needed { name: symbol.name.clone(), user });
    if symbol.namespace == Namespace::Of(NameKind::Sound)
        && Cue::NAMES.iter().any(|(_, cue)| *cue == symbol.name)
    {
        return needed("the game itself".into());
    }
    let mut uses = symbol.uses(workspace);
    // A built-in that the author has overridden just keeps its name.
    uses.occurrences.retain(|found| !(found.file.is_built_in() && found.mention.usage == Usage::Defines));
    let built_in_user = uses.occurrences.iter().map(|found| &found.file).find(|file| file.is_built_in());
    let mut levels = uses.units.iter().filter(|unit| unit.kind == Some(Kind::Level));
    match built_in_user.or_else(|| levels.find(|level| is_built_in_from(level))) {
        Some(user) => needed(user.title()),
        None => Ok(uses),
    }
}

/// Two names must not become one.
fn refuse_taken(workspace: &Workspace, new: &Symbol, uses: &Uses) -> Result<(), RenameRefusal> {
    // A use with no definition is an error that the rename may be meant to mend. A flag needs no definition.
    let clashes = |found: Occurrence| match found.mention.usage {
        Usage::Defines => true,
        Usage::Shows => false,
        _ => new.namespace == Namespace::FLAGS,
    };
    let files = uses.units.iter().flat_map(|unit| workspace.with_includes(unit));
    match files.chain(workspace.built_in_libraries()).find(|file| new.written_in(file).any(clashes)) {
        Some(file) => Err(RenameRefusal::Taken { name: new.name.clone(), file: file.title() }),
        None => Ok(()),
    }
}

fn edit(Occurrence { file, mention }: &Occurrence, new_name: &str) -> Result<Edit, RenameRefusal> {
    let (is_raw, is_shown) = (mention.literal.kind == TokenKind::RawText, mention.usage == Usage::Shows);
    if is_shown && (new_name.contains(['{', '}']) || is_raw && new_name.contains('"')) {
        return Err(RenameRefusal::Unwritable(new_name.into()));
    }
    let (range, text) = match (is_raw, is_shown) {
        (false, _) => (mention.range.clone(), escape(new_name)),
        (true, true) => (mention.range.clone(), new_name.into()),
        (true, false) => (mention.literal.range.clone(), Quoted(new_name).to_string()),
    };
    Ok(Edit { at: file.at(range), text })
}
