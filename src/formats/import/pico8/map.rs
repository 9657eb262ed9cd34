//! Decides how many rows a cart's map has. Nothing in a cart says whether its shared memory is map or sprites.

use std::collections::HashSet;

use glam::IVec2;

use super::cart::{Cart, MAP_WIDTH, UPPER_MAP_BYTES};
use crate::world::math::Array2;

const FIRST_SHARED_SPRITE: u8 = 128;

#[derive(Clone, Copy, PartialEq)]
pub enum MapRows {
    /// Rows 0 to 31.
    Upper,
    /// Rows 0 to 63.
    All,
}

/// The sprite in each cell. Without `rows` it guesses, and adds a note if there was anything to guess about.
pub fn read_map(cart: &Cart, rows: Option<MapRows>, notes: &mut Vec<String>) -> Array2<u8> {
    let is_written = !is_blank(cart.written_lower_map());
    let lower = if is_written { cart.written_lower_map() } else { cart.shared_memory() };
    let rows = match rows {
        Some(rows) => rows,
        None if is_written => MapRows::All,
        None if is_blank(lower) => MapRows::Upper,
        None if shared_memory_looks_like_sprites(cart) => {
            let reason = "since that memory seems to hold sprites; `--map-rows 64` keeps them";
            notes.push(format!("map rows 32 to 63 were dropped, {reason}"));
            MapRows::Upper
        }
        None => {
            let remedy = "if it holds sprites, `--map-rows 32` drops them";
            notes.push(format!("the lower half of the sprite sheet was read as map rows 32 to 63; {remedy}"));
            MapRows::All
        }
    };
    let cells = [cart.upper_map(), if rows == MapRows::All { lower } else { &[] }].concat();
    let size = IVec2::new(MAP_WIDTH as i32, (cells.len() / MAP_WIDTH) as i32);
    Array2::from_fn(size, |at| cells[(at.y * size.x + at.x) as usize])
}

fn shared_memory_looks_like_sprites(cart: &Cart) -> bool {
    let (upper, shared) = (cart.upper_map(), cart.shared_memory());
    let placed: HashSet<u8> = upper.iter().copied().collect();
    let is_tile = |sprite: u8| placed.contains(&sprite) || cart.has_flag_0(sprite);
    let shared_sprites_are_tiles = (FIRST_SHARED_SPRITE..=u8::MAX).any(is_tile);

    // Pairs of pixels, read as cells, mostly name sprites that the map has no other use for.
    let filled = shared.iter().filter(|&&sprite| sprite != 0);
    let is_mostly_unknown = filled.clone().filter(|&&sprite| is_tile(sprite)).count() * 2 < filled.count();

    // A row of the map holds two rows of pixels, so any picture shows in both halves of it. A map that is
    // so wide would carry on from the row above.
    let fills_both_halves = |row: &[u8]| !row.chunks(MAP_WIDTH / 2).any(is_blank);
    let widens_abruptly = shared.chunks(MAP_WIDTH).any(fills_both_halves)
        && !fills_both_halves(&upper[UPPER_MAP_BYTES - MAP_WIDTH..]);

    shared_sprites_are_tiles || is_mostly_unknown || widens_abruptly
}

fn is_blank(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == 0)
}
