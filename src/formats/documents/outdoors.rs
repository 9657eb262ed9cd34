//! The `sea` and `seasons` fields, which models and island recipes share.

use serde::Deserialize;

use crate::canvas::Colour;
use crate::formats::load::Loader;
use crate::formats::ron::{Entries, Located, Optional};
use crate::world::voxel::{Sea, Seasons};

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields)]
pub struct SeaDocument {
    deep: Optional<char>,
    shallow: Optional<char>,
    foam: Optional<char>,
}

type Changes = Entries<char, Located<char>>;

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields, default)]
pub struct SeasonsDocument {
    spring: Changes,
    summer: Changes,
    autumn: Changes,
    winter: Changes,
}

pub fn sea(loader: &mut Loader, document: &SeaDocument) -> Sea {
    Sea {
        deep: loader.colour(document.deep).unwrap_or(Colour::of('s')),
        shallow: loader.colour(document.shallow).unwrap_or(Colour::of('c')),
        foam: loader.colour(document.foam).unwrap_or(Colour::WHITE),
    }
}

pub fn seasons(loader: &mut Loader, document: SeasonsDocument) -> Seasons {
    let SeasonsDocument { spring, summer, autumn, winter } = document;
    Seasons([spring, summer, autumn, winter].map(|changes| {
        let mut colours = Colour::ALL;
        for (key, to) in loader.table(changes).into_values() {
            if let (Some(from), Some(to)) = (loader.colour(Located::at(key)), loader.colour(to)) {
                colours[from.index()] = to;
            }
        }
        colours
    }))
}
