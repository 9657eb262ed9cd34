//! Paints the pixels of a texture or a sprite that is written as rows.

use glam::IVec2;

use super::project::Project;
use super::refusal::{Edited, Refusal};
use super::text::{Address, WrittenRows};
use crate::canvas::{Colour, TEXELS_PER_CELL};
use crate::formats::ron::Quoted;
use crate::world::level::Section;
use crate::world::math::Array2;
use crate::world::story::Origin;

/// A texture or a sprite, or a thing whose `sprite` or `panel` is meant.
#[derive(Clone, Debug, PartialEq)]
pub struct PictureName(pub Section, pub String);

/// `None` is see-through.
pub type PixelRows = Array2<Option<Colour>>;

impl Project {
    pub fn pixels(&mut self, picture: &PictureName) -> Edited<PixelRows> {
        let (_, file, rows) = self.rows_of(picture)?;
        let letters = WrittenRows::of_picture(self.draft(&file)?, &rows)?.letters;
        Ok(Array2::from_fn(letters.size(), |at| letters.get(at).and_then(Colour::from_char)))
    }

    pub fn paint_pixels(
        &mut self,
        picture: &PictureName,
        pixels: &[IVec2],
        colour: Option<Colour>,
    ) -> Edited {
        let (old, (PictureName(section, name), file, rows)) = (self.pixels(picture)?, self.rows_of(picture)?);
        self.own_definition(section, &name)?;
        // A colour may be written as a capital, which is left as it is.
        let changed = pixels.iter().filter(|&&at| old.get(at) != Some(colour));
        let letters = changed.map(|&at| (at, colour.map_or('.', Colour::to_char)));
        let draft = self.draft(&file)?;
        draft.splice(WrittenRows::of_picture(draft, &rows)?.set(letters))
    }

    /// Adds a texture of one colour and one cell, and gives its name.
    pub fn new_texture(&mut self, colour: Colour) -> Edited<String> {
        let (name, side) = (self.unused_name(Section::Textures, "my_texture"), TEXELS_PER_CELL as usize);
        self.define(Section::Textures, &name, "Rows([])")?;
        let (_, file, rows) = self.rows_of(&PictureName(Section::Textures, name.clone()))?;
        let (draft, row) = (self.draft(&file)?, colour.to_char().to_string().repeat(side));
        (0..side).try_for_each(|_| draft.append(&rows, "[]", Quoted(&row).to_string())).and(Ok(name))
    }

    /// The definition that holds a picture's rows, and where they are.
    fn rows_of(&mut self, picture: &PictureName) -> Edited<(PictureName, Origin, Address)> {
        let PictureName(section, name) = picture;
        let (file, mut address) = self.definition(*section, name)?;
        let draft = self.draft(&file)?;
        if *section == Section::Things {
            let fields = [address.field("sprite"), address.field("panel")];
            let Some(field) = fields.into_iter().find(|field| draft.value(field).is_some()) else {
                return Refusal::because(format!("{name} is not a picture: try Voxels"));
            };
            if let Some(sprite) = draft.read(&field) {
                return self.rows_of(&PictureName(Section::Sprites, sprite));
            }
            address = field;
        }
        let kind = draft.value(&address).and_then(|value| value.name.clone()).map(|kind| &draft.text()[kind]);
        let rows = if kind == Some("Rows") { address.item(0) } else { address.field("rows") };
        match draft.value(&rows) {
            Some(_) => Ok((picture.clone(), file, rows)),
            None => Refusal::because(format!("{name} is a PNG or a sign, and only rows can be painted")),
        }
    }
}
