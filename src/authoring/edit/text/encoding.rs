//! Carries an edit of a file's decoded text over to its bytes.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

/// Replaces a range of the decoded text. Each `\n` in the new text becomes the file's own line end.
#[derive(Debug)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { range: at..at, text: text.into() }
    }

    pub fn delete(range: Range<usize>) -> Self {
        Self { range, text: String::new() }
    }
}

/// `bytes`, which decode to `text`, after `splices`. Those must not overlap.
pub fn spliced(bytes: &[u8], text: &str, mut splices: Vec<Splice>) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let mut lengths = letter_lengths(encoding, &bytes[mark_length..], text);
    let (mut in_text, mut in_bytes) = (0, mark_length);
    let mut byte_offset = |offset: usize| {
        while let Some((decoded, stored)) = (in_text < offset).then(|| lengths.next()).flatten() {
            (in_text, in_bytes) = (in_text + decoded, in_bytes + stored);
        }
        in_bytes
    };
    // Decoding turns a lone CR into LF, so only the bytes can tell those two apart.
    let lone_end = if encoding.decode(bytes).0.contains('\n') || !text.contains('\n') { "\n" } else { "\r" };
    splices.sort_by_key(|splice| splice.range.start);
    let (mut edited, mut copied) = (Vec::with_capacity(bytes.len()), 0);
    for Splice { range, text: new } in splices {
        edited.extend(&bytes[copied..byte_offset(range.start)]);
        let new = match new.contains('\n') {
            true if ends_in_crlf(text, range.start) => new.replace('\n', "\r\n"),
            _ => new.replace('\n', lone_end),
        };
        edited.extend(encode(encoding, &new));
        copied = byte_offset(range.end);
    }
    edited.extend(&bytes[copied..]);
    edited
}

/// How many bytes each letter takes in the decoded text, and in the file.
fn letter_lengths<'a>(
    encoding: &'static Encoding,
    bytes: &'a [u8],
    text: &'a str,
) -> Box<dyn Iterator<Item = (usize, usize)> + 'a> {
    if encoding != UTF_8 {
        return Box::new(text.chars().map(|letter| (letter.len_utf8(), 2 * letter.len_utf16())));
    }
    Box::new(bytes.utf8_chunks().flat_map(|chunk| {
        let bad = (char::REPLACEMENT_CHARACTER.len_utf8(), chunk.invalid().len());
        let good = chunk.valid().chars().map(|letter| (letter.len_utf8(), letter.len_utf8()));
        good.chain((bad.1 > 0).then_some(bad))
    }))
}

/// `encoding_rs` reads UTF-16, but does not write it.
fn encode(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    if encoding == UTF_8 {
        return text.into();
    }
    let to_bytes = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// Whether the line at `offset` does, or else the line before it.
fn ends_in_crlf(text: &str, offset: usize) -> bool {
    let end = text[offset..].find('\n').map(|end| offset + end).or_else(|| text.rfind('\n'));
    end.is_some_and(|end| text[..end].ends_with('\r'))
}
