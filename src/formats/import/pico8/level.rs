//! A cart's map as a level: a sprite with flag 0 is a wall, textured with the 16x16 block that holds it.

use std::collections::BTreeMap;

use anyhow::Context;
use glam::{IVec2, UVec2, Vec2};

use super::cart::{Cart, MAP_WIDTH, OWN_MAP_ROWS};
use crate::formats::import::converted::Converted;
use crate::world::math::{Array2, around, centre_of};

const TEXTURE_SIDE: u32 = 16;
const SPRITES_A_ROW: u8 = 16;
const FIRST_SHARED_SPRITE: u8 = 128;

pub struct CartLevel {
    /// The rows of colours of each texture, by the number of its top left sprite.
    pub textures: BTreeMap<u8, Vec<String>>,
    /// Each cell's key in `textures`, or `None` for open ground.
    pub walls: Array2<Option<u8>>,
    pub start: Vec2,
}

pub fn cart_as_level(cart: &Cart) -> anyhow::Result<Converted<CartLevel>> {
    let sprites = |rows: u32| {
        Array2::from_fn(UVec2::new(MAP_WIDTH, rows).as_ivec2(), |at| cart.sprite_at(at.as_uvec2()))
    };
    let any = |map: &Array2<u8>, test: &dyn Fn(IVec2, u8) -> bool| {
        map.places().any(|at| map.get(at).is_some_and(|sprite| test(at, sprite)))
    };
    let (own, whole) = (sprites(OWN_MAP_ROWS), sprites(OWN_MAP_ROWS * 2));
    let mut notes = Vec::new();
    let has_shared = any(&whole, &|at, sprite| at.y >= OWN_MAP_ROWS as i32 && sprite != 0);
    let shared_holds_sprites = any(&own, &|_, sprite| sprite >= FIRST_SHARED_SPRITE)
        || (FIRST_SHARED_SPRITE..=u8::MAX).any(|sprite| cart.is_wall(sprite));
    if has_shared && shared_holds_sprites {
        notes.push("map rows 32 to 63 were dropped, since the cart keeps sprites in that memory".into());
    }
    let map = if has_shared && !shared_holds_sprites { whole } else { own };
    if any(&map, &|_, sprite| sprite != 0 && !cart.is_wall(sprite)) {
        notes.push("sprites without flag 0 were dropped, and their cells are open ground".into());
    }

    let block_of = |sprite: u8| sprite & !1 & !SPRITES_A_ROW;
    let walls =
        Array2::from_fn(map.size(), |at| map.get(at).filter(|&sprite| cart.is_wall(sprite)).map(block_of));
    let blocks = walls.places().filter_map(|at| walls.get(at)?);
    let mut textures = BTreeMap::new();
    for block in blocks {
        textures.entry(block).or_insert_with(|| rows_of(cart, block));
    }
    if textures.is_empty() {
        notes.push("no sprite in the map has flag 0, so the level has no walls".into());
    }
    let start = start(&walls).context("every cell of its map is a wall, so there is nowhere to start")?;
    Ok(Converted { content: CartLevel { textures, walls, start }, notes })
}

fn rows_of(cart: &Cart, block: u8) -> Vec<String> {
    let corner =
        UVec2::from([block % SPRITES_A_ROW, block / SPRITES_A_ROW].map(u32::from)) * TEXTURE_SIDE / 2;
    let row = |y| (0..TEXTURE_SIDE).map(|x| cart.pixel(corner + UVec2::new(x, y)).to_char()).collect();
    (0..TEXTURE_SIDE).map(row).collect()
}

/// The open cell nearest to the middle of the walls, preferring one that has two open neighbours.
fn start(walls: &Array2<Option<u8>>) -> Option<Vec2> {
    let is_open = |at: &IVec2| walls.get(*at) == Some(None);
    let solid: Vec<_> = walls.places().filter(|at| !is_open(at)).collect();
    let middle = solid.iter().sum::<IVec2>() / solid.len().max(1) as i32;
    let cost = |&at: &IVec2| (around(at).filter(is_open).count() < 2, at.distance_squared(middle));
    walls.places().filter(is_open).min_by_key(cost).map(centre_of)
}
