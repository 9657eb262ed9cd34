//! The result of a conversion, with notes on what it lost.

/// The output of an import or an export.
pub struct Converted<T> {
    pub content: T,
    /// What was dropped, changed or guessed. Each is a clause, with no capital or full stop.
    pub notes: Vec<String>,
}

impl<T> Converted<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Converted<U> {
        Converted { content: change(self.content), notes: self.notes }
    }
}

impl Converted<String> {
    /// The RON text, with each note above it as a comment.
    pub fn with_notes_on_top(&self) -> String {
        self.notes
            .iter()
            .map(|note| format!("// In converting, {note}.\n"))
            .chain([self.content.clone()])
            .collect()
    }
}
