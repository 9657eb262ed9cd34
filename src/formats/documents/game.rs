//! `Game(...)`: a title screen, and the files that it leads to.

use glam::Vec2;

use super::level::{destination, flags_to_set};
use super::picture::{PictureKind, PictureReader};
use crate::canvas::SIZE;
use crate::formats::load::Loader;
use crate::formats::ron::{Kind, Problem, Source};
use crate::formats::schema::{GameDocument, SceneDocument};
use crate::world::story::{Game, GameScene, Origin};

const MOST_EXTRAS: usize = 8;

pub fn read(loader: &mut Loader, source: &Source) -> Option<Game> {
    let document = loader.document(source, |document: &GameDocument| document.version)?;
    let (title, credits, opening) =
        (loader.words(document.title), loader.words(document.credits), source.opening());
    let logo = document
        .logo
        .and_then(|picture| PictureReader::default().read(loader, opening, picture, PictureKind::Sprite));
    if logo.as_ref().is_some_and(|logo| logo.bitmap(0.0).size().max_element() > SIZE as u32) {
        loader.report(
            opening,
            Problem::warning(format!("the logo is larger than the screen, which is {SIZE}x{SIZE}")),
        );
    }
    let first_level = loader.read(document.start)?;
    loader.open_as(&first_level, document.start.span, &[Kind::Level])?;

    if document.extras.len() > MOST_EXTRAS {
        return loader.give_up(opening, format!("a game can have up to the limit of {MOST_EXTRAS} extras"));
    }
    let extras = document.extras.iter().filter_map(|extra| {
        let scene = scene(loader, extra, &first_level);
        let Some(label) = extra.label else {
            return loader.fail(
                extra.file.map_or(opening, |file| file.span),
                Problem::error("an extra needs a `label`"),
            );
        };
        loader.words(label).zip(scene)
    });
    let extras = extras.collect();
    let title_scene = match &document.title_scene {
        Some(document) => scene(loader, document, &first_level)?,
        None => GameScene::at_start_of(first_level.clone()),
    };
    // `check` takes the last link first, and the game begins in the first level that it finds.
    loader.story_index.links.push((first_level.clone(), None));
    let file = loader.files.content.game_identity(&source.origin);
    Some(Game { file, title: title?, logo, first_level, title_scene, extras, credits })
}

fn scene(loader: &mut Loader, document: &SceneDocument, first_level: &Origin) -> Option<GameScene> {
    let at = match (document.x, document.y, document.z(loader)) {
        (Some(x), Some(y), z) => Some((Vec2::from(loader.read(x).zip(loader.read(y))?), z)),
        (None, None, None) => None,
        (x, y, _) => {
            let span = x.or(y).map(|field| field.span).or(document.z.map(|field| field.span))?;
            return loader.fail(span, Problem::error("a place needs both `x` and `y`"));
        }
    };
    Some(GameScene {
        at,
        angle: loader.read(document.angle),
        pitch: document.pitch(loader),
        flags: flags_to_set(loader, document.flags),
        is_finished: document.finished(loader),
        file: document.file.map_or(Some(first_level.clone()), |file| destination(loader, file, None))?,
    })
}
