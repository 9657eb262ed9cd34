//! Chooses the reader for a cart or a PNG of slices.

use std::path::Path;

use glam::UVec2;

use super::cart::Cart;
use super::cart_level::CartLevel;
use super::converted::Converted;
use super::png::decode_png;
use super::{cart_level, slices};
use crate::formats::load::{ContentSource, LoadResult, Loader};
use crate::formats::ron::{Diagnostic, Problem};
use crate::world::story::Origin;
use crate::world::voxel::Model;

pub enum Imported {
    Level(CartLevel),
    Model(Box<Model>),
}

/// What to make of a file that could be either.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Level,
    /// With the size of a slice, if that was given.
    Model(Option<UVec2>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum ForeignFormat {
    TextCart,
    PictureCart,
    Slices,
}

impl ForeignFormat {
    pub fn of(file: &Path) -> Option<Self> {
        let name = file.to_string_lossy().to_lowercase();
        let endings = [(".p8", Self::TextCart), (".p8.png", Self::PictureCart), (".png", Self::Slices)];
        endings.into_iter().find(|(ending, _)| name.ends_with(ending)).map(|(_, kind)| kind)
    }

    pub fn import(
        self,
        file: &Path,
        reading: Reading,
        content: &ContentSource,
    ) -> LoadResult<Converted<Imported>> {
        let mut loader = Loader::new(content);
        let imported = self.read(&mut loader, file, reading);
        loader.finish(imported)
    }

    fn read(self, loader: &mut Loader, file: &Path, reading: Reading) -> Option<Converted<Imported>> {
        let origin = Origin::Disk(file.into());
        let from_cart = |cart: Cart| match reading {
            Reading::Level => cart_level::read(&cart).map(|level| level.map(Imported::Level)),
            Reading::Model(_) => {
                slices::from_cart(&cart).map(|model| model.map(Box::new).map(Imported::Model))
            }
        };
        let outcome = if self == Self::TextCart {
            let source = loader.open(&origin, None)?;
            from_cart(Cart::from_text(loader, &source)?)
        } else {
            decode_png(&loader.bytes(&origin, None)?.1).and_then(|image| match (self, reading) {
                (Self::Slices, Reading::Model(slice)) => {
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
