//! Random edits to files in every ordinary spelling. Each result loads, means what the edit meant, leaves all
//! other bytes alone, and undoes exactly.

use std::collections::BTreeMap;

use glam::{IVec2, IVec3, Vec2};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::meaning::{Meaning, Placed, hundredths};
use super::spellings::{Layout, Saving};
use super::{Workshop, reason};
use crate::authoring::edit::{
    Brush, Dial, DialValue, Direction, Edited, PictureName, Placing, Project, Slab, Surface,
};
use crate::authoring::tree::Value;
use crate::canvas::{Colour, Texel, TextureId};
use crate::formats::ron::decode;
use crate::world::level::{Level, PlacedBy, Section};
use crate::world::math::{Angle, Side};
use crate::world::voxel::Voxels;

const FILES: [&str; 2] = ["it.ron", "model.ron"];
/// The only errors that a valid edit can cause.
const REFUSALS: [&str; 2] = ["the start is inside a wall", "blocks overlap"];

#[derive(Clone, Debug)]
enum Edit {
    PaintWall(IVec2, usize),
    PaintFloor(IVec2),
    PaintDoor(IVec2),
    Raise(IVec2),
    KnockDown(IVec2),
    Paste(IVec2, IVec2),
    Grow(Side),
    Place(Vec2),
    Slide(Index, Vec2),
    Turn(Index),
    Duplicate(Index),
    Delete(Index),
    Start(Vec2),
    Rain(f32),
    FogColour(Colour),
    LampRadius(f32),
    Pixel(IVec2, Option<Colour>),
    Voxel(IVec3, Option<Colour>),
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let cell = || (0..7, 0..5).prop_map(IVec2::from);
    let point = || (10..60, 10..40).prop_map(|tenths| IVec2::from(tenths).as_vec2() / 10.0);
    let colour = || proptest::option::of(select(&Colour::ALL[1..]));
    prop_oneof![
        (cell(), 0..3_usize).prop_map(|(cell, storey)| Edit::PaintWall(cell, storey)),
        cell().prop_map(Edit::PaintFloor),
        cell().prop_map(Edit::PaintDoor),
        cell().prop_map(Edit::Raise),
        cell().prop_map(Edit::KnockDown),
        (cell(), cell()).prop_map(|(from, to)| Edit::Paste(from, to)),
        select(&Side::ALL[..]).prop_map(Edit::Grow),
        point().prop_map(Edit::Place),
        (any::<Index>(), point()).prop_map(|(thing, by)| Edit::Slide(thing, by / 5.0 - 0.5)),
        any::<Index>().prop_map(Edit::Turn),
        any::<Index>().prop_map(Edit::Duplicate),
        any::<Index>().prop_map(Edit::Delete),
        point().prop_map(Edit::Start),
        (0..=10).prop_map(|tenths| Edit::Rain(tenths as f32 / 10.0)),
        select(&Colour::ALL[..]).prop_map(Edit::FogColour),
        (1..12).prop_map(|radius| Edit::LampRadius(radius as f32)),
        (cell(), colour()).prop_map(|(at, colour)| Edit::Pixel(at, colour)),
        ((-1..4, -1..3, 0..3), colour()).prop_map(|(at, colour)| Edit::Voxel(at.into(), colour)),
    ]
}

/// The cell that the author stands in. It is the start's.
const STANDING: IVec2 = IVec2::new(1, 3);

