//! Follows each `Go` to the file that it names, and on from there, to load the whole game.

use std::collections::HashMap;

use crate::formats::documents::{Document, read_document};
use crate::formats::load::{LevelSites, Loader, Quota};
use crate::formats::ron::Problem;
use crate::world::level::Level;
use crate::world::proof::{LevelId, LinkedLevels};
use crate::world::story::Origin;

/// How many cells of maps and models may be in memory at once. Each thing counts as several.
const MAX_CELLS: usize = 128_000_000;
const CELLS_PER_THING: usize = 64;

#[derive(Default)]
pub struct Linked {
    pub levels: Vec<(Box<Level>, LevelSites)>,
    /// The file of each of `levels`.
    pub files: Vec<Origin>,
    /// Each level, under every path that a `Go` names it by.
    pub by_file: HashMap<Origin, LevelId>,
    /// False if the game was too large to read it all.
    pub is_whole: bool,
    pub has_ending: bool,
    /// Whether any of the files is a model or an island, which the player can land on.
    pub has_models: bool,
}

impl Linked {
    pub fn levels(&self) -> LinkedLevels<'_> {
        let levels = self.levels.iter().map(|(level, _)| &**level).collect();
        LinkedLevels::new(levels, self.by_file.clone(), self.has_ending)
    }
}

/// Reads `first`, and all that it leads to.
pub fn follow(loader: &mut Loader, first: &Origin) -> Linked {
    let (mut linked, mut seen, mut cells) = (Linked::default(), HashMap::new(), 0);
    loader.story_index.links.push((first.clone(), None));
    while let Some((to, field)) = loader.story_index.links.pop() {
        if let Some((_, last)) = linked.levels.last().filter(|_| cells > MAX_CELLS) {
            let message =
                "the game is too large to check at once, so the levels after this one are not checked";
            loader.report(last.opening, Problem::warning(message));
            return linked;
        }
        loader.budget.renew();
        // `None` for a bad file, and `Some(None)` for a good one that is no level.
        let found = *seen.entry(loader.files.content.identity(&to)).or_insert_with(|| {
            match (read_document(loader, &to)?, loader.story_index.level.take()) {
                (Document::Level(level), Some(sites)) => {
                    cells += (level.grid.size().x * level.grid.size().y) as usize
                        + level.things.len() * CELLS_PER_THING
                        + loader.budget.spent(Quota::VoxelCells);
                    linked.levels.push((level, sites));
                    linked.files.push(to.clone());
                    Some(Some(LevelId(linked.levels.len() - 1)))
                }
                (other, _) => {
                    linked.has_models |= matches!(other, Document::Model(_) | Document::Island(_));
                    Some(None)
                }
            }
        });
        let Some(id) = found else { continue };
        linked.by_file.extend(id.map(|id| (to, id)));
        let spots = id.iter().flat_map(|id| linked.levels[id.0].0.story.spots.keys()).map(String::as_str);
        if let Some((field, spot)) =
            field.zip(loader.value(field)).filter(|(_, spot)| spots.clone().all(|own| own != spot))
        {
            let problem = Problem::error(format!("no spot `{spot}` in the file that this goes to"));
            loader.report(field.span, problem.suggest(&spot, spots));
        }
    }
    Linked { is_whole: true, has_ending: loader.story_index.ending.is_some(), ..linked }
}
