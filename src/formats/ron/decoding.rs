//! Turns a file's bytes into the text that is parsed.

use encoding_rs::UTF_8;

pub struct DecodedText {
    pub text: String,
    /// Where in `text` the first byte that could not be decoded has become U+FFFD.
    pub first_bad_byte: Option<usize>,
}

/// Reads UTF-8, or the encoding that a byte order mark names.
pub fn decode(bytes: &[u8]) -> DecodedText {
    let (text, _, has_bad_bytes) = UTF_8.decode(bytes);
    let first_bad_byte = has_bad_bytes.then(|| {
        // This decoder stops at the first bad byte.
        let mut good_start = String::with_capacity(text.len() + char::MAX.len_utf8());
        _ = UTF_8.new_decoder().decode_to_string_without_replacement(bytes, &mut good_start, true);
        good_start.len()
    });
    DecodedText { text: end_lines_with_lf(text.into_owned()), first_bad_byte }
}

/// Editors take a lone CR for the end of a line, and `ron` does not. It becomes LF, which moves no offset.
fn end_lines_with_lf(mut text: String) -> String {
    let mut searched = 0;
    while let Some(found) = text[searched..].find('\r') {
        searched += found + 1;
        if !text[searched..].starts_with('\n') {
            text.replace_range(searched - 1..searched, "\n");
        }
    }
    text
}
