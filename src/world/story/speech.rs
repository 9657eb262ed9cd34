//! Words that appear letter by letter, a boxful at a time.

use std::sync::Arc;

use crate::canvas::text::wrap;

const SPEECH_WIDTH: i32 = 118;

#[derive(Debug)]
pub struct Speech {
    pub text: Arc<str>,
    lines: Vec<String>,
    lines_a_page: usize,
    first_line: usize,
    letters_shown: usize,
}

impl Speech {
    pub fn new(text: Arc<str>, lines_a_page: usize) -> Self {
        Self { lines: wrap(&text, SPEECH_WIDTH), text, lines_a_page, first_line: 0, letters_shown: 0 }
    }

    pub fn page(&self) -> &[String] {
        &self.lines[self.first_line..self.lines.len().min(self.first_line + self.lines_a_page)]
    }

    /// As much of each line of the page as has appeared.
    pub fn shown(&self) -> impl Iterator<Item = &str> {
        self.page().iter().scan(self.letters_shown, |left, line| {
            let end = line.char_indices().nth(*left).map_or(line.len(), |(end, _)| end);
            *left = left.saturating_sub(line.chars().count());
            Some(&line[..end])
        })
    }

    pub fn letters_shown(&self) -> usize {
        self.letters_shown
    }

    pub fn is_page_whole(&self) -> bool {
        self.letters_shown == self.letters_on_page()
    }

    /// Whether the last letter of the last page has appeared.
    pub fn is_whole(&self) -> bool {
        self.is_page_whole() && self.first_line + self.lines_a_page >= self.lines.len()
    }

    /// One tick, which is one letter.
    pub fn advance(&mut self) {
        self.letters_shown = self.letters_on_page().min(self.letters_shown + 1);
    }

    /// Shows the rest of the page, or else turns it. Returns whether the speech is over.
    pub fn skip(&mut self) -> bool {
        match self.is_page_whole() {
            true if self.is_whole() => return true,
            true => (self.first_line, self.letters_shown) = (self.first_line + self.lines_a_page, 0),
            false => self.letters_shown = self.letters_on_page(),
        }
        false
    }

    fn letters_on_page(&self) -> usize {
        self.page().iter().map(|line| line.chars().count()).sum()
    }
}
