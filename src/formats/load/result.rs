//! What a load gives: a document or errors, and every path that it tried.

use crate::formats::ron::Diagnostic;
use crate::platform::files::TriedPath;

pub struct LoadResult<T> {
    /// `None` if any of the diagnostics is an error.
    pub document: Option<T>,
    pub diagnostics: Vec<Diagnostic>,
    /// Every path that was looked for, found or not: a change to any may change the result.
    pub tried: Vec<TriedPath>,
}
