//! Runs the stages of a version 1 island's generation in order.

use super::decoration::Decorator;
use super::land::Land;
use super::recipe::ClassicRecipe;
use crate::world::island::growth::{Island, IslandParts};
use crate::world::island::{automaton, relief};
use crate::world::math::Rng;

impl ClassicRecipe {
    pub fn grow(&self, seed: u64) -> Island {
        let (rng, form) = (&mut Rng::new(seed), &self.landform);
        let shape = form.shapes[(seed % form.shapes.len() as u64) as usize];
        let relief = relief::sketch(shape, form.size, form.height, rng);
        let mut land = Land::new(automaton::grow(&relief, form.rules, rng), form, rng);
        let mut decorator = Decorator::new(&land);
        decorator.place_landmarks(&mut land, self, rng);
        land.lay_trail(&decorator.taken);
        decorator.place_decorations(&land, self, rng);

        let Decorator { landmarks, decorations, beacon, .. } = decorator;
        let (size, layers, bare_rock) = (relief.size(), land.layers(), form.colours.rock[0]);
        let mut island = IslandParts { size, layers, bare_rock, decorations, landmarks }.assemble();
        let model = &mut island.model;
        model.name = Some(format!("{} {seed}", self.name.as_deref().unwrap_or("Island")));
        (model.sea, model.seasons, model.beacon) = (Some(form.sea), form.seasons, beacon);
        island
    }
}
