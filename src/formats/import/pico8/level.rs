//! A cart's map as a level: which cells are walls, their textures, and where to start.

use std::collections::BTreeMap;

use anyhow::Context;
use glam::{UVec2, Vec2};

use super::cart::Cart;
use super::map::{MapRows, read_map};
use crate::canvas::Colour;
use crate::formats::import::converted::Converted;
use crate::formats::import::start::open_cell_amid_walls;
use crate::world::math::Array2;

const TEXTURE_SIDE: u32 = 16;
const SPRITE_SIDE: u32 = 8;
const SPRITES_A_ROW: u8 = 16;

/// The user's answers to what a cart does not say.
#[derive(Clone, Copy)]
pub struct CartOptions {
    /// Whether a wall shows its own 8x8 sprite, and not the aligned 16x16 block that holds it.
    pub small_tiles: bool,
    pub map_rows: Option<MapRows>,
}

pub struct CartLevel {
    /// The rows of colours of each texture, by the number of its top left sprite.
    pub textures: BTreeMap<u8, Vec<String>>,
    /// Each cell's key in `textures`, or `None` for open ground.
    pub walls: Array2<Option<u8>>,
    pub start: Vec2,
}

pub fn cart_as_level(cart: &Cart, options: CartOptions) -> anyhow::Result<Converted<CartLevel>> {
    let mut notes = Vec::new();
    let map = read_map(cart, options.map_rows, &mut notes);
    let sprites = wall_sprites(cart, &map, &mut notes);
    if !options.small_tiles && !sprites.iter().all(|&sprite| looks_like_a_block(cart, sprite)) {
        let remedy = "`--small-tiles` gives each its own 8x8 sprite";
        notes.push(format!("each wall shows the 16x16 block that holds its sprite; {remedy}"));
    }

    let key = |sprite| if options.small_tiles { sprite } else { block_of(sprite) };
    let side = if options.small_tiles { SPRITE_SIDE } else { TEXTURE_SIDE };
    let textures =
        sprites.iter().map(|&sprite| (key(sprite), texture_rows(cart, key(sprite), side))).collect();
    let walls =
        Array2::from_fn(map.size(), |at| map.get(at).filter(|sprite| sprites.contains(sprite)).map(key));
    let start = open_cell_amid_walls(&Array2::from_fn(walls.size(), |at| walls.get(at) != Some(None)))
        .context("every cell of its map is a wall, so there is nowhere to start")?;
    Ok(Converted { content: CartLevel { textures, walls, start }, notes })
}

/// Those sprites of the map that have flag 0. If none has, all but the one that is the ground.
fn wall_sprites(cart: &Cart, map: &Array2<u8>, notes: &mut Vec<String>) -> Vec<u8> {
    let mut counts = BTreeMap::<u8, usize>::new();
    map.places().filter_map(|at| map.get(at)).for_each(|sprite| *counts.entry(sprite).or_default() += 1);
    let (flagged, mut others): (Vec<u8>, Vec<u8>) =
        counts.keys().partition(|&&sprite| cart.has_flag_0(sprite));
    if !flagged.is_empty() {
        if others.iter().any(|&sprite| sprite != 0) {
            notes.push("sprites without flag 0 were dropped, and their cells are open ground".into());
        }
        return flagged;
    }
    // The ground is sprite 0, or in a map that has none, the commonest.
    let ground = counts.keys().copied().max_by_key(|sprite| (*sprite == 0, counts[sprite])).unwrap_or(0);
    others.retain(|&sprite| sprite != ground);
    notes.push(if others.is_empty() {
        "the map is empty, so the level has no walls".into()
    } else {
        format!("no sprite in the map has flag 0, so every sprite but {ground} became a wall")
    });
    others
}

/// The top left sprite of the aligned 2x2 block that holds `sprite`.
fn block_of(sprite: u8) -> u8 {
    sprite & !1 & !SPRITES_A_ROW
}

/// Whether `sprite` is the top left of a block whose other sprites are drawn too, as a 16x16 texture's are.
fn looks_like_a_block(cart: &Cart, sprite: u8) -> bool {
    let is_drawn = |sprite| {
        texture_rows(cart, sprite, SPRITE_SIDE).concat().chars().any(|pixel| pixel != Colour::BLACK.to_char())
    };
    sprite == block_of(sprite)
        && [1, SPRITES_A_ROW, SPRITES_A_ROW + 1].iter().all(|step| is_drawn(sprite + step))
}

/// The square of `side` pixels that starts at `sprite`, enlarged to fill a cell.
fn texture_rows(cart: &Cart, sprite: u8, side: u32) -> Vec<String> {
    let corner = UVec2::from([sprite % SPRITES_A_ROW, sprite / SPRITES_A_ROW].map(u32::from)) * SPRITE_SIDE;
    let pixel = |x, y| cart.pixel(corner + UVec2::new(x, y) * side / TEXTURE_SIDE).to_char();
    (0..TEXTURE_SIDE).map(|y| (0..TEXTURE_SIDE).map(|x| pixel(x, y)).collect()).collect()
}
