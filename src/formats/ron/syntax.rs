//! Parses RON, and rewords the parser's errors for a level's author.

use std::ops::Range;

use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::diagnostic::Problem;
use super::located::with_positions;
use super::source::Source;
use super::span::Span;

const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];

/// Parses the part of `source` that is at `span`.
pub fn parse<T: DeserializeOwned>(source: &Source, span: Span) -> Result<T, (Span, Problem)> {
    parse_text(&source.text[span.range()], span)
}

/// Parses `text`, whose offsets are those of `span`.
pub fn parse_text<T: DeserializeOwned>(text: &str, span: Span) -> Result<T, (Span, Problem)> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    with_positions(text, span, |text| options.from_str(text)).map_err(|error| {
        let (range, problem) = explain(&error, text);
        (span.part(range), problem)
    })
}

/// The range of `text` to blame for `error`, and what to say of it.
fn explain(error: &SpannedError, text: &str) -> (Range<usize>, Problem) {
    let stopped = offset_of(error.span.end, text);
    let (before, after) = text.split_at(stopped);
    let last = |bytes: usize| text.floor_char_boundary(stopped.saturating_sub(bytes))..stopped;
    let next = stopped..stopped + after.chars().next().map_or(0, char::len_utf8);
    let word = |name: &str| match before.rfind(name) {
        Some(start) => start..start + name.len(),
        None => next.clone(),
    };
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next().unwrap_or_default().trim_start();
    let (range, problem) = match &error.code {
        _ if before[line_start..].trim().len() <= 1 && (line.starts_with("+ ") || line.starts_with("- ")) => {
            let sign = text.len() - text[line_start..].trim_start().len();
            (sign..sign + 1, Problem::error("a sign that is left over from a diff").help("take it out"))
        }
        _ if after.starts_with(CURLY_QUOTES) => (next, curly_quote()),
        _ if after.starts_with(|letter: char| letter.is_whitespace() && !letter.is_ascii()) => (
            next,
            Problem::error("a special space, as web pages use").help("type an ordinary one in its place"),
        ),
        Error::UnexpectedChar(found) if CURLY_QUOTES.contains(found) => {
            (last(found.len_utf8()), curly_quote())
        }
        _ if before.ends_with(',') && is_decimal_comma(before, after) => {
            (last(1), Problem::error("a decimal comma").help("write numbers with a point, as in `2.5`"))
        }
        Error::NoSuchStructField { expected, found, .. } => (word(found), unknown("field", found, expected)),
        Error::NoSuchEnumVariant { expected, found, .. } => (word(found), unknown("choice", found, expected)),
        Error::DuplicateStructField { field, .. } => {
            (word(field), Problem::error(format!("the field `{field}` is given twice")))
        }
        Error::MissingStructField { field, .. } => {
            (next, Problem::error(format!("the field `{field}` is missing")))
        }
        Error::ExpectedComma if !after.is_empty() => missing_comma(before, line, next),
        Error::ExpectedNamedStructLike(_) if !after.is_empty() => {
            (next, Problem::error("expected an entry in `( )`").help("is a closing bracket missing above?"))
        }
        Error::SuggestRawIdentifier(found) => {
            (word(found), Problem::error(format!("`{found}` is not a name")))
        }
        Error::ExpectedChar => (next, Problem::error("expected one character in single quotes, such as '#'")),
        Error::ExpectedIdentifier if after.starts_with('"') => (
            next,
            Problem::error("expected a name here, not text in quotes").help(
                r#"a choice is written `Sine` or `Say("Hello")`, and a field as in `Go(to: "cellar.ron")`"#,
            ),
        ),
        Error::ExceededRecursionLimit => (next, Problem::error("the brackets here are nested too deeply")),
        Error::ExpectedArray => (next, Problem::error("expected a list in `[ ]`, even of one")),
        Error::ExpectedString => (next, Problem::error("expected text in double quotes")),
        Error::ExpectedFloat => (next, Problem::error("expected a number")),
        Error::ExpectedInteger => (next, Problem::error("expected a whole number, 0 or more")),
        Error::InvalidEscape(_) => (
            last(1),
            Problem::error("an unknown escape").help(r"write a backslash as `\\`, or in a path write `/`"),
        ),
        _ if after.is_empty() && error.code != Error::IntegerOutOfBounds && text.contains('\n') => {
            let end = text.trim_end().len();
            (
                end..end,
                Problem::error("the file ends too soon").help("is a closing bracket or quote missing?"),
            )
        }
        other => (next, Problem::error(lower_first(&other.to_string()))),
    };
    let cut_short = matches!(error.code, Error::Eof | Error::ExpectedStringEnd | Error::UnclosedBlockComment);
    (range, problem.unfinished(cut_short || !after.trim().contains('\n') && !after.contains(')')))
}

/// The parser stops at the next token, often a line later, so the error is moved back to where the comma belongs.
fn missing_comma(before: &str, line: &str, next: Range<usize>) -> (Range<usize>, Problem) {
    if line.replace("\\\"", "").matches('"').count() % 2 == 1 {
        return (next, Problem::error("expected a comma").help("is a closing quote missing on this line?"));
    }
    let end = before.trim_end().len();
    (end..end, Problem::error("expected a comma or a closing bracket"))
}

fn curly_quote() -> Problem {
    Problem::error("a curly quote").help(r#"use straight quotes: "text" and '#'"#)
}

fn is_decimal_comma(before: &str, after: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    before.trim_end_matches(',').ends_with(is_digit) && after.starts_with(is_digit)
}

fn unknown(what: &str, found: &str, expected: &[&str]) -> Problem {
    Problem::error(format!("no {what} `{found}`"))
        .suggest(found, expected.iter().copied())
        .help(format!("here there can be: {}", expected.join(", ")))
}

fn lower_first(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

fn offset_of(position: Position, text: &str) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(position.line - 1).map(str::len).sum();
    let column = text[line_start..].char_indices().nth(position.col - 1);
    column.map_or(text.len(), |(offset, _)| line_start + offset)
}

/// The text of a file that opens with the name `kind` and holds `document`.
pub fn as_ron(kind: &str, document: &impl Serialize) -> anyhow::Result<String> {
    Ok(format!("{kind}{}\n", ron::ser::to_string_pretty(document, PrettyConfig::new())?))
}
