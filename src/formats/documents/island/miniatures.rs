//! The small models that a recipe puts on its islands, and the limits on them.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::lineage::{Lineage, inherited};
use crate::formats::documents::model;
use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Located, Problem};
use crate::world::story::Origin;
use crate::world::voxel::Model;

const MOST_LISTED: usize = 64;
const LONGEST_SIDE: i32 = 64;

/// The models that have been read, since biomes share many.
#[derive(Default)]
pub struct Miniatures(HashMap<Origin, Option<Arc<Model>>>);

impl Miniatures {
    pub fn read(&mut self, loader: &mut Loader, field: Located<PathBuf>) -> Option<Arc<Model>> {
        let read = |loader: &mut Loader, origin: &Origin| {
            let (source, _) = loader.open_as(origin, field.span, &[Kind::Model])?;
            model::read(loader, &source).map(Arc::new)
        };
        let origin = loader.read(field)?;
        let model = self.0.entry(origin).or_insert_with_key(|origin| read(loader, origin)).clone()?;
        if model.voxels.size().max_element() > LONGEST_SIDE {
            let message =
                format!("a model on an island can be up to the limit of {LONGEST_SIDE} voxels a side");
            return loader.fail(field.span, Problem::error(message));
        }
        Some(model)
    }
}

pub fn check_count(loader: &mut Loader, lineage: &Lineage) -> Option<()> {
    let mut listed = (inherited!(lineage.landmarks).iter().flatten().map(|field| field.span))
        .chain(inherited!(lineage.decorations).iter().flatten().map(|field| field.span))
        .chain(inherited!(lineage.life).iter().flatten().map(|field| field.span));
    let message = format!("a recipe can list up to the limit of {MOST_LISTED} models");
    listed.nth(MOST_LISTED).map_or(Some(()), |span| loader.fail(span, Problem::error(message)))
}
