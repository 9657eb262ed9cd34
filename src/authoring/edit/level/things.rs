//! Places, moves, turns, copies and deletes things.
//!
//! A thing that a map's character puts there has no place of its own to edit. So it is first written into
//! `place`, and its cell is given a character without it.

use glam::{IVec2, Vec2};

use super::cell_fields::CellFields;
use super::layers::{Layer, fields_in};
use super::legend::Legend;
use crate::authoring::edit::project::Project;
use crate::authoring::edit::refusal::{Edited, Refusal};
use crate::authoring::edit::text::{Address, Draft, number_literal};
use crate::formats::ron::Quoted;
use crate::world::level::{PlacedBy, Section};
use crate::world::math::{Angle, centre_of};

/// The fields of a cell that its `thing` shares with its door or fence.
const SHARED_WITH_PARTITION: [&str; 3] = ["yaw", "when", "unless"];

/// Where a thing or the start is put.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub point: Vec2,
    /// `None` is the ground there.
    pub z: Option<f32>,
    pub angle: Angle,
}

impl Project {
    pub fn place(&mut self, thing: &str, Placing { point, z, angle }: Placing) -> Edited<PlacedBy> {
        let yaw = Some(angle.degrees()).filter(|&degrees| degrees != 0.0);
        let numbers = [("x", Some(point.x)), ("y", Some(point.y)), ("z", z), ("yaw", yaw)].into_iter();
        let fields =
            numbers.filter_map(|(field, number)| Some(format!(", {field}: {}", number_literal(number?))));
        self.append_placement(format!("(thing: {}{})", Quoted(thing), fields.collect::<String>()))
    }

    /// One that is placed by a spot or a route keeps that, and gets an `offset`.
    pub fn slide(&mut self, thing: PlacedBy, by: Vec2) -> Edited<PlacedBy> {
        self.edit_placement(thing, |level, placement| {
            let offset = placement.field("offset");
            let [x, y] = match level.value(&placement.field("x")) {
                Some(_) => [placement.field("x"), placement.field("y")],
                None => [offset.item(0), offset.item(1)],
            };
            if level.value(&x).is_none() && by != Vec2::ZERO {
                level.set(&offset, "(0, 0)")?;
            }
            [(x, by.x), (y, by.y)]
                .iter()
                .filter(|own| own.1 != 0.0)
                .try_for_each(|(at, by)| level.add_to(at, *by))
        })
    }

    /// `None` is the ground.
    pub fn set_height(&mut self, thing: PlacedBy, z: Option<f32>) -> Edited<PlacedBy> {
        self.edit_placement(thing, |level, placement| set_or_remove(level, &placement.field("z"), z))
    }

    pub fn turn(&mut self, thing: PlacedBy, degrees: f32) -> Edited<PlacedBy> {
        if let PlacedBy::Partition { cell, letter } = thing {
            let turned = |fields: CellFields| {
                let yaw = (fields.number("yaw").unwrap_or(0.0) + degrees).rem_euclid(360.0);
                fields.with("yaw", number_literal(yaw))
            };
            return self.change_cell(cell, letter, turned).and(Ok(thing));
        }
        self.edit_placement(thing, |level, placement| {
            let yaw = placement.field("yaw");
            let turned = level.read(&yaw).unwrap_or(0.0) + f64::from(degrees);
            level.set_number(&yaw, turned.rem_euclid(360.0), Some(0.0))
        })
    }

    /// Adds to its `scale`.
    pub fn resize(&mut self, thing: PlacedBy, amount: f32) -> Edited<PlacedBy> {
        self.edit_placement(thing, |level, placement| {
            let scale = placement.field("scale");
            level.set_number(&scale, level.read(&scale).unwrap_or(1.0) + f64::from(amount), None)
        })
    }

    /// Gives the copy, which is in the same place.
    pub fn duplicate(&mut self, thing: PlacedBy) -> Edited<PlacedBy> {
        let placement = match thing {
            PlacedBy::List(index) => self.level()?.copy(&Address::of("place").item(index)),
            PlacedBy::Letter { cell, letter, index } => {
                placements_of(&Legend::read(self)?.fields(letter), cell).into_iter().nth(index)
            }
            PlacedBy::Partition { .. } => return part_of_a_cell(),
        };
        self.append_placement(placement.ok_or_else(Refusal::out_of_date)?)
    }

