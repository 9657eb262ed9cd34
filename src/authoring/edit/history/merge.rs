//! A three-way merge, so that an undo keeps what was changed outside the editor.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput};

/// The bytes between words. A number, a name or a row of a map is one word, so no two edits are blended in it.
const SEPARATORS: &[u8] = b" \t\r\n,:()[]{}\"";

/// `base` with the changes of both `ours` and `theirs`, or `None` if they change the same words.
pub fn merge(base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    // Lines come first, since a diff of words can match up the commas of two different entries.
    let versions = [base, ours, theirs];
    merge_pieces(versions.map(lines)).or_else(|| merge_pieces(versions.map(words)))
}

fn merge_pieces([base, ours, theirs]: [Vec<&[u8]>; 3]) -> Option<Vec<u8>> {
    let mut changes = [changes(&base, &ours), changes(&base, &theirs)].concat();
    changes.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut merged, mut last) = (Vec::new(), None::<Range<usize>>);
    for (range, new) in changes {
        let copied = last.as_ref().map_or(0, |last| last.end);
        if range.start < copied || last == Some(range.clone()) {
            return None;
        }
        merged.extend(base[copied..range.start].concat());
        merged.extend(new);
        last = Some(range);
    }
    merged.extend(base[last.map_or(0, |last| last.end)..].concat());
    Some(merged)
}

fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n').collect()
}

fn words(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.chunk_by(|one, next| !SEPARATORS.contains(one) && !SEPARATORS.contains(next)).collect()
}

/// Each range of `base` that `edited` replaces, and with what.
fn changes(base: &[&[u8]], edited: &[&[u8]]) -> Vec<(Range<usize>, Vec<u8>)> {
    let mut input = InternedInput::default();
    input.update_before(base.iter().copied());
    input.update_after(edited.iter().copied());
    let widened = |range: Range<u32>| range.start as usize..range.end as usize;
    let diff = Diff::compute(Algorithm::Myers, &input);
    diff.hunks().map(|hunk| (widened(hunk.before), edited[widened(hunk.after)].concat())).collect()
}
