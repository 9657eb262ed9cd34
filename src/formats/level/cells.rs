//! The `legend`: turns each entry into a stack of blocks. What stands in a cell is `placing`'s business.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::FARTHEST_CELLS;
use super::names::Names;
use super::placing::PlacementDocument;
use crate::formats::diagnostic::Problem;
use crate::formats::located::{Located, Optional};
use crate::formats::source::Span;
use crate::world::{Block, Stack, TextureId};

const MOST_ENTRIES: usize = 4096;
const MOST_BLOCKS: usize = 32;
/// The thickness of a ceiling that has no wall on top of it.
const SLAB_CELLS: f32 = 0.125;

/// One texture's name, or a list with one for each storey.
type Storeys = Optional<String>;

#[derive(Deserialize, Default, Clone)]
#[serde(deny_unknown_fields, default)]
pub(super) struct CellDocument {
    like: Optional<char>,
    floor: Optional<String>,
    floor_height: Optional<f32>,
    riser: Optional<String>,
    wet: Optional<f32>,
    water: Optional<bool>,
    wall: Storeys,
    north: Storeys,
    east: Storeys,
    south: Storeys,
    west: Storeys,
    height: Optional<f32>,
    roof: Optional<String>,
    ceiling: Optional<String>,
    ceiling_height: Optional<f32>,
    blocks: Option<Vec<BlockDocument>>,
    pub door: Optional<String>,
    pub automatic: Optional<bool>,
    pub fence: Optional<String>,
    pub thing: Optional<String>,
    pub yaw: Optional<f64>,
    pub place: Vec<PlacementDocument>,
    pub spot: Optional<String>,
}

#[derive(Deserialize, Clone)]
#[serde(deny_unknown_fields)]
struct BlockDocument {
    bottom: Located<f32>,
    top: Located<f32>,
    wall: Storeys,
    north: Storeys,
    east: Storeys,
    south: Storeys,
    west: Storeys,
    roof: Optional<String>,
    ceiling: Optional<String>,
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
            blocks: self.blocks.or_else(|| base.blocks.clone()),
            ..self
        }
    }
}

pub(super) struct Entry<'a> {
    pub stack: Stack,
    pub document: &'a CellDocument,
}

pub(super) type Legend<'a> = BTreeMap<char, Entry<'a>>;

pub(super) fn read_legend<'a>(names: &mut Names<'a, '_>) -> Legend<'a> {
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
        (letter, Entry { stack: stack(names, definition.key, &whole), document })
    });
    entries.collect()
}

fn with_likenesses(names: &mut Names, letter: char, document: &CellDocument) -> CellDocument {
    let (mut whole, mut visited) = (document.clone(), vec![letter]);
    while let Some((field, like)) = whole.like.and_then(|field| Some((field, names.loader.value(field)?))) {
        let problem = match names.definitions.legend.get(&like) {
            _ if visited.contains(&like) => format!("`like` goes round in a circle through {like:?}"),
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

fn stack(names: &mut Names, key: Span, cell: &CellDocument) -> Stack {
    let floor_height = height(names, cell.floor_height).unwrap_or(0.0);
    let floor = names.texture(cell.floor).unwrap_or(TextureId::BARE);
    let riser = names.texture(cell.riser).unwrap_or(floor);
    let wet = names.loader.number(cell.wet, 0.0..=1.0).unwrap_or(0.0);
    let sides = [(); 4].map(|()| vec![riser]);
    let ground = Block {
        bottom: floor_height.min(0.0),
        top: floor_height,
        sides,
        roof: floor,
        ceiling: TextureId::BARE,
        wet,
    };

    let sides = [cell.east, cell.north, cell.west, cell.south];
    let has_wall = cell.wall.or(sides.into_iter().flatten().next()).is_some();
    let is_hollow = cell.ceiling.is_some() || cell.ceiling_height.is_some();
    let mut wall = Block { wet, ..faces(names, cell.wall, sides, cell.roof, cell.ceiling) };
    let storeys = wall.sides.iter().map(Vec::len).max().unwrap_or(1) as f32;
    let top = height(names, cell.height);
    let mut blocks = if is_hollow {
        wall.bottom = height(names, cell.ceiling_height).unwrap_or(1.0);
        wall.top = top.unwrap_or(storeys).max(wall.bottom + SLAB_CELLS);
        vec![ground, wall]
    } else if has_wall {
        wall.top = top.unwrap_or(storeys);
        vec![Block { bottom: ground.bottom.min(wall.top), ..wall }]
    } else {
        if let Some(field) = cell.height {
            names.loader.report(
                field.span,
                Problem::error("`height` is the top of a `wall`, and this cell has none")
                    .help("to raise the ground, use `floor_height`"),
            );
        }
        vec![ground]
    };

    for document in cell.blocks.iter().flatten() {
        let sides = [document.east, document.north, document.west, document.south];
        let block = faces(names, document.wall, sides, document.roof, document.ceiling);
        match (height(names, Some(document.bottom)), height(names, Some(document.top))) {
            (Some(bottom), Some(top)) if bottom < top => blocks.push(Block { bottom, top, ..block }),
            (Some(_), Some(_)) => names
                .loader
                .report(document.top.span, Problem::error("a block's `top` must be above its `bottom`")),
            _ => {}
        }
    }
    blocks[1..].sort_by(|a, b| a.bottom.total_cmp(&b.bottom));
    if let Some([lower, upper]) = blocks.array_windows().find(|[lower, upper]| upper.bottom < lower.top) {
        let message = format!(
            "this cell's blocks overlap: one reaches up to {}, and the next starts at {}",
            lower.top, upper.bottom
        );
        names.loader.report(key, Problem::error(message));
    }
    if blocks.len() > MOST_BLOCKS {
        names.loader.report(
            key,
            Problem::error(format!("this cell has more than the limit of {MOST_BLOCKS} blocks")),
        );
    }
    Stack { blocks, walled: has_wall && !is_hollow, water: names.loader.value(cell.water).unwrap_or(false) }
}

/// A block with its textures but no height yet. `sides` are in the order of `Side`.
fn faces(
    names: &mut Names,
    wall: Storeys,
    sides: [Storeys; 4],
    roof: Optional<String>,
    ceiling: Optional<String>,
) -> Block {
    let (roof, ceiling) = (names.texture(roof), names.texture(ceiling));
    let wall = storeys(names, wall).unwrap_or_else(|| vec![ceiling.unwrap_or(TextureId::BARE)]);
    Block {
        bottom: 0.0,
        top: 0.0,
        sides: sides.map(|side| storeys(names, side).unwrap_or_else(|| wall.clone())),
        roof: roof.unwrap_or(wall[wall.len() - 1]),
        ceiling: ceiling.unwrap_or(wall[0]),
        wet: 0.0,
    }
}

fn storeys(names: &mut Names, field: Storeys) -> Option<Vec<TextureId>> {
    let field = field?;
    let is_list = names.loader.with_text(field.span, |text| text.starts_with('['));
    let fields: Vec<Located<String>> =
        if is_list { names.loader.value(Located::at(field.span))? } else { vec![field] };
    if !(1..=FARTHEST_CELLS as usize).contains(&fields.len()) {
        return names
            .loader
            .fail(field.span, Problem::error(format!("a wall lists 1 to {FARTHEST_CELLS} textures")));
    }
    Some(fields.into_iter().map(|name| names.texture(name).unwrap_or(TextureId::BARE)).collect())
}

pub(super) fn height(names: &mut Names, field: Optional<f32>) -> Option<f32> {
    names.loader.number(field, -FARTHEST_CELLS..=FARTHEST_CELLS)
}