    pub fn delete(&mut self, thing: PlacedBy) -> Edited {
        match thing {
            PlacedBy::List(index) => self.level()?.remove(&Address::of("place").item(index)),
            PlacedBy::Letter { cell, letter, index } => {
                let placements = self.take_from_cell(cell, letter)?.into_iter().enumerate();
                let mut others = placements.filter(|(own, _)| *own != index);
                others.try_for_each(|(_, placement)| self.append_placement(placement).map(drop))
            }
            PlacedBy::Partition { cell, letter } => self.change_cell(cell, letter, |fields| {
                let shared: &[_] = if fields.has("thing") { &[] } else { &SHARED_WITH_PARTITION };
                fields.without(&["door", "automatic", "on_locked", "fence"]).without(shared)
            }),
        }
    }

    /// Gives a placed thing a definition of its own, so that it can differ from the others, and gives its name.
    pub fn single_out(&mut self, thing: PlacedBy, name: &str) -> Edited<(PlacedBy, String)> {
        let own = self.unused_name(Section::Things, name);
        self.copy_definition_as(Section::Things, name, &own)?;
        let placed = self.edit_placement(thing, |level, placement| {
            let field = placement.field("thing");
            match level.read::<String>(&field).is_some_and(|placed| placed == name) {
                true => level.set(&field, &Quoted(&own).to_string()),
                false => Refusal::because("this is a part of a group"),
            }
        });
        Ok((placed?, own))
    }

    fn edit_placement(
        &mut self,
        thing: PlacedBy,
        edit: impl FnOnce(&mut Draft, &Address) -> Edited,
    ) -> Edited<PlacedBy> {
        let index = match thing {
            PlacedBy::List(index) => index,
            PlacedBy::Letter { cell, letter, index } => {
                let first = self.level()?.count(&Address::of("place"));
                for placement in self.take_from_cell(cell, letter)? {
                    self.append_placement(placement)?;
                }
                first + index
            }
            PlacedBy::Partition { .. } => return part_of_a_cell(),
        };
        let (level, placement) = (self.level()?, Address::of("place").item(index));
        level.value(&placement).ok_or_else(Refusal::out_of_date)?;
        edit(level, &placement).and(Ok(PlacedBy::List(index)))
    }

    fn append_placement(&mut self, placement: String) -> Edited<PlacedBy> {
        let (level, list) = (self.level()?, Address::of("place"));
        level.append(&list, "[]", placement)?;
        Ok(PlacedBy::List(level.count(&list) - 1))
    }

    /// Takes the things off a cell, and gives them as items for `place`.
    fn take_from_cell(&mut self, cell: IVec2, letter: char) -> Edited<Vec<String>> {
        let placements = placements_of(&Legend::read(self)?.fields(letter), cell);
        self.change_cell(cell, letter, |fields| {
            let shared: &[_] =
                if fields.has("door") || fields.has("fence") { &[] } else { &SHARED_WITH_PARTITION };
            fields.without(&["thing", "place"]).without(shared)
        })?;
        Ok(placements)
    }

    /// Changes a cell in each layer where it has `letter`.
    fn change_cell(
        &mut self,
        cell: IVec2,
        letter: char,
        change: impl Fn(CellFields) -> CellFields,
    ) -> Edited {
        let mut legend = Legend::read(self)?;
        for layer in [Layer::Map, Layer::Marks] {
            let is_here = self.layer(layer)?.and_then(|letters| letters.get(cell)) == Some(letter);
            if is_here && !fields_in(&legend, layer, letter).0.is_empty() {
                self.change(&mut legend, layer, &[cell], &change)?;
            }
        }
        Ok(())
    }
}

/// The things of a legend entry, in the order that [`PlacedBy::Letter`] counts them, as they stand in `cell`.
fn placements_of(fields: &CellFields, cell: IVec2) -> Vec<String> {
    let Vec2 { x, y } = centre_of(cell);
    let shared =
        SHARED_WITH_PARTITION.iter().filter_map(|field| Some(format!(", {field}: {}", fields.0.get(field)?)));
    let own = fields
        .0
        .get("thing")
        .map(|thing| format!("(thing: {thing}, x: {x}, y: {y}{})", shared.collect::<String>()));
    let listed = fields.items("place").into_iter();
    let listed = listed.filter_map(|item| Some(format!("{}, x: {x}, y: {y})", item.strip_suffix(')')?)));
    own.into_iter().chain(listed).collect()
}

pub(super) fn set_or_remove(level: &mut Draft, address: &Address, number: Option<f32>) -> Edited {
    match number {
        Some(number) => level.set_number(address, number.into(), None),
        None => level.remove(address),
    }
}

fn part_of_a_cell<T>() -> Edited<T> {
    Refusal::because("a door or a fence is part of its cell: paint it with Cells")
}
