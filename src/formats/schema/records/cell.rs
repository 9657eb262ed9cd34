//! An entry of the `legend`, and its extra blocks.

use super::action::{ActionsField, ConditionField};
use super::thing::PlacementDocument;
use crate::formats::load::OFFSETS;
use crate::formats::ron::{Located, Optional};
use crate::formats::schema::macros::record;
use crate::formats::schema::values::{OneOrMore, SpotName, TextureName, ThingName};
use crate::world::math::Angle;

/// One texture, or a list with one for each storey.
pub type StoreysField = Optional<OneOrMore<TextureName>>;

record! {
    /// What one character of the map stands for: a floor with solid blocks above it.
    #[derive(Clone)]
    pub struct CellDocument {
        /// Another legend character, whose floor, wall, ceiling and blocks this one starts from.
        like: Optional<char>,
        /// The ground's texture.
        floor: Optional<TextureName> | "bare",
        /// The ground's height. Raise it for kerbs and stairs.
        floor_height: Optional<f32> [OFFSETS] = 0.0,
        /// The sides of a raised floor.
        riser: Optional<TextureName> | "`floor`",
        /// How much of the floor is puddle. Any wet floor reflects what glows.
        wet: Optional<f32> [0.0..=1.0] = 0.0,
        /// The floor is deep water, which stops the player.
        water: Optional<bool> = false,
        /// The wall's texture, or one for each storey from height 0 up. The last repeats.
        wall: StoreysField | "no wall",
        /// Like `wall`, for the side that faces that way.
        north: StoreysField | "`wall`",
        east: StoreysField | "`wall`",
        south: StoreysField | "`wall`",
        west: StoreysField | "`wall`",
        /// Top of the wall.
        height: Optional<f32> [OFFSETS] | "one cell for each storey listed",
        /// The texture on top of the wall.
        roof: Optional<TextureName> | "the wall's last texture",
        /// Hollows the cell out, for rooms and arches: the wall starts overhead, with this texture under it.
        ceiling: Optional<TextureName>,
        /// Where the wall of a hollow cell starts. Giving this also hollows the cell out.
        ceiling_height: Optional<f32> [OFFSETS] = 1.0,
        /// More blocks, for bridges and upper floors.
        blocks: Optional<Vec<BlockDocument>>,
        /// A sliding door across the middle of the cell, from the floor to the block above (1 high if there is
        /// none). It shuts after four seconds.
        door: Optional<TextureName>,
        /// The door opens for whoever comes near, without the use key.
        automatic: Optional<bool> = false,
        /// A thin, solid, see-through wall across the middle of the cell, as tall as its texture.
        fence: Optional<TextureName>,
        /// A thing at the centre of the cell.
        thing: Optional<ThingName>,
        /// Turns the `thing`, `door` or `fence`: 0 runs east to west and faces south. A door or fence reaches
        /// right across its cell at any yaw.
        yaw: Optional<Angle> | "0, but doors and fences line up with their neighbours",
        /// More [things](levels.md#placing-things) in each such cell.
        place: Vec<PlacementDocument> | "none",
        /// Names the cell's centre. The character must appear once, in the map or its marks.
        spot: Optional<SpotName>,
        /// Until this [condition](story.md#flags-and-conditions) holds, the `door` is locked, and the `fence`
        /// and `thing` are not there.
        when: ConditionField,
        unless: ConditionField,
        /// [Runs](story.md#actions) when the player tries the `door` while it is locked. With `[]` nothing
        /// happens.
        on_locked: ActionsField | "the door rattles",
        /// [Runs](story.md#actions) when the player steps in.
        on_enter: ActionsField,
        /// Gives the cell's upper [storeys](story.md#what-starts-actions) an `on_enter` of their own.
        upstairs: Vec<StoreyDocument> | "none",
    }
}

record! {
    /// The part of a cell from one height up, as far as the next such part.
    #[derive(Clone)]
    pub struct StoreyDocument {
        /// The height of its floor.
        z: Located<f32> [OFFSETS],
        /// Runs when the player steps in, in place of the cell's own.
        on_enter: ActionsField | "nothing runs",
    }
}

record! {
    /// A solid slab that fills a cell between two heights.
    pub struct BlockDocument {
        /// The heights that it lies between.
        bottom: Located<f32> [OFFSETS],
        top: Located<f32> [OFFSETS],
        /// Its sides, as for a cell.
        wall: StoreysField | "`ceiling`, or bare",
        /// Like `wall`, for the side that faces that way.
        north: StoreysField | "`wall`",
        east: StoreysField | "`wall`",
        south: StoreysField | "`wall`",
        west: StoreysField | "`wall`",
        /// The texture on top.
        roof: Optional<TextureName> | "the wall's last texture",
        /// The texture underneath.
        ceiling: Optional<TextureName> | "the wall's first texture",
    }
}
