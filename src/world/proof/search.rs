//! Plays a game every way at once. A state is a region of a level, and the flags that decide anything.

use std::collections::{BTreeSet, HashMap};

use glam::{IVec2, Vec3};
use petgraph::graph::{DiGraph, NodeIndex};

use super::linked_levels::{LevelId, LinkedLevels};
use super::regions::{Region, RegionId, Regions};
use super::story_events::{StoryEvents, deciding_flags};
use crate::world::level::{Level, Thing};
use crate::world::physics::Collider;
use crate::world::story::{Effect, Flag, Flags, Script};

const MOST_STATES: usize = 100_000;
const MOST_NODES: usize = 2_500_000;

/// For each of a level's solid things that depends on flags, whether it is in the way.
type Barriers = Vec<bool>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    pub level: LevelId,
    barriers: Barriers,
    region: RegionId,
    pub flags: Flags,
}

#[derive(Clone, Copy)]
pub enum Move {
    /// From one place to the other.
    Drop([Vec3; 2]),
    /// In this cell.
    StoryEvent(IVec2),
}

pub struct Search<'a> {
    pub states: DiGraph<State, Move>,
    /// The states from which the game can be finished at once.
    pub endings: Vec<NodeIndex>,
    /// Where each level is come into.
    pub arrivals: Vec<(LevelId, Vec3)>,
    game: &'a LinkedLevels<'a>,
    events: Vec<StoryEvents<'a>>,
    deciding: BTreeSet<Flag>,
    /// Locks take this flag as set, to see what lies behind them.
    skeleton_key: Option<&'a Flag>,
    maps: HashMap<(LevelId, Barriers), Regions<'a>>,
    known: HashMap<State, NodeIndex>,
}

impl<'a> Search<'a> {
    /// It keeps track of `watched` as well as the flags that it needs. `None` if the game is too large.
    pub fn run(
        game: &'a LinkedLevels,
        watched: &BTreeSet<Flag>,
        skeleton_key: Option<&'a Flag>,
    ) -> Option<Self> {
        let events: Vec<_> = game.levels.iter().map(|level| StoryEvents::new(level)).collect();
        let barriers = game.levels.iter().flat_map(|level| standing(level));
        let needed = barriers.flat_map(|thing| {
            thing.door.as_ref().map_or(&thing.condition, |(_, lock)| &lock.condition).flags()
        });
        let mut search = Self {
            states: DiGraph::new(),
            endings: Vec::new(),
            arrivals: vec![(LevelId::FIRST, game.levels[0].start.position)],
            deciding: deciding_flags(&events, needed.chain(watched).cloned().collect()),
            game,
            events,
            skeleton_key,
            maps: HashMap::new(),
            known: HashMap::new(),
        };
        search.reach(LevelId::FIRST, game.levels[0].start.position, &game.levels[0].story.start_flags);
        for index in (0..).map(NodeIndex::new) {
            if index.index() == search.states.node_count() {
                break;
            }
            let nodes: usize = search.maps.values().map(Regions::nodes).sum();
            (index.index() < MOST_STATES && nodes < MOST_NODES).then_some(())?;
            search.expand(index);
        }
        Some(search)
    }

    pub fn region(&self, state: &State) -> &Region {
        self.maps[&(state.level, state.barriers.clone())].get(state.region)
    }

    /// Whether the player can walk to `feet` from `state`, and back.
    pub fn is_around(&mut self, state: &State, feet: Vec3) -> bool {
        let regions = self.maps.get_mut(&(state.level, state.barriers.clone()));
        regions.and_then(|regions| regions.around(feet, &self.events[state.level.0])) == Some(state.region)
    }

    fn expand(&mut self, from: NodeIndex) {
        let state = self.states[from].clone();
        let Region { drops, events, .. } = self.region(&state);
        let (drops, events) = (drops.clone(), events.clone());
        for (region, ends) in drops {
            let to = self.add(State { region, ..state.clone() });
            self.states.add_edge(from, to, Move::Drop(ends));
        }
        for (index, feet) in events {
            let event = &self.events[state.level.0].all[index];
            if !event.is_on_offer(&state.flags) {
                continue;
            }
            let (mut flags, mut place, cell) = (state.flags.clone(), (state.level, feet), event.cell(feet));
            let (effects, stayed) = (Script::new(event.actions.clone()).run_to_the_end(&mut flags), place);
            if effects.iter().any(|effect| matches!(effect, Effect::Finish(_))) {
                self.endings.push(from);
                continue;
            }
            for effect in effects {
                if let Effect::Go(link) = effect
                    && let Some(&level) = self.game.by_file.get(&link.to)
                {
                    place = (level, self.game.levels[level.0].arrival(&link));
                    self.arrivals.extend((!self.arrivals.contains(&place)).then_some(place));
                }
            }
            let has_changed =
                place != stayed || self.deciding.iter().any(|flag| flags.has(flag) != state.flags.has(flag));
            if let Some(to) = has_changed.then(|| self.reach(place.0, place.1, &flags)).flatten() {
                self.states.add_edge(from, to, Move::StoryEvent(cell));
            }
        }
    }

    fn reach(&mut self, level: LevelId, feet: Vec3, flags: &Flags) -> Option<NodeIndex> {
        let flags: Flags =
            self.deciding.iter().filter(|flag| flags.has(flag)).map(|flag| flag.0.clone()).collect();
        let mut keys = flags.clone();
        self.skeleton_key.iter().for_each(|flag| keys.set(flag, true));
        let is_in_the_way = |thing: &&Thing| match &thing.door {
            Some((_, lock)) => !keys.allow(&lock.condition),
            None => flags.allow(&thing.condition),
        };
        let own = self.game.levels[level.0];
        let varies = |thing: &&Thing| thing.door.is_some() || !thing.condition.always_holds();
        let barriers: Barriers = standing(own).filter(varies).map(|thing| is_in_the_way(&thing)).collect();
        let regions = self.maps.entry((level, barriers.clone())).or_insert_with(|| {
            let solid = |thing: &'a Thing| {
                Some(Collider { figure: thing.figure.as_ref()?, pose: thing.pose, openness: 0.0 })
            };
            Regions::new(own, standing(own).filter(is_in_the_way).filter_map(solid).collect())
        });
        let region = regions.around(feet, &self.events[level.0])?;
        Some(self.add(State { level, barriers, region, flags }))
    }

    fn add(&mut self, state: State) -> NodeIndex {
        *self.known.entry(state).or_insert_with_key(|state| self.states.add_node(state.clone()))
    }
}

/// The solid things that keep their place. One that walks or spins only has to be waited for.
fn standing(level: &Level) -> impl Iterator<Item = &Thing> {
    level
        .things
        .iter()
        .filter(|thing| thing.solid && thing.route.is_none() && thing.spin_degrees_per_second == 0.0)
}
