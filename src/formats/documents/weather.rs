//! Flakes, which levels have, and the weather of models and islands.

use crate::formats::load::Loader;
use crate::formats::schema::{FlakesDocument, WeatherDocument};
use crate::world::weather::{Flakes, Weather};

pub fn read(loader: &mut Loader, document: Option<&WeatherDocument>) -> Weather {
    document.map_or(Weather::FAIR, |document| Weather {
        clouds: document.clouds(loader),
        rain: document.rain(loader),
        flakes: document.flakes.as_ref().map(|document| flakes(loader, document)),
        visibility: document.visibility(loader),
    })
}

pub fn flakes(loader: &mut Loader, document: &FlakesDocument) -> Flakes {
    Flakes {
        amount: document.amount(loader),
        colour: document.colour(loader),
        glows: document.glow(loader),
        fall: document.fall(loader),
        wind: document.wind(loader),
    }
}
