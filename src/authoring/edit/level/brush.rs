//! What painting with a texture does to a cell.

use super::cell_fields::{CellFields, FLOOR, OVERHEAD, WALL_SIDES};
use crate::authoring::edit::text::number_literal;
use crate::formats::ron::Quoted;

/// The thickness of an upper floor.
const SLAB_CELLS: f32 = 0.125;

#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    /// A character of the legend, which replaces the whole cell.
    Letter(char),
    /// A texture, which changes one part of the cell.
    Texture(Surface, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Wall,
    Floor,
    Ceiling,
    Door,
    Fence,
}

impl Surface {
    /// `cell` with `texture` on this surface of one storey. A wall that is opened takes the floor of `ground`, but dry.
    pub(super) fn painted(
        self,
        cell: CellFields,
        texture: &str,
        storey: usize,
        ground: &CellFields,
    ) -> CellFields {
        let floor = if cell.is_walled() {
            ground.only(|field| FLOOR.contains(&field)).without(&["wet", "water"])
        } else {
            CellFields::default()
        };

        let opened = || match cell.is_walled() {
            true => cell.without(&WALL_SIDES).without(&OVERHEAD).over(floor.clone()),
            false => cell.clone(),
        };
        let name = Quoted(texture);
        match self {
            Self::Wall => with_wall(cell, texture, storey),
            Self::Floor if storey > 0 => with_upper_floor(cell, texture, storey as f32),
            Self::Floor => opened().with("floor", name).without(&["water"]),
            Self::Ceiling if storey > 0 => {
                cell.over(floor).with("ceiling", name).with("ceiling_height", storey + 1)
            }
            Self::Ceiling => cell.over(floor).with("ceiling", name),
            Self::Fence => opened().without(&["door", "automatic", "on_locked"]).with("fence", name),
            Self::Door => {
                // The wall stays above the door, as its lintel.
                let lintel = cell.names("wall").into_iter().take(usize::from(cell.is_walled()));
                let doorway = lintel.fold(cell.over(floor), |cell, wall| cell.with("ceiling", Quoted(&wall)));
                doorway.without(&["fence"]).with("door", name)
            }
        }
    }
}

fn with_wall(cell: CellFields, texture: &str, storey: usize) -> CellFields {
    if !cell.has_wall() || cell.is_hollow() && storey == 0 {
        // What stood here would be buried, but other parts of the level may name its spot.
        let kept = cell.only(|field| field == "spot" || WALL_SIDES.contains(&field) || field == "height");
        return with_wall(kept.over(CellFields::default().with("wall", Quoted(texture))), texture, storey);
    }
    let (old_height, mut painted) = (cell.wall_height(), cell.clone());
    for side in WALL_SIDES {
        let mut names = cell.names(side);
        let Some(last) = names.last().cloned() else { continue };
        if names.get(storey).unwrap_or(&last) == texture && old_height > storey as f32 {
            continue;
        }
        // The last texture repeats upwards, so the storey above must now name it.
        let storeys = storey + 1 + usize::from(old_height > storey as f32 + 1.0);
        names.resize(names.len().max(storeys), last);
        names[storey] = texture.into();
        painted = painted.with_names(side, &names);
    }
    match old_height > storey as f32 {
        true if painted == cell => cell,
        true => with_height(painted, old_height),
        false => with_height(painted, storey as f32 + 1.0),
    }
}

/// The top of a wall that reaches `height`, or else a slab there.
fn with_upper_floor(cell: CellFields, texture: &str, height: f32) -> CellFields {
    let name = Quoted(texture);
    if cell.has_wall() && cell.wall_height() > height - SLAB_CELLS {
        return if cell.wall_height() < height + 0.5 { cell.with("roof", name) } else { cell };
    }
    let heights = format!("(bottom: {}, top: {height}, ", number_literal(height - SLAB_CELLS));
    let others = cell.items("blocks").into_iter().filter(|block| !block.starts_with(&heights));
    let blocks: Vec<_> = others.chain([format!("{heights}wall: {name})")]).collect();
    cell.with("blocks", format!("[{}]", blocks.join(", ")))
}

/// A height that the storeys imply is left out.
pub(super) fn with_height(cell: CellFields, height: f32) -> CellFields {
    match height == cell.storeys() as f32 {
        true => cell.without(&["height"]),
        false => cell.with("height", number_literal(height)),
    }
}
