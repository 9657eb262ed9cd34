//! Chooses the reader for a cart or a PNG of slices.

use std::path::Path;

use glam::UVec2;

use super::converted::Converted;
use super::pico8::{Cart, CartLevel, CartOptions, cart_as_level};
use super::png::decode_png;
use super::slices;
use crate::formats::load::{ContentSource, KnownFormat, LoadResult, Loader};
use crate::formats::ron::{Diagnostic, Problem};
use crate::world::story::Origin;
use crate::world::voxel::Model;

pub enum Imported {
    Level(CartLevel),
    Model(Box<Model>),
}

/// What to make of a file. A cart can be either, and slices are always a model.
#[derive(Clone, Copy)]
pub enum ImportAs {
    Level(CartOptions),
    /// With the size of one slice in pixels, if the user gave it.
    Model(Option<UVec2>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum ForeignFormat {
    TextCart,
    PictureCart,
    Slices,
}

impl ForeignFormat {
    /// The format that the file's name claims.
    pub fn of(file: &Path) -> Option<Self> {
        let name = file.to_string_lossy().to_lowercase();
        let endings = [(".p8", Self::TextCart), (".p8.png", Self::PictureCart), (".png", Self::Slices)];
        endings.into_iter().find(|(ending, _)| name.ends_with(ending)).map(|(_, kind)| kind)
    }

    pub fn import(
        self,
        file: &Path,
        import_as: ImportAs,
        content: &ContentSource,
    ) -> LoadResult<Converted<Imported>> {
        let mut loader = Loader::new(content);
        let imported = self.read(&mut loader, file, import_as);
        loader.finish(imported)
    }

    fn read(self, loader: &mut Loader, file: &Path, import_as: ImportAs) -> Option<Converted<Imported>> {
        let origin = Origin::Disk(file.into());
        let from_cart = |cart: Cart| match import_as {
            ImportAs::Level(options) => cart_as_level(&cart, options).map(|level| level.map(Imported::Level)),
            ImportAs::Model(_) => {
                slices::from_cart(&cart).map(|model| model.map(Box::new).map(Imported::Model))
            }
        };
        let (path, bytes) = loader.bytes(&origin, None)?;
        let is_expected = |format: &KnownFormat| {
            if self == Self::TextCart { format.ending == ".p8" } else { format.is_png() }
        };
        if let Some(other) = KnownFormat::of(&path, &bytes).filter(|format| !is_expected(format)) {
            loader.add(Diagnostic::about_file(other.problem("this"), file));
            return None;
        }
        let outcome = if self == Self::TextCart {
            let source = loader.open(&origin, None)?;
            from_cart(Cart::from_text(loader, &source)?)
        } else {
            decode_png(&bytes).and_then(|image| match (self, import_as) {
                (Self::Slices, ImportAs::Model(slice)) => {
                    slices::from_png(&image, slice).map(|model| model.map(Box::new).map(Imported::Model))
                }
                _ => from_cart(Cart::from_picture(&image)?),
            })
        };
        outcome
            .map_err(|cause| loader.add(Diagnostic::about_file(Problem::error(format!("{cause:#}")), file)))
            .ok()
    }
}
