//! Reads a recipe of either version.

use super::biome::BiomeReader;
use super::classic;
use super::lineage::{self, inherited};
use crate::formats::documents::names_used::NamesUsed;
use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Source};
use crate::world::island::{Generator, Recipe};
use crate::world::story::Origin;

pub fn read(loader: &mut Loader, source: &Source) -> Option<(Recipe, NamesUsed)> {
    let own = lineage::parse(loader, source)?;
    if lineage::is_version_1(loader, &own) {
        return Some((classic::read(loader, source, own)?, NamesUsed::default()));
    }
    let lineages = lineage::biomes_of(loader, own, source.opening())?;
    let first = &lineages[0];
    let seed = inherited!(first.seed(loader));
    let mut reader = BiomeReader::new(loader);
    let biomes: Vec<_> = lineages.iter().map(|lineage| reader.read(lineage, source.opening())).collect();
    let mut names = reader.names;
    let biomes = biomes.into_iter().collect::<Option<_>>()?;

    let documents = lineages.iter().flat_map(|lineage| lineage.0.iter().rev());
    let mut include = Vec::new();
    for &field in documents.flat_map(|document| &document.include) {
        let origin = loader.read(field)?;
        let (library, _) = loader.open_as(&origin, field.span, &[Kind::Library])?;
        let path = loader.files.content.identity(&Origin::Disk(library.path.clone())).path().to_owned();
        if !include.contains(&path) {
            include.push(path);
            names.include.push(field);
        }
    }
    let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
    // An author's `island.ron` must not share the built-in's flags.
    let flag_prefix = match source.origin {
        Origin::Shipped(_) => stem.into(),
        Origin::Disk(_) => format!("own_{stem}"),
    };
    Some((Recipe { seed, generator: Generator::Biomes { biomes, flag_prefix, include } }, names))
}
