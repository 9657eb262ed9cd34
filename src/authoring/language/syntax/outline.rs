//! Every field, key and value of a file, with what the schema expects there.

use std::ops::Range;

use super::tokens::Token;
use crate::formats::schema::{Field, Type, Variant};

#[derive(Clone, Copy)]
pub enum Role {
    /// The name that the file opens with.
    Opening,
    /// The name of a field, which should be one of these.
    Field(&'static [Field]),
    /// A key of a table, with the types of its keys and its values.
    Key(&'static Type, &'static Type),
    Value(&'static Type),
    /// The schema has nothing here.
    Unknown,
}

/// A value is the child of its field or key, or else of the value whose brackets it is in.
pub struct Node {
    /// A literal, a name, or an opening bracket that has no name before it.
    pub token: Token,
    /// The end of all that it holds.
    pub end: usize,
    pub role: Role,
    pub(super) index: usize,
    pub(super) parent: Option<usize>,
}

impl Node {
    pub fn range(&self) -> Range<usize> {
        self.token.range.start..self.end
    }

    /// The token as it is written.
    pub fn written<'a>(&self, text: &'a str) -> &'a str {
        &text[self.token.range.clone()]
    }

    /// The type of a key or a value.
    pub fn takes(&self) -> Option<&'static Type> {
        match self.role {
            Role::Key(takes, _) | Role::Value(takes) => Some(takes.alone()),
            _ => None,
        }
    }

    pub fn field(&self, text: &str) -> Option<&'static Field> {
        let Role::Field(fields) = self.role else { return None };
        fields.iter().find(|field| field.name == self.written(text))
    }

    pub fn variant(&self, text: &str) -> Option<&'static Variant> {
        self.takes()?.variants().iter().find(|variant| variant.name == self.written(text))
    }
}

#[derive(Default)]
pub struct Outline {
    /// In the order of the text.
    pub nodes: Vec<Node>,
}

impl Outline {
    /// The node whose token holds `offset`, or ends there.
    pub fn node_at(&self, offset: usize) -> Option<&Node> {
        let begun = &self.nodes[..self.nodes.partition_point(|node| node.token.range.start <= offset)];
        begun.last().filter(|node| offset <= node.token.range.end)
    }

    pub fn parent(&self, node: &Node) -> Option<&Node> {
        self.nodes.get(node.parent?)
    }

    /// Innermost first.
    pub fn ancestors<'a>(&'a self, node: &Node) -> impl Iterator<Item = &'a Node> + use<'a> {
        std::iter::successors(self.parent(node), |node| self.parent(node))
    }

    pub fn children<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        let within = self.nodes[node.index + 1..].iter().take_while(|inner| inner.parent >= Some(node.index));
        within.filter(|inner| inner.parent == Some(node.index))
    }

    /// The name of the innermost field or variant that `node` is in, such as `wall` or `Set`.
    pub fn holder(&self, node: &Node, text: &str) -> &'static str {
        let name = |outer: &Node| {
            outer
                .field(text)
                .map(|field| field.name)
                .or_else(|| outer.variant(text).map(|variant| variant.name))
        };
        self.ancestors(node).find_map(name).unwrap_or_default()
    }
}
