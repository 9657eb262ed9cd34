//! Adds and removes entries in the layout that their neighbours have: on lines of their own or not, with
//! the same indent, and with or without a last comma.

use super::encoding::Splice;
use crate::authoring::tree::{Brackets, Entry};

const SPACES: [char; 2] = [' ', '\t'];

pub fn append(text: &str, brackets: &Brackets, entries: &[String]) -> Vec<Splice> {
    let Some(last) = brackets.entries.last() else { return vec![fill_empty(text, brackets, entries)] };
    let Some(indent) = own_indent(text, last) else {
        return vec![Splice::insert(last.range.end, joined(entries, ", ", ""))];
    };
    let (lead, end) = (format!("\n{indent}"), last.comma.map_or(last.range.end, |comma| comma + 1));
    // A comment at the end of the last entry's line stays with that entry.
    let rest = rest_of_line(text, end);
    let at = if rest.trim().is_empty() || rest.trim().starts_with("//") { end + rest.len() } else { end };
    let lines = joined(entries, &lead, ",");
    match last.comma {
        Some(_) => vec![Splice::insert(at, lines)],
        None => vec![Splice::insert(end, ","), Splice::insert(at, lines.trim_end_matches(','))],
    }
}

/// `first` is the entry that they go before.
pub fn prepend(text: &str, first: &Entry, entries: &[String]) -> Splice {
    let gap = own_indent(text, first).map_or(", ".into(), |indent| format!(",\n{indent}"));
    Splice::insert(first.range.start, joined(entries, "", &gap))
}

/// Takes out an entry with its comma, and its line if nothing else is on that. Comments beside it stay.
pub fn remove(text: &str, brackets: &Brackets, entry: &Entry) -> Vec<Splice> {
    let is_blank = |from: usize, to: usize| text[from..to].trim().is_empty();
    let (start, end) = (entry.range.start, entry.comma.map_or(entry.range.end, |comma| comma + 1));
    if let Some(comma) = entry.comma.filter(|&comma| !is_blank(entry.range.end, comma)) {
        return vec![Splice::delete(entry.range.clone()), Splice::delete(comma..end)];
    }
    let rest = rest_of_line(text, end);
    let range = match own_indent(text, entry) {
        Some(indent) if rest.trim().is_empty() => {
            start - indent.len()..text[end..].find('\n').map_or(end, |newline| end + newline + 1)
        }
        None if rest.trim().is_empty() => text[..start].trim_end_matches(SPACES).len()..end,
        _ if entry.comma.is_some() => start..text.len() - text[end..].trim_start_matches(SPACES).len(),
        // The last entry on a line takes the comma before it.
        _ => {
            let commas = brackets.entries.iter().filter_map(|other| other.comma);
            let before = commas.take_while(|&comma| comma < start).last();
            before.filter(|&comma| is_blank(comma + 1, start)).unwrap_or(start)..end
        }
    };
    vec![Splice::delete(range)]
}

/// A record stays on its line. A list or a table gets a line for each entry, unless the file is one line.
fn fill_empty(text: &str, brackets: &Brackets, entries: &[String]) -> Splice {
    let Brackets { opening, inside, .. } = brackets;
    let indent = indent_at(text, inside.start);
    if *opening == '(' || indent.is_empty() {
        return Splice::insert(inside.start, entries.join(", "));
    }
    let unit =
        text.lines().map(|line| indent_at(line, 0)).find(|indent| !indent.is_empty()).unwrap_or(indent);
    let lines = joined(entries, &format!("\n{indent}{unit}"), ",");
    match text[inside.clone()].contains('\n') {
        true => Splice::insert(inside.start + text[inside.clone()].trim_end().len(), lines),
        false => Splice::insert(inside.end, format!("{lines}\n{indent}")),
    }
}

fn joined(entries: &[String], before: &str, after: &str) -> String {
    entries.iter().map(|entry| format!("{before}{entry}{after}")).collect()
}

/// The indent of an entry that begins its line.
fn own_indent<'a>(text: &'a str, entry: &Entry) -> Option<&'a str> {
    let before = text[..entry.range.start].trim_end_matches(SPACES);
    before.ends_with('\n').then(|| &text[before.len()..entry.range.start])
}

fn indent_at(text: &str, offset: usize) -> &str {
    let line = &text[text[..offset].rfind('\n').map_or(0, |newline| newline + 1)..];
    &line[..line.len() - line.trim_start_matches(SPACES).len()]
}

/// Without its line end.
fn rest_of_line(text: &str, offset: usize) -> &str {
    text[offset..].lines().next().unwrap_or_default()
}
