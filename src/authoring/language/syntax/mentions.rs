//! The names that a file defines and uses. The schema's types say which strings are names.

use std::ops::Range;

use super::outline::{Node, Outline, Role};
use super::tokens::{Token, TokenKind};
use crate::formats::schema::{NameKind, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Namespace {
    Of(NameKind),
    /// The characters of the map.
    Legend,
}

impl Namespace {
    pub const FLAGS: Self = Self::Of(NameKind::Flag);

    pub fn of(takes: &Type) -> Option<Self> {
        if matches!(takes, Type::Character) { Some(Self::Legend) } else { takes.name_kind().map(Self::Of) }
    }

    /// Items and counters are flags, so one name cannot mean two of those.
    pub fn shared(self) -> Self {
        if matches!(self, Self::Of(NameKind::Item | NameKind::Counter)) { Self::FLAGS } else { self }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Of(kind) => kind.noun(),
            Self::Legend => "legend entry",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    Defines,
    /// A flag has no definition, so what sets it stands in for one.
    Sets,
    Uses,
    /// `{name}` in text, which is a name only if a counter has it.
    Shows,
    /// A path to a file whose names this one can use.
    Includes,
    /// A path to another part of the game.
    LeadsTo,
}

#[derive(Clone)]
pub struct Mention {
    pub namespace: Namespace,
    pub name: String,
    pub usage: Usage,
    /// The name, without its quotes.
    pub range: Range<usize>,
    pub literal: Token,
    /// What to quote of a definition: its whole entry.
    pub entry: Range<usize>,
    /// The path of the level that a spot is in, where that is another one.
    pub level: Option<String>,
}

impl Outline {
    pub fn mentions(&self, text: &str) -> Vec<Mention> {
        let mut mentions = Vec::new();
        for node in self.nodes.iter().filter(|node| node.token.is_quoted()) {
            match node.takes() {
                Some(Type::Text) if !self.is_in_rows(node) => {
                    mentions.extend(placeholders(&node.token, text))
                }
                _ => mentions.extend(self.mention(node, text)),
            }
        }
        mentions
    }

    /// What `node` would mention, whatever has been typed of it so far.
    pub fn mention(&self, node: &Node, text: &str) -> Option<Mention> {
        let namespace = Namespace::of(node.takes()?)?;
        let (mut entry, mut level) = (node.range(), None);
        let usage = match (node.role, namespace) {
            (Role::Key(_, Type::Record(_) | Type::Choice(_)), _) => Usage::Defines,
            (_, Namespace::Of(NameKind::Spot)) => match self.legend_entry_of(node) {
                Some(key) => {
                    entry = key.range();
                    Usage::Defines
                }
                None => {
                    level = self.path_beside(node).map(|path| path.token.value(text).into());
                    Usage::Uses
                }
            },
            _ => usage(node.takes()?, self.holder(node, text)),
        };
        let (name, range, literal) =
            (node.token.value(text).into(), node.token.inside.clone(), node.token.clone());
        Some(Mention { namespace, name, usage, range, literal, entry, level })
    }

    /// The key of the legend entry that has `value` as one of its own fields.
    fn legend_entry_of(&self, value: &Node) -> Option<&Node> {
        self.ancestors(value).nth(2).filter(|key| matches!(key.role, Role::Key(Type::Character, _)))
    }

    /// The path in another field of the same record, as `to` is beside `spot` in a `Go`.
    fn path_beside(&self, value: &Node) -> Option<&Node> {
        let is_path = |takes: &Type| takes.name_kind() == Some(NameKind::Path);
        let field = self.parent(value)?;
        let Role::Field(fields) = field.role else { return None };
        fields.iter().find(|field| is_path(&field.takes))?;
        let mut values = self.children(self.parent(field)?).flat_map(|field| self.children(field));
        values.find(|value| value.takes().is_some_and(is_path))
    }

    fn is_in_rows(&self, node: &Node) -> bool {
        self.parent(node).is_some_and(|list| matches!(list.takes(), Some(Type::List(_))))
    }
}

/// `holder` is the field or the variant that the name is written in.
fn usage(takes: &Type, holder: &str) -> Usage {
    match (takes, holder) {
        (Type::Name(NameKind::Path), "include" | "like") => Usage::Includes,
        (Type::Name(NameKind::Path), "model" | "png" | "Png") => Usage::Uses,
        (Type::Name(NameKind::Path), _) => Usage::LeadsTo,
        (Type::Name(NameKind::Flag), "Clear" | "sum" | "when") => Usage::Uses,
        (Type::Name(NameKind::Flag), _) => Usage::Sets,
        _ => Usage::Uses,
    }
}

/// Each `{name}` in a string.
fn placeholders(literal: &Token, text: &str) -> impl Iterator<Item = Mention> {
    let written = &text[literal.inside.clone()];
    written.match_indices('{').filter_map(move |(brace, _)| {
        let (before, after) = (&written[..brace], &written[brace + 1..]);
        let length = after.find(['{', '}']).filter(|&end| after[end..].starts_with('}'))?;
        let is_escape = literal.kind == TokenKind::Text && before.ends_with("\\u");
        let start = literal.inside.start + brace + 1;
        (!is_escape).then(|| Mention {
            namespace: Namespace::Of(NameKind::Counter),
            name: literal.unescape(&after[..length]).into(),
            usage: Usage::Shows,
            range: start..start + length,
            literal: literal.clone(),
            entry: literal.range.clone(),
            level: None,
        })
    })
}
