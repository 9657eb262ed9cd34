//! A level or a model and the files that it uses, as they are on the disk now, with the edits made to them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::Path;

use glam::IVec2;

use super::refusal::{BuiltIn, Edited, Refusal};
use super::text::{Address, Draft, letter_literal};
use crate::formats::load::{ContentSource, Files, cannot_read, with_forward_slashes};
use crate::formats::ron::{Diagnostic, Quoted};
use crate::platform::output::{Rewrite, is_taken};
use crate::world::level::{Defined, Section};
use crate::world::story::Origin;

const ZIPPED: &str = "a zip cannot be edited: `unpack` it first";

pub struct Project {
    pub(super) content: ContentSource,
    /// The file that is being played.
    pub(super) root: Origin,
    pub(super) definitions: Vec<Defined>,
    /// Each file's bytes as they were read, and as they are now.
    drafts: BTreeMap<Origin, (Vec<u8>, Draft)>,
    new_files: Vec<Rewrite>,
    /// How far the edits have moved everything on the map.
    pub(super) shift: IVec2,
}

impl Project {
    /// `definitions` come from the last load of `root`. A file is read when it is first needed.
    pub fn new(content: &ContentSource, root: &Origin, definitions: &[Defined]) -> Self {
        Self {
            content: content.clone(),
            root: root.clone(),
            definitions: definitions.to_vec(),
            drafts: BTreeMap::new(),
            new_files: Vec::new(),
            shift: IVec2::ZERO,
        }
    }

    pub fn root(&self) -> &Origin {
        &self.root
    }

    /// The names in a section: the level's own, then those that it includes, then the built-in ones. Within each,
    /// those that have `topic` in their name or their file's come first.
    pub fn names(&self, section: Section, topic: &str) -> Vec<&str> {
        let mut found: Vec<_> = self.definitions.iter().filter(|own| own.section == section).collect();
        found.sort_by_cached_key(|own| {
            let file_name = own.file.path().file_name().unwrap_or_default().to_string_lossy();
            (
                own.file != self.root,
                !self.is_authors(&own.file),
                !own.name.contains(topic) && !file_name.contains(topic),
            )
        });
        found.into_iter().map(|own| own.name.as_str()).collect()
    }

    pub(super) fn draft(&mut self, file: &Origin) -> Edited<&mut Draft> {
        let (_, draft) = match self.drafts.entry(self.content.identity(file)) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(_) if self.content.is_zipped(file) => return Refusal::because(ZIPPED),
            Entry::Vacant(unread) => {
                let bytes = read_file(&self.content, file)?;
                if file.path().extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("ron")) {
                    let name = file.path().file_name().unwrap_or_default().display();
                    return Refusal::because(format!("only RON can be edited: `convert` {name} first"));
                }
                unread.insert((bytes.clone(), Draft::new(bytes)?))
            }
        };
        Ok(draft)
    }

    /// The file that is being played.
    pub(super) fn level(&mut self) -> Edited<&mut Draft> {
        self.draft(&self.root.clone())
    }

    /// Where a name is defined.
    pub(super) fn definition(&self, section: Section, name: &str) -> Edited<(Origin, Address)> {
        let defined = self.definitions.iter().find(|own| own.section == section && own.name == name);
        Ok((defined.ok_or_else(Refusal::out_of_date)?.file.clone(), table_of(section).key(name)))
    }

    /// Like [`Self::definition`], for one that is to be changed.
    pub(super) fn own_definition(&self, section: Section, name: &str) -> Edited<(Origin, Address)> {
        let (file, address) = self.definition(section, name)?;
        match self.is_authors(&file) {
            true => Ok((file, address)),
            false => Err(Refusal::BuiltIn(BuiltIn::Definition(section, name.into()))),
        }
    }

    /// Adds a definition to the level, where it takes the place of any other of that name.
    pub(super) fn define(&mut self, section: Section, name: &str, value: &str) -> Edited {
        let key = match (section, name.parse()) {
            (Section::Legend, Ok(letter)) => letter_literal(letter),
            _ => Quoted(name).to_string(),
        };
        self.level()?.append(&table_of(section), "{}", format!("{key}: {value}"))?;
        self.definitions.retain(|own| own.section != section || own.name != name);
        self.definitions.push(Defined { section, name: name.into(), file: self.root.clone() });
        Ok(())
    }

    /// `stem`, with a number after it if a definition has that name.
    pub(super) fn unused_name(&self, section: Section, stem: &str) -> String {
        numbered(stem).find(|name| self.definition(section, name).is_err()).unwrap_or_default()
    }

    /// Whether the author means to edit `file`. A `--content` folder puts the shipped files on the disk,
    /// but those are shared by every level, so they are edited only from a shipped level.
    pub(super) fn is_authors(&self, file: &Origin) -> bool {
        match (file, &self.root) {
            (Origin::Disk(_), _) => true,
            (Origin::Shipped(_), Origin::Disk(_)) => false,
            (Origin::Shipped(_), Origin::Shipped(_)) => self.content.disk_path(file).is_some(),
        }
    }

    /// The file that a path in `from` names.
    pub(super) fn file_named(&self, from: &Origin, path: &str) -> Origin {
        Files::new(&self.content).find(Some(from), &with_forward_slashes(Path::new(path)))
    }

    /// Adds a file beside the level, under the first name like `stem` that is free, and gives that name.
    pub(super) fn add_file(&mut self, stem: &str, ending: &str, bytes: Vec<u8>) -> Edited<String> {
        let level = self.content.disk_path(&self.root).ok_or_else(|| self.built_in_root())?;
        let is_free = |name: &String| {
            let path = level.with_file_name(name);
            !is_taken(&path) && self.new_files.iter().all(|new| new.path != path)
        };
        let name = numbered(stem).map(|stem| format!("{stem}.{ending}")).find(is_free).unwrap_or_default();
        self.new_files.push(Rewrite {
            path: level.with_file_name(&name),
            before: None,
            after: Some(bytes.into()),
        });
        Ok(name)
    }

    /// What the edits have changed, with new files first, since the others name them.
    pub(super) fn rewrites(&self) -> Edited<Vec<Rewrite>> {
        let changed = self.drafts.iter().filter(|(_, (before, draft))| before != draft.bytes());
        let changed = changed.map(|(file, (before, draft))| {
            let path = self.content.disk_path(file).ok_or_else(|| self.built_in_root())?;
            Ok(Rewrite { path, before: Some(before[..].into()), after: Some(draft.bytes().into()) })
        });
        self.new_files.iter().cloned().map(Ok).chain(changed).collect()
    }

    pub(super) fn built_in_root(&self) -> Refusal {
        if self.content.is_zipped(&self.root) {
            return Refusal::Because(ZIPPED.into());
        }
        Refusal::BuiltIn(BuiltIn::File(self.root.clone()))
    }
}

pub(super) fn read_file(content: &ContentSource, file: &Origin) -> Edited<Vec<u8>> {
    let (path, bytes) = Files::new(content).read(file);
    bytes.map(Into::into).map_err(|error| {
        Refusal::Because(Diagnostic::about_file(cannot_read(&path, &error), &path).cause().into())
    })
}

fn table_of(section: Section) -> Address {
    Address::of(match section {
        Section::Textures => "textures",
        Section::Sprites => "sprites",
        Section::Things => "things",
        Section::Legend => "legend",
    })
}

fn numbered(stem: &str) -> impl Iterator<Item = String> {
    std::iter::once(stem.into()).chain((2_u64..).map(move |number| format!("{stem}_{number}")))
}
