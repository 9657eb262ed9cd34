//! Copies what is built into the program to where the author can edit it.

use std::path::{Path, PathBuf};

use super::project::{Project, read_file};
use super::refusal::{Edited, Refusal};
use super::text::{Draft, Splice};
use crate::authoring::typed::walk;
use crate::formats::load::ContentSource;
use crate::formats::ron::Quoted;
use crate::formats::schema::{Described, LevelDocument, NameKind, Type};
use crate::platform::output::{Replace, unpack, unused_path, write_file};
use crate::world::level::Section;
use crate::world::story::Origin;

impl Project {
    /// Writes a built-in definition into the level, where it takes that one's place.
    pub fn copy_definition(&mut self, section: Section, name: &str) -> Edited {
        self.copy_definition_as(section, name, name)
    }

    /// A file that the definition's path would not find from the level is copied beside that.
    pub(super) fn copy_definition_as(&mut self, section: Section, name: &str, new_name: &str) -> Edited {
        let (file, address) = self.definition(section, name)?;
        let mut source = Draft::new(self.draft(&file)?.bytes().to_vec())?;
        let (text, range) =
            (source.text(), source.value(&address).ok_or_else(Refusal::out_of_date)?.range.clone());
        let mut paths = Vec::new();
        walk(text, source.root(), &LevelDocument::describe(), &mut |value, takes| {
            if matches!(takes, Type::Name(NameKind::Path)) && range.contains(&value.range.start) {
                paths.push(value.range.clone());
            }
        });
        let mut splices = Vec::new();
        for written in paths {
            let path: String = ron::from_str(&text[written.clone()]).unwrap_or_default();
            let named = self.file_named(&file, &path);
            if self.content.identity(&named) != self.content.identity(&self.file_named(&self.root, &path)) {
                let copy = self.copy_beside_level(&named)?;
                splices.push(Splice { range: written, text: Quoted(&copy).to_string() });
            }
        }
        source.splice(splices)?;
        let value = source.value(&address).ok_or_else(Refusal::out_of_date)?;
        self.define(section, new_name, &source.text()[value.range.clone()].replace("\r\n", "\n"))
    }

    /// Gives a thing a copy of its built-in model.
    pub fn copy_model(&mut self, thing: &str) -> Edited {
        if self.own_definition(Section::Things, thing).is_err() {
            self.copy_definition(Section::Things, thing)?;
        }
        let model = self.model_of(thing)?;
        if self.is_authors(&model) {
            return Ok(());
        }
        let (copy, (file, thing)) =
            (self.copy_beside_level(&model)?, self.definition(Section::Things, thing)?);
        self.draft(&file)?.set(&thing.field("model"), &Quoted(&copy).to_string())
    }

    fn copy_beside_level(&mut self, file: &Origin) -> Edited<String> {
        let [stem, ending] =
            [Path::file_stem, Path::extension].map(|part| part(file.path()).unwrap_or_default());
        self.add_file(&stem.to_string_lossy(), &ending.to_string_lossy(), read_file(&self.content, file)?)
    }
}

/// Copies a built-in level or model into the working folder, and gives the copy's path. A level comes with
/// the whole game, since it shares its files with the levels that it leads to.
pub fn copy_built_in_file(file: &Origin, content: &ContentSource) -> Edited<PathBuf> {
    if file.path().starts_with("levels") {
        let folder = unused_path("my-dark-streets", "");
        unpack(&folder, Replace::Refused)?;
        return Ok(folder.join(file.path()));
    }
    let copy = unused_path(&file.path().file_stem().unwrap_or_default().to_string_lossy(), "ron");
    write_file(&copy, &*read_file(content, file)?, &[], Replace::Refused)?;
    Ok(copy)
}
