//! Splits RON text into tokens. A quote that is never closed spoils only its own.

use std::borrow::Cow;
use std::ops::Range;

use crate::formats::ron::{Quoted, written_letters};

/// What can follow a value.
const DELIMITERS: [char; 4] = [',', ')', ']', '}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a number.
    Word,
    Text,
    /// As in `r#"..."#`, with no escapes.
    RawText,
    Character,
    Open(Bracket),
    Close(Bracket),
    Colon,
    Comma,
    /// Or an attribute, such as `#![enable(implicit_some)]`.
    Comment,
    Stray,
}

#[derive(Clone)]
pub struct Token {
    pub kind: TokenKind,
    pub range: Range<usize>,
    /// Without any quotes.
    pub inside: Range<usize>,
    /// The indentation of its line, in bytes.
    pub indent: usize,
    pub starts_line: bool,
}

impl Token {
    /// A word that has not been typed yet.
    pub fn empty_word(at: usize) -> Self {
        Self { kind: TokenKind::Word, range: at..at, inside: at..at, indent: 0, starts_line: false }
    }

    pub fn is_string(&self) -> bool {
        matches!(self.kind, TokenKind::Text | TokenKind::RawText)
    }

    pub fn is_quoted(&self) -> bool {
        self.is_string() || self.kind == TokenKind::Character
    }

    pub fn has_closing_quote(&self) -> bool {
        self.inside.end < self.range.end
    }

    /// Whether a letter that is typed at `offset` becomes part of this token.
    pub fn takes_typing_at(&self, offset: usize) -> bool {
        (self.is_quoted() || matches!(self.kind, TokenKind::Word | TokenKind::Comment))
            && (self.inside.start..=self.inside.end).contains(&offset)
    }

    /// A word as it is, or what a literal stands for.
    pub fn value<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.unescape(&text[self.inside.clone()])
    }

    /// What a part of this literal stands for.
    pub fn unescape<'a>(&self, written: &'a str) -> Cow<'a, str> {
        if self.kind == TokenKind::RawText || !written.contains('\\') {
            return written.into();
        }
        ron::from_str::<String>(&format!("\"{written}\"")).map_or(written.into(), Cow::Owned)
    }

    /// Where each letter of a string is written. An escape is one letter.
    pub fn letters(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let (start, end) = (self.range.start, self.inside.end);
        written_letters(&text[self.range.clone()])
            .map(move |letter| start + letter.start..start + letter.end)
            .take_while(move |letter| letter.end <= end)
    }
}

/// `text` as it is written between double quotes.
pub fn escape(text: &str) -> String {
    let quoted = Quoted(text).to_string();
    quoted[1..quoted.len() - 1].into()
}

/// Quotes are paired as `ron` pairs them. Only if that goes wrong is it guessed which was left open.
pub fn tokens(text: &str) -> Vec<Token> {
    let strict: Vec<_> = split(text, |_, _| true).collect();
    let can_follow_string = |token: &Token| {
        matches!(token.kind, TokenKind::Close(_) | TokenKind::Comma | TokenKind::Colon | TokenKind::Comment)
    };
    let is_sound = |(index, token): (usize, &Token)| {
        token.kind != TokenKind::Text
            || token.has_closing_quote() && strict.get(index + 1).is_some_and(can_follow_string)
    };
    if strict.iter().enumerate().all(is_sound) { strict } else { split(text, seems_to_close).collect() }
}

/// Whether the quote between a string and the text after it closes that string, rather than opening the next.
type Closes = fn(&str, &str) -> bool;

fn split(text: &str, closes: Closes) -> impl Iterator<Item = Token> {
    let (mut passed, mut indent) = (0, 0);
    std::iter::from_fn(move || {
        let rest =
            text[passed..].trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let start = text.len() - rest.len();
        let margin = text[passed..start].rsplit_once('\n');
        indent = margin.map_or(indent, |(_, margin)| margin.len());
        let (kind, inside, length) = first_token(rest, closes)?;
        passed = start + length;
        let inside = start + inside.start..start + inside.end;
        Some(Token { kind, range: start..passed, inside, indent, starts_line: margin.is_some() })
    })
}

/// A token's kind, the part of it that is inside any quotes, and its length.
type Measured = (TokenKind, Range<usize>, usize);

