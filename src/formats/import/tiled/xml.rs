//! Parses Tiled's XML within limits, and reads attributes so that an error points at the one at fault.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::notes::Notes;
use crate::formats::load::{Loader, Quota, SAVE_TILED_XML, with_forward_slashes};
use crate::formats::ron::{Problem, Source, Span};

/// The parser compares each attribute of a tag with the others, and each namespace likewise.
const MOST_ATTRIBUTES: usize = 64;
const MOST_NAME_LETTERS: usize = 2000;

pub struct XmlFile<'a> {
    document: Document<'a>,
    source: &'a Source,
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    node: Node<'a, 'a>,
    source: &'a Source,
}

impl<'a> XmlFile<'a> {
    /// Parses a file whose outermost tag must be `root`.
    pub fn parse(loader: &mut Loader, source: &'a Source, root: &str, notes: &mut Notes) -> Option<Self> {
        admit(loader, source)?;
        // Maps from old versions of Tiled have a `<!DOCTYPE>`.
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let parsed = Document::parse_with_options(&source.text, options);
        let file = Self { document: parsed.map_err(|error| report(loader, source, &error)).ok()?, source };
        if file.root().tag() != root {
            let message = format!("this file holds a `<{}>`, and a `<{root}>` is needed", file.root().tag());
            return loader.fail(file.root().span(), Problem::error(message));
        }
        for property in file.document.descendants().filter(|node| node.has_tag_name("property")) {
            notes.list("custom properties were dropped", property.attribute("name").unwrap_or_default());
        }
        Some(file)
    }

    pub fn root(&self) -> Element<'_> {
        Element { node: self.document.root_element(), source: self.source }
    }
}

/// Refuses what would take the parser too much time or memory.
fn admit(loader: &mut Loader, source: &Source) -> Option<()> {
    let at = |offset: usize| source.span(offset..offset + 1);
    if let Some(offset) = source.text.find("<!ENTITY") {
        return loader.fail(at(offset), Problem::error("this declares an entity, which Tiled never does"));
    }
    if let Some((offset, _)) = source.text.match_indices("xmlns").nth(MOST_ATTRIBUTES) {
        return loader.give_up(at(offset), format!("this passes the limit of {MOST_ATTRIBUTES} namespaces"));
    }
    let mut offset = 0;
    for tag in source.text.split_inclusive('<') {
        let (attributes, opening) = (attributes_in(tag), source.span(offset.max(1) - 1..offset));
        if attributes > MOST_ATTRIBUTES {
            let message = format!("this tag has more than the limit of {MOST_ATTRIBUTES} attributes");
            return loader.give_up(opening, message);
        }
        loader.spend(Quota::XmlParts, 1 + attributes, opening)?;
        offset += tag.len();
    }
    Some(())
}

/// Counts the quoted values before the `>` that ends a tag. `tag` starts after its `<`.
fn attributes_in(tag: &str) -> usize {
    let (mut count, mut open_quote) = (0, None);
    for byte in tag.bytes().take_while(|_| !tag.starts_with('!')) {
        match (open_quote, byte) {
            (None, b'>') => break,
            (None, b'"' | b'\'') => (count, open_quote) = (count + 1, Some(byte)),
            (Some(quote), _) if quote == byte => open_quote = None,
            _ => {}
        }
    }
    count
}

fn report(loader: &mut Loader, source: &Source, error: &Error) {
    let (text, position) = (&source.text, error.pos());
    let (offset, problem) = match error {
        _ if text.trim_start().starts_with('{') => (0, Problem::error("this is JSON").help(SAVE_TILED_XML)),
        _ if text.trim().is_empty() => (0, Problem::error("the file is empty")),
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode => {
            (text.trim_end().len(), Problem::error("the file is cut short"))
        }
        _ => {
            let line: usize = text.split_inclusive('\n').take(position.row as usize - 1).map(str::len).sum();
            let column: usize =
                text[line..].chars().take(position.col as usize - 1).map(char::len_utf8).sum();
            let cause = error.to_string().replace(&format!(" at {position}"), "");
            (line + column, Problem::error(format!("this is not valid XML: {cause}")))
        }
    };
    loader.report(source.span(offset..offset), problem.unfinished(true));
}

