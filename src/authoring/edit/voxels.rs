//! Adds, removes and paints the voxels of a model's first frame.

use std::path::Path;

use glam::{IVec2, IVec3};

use super::project::{Project, read_file};
use super::refusal::{BuiltIn, Edited, Refusal};
use super::text::{Address, Draft, Margins, WrittenRows};
use crate::canvas::{Colour, TEXELS_PER_CELL};
use crate::formats::load::Files;
use crate::formats::ron::{FileId, Kind, Quoted, Source, quoted_list};
use crate::world::level::Section;
use crate::world::story::Origin;

const BLANK_MODEL: &str = "assets/starters/blank-model.ron";
/// At this size its floor is one cell, so that a first few voxels are large enough to see.
const BLANK_MODEL_SCALE: f64 = 2.0;

impl Project {
    /// Gives each voxel `colour`, or with `None` removes it. The box grows to hold a new one, and equally on
    /// the opposite side, so that the model's pivot stays where it was.
    ///
    /// Gives how far that has moved the voxels in the box.
    pub fn set_voxels(&mut self, model: &Origin, voxels: &[IVec3], colour: Option<Colour>) -> Edited<IVec3> {
        let (draft, layers) = (self.draft(model)?, Address::of("layers"));
        if draft.value(&layers).is_none() {
            return Refusal::because("an island is grown, not drawn: save it as a model first");
        }
        let size =
            WrittenRows::at(draft, &layers.item(0))?.letters.size().extend(draft.count(&layers) as i32);
        let beyond =
            voxels.iter().filter(|at| colour.is_some() && at.z >= 0).map(|&at| (-at).max(at - size + 1));
        let growth = beyond.fold(IVec3::ZERO, IVec3::max);
        if growth != IVec3::ZERO {
            grow_box(draft, size, growth)?;
        }
        let (shift, mut splices) = (growth.truncate().extend(0), Vec::new());
        let letter = colour.map_or('.', Colour::to_char);
        for z in (0..size.z + growth.z).filter(|&z| voxels.iter().any(|at| at.z == z)) {
            let rows = WrittenRows::at(draft, &layers.item(z as usize))?;
            let places = voxels.iter().filter(|at| at.z == z).map(|&at| (at + shift).truncate());
            // Both `.` and `0` are empty.
            let old =
                |at| rows.letters.get(at).and_then(Colour::from_char).filter(|old| *old != Colour::BLACK);
            splices.extend(rows.set(places.filter(|&at| old(at) != colour).map(|at| (at, letter))));
        }
        draft.splice(splices).and(Ok(shift))
    }

    /// The file of a thing's model.
    pub fn model_of(&mut self, thing: &str) -> Edited<Origin> {
        let (file, definition) = self.definition(Section::Things, thing)?;
        match self.draft(&file)?.read::<String>(&definition.field("model")) {
            Some(path) => Ok(self.file_named(&file, &path)),
            None => Refusal::because(format!("{thing} has no model")),
        }
    }

    /// Like [`Self::model_of`], for one that is to be changed.
    pub fn own_model_of(&mut self, thing: &str) -> Edited<Origin> {
        let model = self.model_of(thing)?;
        if self.is_authors(&model) { Ok(model) } else { Err(Refusal::BuiltIn(BuiltIn::Model(thing.into()))) }
    }

    /// How many cells a thing spans from its front to its back, or 0 if it is flat or not known.
    pub fn depth_of(&mut self, thing: &str) -> f32 {
        let mut depth = || -> Edited<f32> {
            let ((file, definition), model) =
                (self.definition(Section::Things, thing)?, self.model_of(thing)?);
            let scale = self.draft(&file)?.read(&definition.field("scale")).unwrap_or(1.0);
            Ok(self.draft(&model)?.count(&Address::of("layers").item(0)) as f32 * scale / TEXELS_PER_CELL)
        };
        depth().unwrap_or(0.0)
    }

    /// Writes a nearly empty model beside the level, and gives the name of a new thing that has it.
    pub fn new_model(&mut self) -> Edited<String> {
        let blank = read_file(&self.content, &Origin::Shipped(BLANK_MODEL.into()))?;
        let file = self.add_file("my_model", "ron", blank)?;
        let name = self.adopt_model(&file)?;
        let (_, thing) = self.definition(Section::Things, &name)?;
        self.level()?.set_number(&thing.field("scale"), BLANK_MODEL_SCALE, None).and(Ok(name))
    }

    /// Defines a thing for a model's file, and gives its name.
    pub fn adopt_model(&mut self, file: &str) -> Edited<String> {
        let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        let name = self.unused_name(Section::Things, &stem);
        self.define(Section::Things, &name, &format!("(model: {}, solid: true)", Quoted(file))).and(Ok(name))
    }

    /// The names of the models beside the level that no thing has.
    pub fn unused_models(&mut self) -> Vec<String> {
        let own = self
            .definitions
            .iter()
            .filter(|own| own.section == Section::Things && self.is_authors(&own.file));
        let things: Vec<_> = own.map(|own| own.name.clone()).collect();
        let used: Vec<_> = things.iter().filter_map(|thing| self.model_of(thing).ok()).collect();
        let used: Vec<_> = used.iter().map(|model| self.content.identity(model)).collect();
        let mut names = Files::new(&self.content).names_beside(&self.root);
        names.retain(|name| {
            let file = self.root.sibling(Path::new(name));
            let has_ending = [".ron", ".vox"].iter().any(|ending| name.to_lowercase().ends_with(ending));
            let kind = |bytes| Source::new(FileId(0), file.clone(), name.into(), bytes).kind();
            has_ending
                && !used.contains(&self.content.identity(&file))
                && read_file(&self.content, &file).ok().and_then(kind) == Some(Kind::Model)
        });
        names.sort();
        names.dedup();
        names
    }
}

/// Adds `growth` on each side of every frame, and on top.
fn grow_box(draft: &mut Draft, size: IVec3, growth: IVec3) -> Edited {
    let (later, around) = (Address::of("later_frames"), growth.truncate());
    let frames: Vec<_> =
        (0..draft.count(&later)).map(|frame| later.item(frame)).chain([Address::of("layers")]).collect();
    let mut splices = Vec::new();
    for layer in frames.iter().flat_map(|frame| (0..size.z as usize).map(|z| frame.item(z))) {
        splices
            .extend(WrittenRows::at(draft, &layer)?.grow(Margins { before: around, after: around }, |_| '.'));
    }
    draft.splice(splices)?;

    let IVec2 { x: width, y: depth } = size.truncate() + 2 * around;
    let row = ".".repeat(width as usize);
    let empty = quoted_list(std::iter::repeat_n(row.as_str(), depth as usize));
    for frame in frames.iter().flat_map(|frame| std::iter::repeat_n(frame, growth.z as usize)) {
        draft.append(frame, "[]", empty.clone())?;
    }

    // These are counted from the box's corner.
    let sights = Address::of("sights");
    let placed: Vec<_> =
        (0..draft.count(&sights)).map(|sight| sights.item(sight)).chain([Address::of("beacon")]).collect();
    for address in placed {
        if draft.value(&address).is_some() {
            draft.add_to(&address.field("x"), around.x as f32)?;
            draft.add_to(&address.field("y"), around.y as f32)?;
        }
    }
    Ok(())
}
