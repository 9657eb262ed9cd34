//! Runs the stages of an island's generation in order. Each leaves alone what an earlier one has claimed.

use glam::IVec2;

use super::landings::{self, Approach};
use super::plants::{self, Planter};
use super::recipe::Biome;
use super::scenery::{PlannedThing, Purpose, Scenery};
use super::terrain::land::{Claim, Land};
use super::terrain::{contours, hollows, rocks, streams};
use super::{diorama, discoveries, landmarks, life, paths};
use crate::world::island::growth::{Island, IslandParts};
use crate::world::island::landform::{Site, Zone};
use crate::world::island::search::{best, neighbours};
use crate::world::island::{automaton, relief};
use crate::world::math::{Array2, Rng, around, centre_of};
use crate::world::story::Flag;
use crate::world::voxel::LandingPlace;

/// The way in from the first landing is long enough for nine seconds' walk. The others' are shorter.
const LONGEST_WAY_IN: i32 = 18;
const OTHER_LANDINGS: usize = 2;
/// The other kind of landing is taken if it scores this much more than the kind that the seed asks for.
const PREFERENCE: f32 = 20.0;
const CELLS_PER_LAMP: usize = 6;

/// An island on foot.
pub struct Plan<'a> {
    pub biome: &'a Biome,
    pub land: Land,
    pub things: Vec<PlannedThing<'a>>,
    pub landings: Vec<LandingPlace>,
    pub finds: Vec<Flag>,
    pub light: Option<Flag>,
}

impl Biome {
    /// `turn` counts the seeds that this biome has had. Each of the island's flags begins with `prefix`.
    pub fn grow(&self, seed: u64, turn: u64, prefix: &str) -> (Island, Plan<'_>) {
        let (rng, form) = (&mut Rng::new(seed), &self.landform);
        let name: String =
            self.names.iter().filter_map(|parts| rng.pick(parts)).map(|part| &**part).collect();
        let sketch = relief::sketch(
            form.shapes[(turn % form.shapes.len() as u64) as usize],
            form.size,
            form.height,
            rng,
        );
        let layers = automaton::grow(&contours::roughen(&sketch, &self.features, rng), form.rules, rng);
        let (mut builder, way_in, trail) = self.lay_trail(layers, rng);
        let approaches = builder.settle(way_in, trail);
        let Builder { mut land, mut scenery, interests, summit, .. } = builder;
        let ends = [way_in.start, summit];

        hollows::open(&mut land);
        land.assign_zones(form);
        (0..rng.count(self.features.fields)).for_each(|_| plants::plough_field(&mut land, rng));
        Planter { land: &mut land, scenery: &mut scenery, rng }.plant_woods(
            &self.decorations,
            &way_in,
            summit,
        );
        let hiding_places = discoveries::hiding_places(self, ends, &interests, &land, rng);
        let finds = discoveries::place_finds(self, &hiding_places, prefix, &land, &mut scenery, rng);
        let light = discoveries::place_beacon(self, summit, prefix, &land, &mut scenery);
        Planter { land: &mut land, scenery: &mut scenery, rng }.scatter(&self.decorations, &hiding_places);
        self.life.iter().for_each(|life| life::add(life, ends, &land, &mut scenery, rng));

        let Scenery { landmarks, decorations, sights, beam, things } = scenery;
        let (size, layers, bare_rock) = (land.size(), diorama::layers(&land, self), form.colours.rock[0]);
        let mut island =
            IslandParts { size, layers, bare_rock, decorations, landmarks }.with_glow_by_colour().assemble();
        let model = &mut island.model;
        (model.name, model.sea, model.seasons) = (Some(name), Some(form.sea), form.seasons);
        (model.weather, model.beacon, model.sights) = (self.weather, beam, sights);
        let landings = approaches.iter().map(|approach| approach.place(&land)).collect();
        (island, Plan { biome: self, land, things, landings, finds, light })
    }

    /// Makes the land, with its streams, its way in and its trail to the summit. If it is too steep for a
    /// trail, it is made again, lower.
    fn lay_trail(&self, mut layers: Array2<i32>, rng: &mut Rng) -> (Builder<'_>, Approach, Vec<IVec2>) {
        loop {
            let mut land = Land::new(&layers, rng);
            let (summit, scenery) = (discoveries::level_summit(&mut land), Scenery::default());
            let rng = Rng::new(rng.salt().into());
            let mut builder = Builder { biome: self, land, summit, scenery, interests: Vec::new(), rng };
            builder.carve_streams();
            let way_in = builder.choose_way_in();
            way_in.build(&mut builder.land, Claim::Path);
            let trail = paths::join(&mut builder.land, summit + IVec2::Y);
            if trail.is_some() || builder.land.height(summit) == 1 {
                return (builder, way_in, trail.unwrap_or_default());
            }
            let lower = |layers: i32| (layers * 3 / 4).max(layers.min(1));
            layers = Array2::from_fn(layers.size(), |at| layers.get(at).map_or(0, lower));
        }
    }
}

