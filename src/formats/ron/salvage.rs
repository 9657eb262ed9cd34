//! Leaves a faulty entry out of a file's text, so that the rest can be parsed.

use std::ops::Range;

/// Replaces the entry at byte `fault` with spaces, which moves no other offset, and gives the entry's key.
///
/// An entry is a field of the outermost `( )`, or a key and value in any `{ }`. Smaller parts are not
/// taken out, since half of a value would mean something that the author did not write.
pub fn blank_entry(text: &mut String, fault: usize) -> Option<String> {
    let entry = innermost_entry(text, fault)?;
    let key = text[entry.clone()].split([':', ',']).next()?.trim().to_owned();
    text.replace_range(entry.clone(), &" ".repeat(entry.len()));
    Some(key)
}

struct Bracket {
    holds_entries: bool,
    /// Where the current entry's first token is.
    entry_start: Option<usize>,
}

/// From the entry's key to its comma, inclusive. `None` if its brackets or quotes are never closed.
fn innermost_entry(text: &str, fault: usize) -> Option<Range<usize>> {
    let mut open: Vec<Bracket> = Vec::new();
    for (at, mark) in tokens(text) {
        if matches!(mark, ',' | ')' | ']' | '}') {
            let bracket = open.last_mut()?;
            let start = bracket.entry_start.take();
            // The parser reports a bad value at the mark that follows it.
            if let Some(start) = start.filter(|&start| bracket.holds_entries && (start..=at).contains(&fault))
            {
                return Some(start..at + usize::from(mark == ','));
            }
        } else if let Some(bracket) = open.last_mut() {
            bracket.entry_start.get_or_insert(at);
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

/// Each character outside comments and white space, with its offset. A quoted literal gives only its first.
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
            is_literal.then(|| letters.next()).flatten().filter(|&letter| letter != first)
        {
            if letter == '\\' {
                letters.next();
            }
        }
        rest = letters.as_str();
        Some((at, first))
    })
}
