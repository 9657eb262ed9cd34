//! Grows the map, and moves every coordinate so that everything keeps its place on it.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;

use super::layers::Layer;
use super::legend::Legend;
use crate::authoring::edit::project::Project;
use crate::authoring::edit::refusal::Edited;
use crate::authoring::edit::text::{Address, Draft, Margins, Splice, WrittenRows, number_literal};
use crate::authoring::typed::walk;
use crate::formats::documents::NO_MARK;
use crate::formats::schema::{Described, LevelDocument, Type};
use crate::world::math::Side;

impl Project {
    /// Adds `count` rows or columns, which carry on the floors of the edge, and its commonest wall.
    pub fn grow_map(&mut self, side: Side, count: i32) -> Edited {
        let outwards = side.outwards() * count;
        let margins = Margins { before: (-outwards).max(IVec2::ZERO), after: outwards.max(IVec2::ZERO) };
        let (mut legend, map) = (Legend::read(self)?, self.map_letters()?);
        let edge = map.places().filter(|&cell| map.get(cell + side.outwards()).is_none());
        let mut uses = BTreeMap::<_, usize>::new();
        edge.filter_map(|cell| map.get(cell)).for_each(|letter| *uses.entry(letter).or_default() += 1);
        let is_wall = |letter: &char| legend.fields(*letter).is_walled();
        let usual_wall = uses.keys().copied().filter(is_wall).max_by_key(|letter| uses[letter]);
        let mut bare = BTreeMap::new();
        for &letter in uses.keys() {
            let base = usual_wall.filter(|_| legend.fields(letter).is_walled()).unwrap_or(letter);
            let fields = legend.fields(base);
            let is_bare = fields == fields.ground();
            bare.insert(letter, if is_bare { base } else { legend.letter_for(self, &fields.ground())? });
        }

        let level = self.level()?;
        let nearest = |cell: IVec2| map.get(cell.clamp(IVec2::ZERO, map.size() - 1));
        let fill = |cell| nearest(cell).and_then(|letter| bare.get(&letter).copied()).unwrap_or_default();
        level.splice(WrittenRows::at(level, &Layer::Map.address())?.grow(margins, fill))?;
        if level.value(&Layer::Marks.address()).is_some() {
            let marks = WrittenRows::at(level, &Layer::Marks.address())?;
            let blank = marks
                .letters
                .places()
                .find_map(|at| marks.letters.get(at).filter(|own| NO_MARK.contains(own)));
            level.splice(marks.grow(margins, |_| blank.unwrap_or(NO_MARK[0])))?;
        }
        // A terrain that gives no place is in the middle of the map, which is about to move.
        let (terrain, middle) = (Address::of("terrain"), map.size().as_vec2() / 2.0);
        for (field, middle, moves) in [("x", middle.x, outwards.x), ("y", middle.y, outwards.y)] {
            if moves != 0 && level.value(&terrain).is_some() && level.value(&terrain.field(field)).is_none() {
                level.set(&terrain.field(field), &number_literal(middle))?;
            }
        }

        // A camera's glide can be written in an included thing. Built-in ones have no coordinates.
        let files = self.definitions.iter().map(|own| &own.file).filter(|file| self.is_authors(file));
        let files: BTreeSet<_> = files.chain([&self.root]).map(|file| self.content.identity(file)).collect();
        for file in files {
            shift_coordinates(self.draft(&file)?, margins.before)?;
        }
        self.shift += margins.before;
        Ok(())
    }
}

fn shift_coordinates(draft: &mut Draft, shift: IVec2) -> Edited {
    let (text, mut splices) = (draft.text(), Vec::new());
    // A library's fields are some of a level's. Only a picture's `crop` has an `x` and a `y` that are not on the map.
    walk(text, draft.root(), &LevelDocument::describe(), &mut |record, takes| {
        let is_on_map = match takes {
            Type::Record(record) => record().name != "Crop",
            other => matches!(other, Type::Choice(_)),
        };
        for (field, amount) in
            [("x", shift.x), ("y", shift.y)].into_iter().filter(|own| is_on_map && own.1 != 0)
        {
            let written = record.field(text, field).and_then(|entry| entry.value.as_ref());
            splices.extend(written.and_then(|value| {
                let old: f64 = ron::from_str(&text[value.range.clone()]).ok()?;
                Some(Splice { range: value.range.clone(), text: number_literal(old + f64::from(amount)) })
            }));
        }
    });
    draft.splice(splices)
}