fn first_token(text: &str, closes: Closes) -> Option<Measured> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.' | '+' | '-');
    let plain = |kind, length| (kind, 0..length, length);
    let first = text.chars().next()?;
    Some(match first {
        '(' => plain(TokenKind::Open(Bracket::Round), 1),
        '[' => plain(TokenKind::Open(Bracket::Square), 1),
        '{' => plain(TokenKind::Open(Bracket::Curly), 1),
        ')' => plain(TokenKind::Close(Bracket::Round), 1),
        ']' => plain(TokenKind::Close(Bracket::Square), 1),
        '}' => plain(TokenKind::Close(Bracket::Curly), 1),
        ':' => plain(TokenKind::Colon, 1),
        ',' => plain(TokenKind::Comma, 1),
        '"' => string(text, closes),
        '\'' => character(text),
        '/' if text.starts_with("//") => plain(TokenKind::Comment, text.find('\n').unwrap_or(text.len())),
        '/' if text.starts_with("/*") => block_comment(text),
        '#' if text.starts_with("#!") => {
            plain(TokenKind::Comment, text.find(']').map_or(text.len(), |end| end + 1))
        }
        'r' if text[1..].trim_start_matches('#').starts_with('"') => raw_string(text),
        // An escaped quote opens no string, even after one that was cut short.
        '\\' if text.starts_with("\\\"") => plain(TokenKind::Stray, 2),
        _ if is_in_word(first) => {
            plain(TokenKind::Word, text.find(|letter| !is_in_word(letter)).unwrap_or(text.len()))
        }
        _ => plain(TokenKind::Stray, first.len_utf8()),
    })
}

/// A string with no closing quote ends where a name would.
fn string(text: &str, closes: Closes) -> Measured {
    if let Some(end) = next_quote(text).filter(|&end| closes(&text[..end], &text[end + 1..])) {
        return (TokenKind::Text, 1..end, end + 1);
    }
    let ends = |letter| DELIMITERS.contains(&letter) || matches!(letter, '\n' | '\r' | '"');
    let end = text[1..].find(ends).map_or(text.len(), |length| length + 1);
    (TokenKind::Text, 1..end, end)
}

/// The offset of the first quote after the opening one that is not escaped.
fn next_quote(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate().skip(1);
    loop {
        match bytes.next()? {
            (offset, b'"') => return Some(offset),
            (_, b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
}

fn seems_to_close(string: &str, after: &str) -> bool {
    if !string.contains('\n') {
        return !after.starts_with(|letter: char| letter.is_alphanumeric()) && !after.starts_with("..");
    }
    let quotes_left = after.lines().next().unwrap_or_default().matches('"').count();
    let next = after.trim_start();
    quotes_left.is_multiple_of(2) && (next.starts_with(DELIMITERS) || next.starts_with([':', '/']))
}

fn raw_string(text: &str) -> Measured {
    let start = text.find('"').map_or(text.len(), |quote| quote + 1);
    let closing = format!("\"{}", &text[1..start - 1]);
    match text[start..].find(&closing) {
        Some(length) => (TokenKind::RawText, start..start + length, start + length + closing.len()),
        None => (TokenKind::RawText, start..text.len(), text.len()),
    }
}

fn character(text: &str) -> Measured {
    const LONGEST: &str = r"'\u{10ffff}'";
    let letter = text[1..].chars().next().filter(|letter| !matches!(letter, '\n' | '\r'));
    let after = 1 + letter.map_or(0, char::len_utf8);
    let closing = match letter {
        Some('\\') => {
            text.bytes().take(LONGEST.len()).skip(3).position(|byte| byte == b'\'').map(|at| at + 3)
        }
        Some(_) if text[after..].starts_with('\'') => Some(after),
        Some('\'') => Some(1),
        _ => None,
    };
    let end = if letter.is_some_and(char::is_alphanumeric) { after } else { 1 };
    closing.map_or((TokenKind::Character, 1..end, end), |end| (TokenKind::Character, 1..end, end + 1))
}

/// Block comments nest.
fn block_comment(text: &str) -> Measured {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            [_, ..] => at += 1,
            [] => return (TokenKind::Comment, 2..at, at),
        }
    }
    (TokenKind::Comment, 2..at - 2, at)
}
