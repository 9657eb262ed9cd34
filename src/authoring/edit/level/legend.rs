//! Finds the character that stands for a cell, or adds one to the legend.

use std::collections::BTreeMap;

use super::cell_fields::{CellFields, is_ground};
use crate::authoring::edit::project::Project;
use crate::authoring::edit::refusal::{Edited, Refusal};
use crate::authoring::edit::text::letter_literal;
use crate::formats::ron::legend_letters;
use crate::formats::schema::{CellDocument, Described, Type};
use crate::world::level::Section;

/// New entries take these in order, after the letters of their own texture's name.
const SPARE_LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-=*%&$!?<>^~;";
/// A `like` must save this many letters to be worth following.
const LIKE_LETTERS: usize = 16;
/// The field that says most about how a cell looks comes first.
const TELLING_FIELDS: [&str; 10] =
    ["thing", "door", "fence", "ceiling", "wall", "north", "east", "south", "west", "floor"];

pub struct Legend {
    /// In the order that they are written, the level's own first.
    letters: Vec<char>,
    written: BTreeMap<char, WrittenEntry>,
}

struct WrittenEntry {
    like: Option<char>,
    fields: CellFields,
}

impl Legend {
    pub fn read(project: &mut Project) -> Edited<Self> {
        let letters: Vec<_> = project.names(Section::Legend, "").into_iter().flat_map(str::chars).collect();
        let (names, mut written) = (field_names(), BTreeMap::new());
        for &letter in &letters {
            let (file, entry) = project.definition(Section::Legend, &letter.to_string())?;
            let draft = project.draft(&file)?;
            let fields = names.iter().filter_map(|&name| Some((name, draft.copy(&entry.field(name))?)));
            let fields = CellFields(fields.collect()).without(&["like"]);
            written.insert(letter, WrittenEntry { like: draft.read(&entry.field("like")), fields });
        }
        Ok(Self { letters, written })
    }

    /// An entry, with all that it inherits.
    pub fn fields(&self, letter: char) -> CellFields {
        let mut chain = std::iter::successors(self.written.get(&letter), |own| self.written.get(&own.like?));
        let own = chain.next().map(|own| own.fields.clone()).unwrap_or_default();
        // The loader has refused any circle, but the file may have changed since.
        chain.take(self.letters.len()).fold(own, |fields, base| fields.over(base.fields.ground()))
    }

    /// The character of an entry with these fields, which is added if there is none.
    pub fn letter_for(&mut self, project: &mut Project, fields: &CellFields) -> Edited<char> {
        if let Some(letter) = self.find(fields) {
            return Ok(letter);
        }
        let name = TELLING_FIELDS.iter().find_map(|field| fields.names(field).into_iter().next());
        let initial = name.and_then(|name| name.chars().next()).filter(char::is_ascii_alphabetic);
        let initials = initial.into_iter().flat_map(|initial| [initial, initial.to_ascii_uppercase()]);
        let mut candidates = initials.chain(legend_letters(SPARE_LETTERS));
        let letter =
            candidates.find(|letter| !self.written.contains_key(letter)).ok_or_else(Refusal::out_of_date)?;
        let entry = self.shortest_entry(fields);
        let like = entry.like.map(|like| format!("like: {}", letter_literal(like)));
        let own = field_names()
            .into_iter()
            .filter_map(|name| Some(format!("{name}: {}", entry.fields.0.get(name)?)));
        let text = format!("({})", like.into_iter().chain(own).collect::<Vec<_>>().join(", "));
        project.define(Section::Legend, &letter.to_string(), &text)?;
        self.letters.push(letter);
        self.written.insert(letter, entry);
        Ok(letter)
    }

    pub fn find(&self, fields: &CellFields) -> Option<char> {
        self.letters.iter().copied().find(|&letter| self.fields(letter) == *fields)
    }

    pub fn letter_of_spot(&self, spot: &str) -> Option<char> {
        self.letters.iter().copied().find(|&letter| self.fields(letter).names("spot") == [spot])
    }

    /// Whether another entry starts from this one.
    pub fn is_base(&self, letter: char) -> bool {
        self.written.values().any(|entry| entry.like == Some(letter))
    }

    /// An entry for `fields` that is `like` whichever other makes it shortest.
    fn shortest_entry(&self, fields: &CellFields) -> WrittenEntry {
        let candidates = self.letters.iter().filter_map(|&letter| {
            let base = self.fields(letter).ground();
            let own = fields.only(|field| !is_ground(field) || base.0.get(field) != fields.0.get(field));
            let fits =
                base.0.keys().all(|field| fields.has(field)) && own.length() + LIKE_LETTERS < fields.length();
            fits.then_some(WrittenEntry { like: Some(letter), fields: own })
        });
        let best = candidates.min_by_key(|entry| entry.fields.length());
        best.unwrap_or_else(|| WrittenEntry { like: None, fields: fields.clone() })
    }
}

impl Project {
    /// Each character of the legend, with the thing or texture that best shows what it stands for.
    pub fn legend_samples(&mut self) -> Edited<Vec<(char, Option<(Section, String)>)>> {
        let legend = Legend::read(self)?;
        let sample = |fields: CellFields| {
            // Under a ceiling, it is the floor that tells one room from another.
            let order = TELLING_FIELDS.iter().filter(|field| !fields.is_hollow() || !is_ground(field));
            order.chain(&["floor"]).find_map(|&field| {
                let section = if field == "thing" { Section::Things } else { Section::Textures };
                Some((section, fields.names(field).into_iter().next()?))
            })
        };
        Ok(legend.letters.iter().map(|&letter| (letter, sample(legend.fields(letter)))).collect())
    }
}

/// In the manual's order.
fn field_names() -> Vec<&'static str> {
    let Type::Record(record) = CellDocument::describe() else { return Vec::new() };
    record().fields.iter().map(|field| field.name).collect()
}