impl Edit {
    fn make(&self, project: &mut Project, level: &Level) -> Edited {
        let paint = |project: &mut Project, cell, surface, texture: &str, storey| {
            project.paint(&[cell], &Brush::Texture(surface, texture.into()), storey, STANDING)
        };
        let placing = |point| Placing { point, z: None, angle: Angle::NORTH };
        let thing = |index: &Index| *index.get(&placings(level));
        match self {
            &Self::PaintWall(cell, storey) => paint(project, cell, Surface::Wall, "stone", storey),
            &Self::PaintFloor(cell) => paint(project, cell, Surface::Floor, "grass", 0),
            &Self::PaintDoor(cell) => paint(project, cell, Surface::Door, "door", 0),
            &Self::Raise(cell) => project.raise(&[cell], Slab::Lowest, 0.25),
            &Self::KnockDown(cell) => project.knock_down(cell, STANDING),
            &Self::Paste(from, to) => {
                project.clip(from, from).and_then(|clipping| project.paste(&clipping, to))
            }
            &Self::Grow(side) => project.grow_map(side, 2),
            &Self::Place(point) => project.place("crates", placing(point)).map(drop),
            Self::Slide(index, by) => project.slide(thing(index), *by).map(drop),
            Self::Turn(index) => project.turn(thing(index), 90.0).map(drop),
            Self::Duplicate(index) => project.duplicate(thing(index)).map(drop),
            Self::Delete(index) => project.delete(thing(index)),
            &Self::Start(point) => project.set_start(placing(point)),
            &Self::Rain(rain) => project.set_dial(&Dial::Level(vec!["rain"]), DialValue::Number(rain)),
            &Self::FogColour(colour) => {
                project.set_dial(&Dial::Level(vec!["fog", "colour"]), DialValue::Colour(colour))
            }
            &Self::LampRadius(radius) => project.set_dial(
                &Dial::Lamp { thing: "lantern".into(), index: 0, field: "radius" },
                DialValue::Number(radius),
            ),
            &Self::Pixel(at, colour) => project.paint_pixels(&tiles(), &[at], colour),
            &Self::Voxel(at, colour) => {
                let model = project.own_model_of("lantern")?;
                project.set_voxels(&model, &[at], colour).map(drop)
            }
        }
    }