impl<'a> Element<'a> {
    pub fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub fn all(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.tag() == tag)
    }

    pub fn child(self, tag: &'static str) -> Option<Self> {
        self.all(tag).next()
    }

    /// The text between its tags, without any comments.
    pub fn content(self) -> String {
        self.node.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }

    /// The start of its opening tag.
    pub fn span(self) -> Span {
        let start = self.node.range().start;
        self.source.span(start..self.source.text.ceil_char_boundary(start + 1 + self.tag().len()))
    }

    /// Where an attribute is, or the tag if it is left out.
    pub fn span_of(self, attribute: &str) -> Span {
        self.node.attribute_node(attribute).map_or(self.span(), |found| self.source.span(found.range()))
    }

    /// An attribute's value. Tiled treats an empty one as left out.
    pub fn text(self, attribute: &str) -> Option<&'a str> {
        self.node.attribute(attribute).filter(|value| !value.is_empty())
    }

    pub fn name(self) -> &'a str {
        self.text("name").unwrap_or_default()
    }

    /// Tiled 1.9 wrote `class`. Versions before and since write `type`.
    pub fn class(self) -> Option<&'a str> {
        self.text("class").or(self.text("type"))
    }

    /// Refuses a long name or class, which a tile or a template would pass on to any number of objects.
    pub fn check_names(self, loader: &mut Loader) -> Option<()> {
        let is_long =
            |name: &&str| self.text(name).is_some_and(|text| text.chars().count() > MOST_NAME_LETTERS);
        ["name", "class", "type"].into_iter().find(is_long).map_or(Some(()), |attribute| {
            let message = format!("this is longer than the limit of {MOST_NAME_LETTERS} letters");
            loader.fail(self.span_of(attribute), Problem::error(message))
        })
    }

    /// Whether it is shown, if it says.
    pub fn visibility(self) -> Option<bool> {
        self.text("visible").map(|value| !matches!(value, "0" | "false"))
    }

    /// A path, as written: relative to the file that it is in.
    pub fn path(self, attribute: &str) -> Option<PathBuf> {
        self.text(attribute).map(|path| with_forward_slashes(Path::new(path)))
    }

    pub fn source(self) -> &'a Source {
        self.source
    }

    pub fn number<T>(self, loader: &mut Loader, attribute: &str, range: RangeInclusive<T>) -> Option<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let Some(written) = self.text(attribute) else {
            let message = format!("this `<{}>` has no `{attribute}`", self.tag());
            return loader.fail(self.span(), Problem::error(message));
        };
        written.trim().parse().ok().filter(|number| range.contains(number)).or_else(|| {
            let (least, most) = range.into_inner();
            let message = match written.trim().parse::<f64>() {
                Ok(number) if number.fract() == 0.0 => {
                    format!("`{attribute}` is {written}, outside the limits of {least} to {most}")
                }
                _ => {
                    format!("`{attribute}` cannot be `{written}`; try a whole number from {least} to {most}")
                }
            };
            loader.fail(self.span_of(attribute), Problem::error(message))
        })
    }

    pub fn number_or<T>(
        self,
        loader: &mut Loader,
        attribute: &str,
        range: RangeInclusive<T>,
        default: T,
    ) -> Option<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.text(attribute).map_or(Some(default), |_| self.number(loader, attribute, range))
    }

    /// Two numbers, such as `x` and `y`, as a vector.
    pub fn pair<T, Pair>(
        self,
        loader: &mut Loader,
        [x, y]: [&str; 2],
        range: RangeInclusive<T>,
    ) -> Option<Pair>
    where
        T: FromStr + PartialOrd + Display + Clone,
        Pair: From<[T; 2]>,
    {
        Some([self.number(loader, x, range.clone())?, self.number(loader, y, range)?].into())
    }

    pub fn pair_or<T, Pair>(
        self,
        loader: &mut Loader,
        [x, y]: [&str; 2],
        range: RangeInclusive<T>,
        default: Pair,
    ) -> Option<Pair>
    where
        T: FromStr + PartialOrd + Display + Clone,
        Pair: From<[T; 2]> + Into<[T; 2]>,
    {
        let [default_x, default_y] = default.into();
        Some(
            [
                self.number_or(loader, x, range.clone(), default_x)?,
                self.number_or(loader, y, range, default_y)?,
            ]
            .into(),
        )
    }
}
