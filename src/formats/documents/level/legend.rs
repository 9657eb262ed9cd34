//! The `legend`: builds the stack of blocks that each character of the map stands for.

use std::collections::BTreeMap;

use super::resolver::Resolver;
use crate::canvas::TextureId;
use crate::formats::load::Quota;
use crate::formats::ron::{Optional, Problem, Span};
use crate::formats::schema::{BlockDocument, CellDocument, StoreysField, TextureName};
use crate::world::map::{Block, Stack};

const MOST_ENTRIES: usize = 4096;
const LONGEST_LIKE_CHAIN: usize = 32;
const MOST_BLOCKS: usize = 32;
const MOST_STOREYS: usize = 256;
/// The thickness of a ceiling that has no wall on top of it.
const SLAB_CELLS: f32 = 0.125;

pub struct LegendEntry<'a> {
    pub stack: Stack,
    pub document: &'a CellDocument,
}

pub type Legend<'a> = BTreeMap<char, LegendEntry<'a>>;

pub fn read_legend<'a>(resolver: &mut Resolver<'a, '_>) -> Legend<'a> {
    let definitions = &resolver.definitions.legend;
    if let Some(extra) = definitions.values().nth(MOST_ENTRIES) {
        let message = format!("the legend has more than the limit of {MOST_ENTRIES} entries");
        resolver.loader.report(extra.key, Problem::error(message));
    }
    let entries = definitions.iter().take(MOST_ENTRIES).map(|(&letter, definition)| {
        let document = &definition.document;
        let cell = follow_like(resolver, letter, document);
        (letter, LegendEntry { stack: stack(resolver, definition.key, &cell), document })
    });
    entries.collect()
}

/// `document`, with all that it inherits through its chain of `like`.
fn follow_like(resolver: &mut Resolver, letter: char, document: &CellDocument) -> CellDocument {
    let (mut cell, mut visited) = (document.clone(), vec![letter]);
    while let Some((field, like)) = cell.like.and_then(|field| Some((field, resolver.loader.value(field)?))) {
        let problem = match resolver.definitions.legend.get(&like) {
            _ if visited.contains(&like) => format!("`like` goes round in a circle through {like:?}"),
            _ if visited.len() > LONGEST_LIKE_CHAIN => {
                format!("`like` leads through more than the limit of {LONGEST_LIKE_CHAIN} entries")
            }
            None => format!("{like:?} is not in the legend"),
            Some(base) => {
                visited.push(like);
                cell = inherit(cell, &base.document);
                continue;
            }
        };
        resolver.loader.report(field.span, Problem::error(problem));
        break;
    }
    cell
}

/// Fills in the floor, wall, ceiling and blocks that `cell` leaves out. Things and story are not inherited.
fn inherit(cell: CellDocument, base: &CellDocument) -> CellDocument {
    CellDocument {
        like: base.like,
        floor: cell.floor.or(base.floor),
        floor_height: cell.floor_height.or(base.floor_height),
        riser: cell.riser.or(base.riser),
        wet: cell.wet.or(base.wet),
        water: cell.water.or(base.water),
        wall: cell.wall.or(base.wall),
        north: cell.north.or(base.north),
        east: cell.east.or(base.east),
        south: cell.south.or(base.south),
        west: cell.west.or(base.west),
        height: cell.height.or(base.height),
        roof: cell.roof.or(base.roof),
        ceiling: cell.ceiling.or(base.ceiling),
        ceiling_height: cell.ceiling_height.or(base.ceiling_height),
        blocks: cell.blocks.or(base.blocks),
        ..cell
    }
}

