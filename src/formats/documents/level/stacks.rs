//! Builds a legend entry's stack of blocks: its ground or wall, its ceiling, and any more.

use super::FARTHEST_CELLS;
use super::cells::{BlockDocument, CellDocument, Storeys, height};
use super::names::Names;
use crate::canvas::TextureId;
use crate::formats::load::Quota;
use crate::formats::ron::{Optional, Problem, Span};
use crate::world::map::{Block, Stack};

const MOST_BLOCKS: usize = 32;
/// The thickness of a ceiling that has no wall on top of it.
const SLAB_CELLS: f32 = 0.125;

pub fn read(names: &mut Names, key: Span, cell: &CellDocument) -> Stack {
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

    let extra = names.loader.value(cell.blocks).unwrap_or_default();
    blocks.extend(extra.iter().take(MOST_BLOCKS).filter_map(|document| extra_block(names, document)));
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

fn extra_block(names: &mut Names, document: &BlockDocument) -> Option<Block> {
    let sides = [document.east, document.north, document.west, document.south];
    let block = faces(names, document.wall, sides, document.roof, document.ceiling);
    let (bottom, top) = height(names, Some(document.bottom)).zip(height(names, Some(document.top)))?;
    if top <= bottom {
        return names
            .loader
            .fail(document.top.span, Problem::error("a block's `top` must be above its `bottom`"));
    }
    Some(Block { bottom, top, ..block })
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
    let fields = names.loader.one_or_more(field)?;
    if !(1..=FARTHEST_CELLS as usize).contains(&fields.len()) {
        return names
            .loader
            .fail(field.span, Problem::error(format!("a wall lists 1 to {FARTHEST_CELLS} textures")));
    }
    names.loader.spend(Quota::Values, fields.len(), field.span)?;
    Some(fields.into_iter().map(|name| names.texture(name).unwrap_or(TextureId::BARE)).collect())
}
