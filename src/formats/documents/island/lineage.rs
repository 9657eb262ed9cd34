//! A recipe with those that it inherits from, and the walk that follows each `like`.

use std::path::PathBuf;
use std::rc::Rc;

use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Located, Problem, Source, Span};
use crate::formats::schema::IslandDocument;
use crate::world::story::Origin;

const USUAL_PARENT: &str = "assets/islands/temperate.ron";
const MOST_BIOMES: usize = 64;
const DEEPEST_LIKE: usize = 8;

/// Never empty. The recipe itself comes first.
#[derive(Clone)]
pub struct Lineage(pub Vec<Rc<IslandDocument>>);

impl Lineage {
    /// The nearest recipe that gives a field, or else the last.
    pub fn giving(&self, is_given: impl Fn(&IslandDocument) -> bool) -> &IslandDocument {
        self.0.iter().find(|document| is_given(document)).unwrap_or(&self.0[self.0.len() - 1])
    }
}

/// `inherited!(lineage.a.b)` is a field as the nearest recipe gives it. With `(loader)`, it is that field's value.
macro_rules! inherited {
    ($lineage:ident $(.$field:ident)+ $(($loader:expr))?) => {
        $lineage.giving(|document| document$(.$field)+.is_some())$(.$field)+$(($loader))?
    };
}
pub(super) use inherited;

pub fn parse(loader: &mut Loader, source: &Source) -> Option<Rc<IslandDocument>> {
    loader.document(source, |document: &IslandDocument| document.version).map(Rc::new)
}

pub fn is_version_1(loader: &mut Loader, document: &IslandDocument) -> bool {
    loader.value(document.version).unwrap_or(1) == 1
}

/// A lineage for each biome of a version 2 recipe. `span` is where a fault of the whole is reported.
pub fn biomes_of(loader: &mut Loader, own: Rc<IslandDocument>, span: Span) -> Option<Vec<Lineage>> {
    let (mut biomes, mut unfinished) = (Vec::new(), vec![(Lineage(vec![own]), span)]);
    while let Some((lineage, span)) = unfinished.pop() {
        let parents = parents(loader, &lineage.0[lineage.0.len() - 1], span)?;
        if !parents.is_empty() && lineage.0.len() > DEEPEST_LIKE {
            let message = format!("`like` leads in a circle, or deeper than the limit of {DEEPEST_LIKE}");
            return loader.fail(span, Problem::error(message));
        }
        biomes.extend(parents.is_empty().then(|| lineage.clone()));
        for (parent, span) in parents.into_iter().rev() {
            unfinished.push((Lineage(lineage.0.iter().cloned().chain([parent]).collect()), span));
        }
        if biomes.len() + unfinished.len() > MOST_BIOMES {
            return loader
                .give_up(span, format!("a recipe can have up to the limit of {MOST_BIOMES} biomes"));
        }
    }
    Some(biomes)
}

/// Each recipe that `document` is like, with where it is named.
fn parents(
    loader: &mut Loader,
    document: &IslandDocument,
    span: Span,
) -> Option<Vec<(Rc<IslandDocument>, Span)>> {
    let named: Vec<_> = match document.like {
        None => vec![(Origin::Shipped(USUAL_PARENT.into()), span)],
        Some(field) => {
            let fields: Vec<Located<PathBuf>> = loader.read(field)?;
            let origins =
                fields.into_iter().take(MOST_BIOMES + 1).map(|field| Some((loader.read(field)?, field.span)));
            origins.collect::<Option<_>>()?
        }
    };
    let open = |(origin, span)| {
        let (source, _) = loader.open_as(&origin, span, &[Kind::Island])?;
        let parent = parse(loader, &source)?;
        if is_version_1(loader, &parent) {
            let message =
                format!("`{}` is a version 1 recipe, and `like` needs version 2", source.path.display());
            return loader.fail(span, Problem::error(message));
        }
        Some((parent, span))
    };
    named.into_iter().map(open).collect()
}
