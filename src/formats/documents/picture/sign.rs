//! Reads a sign's words and colours, and settles its size. `canvas::text` draws it.

use std::sync::Arc;

use glam::UVec2;

use crate::canvas::text::{Lettering, Sign};
use crate::canvas::{Bitmap, Colour, SpriteSheet};
use crate::formats::load::{Loader, Quota};
use crate::formats::ron::{Located, Optional, Problem};
use crate::formats::schema::{ColourOrNothing, PictureDocument};

const MOST_LETTERS: usize = 200;
/// At this scale a word of four capitals is about a cell wide, as on the built-in shop fronts.
const USUAL_TEXELS_PER_CELL: u32 = 24;

pub struct SignFields {
    pub text: Located<String>,
    pub colour: Optional<Colour>,
    pub glow: Optional<bool>,
    pub board: Optional<ColourOrNothing>,
    pub border: Optional<ColourOrNothing>,
    pub vertical: Optional<bool>,
    pub texels: Optional<u32>,
}

/// A sign that `tiles` is grown to whole cells, so that a wall shows it once and not cut in two.
pub fn read(loader: &mut Loader, fields: SignFields, tiles: bool) -> Option<(Bitmap, SpriteSheet)> {
    let colour = PictureDocument::colour(fields.colour, loader);
    let glows = PictureDocument::glow(fields.glow, loader);
    let board = loader.read(fields.board).unwrap_or(Some(Sign::board_behind(colour)));
    let border = loader.read(fields.border).unwrap_or(board.and(Some(colour)));
    let is_vertical = PictureDocument::vertical(fields.vertical, loader);
    let texels = fields.texels.map(|field| PictureDocument::texels(Some(field), loader));
    let text = read_text(loader, fields.text)?;
    let lettering = if is_vertical { Lettering::down(&text) } else { Lettering::across(&text) };
    let sign = Sign { lettering, colour, glows, board, border };

    let mut size = sign.smallest_size();
    let texels = texels.unwrap_or(USUAL_TEXELS_PER_CELL.max(if tiles { size.max_element() } else { 0 }));
    if tiles {
        size = UVec2::from(size.to_array().map(|side| side.next_multiple_of(texels)));
    }
    loader.spend(Quota::Pixels, (size.x * size.y) as usize, fields.text.span)?;
    Some((sign.draw(size), SpriteSheet { texels_per_cell: texels as f32, ..SpriteSheet::STILL }))
}

fn read_text(loader: &mut Loader, field: Located<String>) -> Option<Arc<str>> {
    let text = loader.value(field)?;
    let letters = text.chars().count();
    if letters > MOST_LETTERS {
        let message = format!("this sign has {letters} letters, and the limit is {MOST_LETTERS}");
        return loader.fail(field.span, Problem::error(message));
    }
    if text.trim().is_empty() {
        return loader.fail(field.span, Problem::error("this sign has no words"));
    }
    loader.words(field)
}