/// The stages that move earth.
struct Builder<'a> {
    biome: &'a Biome,
    land: Land,
    summit: IVec2,
    scenery: Scenery<'a>,
    /// Places that are worth walking to, the best first.
    interests: Vec<IVec2>,
    rng: Rng,
}

impl Builder<'_> {
    fn carve_streams(&mut self) {
        for _ in 0..self.rng.count(self.biome.features.streams) {
            if let Some(pool) = streams::carve(&mut self.land, &mut self.rng) {
                self.scenery.sight(&self.biome.fittings.spray, pool, None, &self.land);
                self.land.claim(pool, self.land.height(pool), Claim::Blocked);
                self.interests.extend(around(pool).filter(|&bank| self.land.is_free_and_dry(bank)).take(2));
            }
        }
    }

    /// Builds the landmarks, the other landings and the paths to them, and returns all the landings.
    fn settle(&mut self, way_in: Approach, trail: Vec<IVec2>) -> Vec<Approach> {
        let mut routes = vec![(0..way_in.length).map(|ahead| way_in.cell(ahead, 0)).collect(), trail];
        let Self { biome, land, scenery, rng, interests, summit } = self;
        let mut doors = Vec::new();
        for landmark in &biome.landmarks {
            let door = landmarks::build(landmark, &way_in, land, scenery, rng);
            doors.extend(door);
            if landmark.site != Site::Village {
                interests.splice(..0, door);
            }
        }
        for _ in 0..rng.count(biome.features.caves) {
            if let Some(cave) = rocks::dig_cave(land, rng) {
                doors.push(cave.mouth);
                interests.insert(0, cave.end);
            }
        }
        (0..rng.count(biome.features.arches)).for_each(|_| rocks::raise_arch(land, *summit, rng));
        (0..rng.count(biome.features.stacks)).for_each(|_| rocks::raise_stack(land, rng));
        routes.extend(doors.into_iter().filter_map(|door| paths::join(land, door)));

        let mut approaches = vec![way_in];
        for _ in 0..OTHER_LANDINGS {
            let Some((_, beach)) =
                landings::choose(land, (way_in.length / 3 + 1, false), *summit, &approaches, rng)
            else {
                break;
            };
            beach.build(land, Claim::Clear);
            if let Some(route) = paths::join(land, beach.cell(beach.length - 1, 0)) {
                routes.push(route);
                approaches.push(beach);
            }
        }
        routes.iter().for_each(|route| self.furnish(route));
        approaches
    }

    /// On an island with no room for a long way in, a shorter one will do, and at worst the summit.
    fn choose_way_in(&mut self) -> Approach {
        let Self { land, summit, rng, .. } = self;
        let wants_jetty = rng.chance(self.biome.features.jetty);
        let mut lengths = (1..=LONGEST_WAY_IN.min(land.size().x * 2 / 5)).rev().step_by(3);
        let found = lengths.find_map(|length| {
            best([true, false].into_iter().filter_map(|is_jetty| {
                let (score, approach) = landings::choose(land, (length, is_jetty), *summit, &[], rng)?;
                Some((score + PREFERENCE * f32::from(is_jetty == wants_jetty), approach))
            }))
        });
        found.unwrap_or(Approach {
            start: *summit + 2 * IVec2::Y,
            way: IVec2::NEG_Y,
            length: 1,
            is_jetty: false,
        })
    }

    /// Puts lamps along a path, and posts along its bridges.
    fn furnish(&mut self, route: &[IVec2]) {
        let Self { land, scenery, biome: Biome { fittings, .. }, .. } = self;
        for (index, &at) in route.iter().enumerate() {
            let is_off_path = |beside: &IVec2| land.at(*beside).claim != Claim::Path;
            let edges: Vec<_> = neighbours(at).into_iter().filter(is_off_path).collect();
            let by_edge = |beside: IVec2| centre_of(at) + (beside - at).as_vec2() * 0.44;
            if index % CELLS_PER_LAMP == CELLS_PER_LAMP / 2 && land.at(at).roof.is_none() && !edges.is_empty()
            {
                let edge = edges[index / CELLS_PER_LAMP % edges.len()];
                scenery.fixture(&fittings.lamp, by_edge(edge), Purpose::Scenery, land);
            } else if land.at(at).zone == Zone::Planks && index > 0 {
                edges
                    .into_iter()
                    .for_each(|edge| scenery.fixture(&fittings.post, by_edge(edge), Purpose::Scenery, land));
            }
        }
    }
}