/// The cell's ground or wall, its ceiling, and its extra blocks. Errors about the whole point at `key`.
fn stack(resolver: &mut Resolver, key: Span, cell: &CellDocument) -> Stack {
    let floor_height = cell.floor_height(resolver.loader);
    let floor = resolver.texture(cell.floor).unwrap_or(TextureId::BARE);
    let riser = resolver.texture(cell.riser).unwrap_or(floor);
    let wet = cell.wet(resolver.loader);
    let ground = Block {
        bottom: floor_height.min(0.0),
        top: floor_height,
        sides: [(); 4].map(|()| vec![riser]),
        roof: floor,
        ceiling: TextureId::BARE,
        wet,
    };

    let sides = [cell.east, cell.north, cell.west, cell.south];
    let has_wall = cell.wall.or(sides.into_iter().flatten().next()).is_some();
    let is_hollow = cell.ceiling.is_some() || cell.ceiling_height.is_some();
    let mut wall = Block { wet, ..textured_block(resolver, cell.wall, sides, cell.roof, cell.ceiling) };
    let storeys = wall.sides.iter().map(Vec::len).max().unwrap_or(1) as f32;
    let top = cell.height(resolver.loader).unwrap_or(storeys);
    let mut blocks = if is_hollow {
        wall.bottom = cell.ceiling_height(resolver.loader);
        wall.top = top.max(wall.bottom + SLAB_CELLS);
        vec![ground, wall]
    } else if has_wall {
        vec![Block { bottom: ground.bottom.min(top), top, ..wall }]
    } else {
        if let Some(field) = cell.height {
            let problem = Problem::error("`height` is the top of a `wall`, and this cell has none");
            resolver.loader.report(field.span, problem.help("to raise the ground, use `floor_height`"));
        }
        vec![ground]
    };

    let extra = resolver.loader.value(cell.blocks).unwrap_or_default();
    blocks.extend(extra.iter().take(MOST_BLOCKS).filter_map(|document| extra_block(resolver, document)));
    blocks[1..].sort_by(|a, b| a.bottom.total_cmp(&b.bottom));
    if let Some([lower, upper]) = blocks.array_windows().find(|[lower, upper]| upper.bottom < lower.top) {
        let message = format!(
            "this cell's blocks overlap: one reaches up to {}, and the next starts at {}",
            lower.top, upper.bottom
        );
        resolver.loader.report(key, Problem::error(message));
    }
    if blocks.len() > MOST_BLOCKS {
        let message = format!("this cell has more than the limit of {MOST_BLOCKS} blocks");
        resolver.loader.report(key, Problem::error(message));
    }
    Stack { blocks, walled: has_wall && !is_hollow, water: cell.water(resolver.loader) }
}

fn extra_block(resolver: &mut Resolver, document: &BlockDocument) -> Option<Block> {
    let sides = [document.east, document.north, document.west, document.south];
    let block = textured_block(resolver, document.wall, sides, document.roof, document.ceiling);
    let loader = &mut *resolver.loader;
    let (bottom, top) = document.bottom(loader).zip(document.top(loader))?;
    if top <= bottom {
        return loader.fail(document.top.span, Problem::error("a block's `top` must be above its `bottom`"));
    }
    Some(Block { bottom, top, ..block })
}

/// A block with its textures but no height yet. `sides` are in the order of `Side`.
fn textured_block(
    resolver: &mut Resolver,
    wall: StoreysField,
    sides: [StoreysField; 4],
    roof: Optional<TextureName>,
    ceiling: Optional<TextureName>,
) -> Block {
    let (roof, ceiling) = (resolver.texture(roof), resolver.texture(ceiling));
    let wall = storeys(resolver, wall).unwrap_or_else(|| vec![ceiling.unwrap_or(TextureId::BARE)]);
    Block {
        bottom: 0.0,
        top: 0.0,
        sides: sides.map(|side| storeys(resolver, side).unwrap_or_else(|| wall.clone())),
        roof: roof.unwrap_or(wall[wall.len() - 1]),
        ceiling: ceiling.unwrap_or(wall[0]),
        wet: 0.0,
    }
}

fn storeys(resolver: &mut Resolver, field: StoreysField) -> Option<Vec<TextureId>> {
    let field = field?;
    let names = resolver.loader.read(field)?;
    if !(1..=MOST_STOREYS).contains(&names.len()) {
        let message = format!("a wall lists 1 to {MOST_STOREYS} textures");
        return resolver.loader.fail(field.span, Problem::error(message));
    }
    resolver.loader.spend(Quota::Values, names.len(), field.span)?;
    Some(names.into_iter().map(|name| resolver.texture(name).unwrap_or(TextureId::BARE)).collect())
}
