//! The `legend`: what each character of the map stands for. `stacks` builds its blocks, and `placing` its things.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::actions::{ActionsField, FlagsField};
use super::names::Names;
use super::placing::PlacementDocument;
use super::{FARTHEST_CELLS, stacks};
use crate::formats::ron::{Located, Optional, Problem};
use crate::world::map::Stack;

const MOST_ENTRIES: usize = 4096;
const LONGEST_LIKE_CHAIN: usize = 32;

/// One texture's name, or a list with one for each storey.
pub type Storeys = Optional<String>;

#[derive(Deserialize, Default, Clone)]
#[serde(deny_unknown_fields, default)]
pub struct CellDocument {
    like: Optional<char>,
    pub floor: Optional<String>,
    pub floor_height: Optional<f32>,
    pub riser: Optional<String>,
    pub wet: Optional<f32>,
    pub water: Optional<bool>,
    pub wall: Storeys,
    pub north: Storeys,
    pub east: Storeys,
    pub south: Storeys,
    pub west: Storeys,
    pub height: Optional<f32>,
    pub roof: Optional<String>,
    pub ceiling: Optional<String>,
    pub ceiling_height: Optional<f32>,
    pub blocks: Optional<Vec<BlockDocument>>,
    pub door: Optional<String>,
    pub automatic: Optional<bool>,
    pub fence: Optional<String>,
    pub thing: Optional<String>,
    pub yaw: Optional<f64>,
    pub place: Vec<PlacementDocument>,
    pub spot: Optional<String>,
    pub when: FlagsField,
    pub unless: FlagsField,
    pub on_locked: ActionsField,
    pub on_enter: ActionsField,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlockDocument {
    pub bottom: Located<f32>,
    pub top: Located<f32>,
    pub wall: Storeys,
    pub north: Storeys,
    pub east: Storeys,
    pub south: Storeys,
    pub west: Storeys,
    pub roof: Optional<String>,
    pub ceiling: Optional<String>,
}

impl CellDocument {
    /// This, with the blocks of `base` wherever it is silent.
    fn over(self, base: &Self) -> Self {
        Self {
            like: base.like,
            floor: self.floor.or(base.floor),
            floor_height: self.floor_height.or(base.floor_height),
            riser: self.riser.or(base.riser),
            wet: self.wet.or(base.wet),
            water: self.water.or(base.water),
            wall: self.wall.or(base.wall),
            north: self.north.or(base.north),
            east: self.east.or(base.east),
            south: self.south.or(base.south),
            west: self.west.or(base.west),
            height: self.height.or(base.height),
            roof: self.roof.or(base.roof),
            ceiling: self.ceiling.or(base.ceiling),
            ceiling_height: self.ceiling_height.or(base.ceiling_height),
            blocks: self.blocks.or(base.blocks),
            ..self
        }
    }
}

pub struct Entry<'a> {
    pub stack: Stack,
    pub document: &'a CellDocument,
}

pub type Legend<'a> = BTreeMap<char, Entry<'a>>;

pub fn read_legend<'a>(names: &mut Names<'a, '_>) -> Legend<'a> {
    let definitions = &names.definitions.legend;
    if let Some(extra) = definitions.values().nth(MOST_ENTRIES) {
        names.loader.report(
            extra.key,
            Problem::error(format!("the legend has more than the limit of {MOST_ENTRIES} entries")),
        );
    }
    let entries = definitions.iter().take(MOST_ENTRIES).map(|(&letter, definition)| {
        let document = &definition.document;
        let whole = with_likenesses(names, letter, document);
        (letter, Entry { stack: stacks::read(names, definition.key, &whole), document })
    });
    entries.collect()
}

fn with_likenesses(names: &mut Names, letter: char, document: &CellDocument) -> CellDocument {
    let (mut whole, mut visited) = (document.clone(), vec![letter]);
    while let Some((field, like)) = whole.like.and_then(|field| Some((field, names.loader.value(field)?))) {
        let problem = match names.definitions.legend.get(&like) {
            _ if visited.contains(&like) => format!("`like` goes round in a circle through {like:?}"),
            _ if visited.len() > LONGEST_LIKE_CHAIN => {
                format!("`like` leads through more than the limit of {LONGEST_LIKE_CHAIN} entries")
            }
            None => format!("{like:?} is not in the legend"),
            Some(base) => {
                visited.push(like);
                whole = whole.over(&base.document);
                continue;
            }
        };
        names.loader.report(field.span, Problem::error(problem));
        break;
    }
    whole
}

pub fn height(names: &mut Names, field: Optional<f32>) -> Option<f32> {
    names.loader.number(field, -FARTHEST_CELLS..=FARTHEST_CELLS)
}
