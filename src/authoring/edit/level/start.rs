//! Sets where the player begins.

use super::layers::{Layer, fields_in};
use super::legend::Legend;
use super::things::{Placing, set_or_remove};
use crate::authoring::edit::project::Project;
use crate::authoring::edit::refusal::Edited;
use crate::authoring::edit::text::Address;
use crate::authoring::typed::walk;
use crate::formats::schema::{Described, LevelDocument, NameKind, Type};

impl Project {
    /// A spot that only the start names is moved with it.
    pub fn set_start(&mut self, Placing { point, z, angle }: Placing) -> Edited {
        let start = Address::of("start");
        let place = match self.spot_of_the_start()? {
            Some(spot) => self.list_spot(&spot).and(Ok(Address::of("spots").key(spot)))?,
            None => start.clone(),
        };
        let level = self.level()?;
        level.set_number(&place.field("x"), point.x.into(), None)?;
        level.set_number(&place.field("y"), point.y.into(), None)?;
        if level.value(&start.field("x")).is_some() {
            level.remove(&start.field("spot"))?;
        }
        level.set_number(&start.field("angle"), angle.degrees().into(), Some(0.0))?;
        set_or_remove(level, &start.field("z"), z)
    }

    /// The start's spot, unless something else in the level is placed by it.
    fn spot_of_the_start(&mut self) -> Edited<Option<String>> {
        let level = self.level()?;
        let Some(spot) = level.read::<String>(&Address::of("start").field("spot")) else { return Ok(None) };
        let (text, mut uses) = (level.text(), 0);
        let legend =
            level.value(&Address::of("legend")).map(|legend| legend.range.clone()).unwrap_or_default();
        walk(text, level.root(), &LevelDocument::describe(), &mut |value, takes| {
            if matches!(takes, Type::Name(NameKind::Spot)) && !legend.contains(&value.range.start) {
                uses += usize::from(
                    ron::from_str(&text[value.range.clone()]).is_ok_and(|name: String| name == spot),
                );
            }
        });
        Ok((uses == 1).then_some(spot))
    }

    /// If a character marks the spot, takes that off the map, and lists the spot in `spots`.
    fn list_spot(&mut self, spot: &str) -> Edited {
        let mut legend = Legend::read(self)?;
        for layer in [Layer::Map, Layer::Marks] {
            let Some(letters) = self.layer(layer)? else { continue };
            let marker = legend.letter_of_spot(spot);
            let Some((cell, marker)) = letters.places().find(|&at| letters.get(at) == marker).zip(marker)
            else {
                continue;
            };
            let bare = fields_in(&legend, layer, marker).without(&["spot"]);
            let bare = self.letter_in(&mut legend, layer, &bare)?;
            self.write_letters(&legend, layer, vec![(cell, bare)])?;
        }
        Ok(())
    }
}
