//! Builds an [`Outline`] from any text. Commas are optional, and a bracket ends at what cannot be inside it.

use super::outline::{Node, Outline, Role};
use super::tokens::{Bracket, Token, TokenKind, tokens};
use crate::formats::ron::Kind;
use crate::formats::schema::{Field, Payload, Type};

/// `ron` reads no deeper, and this keeps the recursion within the stack.
const DEEPEST_BRACKETS: usize = 128;

impl Outline {
    pub fn parse(text: &str, kind: Option<Kind>) -> Self {
        Parser::run(text, tokens(text), kind)
    }

    /// The outline as it would be with a word begun at `cursor`, unless one is there already.
    pub fn parse_for_typing(text: &str, kind: Option<Kind>, cursor: usize) -> Self {
        let mut tokens = tokens(text);
        // Just after a closing quote, or within a delimiter, no word can begin.
        let is_taken = |token: &Token| {
            token.takes_typing_at(cursor)
                || token.range.start < cursor && cursor < token.range.end + usize::from(token.is_quoted())
        };
        if !tokens.iter().any(is_taken) {
            tokens.insert(
                tokens.partition_point(|token| token.range.start < cursor),
                Token::empty_word(cursor),
            );
        }
        Parser::run(text, tokens, kind)
    }
}

/// What belongs between a pair of brackets.
#[derive(Clone, Copy)]
enum Contents {
    Fields(&'static [Field]),
    Table(&'static Type, &'static Type),
    Items(&'static Type),
    /// The value of a variant, or of `Some`.
    One(&'static Type),
    Unknown,
}

impl Contents {
    /// `name` is the word before the bracket, if any.
    fn of(takes: &'static Type, name: &str, bracket: Bracket) -> Self {
        match (takes, bracket) {
            (_, Bracket::Round) if name == "Some" => Self::One(takes),
            (Type::List(inner) | Type::OneOrMore(inner), Bracket::Square) => Self::Items(inner),
            (Type::OneOrMore(inner) | Type::NameOr(_, inner), _) => Self::of(inner, name, bracket),
            (Type::Table(key, value), Bracket::Curly) => Self::Table(key, value),
            (Type::Record(record), Bracket::Round) => Self::Fields(&record().fields),
            (Type::Choice(_), Bracket::Round) => {
                let variant = takes.variants().iter().find(|variant| variant.name == name);
                match variant.and_then(|variant| variant.payload.as_ref()) {
                    Some(Payload::Value(_, inner)) => Self::One(inner),
                    Some(Payload::Fields(fields)) => Self::Fields(fields),
                    None => Self::Unknown,
                }
            }
            _ => Self::Unknown,
        }
    }

    fn has_field(self, name: &str) -> bool {
        matches!(self, Self::Fields(fields) if fields.iter().any(|field| field.name == name))
    }
}

/// A bracket that is open.
#[derive(Clone, Copy)]
struct Frame {
    bracket: Bracket,
    contents: Contents,
    indent: usize,
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// The index of the next token.
    next: usize,
    open: Vec<Frame>,
    nodes: Vec<Node>,
}

impl<'a> Parser<'a> {
    fn run(text: &'a str, mut tokens: Vec<Token>, kind: Option<Kind>) -> Outline {
        tokens.retain(|token| !matches!(token.kind, TokenKind::Comment | TokenKind::Stray));
        let mut parser = Self { text, tokens, next: 0, open: Vec::new(), nodes: Vec::new() };
        if parser.peek(0) == Some(TokenKind::Word) {
            let root = parser.add(Role::Opening, None);
            if let Some(record) = kind.and_then(Kind::record) {
                parser.eat(TokenKind::Open(Bracket::Round));
                let frame =
                    Frame { bracket: Bracket::Round, contents: Contents::Fields(&record.fields), indent: 0 };
                // A spare `)` must not hide the fields after it.
                while parser.peek(0).is_some() {
                    parser.entries(frame, root);
                }
            }
        }
        Outline { nodes: parser.nodes }
    }

    /// Reads up to the end of a bracket that has been opened.
    fn entries(&mut self, frame: Frame, parent: usize) {
        self.open.push(frame);
        let mut is_first = true;
        while let Some(kind) = self.peek(0) {
            match kind {
                TokenKind::Close(bracket) if bracket == frame.bracket => {
                    self.next += 1;
                    break;
                }
                TokenKind::Close(bracket) if self.open.iter().any(|outer| outer.bracket == bracket) => break,
                TokenKind::Close(_) | TokenKind::Comma | TokenKind::Colon => self.next += 1,
                _ if self.belongs_further_out(frame, is_first) => break,
                _ => {
                    self.entry(frame.contents, parent);
                    is_first = false;
                }
            }
        }
        self.open.pop();
    }

    /// Whether the next token shows that the innermost bracket was left unclosed. It never does in a valid file.
    fn belongs_further_out(&self, frame: Frame, is_first: bool) -> bool {
        let (token, outer) = (&self.tokens[self.next], &self.open[..self.open.len() - 1]);
        let (word, is_key) = (&self.text[token.range.clone()], self.is_at_key());
        let is_outdented = token.starts_line && token.indent <= frame.indent;
        let is_outer_field = || is_key && outer.iter().any(|outer| outer.contents.has_field(word));
        let is_outer_key = || {
            is_key
                && token.is_quoted()
                && outer.iter().any(|outer| matches!(outer.contents, Contents::Table(..)))
        };
        let is_outer_item = || {
            let opens = |ahead| self.peek(ahead) == Some(TokenKind::Open(Bracket::Round));
            (opens(0) || !is_key && opens(1))
                && outer.last().is_some_and(|outer| matches!(outer.contents, Contents::Items(_)))
        };
        match frame.contents {
            Contents::Fields(_) if frame.contents.has_field(word) => false,
            Contents::Fields(_) => is_outer_key() || is_outdented && (is_outer_field() || is_outer_item()),
            Contents::Table(..) => is_outer_field(),
            Contents::Items(_) => is_outer_field() || is_outer_key(),
            Contents::One(_) => !is_first || is_key,
            Contents::Unknown => is_outdented && (is_outer_field() || is_outer_key()),
        }
    }

    fn entry(&mut self, contents: Contents, parent: usize) {
        let kind = self.tokens[self.next].kind;
        match contents {
            Contents::Fields(fields) if kind == TokenKind::Word => {
                let name = self.add(Role::Field(fields), Some(parent));
                self.value_after_key(self.nodes[name].field(self.text).map(|field| &field.takes), name);
            }
            Contents::Table(key, value) if !matches!(kind, TokenKind::Open(_)) => {
                let key = self.add(Role::Key(key, value), Some(parent));
                self.value_after_key(Some(value), key);
            }
            Contents::Items(takes) | Contents::One(takes) => self.value(Some(takes), parent),
            _ => self.value(None, parent),
        }
    }

    fn value_after_key(&mut self, takes: Option<&'static Type>, key: usize) {
        let has_colon = self.eat(TokenKind::Colon);
        let is_value = |token: &Token| match token.kind {
            TokenKind::Close(_) | TokenKind::Comma | TokenKind::Colon => false,
            _ => has_colon || token.kind != TokenKind::Word && !token.starts_line,
        };
        if self.tokens.get(self.next).is_some_and(is_value) && !self.is_at_key() {
            self.value(takes, key);
        }
        self.finish(key);
    }

    /// Takes at least one token.
    fn value(&mut self, takes: Option<&'static Type>, parent: usize) {
        let Token { kind, range, indent, .. } = self.tokens[self.next].clone();
        let name = &self.text[range];
        let is_named = kind == TokenKind::Word && self.peek(1) == Some(TokenKind::Open(Bracket::Round));
        // `Some(x)` is just `x`, so it has no node.
        let node = if is_named && name == "Some" {
            self.next += 1;
            parent
        } else {
            self.add(takes.map_or(Role::Unknown, Role::Value), Some(parent))
        };
        self.next += usize::from(is_named);
        if let TokenKind::Open(bracket) = self.tokens[self.next - 1].kind
            && self.open.len() < DEEPEST_BRACKETS
        {
            let contents = takes.map_or(Contents::Unknown, |takes| Contents::of(takes, name, bracket));
            self.entries(Frame { bracket, contents, indent }, node);
            self.finish(node);
        }
    }

    /// Makes a node of the next token.
    fn add(&mut self, role: Role, parent: Option<usize>) -> usize {
        let (token, index) = (self.tokens[self.next].clone(), self.nodes.len());
        self.nodes.push(Node { end: token.range.end, token, role, index, parent });
        self.next += 1;
        index
    }

    fn finish(&mut self, node: usize) {
        self.nodes[node].end = self.tokens[self.next - 1].range.end;
    }

    fn is_at_key(&self) -> bool {
        self.peek(1) == Some(TokenKind::Colon)
    }

    fn eat(&mut self, kind: TokenKind) -> bool {
        let is_next = self.peek(0) == Some(kind);
        self.next += usize::from(is_next);
        is_next
    }

    fn peek(&self, ahead: usize) -> Option<TokenKind> {
        self.tokens.get(self.next + ahead).map(|token| token.kind)
    }
}
