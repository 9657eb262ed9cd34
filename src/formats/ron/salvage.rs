//! Leaves a faulty entry out of a file's text, so that the rest can be parsed.

use std::ops::Range;

/// Replaces the entry at byte `fault` with spaces, which moves no other offset, and gives the entry's key.
///
/// An entry is a field of the outermost `( )`, or a key and value in any `{ }`. Smaller parts are not
/// taken out, since half of a value would mean something that the author did not write.
pub fn blank_entry(text: &mut String, fault: usize) -> Option<String> {
    let entry = innermost_entry(text, fault)?;
    let written = &text[entry.clone()];
    let key =
        written.split([':', ',']).next().filter(|key| !key.is_empty()).unwrap_or(written).trim().to_owned();
    text.replace_range(entry.clone(), &" ".repeat(entry.len()));
    Some(key)
}

struct Bracket {
    holds_entries: bool,
    /// Where the current entry's first token is.
    entry_start: Option<usize>,
}

/// From the entry's key to its comma, inclusive, or to the next line's key if that comma is missing. A spare
/// comma is an entry by itself. `None` if the entry's brackets are never closed.
fn innermost_entry(text: &str, fault: usize) -> Option<Range<usize>> {
    let mut open: Vec<Bracket> = Vec::new();
    for (at, mark) in tokens(text) {
        if matches!(mark, ',' | ')' | ']' | '}') {
            let bracket = open.last_mut()?;
            let start = bracket.entry_start.take().or((mark == ',').then_some(at));
            // The parser reports a bad value at the mark that follows it.
            if let Some(start) = start.filter(|&start| bracket.holds_entries && (start..=at).contains(&fault))
            {
                return Some(start..at + usize::from(mark == ','));
            }
        } else if let Some(bracket) = open.last_mut() {
            let start = bracket.entry_start.get_or_insert(at);
            if bracket.holds_entries && is_key_starting_a_line(text, at) {
                if (*start..at).contains(&fault) {
                    return Some(*start..at);
                }
                *start = at;
            }
        }
        match mark {
            '(' | '[' | '{' => {
                let holds_entries = mark == '{' || mark == '(' && open.is_empty();
                open.push(Bracket { holds_entries, entry_start: None });
            }
            ')' | ']' | '}' => _ = open.pop(),
            _ => {}
        }
    }
    None
}

fn is_key_starting_a_line(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    before.trim_end_matches([' ', '\t']).ends_with('\n')
        && after.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_').starts_with(':')
}

/// Each character outside comments and white space, with its offset. A quoted literal gives only its first,
/// and one that is never closed ends with its line.
fn tokens(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let end = if rest.starts_with("//") {
                "\n"
            } else if rest.starts_with("/*") {
                "*/"
            } else {
                break;
            };
            rest = rest.split_once(end)?.1;
        }
        let (at, mut letters) = (text.len() - rest.len(), rest.chars());
        let first = letters.next()?;
        let is_literal = matches!(first, '"' | '\'');
        while let Some(letter) =
            is_literal.then(|| letters.next()).flatten().filter(|&letter| letter != first && letter != '\n')
        {
            if letter == '\\' {
                letters.next();
            }
        }
        rest = letters.as_str();
        Some((at, first))
    })
}
