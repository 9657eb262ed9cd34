//! What a loaded level and its model mean, in a form that can be changed and compared.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};

use crate::canvas::{Colour, Texel, TextureId};
use crate::world::level::{Level, PlacedBy};
use crate::world::math::cells_between;
use crate::world::voxel::Voxels;

pub fn hundredths(point: Vec2) -> (i32, i32) {
    (point * 100.0).round().as_ivec2().into()
}

#[derive(Clone, Debug)]
pub struct Placed {
    pub name: String,
    pub at: (i32, i32),
    pub yaw: i32,
    pub cell: Option<(i32, i32)>,
    pub by: Option<PlacedBy>,
}

#[derive(Debug)]
pub struct Meaning {
    pub cells: BTreeMap<(i32, i32), String>,
    pub things: Vec<Placed>,
    /// The spots and the labels.
    pub places: Vec<(i32, i32)>,
    pub start: ((i32, i32), i32),
    pub rain: f32,
    pub fog: Colour,
    pub lantern_radii: Vec<f32>,
    /// Column by column.
    pub tiles: Vec<Texel>,
    pub voxels: Voxels,
}

impl Meaning {
    pub fn of(level: &Level, voxels: &Voxels) -> Self {
        let name = |id: &TextureId| level.outline.texture_names.get(id);
        let cells = cells_between(IVec2::ZERO, level.grid.size() - 1).map(|cell| {
            let blocks = level.grid.stack_in(cell).unwrap().blocks.iter();
            let blocks = blocks.map(|own| {
                (own.top, own.wet, name(&own.roof), own.sides[0].iter().map(name).collect::<Vec<_>>())
            });
            (cell.into(), format!("{:?}", blocks.collect::<Vec<_>>()))
        });
        let things = level.things.iter().map(|thing| Placed {
            name: thing.definition.as_deref().unwrap_or("door").into(),
            at: hundredths(thing.pose.position.truncate()),
            // A door lines up with its neighbours, which may be what was edited.
            yaw: if thing.door.is_some() { 0 } else { thing.pose.angle.degrees().round() as i32 },
            cell: match thing.placed_by {
                Some(PlacedBy::Letter { cell, .. } | PlacedBy::Partition { cell, .. }) => Some(cell.into()),
                _ => None,
            },
            by: thing.placed_by,
        });
        let lanterns = level.things.iter().filter(|thing| thing.definition.as_deref() == Some("lantern"));
        let tiles = level.outline.texture_names.iter().find(|(_, name)| *name == "tiles").unwrap().0;
        Self {
            cells: cells.collect(),
            things: things.collect(),
            places: level
                .story
                .spots
                .values()
                .chain(level.story.labels.iter().map(|own| &own.1))
                .map(|&own| hundredths(own))
                .collect(),
            start: (hundredths(level.start.position.truncate()), level.start.angle.degrees() as i32),
            rain: level.environment.rain,
            fog: level.environment.fog.colour,
            lantern_radii: lanterns.map(|thing| thing.lights[0].radius).collect(),
            tiles: level.textures[tiles.0].bitmap(0.0).texels().into(),
            voxels: voxels.clone(),
        }
    }

    /// The new cells are taken from `found`.
    pub fn grow(&mut self, outwards: IVec2, size: IVec2, found: &Self) {
        let shift = (-outwards).max(IVec2::ZERO);
        let kept = |cell: IVec2| {
            self.cells.get(&(cell - shift).into()).unwrap_or(&found.cells[&cell.into()]).clone()
        };
        self.cells = cells_between(IVec2::ZERO, size + outwards.abs() - 1)
            .map(|cell| (cell.into(), kept(cell)))
            .collect();
        let points =
            self.things.iter_mut().map(|own| &mut own.at).chain(&mut self.places).chain([&mut self.start.0]);
        points.for_each(|at| *at = (IVec2::from(*at) + shift * 100).into());
    }

    pub fn assert_same(&self, wanted: &Self) {
        let rest = |own: &Self| {
            (own.cells.clone(), own.places.clone(), own.start, own.rain, own.fog, own.lantern_radii.clone())
        };
        assert_eq!(rest(self), rest(wanted));
        assert_eq!((&self.tiles, &self.voxels), (&wanted.tiles, &wanted.voxels));
        let mut left = self.things.clone();
        for Placed { name, at, yaw, .. } in &wanted.things {
            // Each place was rounded by itself.
            let is_it = |own: &Placed| {
                (&own.name, own.yaw) == (name, *yaw)
                    && (IVec2::from(own.at) - IVec2::from(*at)).abs().max_element() <= 2
            };
            left.swap_remove(
                left.iter().position(is_it).unwrap_or_else(|| panic!("no {name} at {at:?} in {left:?}")),
            );
        }
        assert!(left.is_empty(), "{left:?}");
    }
}