    /// The fields in which it may replace text, and those to which it may only add.
    fn fields(&self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Self::PaintWall(..) | Self::PaintFloor(_) | Self::PaintDoor(_) | Self::Raise(_) => {
                (&["map", "legend"], &[])
            }
            Self::KnockDown(_) => (&["map"], &["legend", "spots"]),
            Self::Paste(..) => (&["map", "marks"], &["legend", "spots"]),
            Self::Grow(Side::East | Side::South) => (&[], &["map", "marks", "legend"]),
            Self::Grow(_) => (&["spots", "start", "place", "labels"], &["map", "marks", "legend"]),
            Self::Place(_) | Self::Duplicate(_) => (&[], &["place"]),
            Self::Slide(..) | Self::Turn(_) | Self::Delete(_) => (&["place", "map", "marks"], &["legend"]),
            Self::Start(_) => (&["start", "spots", "map"], &["legend"]),
            Self::Rain(_) => (&["rain"], &[]),
            Self::FogColour(_) => (&["fog"], &[]),
            Self::LampRadius(_) => (&["things"], &[]),
            Self::Pixel(..) => (&["textures"], &[]),
            Self::Voxel(..) => (&["layers"], &[]),
        }
    }

    /// Changes `meaning` as this edit should. A part that depends on rules of its own is checked, and then
    /// taken from `found`.
    fn expect(&self, meaning: &mut Meaning, (before, after): (&Level, &Level), found: &Meaning) {
        let mut take_cell = |cell: IVec2| {
            meaning.cells.insert(cell.into(), found.cells[&cell.into()].clone());
            // The things of a cell's character go with it.
            let is_here = |own: &Placed| own.cell == Some(cell.into());
            meaning.things.retain(|own| !is_here(own));
            meaning.things.extend(found.things.iter().filter(|own| is_here(own)).cloned());
            after.grid.stack_in(cell).unwrap()
        };
        let name = |id: TextureId| after.outline.texture_names[&id].as_str();
        let chosen = |index: &Index| Some(*index.get(&placings(before)));
        match self {
            &Self::PaintWall(cell, storey) => {
                let wall = take_cell(cell).blocks.last().unwrap();
                assert_eq!(name(*wall.sides[0].iter().take(storey + 1).next_back().unwrap()), "stone");
                assert!(wall.top > storey as f32);
            }
            &Self::PaintFloor(cell) => {
                let stack = take_cell(cell);
                assert_eq!((stack.walled, name(stack.blocks[0].roof)), (false, "grass"));
            }
            &Self::PaintDoor(cell) => {
                assert!(!take_cell(cell).walled);
                assert!(found.things.iter().any(|own| own.name == "door" && own.cell == Some(cell.into())));
            }
            &Self::Raise(cell) => {
                assert_eq!(
                    after.grid.stack_in(cell).unwrap().blocks[0].top,
                    before.grid.stack_in(cell).unwrap().blocks[0].top + 0.25
                );
                meaning.cells.insert(cell.into(), found.cells[&cell.into()].clone());
            }
            &Self::KnockDown(to) | &Self::Paste(_, to) => {
                take_cell(to);
                let from = if let &Self::Paste(from, _) = self { from } else { STANDING };
                assert_eq!(found.cells[&to.into()], Meaning::of(before, &meaning.voxels).cells[&from.into()]);
            }
            &Self::Grow(side) => meaning.grow(side.outwards() * 2, before.grid.size(), found),
            &Self::Place(point) => meaning.things.push(Placed {
                name: "crates".into(),
                at: hundredths(point),
                yaw: 90,
                cell: None,
                by: None,
            }),
            Self::Slide(index, by) => {
                let own = meaning.things.iter_mut().filter(|own| own.by == chosen(index));
                own.for_each(|own| own.at = (IVec2::from(own.at) + IVec2::from(hundredths(*by))).into());
            }
            Self::Turn(index) => {
                // A thing's `offset` is on the map's axes, and a group's first part is at its pivot.
                let pivot =
                    IVec2::from(meaning.things.iter().find(|own| own.by == chosen(index)).unwrap().at);
                for own in meaning.things.iter_mut().filter(|own| own.by == chosen(index)) {
                    (own.at, own.yaw) =
                        ((pivot - (IVec2::from(own.at) - pivot).perp()).into(), (own.yaw + 90) % 360);
                }
            }
            Self::Duplicate(index) => {
                let copies: Vec<_> =
                    meaning.things.iter().filter(|own| own.by == chosen(index)).cloned().collect();
                meaning.things.extend(copies);
            }
            Self::Delete(index) => meaning.things.retain(|own| own.by != chosen(index)),
            // The spots are in order of name, and "start" is the second.
            &Self::Start(point) => {
                (meaning.start, meaning.places[1]) = ((hundredths(point), 90), hundredths(point))
            }
            &Self::Rain(rain) => meaning.rain = rain,
            &Self::FogColour(colour) => meaning.fog = colour,
            &Self::LampRadius(radius) => meaning.lantern_radii.fill(radius),
            &Self::Pixel(at, colour) => {
                let index = (at.x * 8 + at.y) as usize;
                meaning.tiles[index] = colour.map_or(Texel::NOTHING, Texel::matte);
            }
            &Self::Voxel(at, colour) => {
                let (old, shift) =
                    (&meaning.voxels, (found.voxels.size() - meaning.voxels.size()).truncate().extend(0) / 2);
                let mut voxels = Voxels::empty(found.voxels.size());
                old.solids().for_each(|(at, texel)| voxels.set(at + shift, texel));
                voxels.set(at + shift, colour.map_or(Texel::NOTHING, Texel::matte));
                assert_eq!(voxels.is_solid(at + shift), colour.is_some(), "the box holds it");
                meaning.voxels = voxels;
            }
        }
        meaning
            .lantern_radii
            .resize(found.lantern_radii.len(), found.lantern_radii.first().copied().unwrap_or(0.0));
    }
}

fn tiles() -> PictureName {
    PictureName(Section::Textures, "tiles".into())
}

/// Doors are left out, since they are part of their cells.
fn placings(level: &Level) -> Vec<PlacedBy> {
    level.things.iter().filter(|thing| thing.door.is_none()).filter_map(|thing| thing.placed_by).collect()
}

