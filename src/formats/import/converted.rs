//! The result of a conversion, with notes on what it lost.

/// Something that has come from another format, or is going to one.
pub struct Converted<T> {
    pub content: T,
    /// What was dropped or changed on the way.
    pub notes: Vec<String>,
}

impl<T> Converted<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Converted<U> {
        Converted { content: change(self.content), notes: self.notes }
    }
}
