//! Where each value, key and comma is in RON text, from `ronin_core`'s lossless and error-tolerant parser.

use std::ops::Range;

use ronin_core::{SyntaxElement, SyntaxKind, SyntaxNode};

/// A literal, a bare name, or brackets with an optional name before them. `Some(x)` is just `x`.
#[derive(Clone, Debug)]
pub struct Value {
    pub range: Range<usize>,
    /// As in `Level(...)`, `Say(...)` and `Sine`.
    pub name: Option<Range<usize>>,
    pub brackets: Option<Brackets>,
}

#[derive(Clone, Debug)]
pub struct Brackets {
    /// `(`, `[` or `{`.
    pub opening: char,
    /// The text between the brackets.
    pub inside: Range<usize>,
    pub entries: Vec<Entry>,
}

/// A field of a record, a key and value of a table, or an item of a list.
#[derive(Clone, Debug)]
pub struct Entry {
    /// From the key to the end of the value.
    pub range: Range<usize>,
    pub key: Option<Range<usize>>,
    /// `None` in half-typed text.
    pub value: Option<Value>,
    /// The offset of the comma that follows it.
    pub comma: Option<usize>,
}

impl Value {
    /// The outermost value of a file.
    pub fn parse(text: &str) -> Option<Self> {
        ronin_core::parse(text).root().children().find_map(|node| Self::of(&node, text))
    }

    pub fn entries(&self) -> &[Entry] {
        self.brackets.as_ref().map_or(&[], |brackets| &brackets.entries)
    }

    /// The entry of a record's field.
    pub fn field(&self, text: &str, name: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| entry.key.clone().is_some_and(|key| &text[key] == name))
    }

    fn of(node: &SyntaxNode, text: &str) -> Option<Self> {
        use SyntaxKind::*;
        if !matches!(node.kind(), Struct | Tuple | Unit | List | Map | EnumVariant | Literal) {
            return None;
        }
        let mut value = Self { range: significant_range(node)?, name: None, brackets: None };
        for element in node.children_with_tokens() {
            let Range { start, end } = range_of(&element);
            match (element.kind(), &mut value.brackets) {
                (Ident, None) => value.name = Some(start..end),
                (LParen | LBracket | LBrace, None) => {
                    // Brackets that are never closed reach as far as the parser went.
                    let (opening, inside) = (text[start..].chars().next()?, end..node.text_range().end());
                    value.brackets = Some(Brackets { opening, inside, entries: Vec::new() });
                }
                (RParen | RBracket | RBrace, Some(brackets)) => brackets.inside.end = start,
                (Comma, Some(brackets)) => {
                    brackets
                        .entries
                        .last_mut()
                        .into_iter()
                        .for_each(|entry| _ = entry.comma.get_or_insert(start));
                }
                (_, Some(brackets)) => {
                    brackets.entries.extend(element.as_node().and_then(|inner| Entry::of(inner, text)));
                }
                _ => {}
            }
        }
        match (value.name.clone().map(|name| &text[name]), value.entries()) {
            (Some("Some"), [inner]) => inner.value.clone(),
            _ => Some(value),
        }
    }
}

impl Entry {
    fn of(node: &SyntaxNode, text: &str) -> Option<Self> {
        let mut values = node.children();
        let (key, value) = match node.kind() {
            SyntaxKind::StructField => {
                let name = node.first_token_of(SyntaxKind::Ident);
                (name.map(|name| range_of(&SyntaxElement::Token(name))), values.next())
            }
            SyntaxKind::MapEntry => (values.next().as_ref().and_then(significant_range), values.next()),
            SyntaxKind::Error => return None,
            _ => (None, Some(node.clone())),
        };
        let value = value.and_then(|value| Value::of(&value, text));
        Some(Self { range: significant_range(node)?, key, value, comma: None })
    }
}

fn range_of(element: &SyntaxElement) -> Range<usize> {
    element.text_range().start()..element.text_range().end()
}

/// A node's range, without the comments and spaces at its ends.
fn significant_range(node: &SyntaxNode) -> Option<Range<usize>> {
    let mut parts = node.children_with_tokens().filter(|element| !element.kind().is_trivia());
    let first = range_of(&parts.next()?);
    Some(first.start..parts.last().map_or(first.end, |last| range_of(&last).end))
}