/// Every comment is kept. Outside the fields that the edit may change, no character is lost, and no other field
/// gains any.
fn assert_only_changed(before: &str, after: &str, (replaced, added): (&[&str], &[&str])) {
    let comments = |text: &str| {
        let marks = ["/* so, ( */", "// yes: \"]", "// By the caf", "// North.", "// The caf", "// the end"];
        marks.map(|mark| text.matches(mark).count())
    };
    assert_eq!(comments(after), comments(before));
    let fields = |text: &str| -> BTreeMap<_, _> {
        let root = Value::parse(text).unwrap();
        root.entries()
            .iter()
            .map(|own| (text[own.key.clone().unwrap()].to_owned(), own.range.clone()))
            .collect()
    };
    let (old, new, mut kept) = (fields(before), fields(after), before.to_owned());
    for (field, range) in &old {
        if replaced.contains(&field.as_str()) {
            kept.replace_range(range.clone(), &"\0".repeat(range.len()));
        } else if !added.contains(&field.as_str()) {
            assert_eq!(after[new[field].clone()], before[range.clone()]);
        }
    }
    let mut letters = after.chars();
    assert!(
        kept.chars().filter(|&own| own != '\0').all(|own| letters.any(|new| new == own)),
        "{before}\n{after}"
    );
    assert!(new.keys().all(|field| old.contains_key(field) || replaced.contains(&field.as_str())));
}

/// The seed is fixed, unless `PROPTEST_RNG_SEED` gives another.
fn config() -> ProptestConfig {
    let asked = ProptestConfig { failure_persistence: None, max_shrink_iters: 60, ..Default::default() };
    if asked.rng_seed == RngSeed::Random {
        ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), ..asked }
    } else {
        asked
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn random_edits_mean_what_they_should_in_any_spelling_and_undo_exactly(
        layout in select(&Layout::ALL[..]),
        saving in select(&Saving::ALL[..]),
        edits in vec(any_edit(), 1..5),
    ) {
        // The same edits are made to a plain UTF-8 twin, whose result is then saved in the same way.
        let typed = [include_str!("town.ron"), include_str!("lantern.ron")].map(|text| layout.apply(text));
        let [mut plain, mut own] = [Saving::Plain, saving].map(|saving| {
            let workshop = Workshop::with(saving.apply(&typed[0]));
            workshop.write(FILES[1], saving.apply(&typed[1]));
            workshop
        });
        let files = |workshop: &Workshop| FILES.map(|name| workshop.bytes(name));
        let mut versions = vec![files(&own)];
        for edit in &edits {
            let (before, old_voxels) = (own.level(), own.voxels(FILES[1]));
            let edited = own.edit(|project| edit.make(project, &before));
            if edited.is_err() {
                let reason = reason(edited);
                prop_assert!(REFUSALS.iter().any(|known| reason.contains(known)), "{}", reason);
                prop_assert_eq!(&files(&own), versions.last().unwrap());
                continue;
            }
            let after = own.level();
            let (mut wanted, found) = (Meaning::of(&before, &old_voxels), Meaning::of(&after, &own.voxels(FILES[1])));
            edit.expect(&mut wanted, (&before, &after), &found);
            found.assert_same(&wanted);

            for (old, new) in versions.last().unwrap().iter().zip(files(&own)) {
                assert_only_changed(&decode(old).text, &decode(&new).text, edit.fields());
            }
            plain.edit(|project| edit.make(project, &before)).unwrap();
            prop_assert_eq!(files(&own), files(&plain).map(|bytes| saving.apply(str::from_utf8(&bytes).unwrap())));
            versions.push(files(&own));
            versions.dedup();
        }
        for earlier in versions.iter().rev().skip(1) {
            own.travel(Direction::Undo).unwrap();
            prop_assert_eq!(&files(&own), earlier);
        }
        prop_assert_eq!(reason(own.travel(Direction::Undo)), "nothing to undo");
        for later in &versions[1..] {
            own.travel(Direction::Redo).unwrap();
            prop_assert_eq!(&files(&own), later);
        }
    }
}
