//! Everything about an island but its seed.

use std::path::PathBuf;

use super::biome::{Biome, Plan};
use super::classic::ClassicRecipe;
use super::growth::Island;

#[derive(Debug)]
pub struct Recipe {
    /// The seed that it opens with.
    pub seed: u64,
    pub generator: Generator,
}

#[derive(Debug)]
pub enum Generator {
    Classic(Box<ClassicRecipe>),
    Biomes {
        /// Never empty. Seeds take them in turn, so the next island always looks different.
        biomes: Vec<Biome>,
        /// What its islands' flags begin with.
        flag_prefix: String,
        /// The libraries that the biomes' names come from, as canonical paths.
        include: Vec<PathBuf>,
    },
}

impl Recipe {
    pub fn libraries(&self) -> &[PathBuf] {
        match &self.generator {
            Generator::Classic(_) => &[],
            Generator::Biomes { include, .. } => include,
        }
    }

    /// The island from above, and from a biome also the plan of it on foot.
    pub fn grow(&self, seed: u64) -> (Island, Option<Plan<'_>>) {
        match &self.generator {
            Generator::Classic(recipe) => (recipe.grow(seed), None),
            Generator::Biomes { biomes, flag_prefix, .. } => {
                let (turn, index) = (seed / biomes.len() as u64, seed % biomes.len() as u64);
                let (island, plan) =
                    biomes[index as usize].grow(seed, turn, &format!("{flag_prefix}_{seed}"));
                (island, Some(plan))
            }
        }
    }
}
