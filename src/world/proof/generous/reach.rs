//! Takes turns to flood the levels and to run every story event that has been reached, until nothing changes.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3};
use rustc_hash::FxHashSet;

use super::flood::SquareFlood;
use super::squares::Presence;
use crate::world::map::STANDING_HEIGHT;
use crate::world::math::{SpatialGrid, cell_of};
use crate::world::physics::REACH_CELLS;
use crate::world::proof::linked_levels::LevelId;
use crate::world::proof::navigation::GOAL_CELLS;
use crate::world::proof::rules::{
    EntryId, EventId, EventSource, FlagId, GameRules, LevelRules, Op, PATH_SPACING_CELLS, PossibleFlags,
    Solidity, ThingId,
};
use crate::world::story::{Change, Flags};

/// The spacing of the places along a ride that the player is put at.
const RIDE_SPACING_CELLS: f32 = 0.5;

struct LevelReach<'a> {
    flood: SquareFlood<'a>,
    /// What the flags may be while the player is in the level. `None` until they can be.
    flags: Option<PossibleFlags>,
    /// Each place that a thing which starts an event can be in.
    usables: Vec<(ThingId, Vec3)>,
    usables_nearby: SpatialGrid<2>,
    /// How many of the flood's visits have been tested for events within reach.
    surveyed: usize,
    /// The rides that have been taken, each from one still of a thing to another.
    rides: FxHashSet<[ThingId; 2]>,
}

/// All that might be done in a game.
pub struct GenerousReach<'a> {
    pub can_finish: bool,
    rules: &'a GameRules<'a>,
    levels: Vec<LevelReach<'a>>,
    /// Each event that the player can get to, with the index of the visit that first did.
    reached: Vec<(EventId, usize)>,
    is_reached: FxHashSet<EventId>,
    /// Those of them that can be set off, in the order in which that was found.
    started: Vec<(EventId, usize)>,
    entered: BTreeSet<EntryId>,
    /// What the flags may be in any level.
    anywhere: PossibleFlags,
    /// Doors take this flag as set, to show what lies behind them.
    assumed_key: Option<FlagId>,
}

impl<'a> GenerousReach<'a> {
    /// For a game that begins at `feet` in the first level.
    pub fn new(rules: &'a GameRules<'a>, feet: Vec3, flags: &Flags, assumed_key: Option<FlagId>) -> Self {
        let flags = PossibleFlags::exactly(&rules.flags.counts(flags));
        let mut reach = Self {
            can_finish: false,
            rules,
            levels: rules.levels.iter().map(LevelReach::new).collect(),
            reached: Vec::new(),
            is_reached: FxHashSet::default(),
            started: Vec::new(),
            entered: BTreeSet::new(),
            anywhere: flags.clone(),
            assumed_key,
        };
        reach.enter(EntryId::START, &flags);
        reach.levels[0].flood.enter(feet);
        loop {
            let before = reach.progress();
            (0..rules.levels.len()).for_each(|index| reach.explore(LevelId(index)));
            reach.start_events();
            for (event, _) in reach.started.clone() {
                reach.run(rules.script(event), event.0, &mut false);
            }
            if reach.progress() == before {
                return reach;
            }
        }
    }

    pub fn can_set(&self, flag: FlagId) -> bool {
        self.anywhere.highest.has(flag)
    }

    pub fn can_enter(&self, level: LevelId) -> bool {
        self.levels[level.0].flags.is_some()
    }

    /// The way to a goal's place, from there backwards, if the player might get near enough to it.
    pub fn trail_to_goal(&self, level: LevelId, place: Vec2) -> Option<Vec<Vec3>> {
        let flood = &self.levels[level.0].flood;
        let reach = GOAL_CELLS + flood.squares.radius();
        let index = flood
            .visits
            .iter()
            .position(|visit| flood.squares.centre(visit.square).distance(place) <= reach)?;
        Some(flood.trail(index).collect())
    }

    /// The first event that might be set off and is `wanted`, with the way to it from there backwards.
    pub fn first_event(&self, wanted: impl Fn(EventId) -> bool) -> Option<(EventId, Vec<Vec3>)> {
        let &(event, visit) = self.started.iter().find(|(event, _)| wanted(*event))?;
        Some((event, self.levels[event.0.0].flood.trail(visit).collect()))
    }

    fn progress(&self) -> (usize, usize, Vec<Option<PossibleFlags>>) {
        (
            self.started.len(),
            self.entered.len(),
            self.levels.iter().map(|level| level.flags.clone()).collect(),
        )
    }

    fn enter(&mut self, entry: EntryId, flags: &PossibleFlags) {
        let point = self.rules.entry(entry);
        let own = self.levels[point.level.0].flags.get_or_insert_with(|| flags.clone());
        own.include(flags);
        self.rules.level(point.level).sensor_flags().for_each(|flag| own.allow(flag, Change::Toggle));
        self.anywhere.include(own);
        if self.entered.insert(entry) {
            self.update_presence(point.level);
            self.levels[point.level.0].flood.enter(point.feet);
            // The player may be inside a wall, and so in none of the squares.
            if let Some(source) = self.rules.level(point.level).trigger_at(point.feet)
                && let Some(visit) = self.levels[point.level.0].flood.visits.len().checked_sub(1)
                && self.is_reached.insert((point.level, source))
            {
                self.reached.push(((point.level, source), visit));
            }
        }
    }

    fn update_presence(&mut self, id: LevelId) {
        let (rules, level) = (self.rules.level(id), &mut self.levels[id.0]);
        let Some(flags) = &level.flags else { return };
        let mut keys = flags.clone();
        self.assumed_key.into_iter().for_each(|key| keys.allow(key, Change::Set));
        for (thing, _) in rules.things() {
            let presence = match rules.solidity(thing) {
                Solidity::NotSolid | Solidity::Fixed => continue,
                Solidity::Door if rules.may_be_inactive(thing, &keys) => Presence::Sometimes,
                Solidity::Door => Presence::Always,
                _ if !rules.may_be_active(thing, flags) => Presence::Never,
                _ if rules.may_be_inactive(thing, flags) => Presence::Sometimes,
                _ => Presence::Always,
            };
            level.flood.set_presence(thing, presence);
        }
    }

    fn explore(&mut self, id: LevelId) {
        self.update_presence(id);
        let level = &mut self.levels[id.0];
        level.take_rides(self.rules.level(id));
        level.flood.spread();
        let placeless = level.flags.iter().flat_map(|flags| self.rules.level(id).placeless_events(flags));
        for source in
            placeless.filter(|&source| !level.flood.visits.is_empty() && self.is_reached.insert((id, source)))
        {
            self.started.push(((id, source), 0));
        }
        for index in std::mem::replace(&mut level.surveyed, level.flood.visits.len())..level.surveyed {
            for source in level.events_at(self.rules.level(id), index) {
                if self.is_reached.insert((id, source)) {
                    self.reached.push(((id, source), index));
                }
            }
        }
    }

    fn start_events(&mut self) {
        let can_start = |((level, source), _): &mut (EventId, usize)| {
            let EventSource::Thing(thing) = *source else { return true };
            let rules = self.rules.level(*level);
            self.levels[level.0].flags.as_ref().is_some_and(|flags| rules.may_be_active(thing, flags))
        };
        self.started.extend(self.reached.extract_if(.., can_start));
    }

    /// Runs every branch that can be taken. After a `Wait` or a `Go`, a script `outlasts_level`: it may be
    /// running in any level that the player gets to, and so see the flags of any.
    fn run(&mut self, ops: &[Op], level: LevelId, outlasts_level: &mut bool) -> Option<()> {
        for op in ops {
            let own = self.levels[level.0].flags.as_mut()?;
            let seen = if *outlasts_level { &self.anywhere } else { &*own };
            match *op {
                Op::Change(flag, change) => {
                    own.allow(flag, change);
                    self.anywhere.allow(flag, change);
                }
                Op::Wait(_) | Op::Hold => *outlasts_level = true,
                Op::Ask(_, ref answers) => {
                    let offered: Vec<_> = answers.iter().filter(|(test, _)| seen.may_hold(test)).collect();
                    for (_, then) in offered {
                        self.run(then, level, outlasts_level);
                    }
                }
                Op::If { ref test, ref then, carries_on } => {
                    let may_go_on = carries_on || seen.may_fail(test);
                    if seen.may_hold(test) {
                        self.run(then, level, outlasts_level);
                    }
                    may_go_on.then_some(())?;
                }
                Op::Go(entry) => {
                    let seen = seen.clone();
                    self.enter(entry, &seen);
                    *outlasts_level = true;
                }
                Op::Finish => self.can_finish = true,
            }
        }
        Some(())
    }
}

impl<'a> LevelReach<'a> {
    fn new(rules: &'a LevelRules<'a>) -> Self {
        let (flood, grid) = (SquareFlood::new(rules), &rules.level.grid);
        let (mut usables, mut usables_nearby) = (Vec::new(), SpatialGrid::new(grid.size()));
        let has_event = |id| {
            [EventSource::Thing(id), EventSource::Touch(id)]
                .iter()
                .any(|&source| !rules.script(source).is_empty())
        };
        for (id, thing) in rules.things().filter(|&(id, _)| has_event(id)) {
            let path = thing.route.as_ref().map(|route| route.path(thing.pose, grid, PATH_SPACING_CELLS));
            for position in path.map_or(vec![thing.pose.position], |path| path.all().collect()) {
                usables_nearby.put(usables.len(), position.truncate(), use_range(rules, id, &flood));
                usables.push((id, position));
            }
        }
        Self { flood, flags: None, usables, usables_nearby, surveyed: 0, rides: FxHashSet::default() }
    }

    /// Puts the player all along the way between any two places that a lift or a raft may be in.
    fn take_rides(&mut self, rules: &LevelRules) {
        let Some(flags) = &self.flags else { return };
        for stills in rules.carriers() {
            let stops = || stills.iter().copied().filter(|&id| rules.may_be_active(id, flags));
            let rides =
                stops().flat_map(|from| stops().map(move |to| [from, to])).filter(|[from, to]| from < to);
            for ride in rides.filter(|&ride| self.rides.insert(ride)) {
                let [from, to] = ride.map(|id| rules.thing(id).pose.position);
                let height = rules.thing(ride[0]).height();
                let steps = (from.distance(to) / RIDE_SPACING_CELLS).ceil().max(1.0);
                for base in (0..=steps as u32).map(|step| from.lerp(to, step as f32 / steps)) {
                    [base, base + Vec3::Z * height].into_iter().for_each(|feet| self.flood.enter(feet));
                }
            }
        }
    }

    /// The events that are within reach of a visit.
    fn events_at(&self, rules: &LevelRules, index: usize) -> Vec<EventSource> {
        let visit = self.flood.visits[index];
        let centre = self.flood.squares.centre(visit.square);
        let is_in_reach = |&(id, base): &(ThingId, Vec3)| {
            let top = base.z + rules.thing(id).height();
            base.truncate().distance(centre) <= use_range(rules, id, &self.flood)
                && base.z <= visit.highest + 2.0 * STANDING_HEIGHT
                && top >= visit.low - 2.0 * STANDING_HEIGHT
        };
        let usables = self.usables_nearby.at(centre).map(|index| self.usables[index]).filter(is_in_reach);
        let of_things = usables.flat_map(|(id, _)| [EventSource::Thing(id), EventSource::Touch(id)]);
        of_things.chain(rules.triggers_in(cell_of(centre)).map(EventSource::Trigger)).collect()
    }
}

/// How far from a thing the centre of a square can be, for it to be used from somewhere in the square.
fn use_range(rules: &LevelRules, id: ThingId, flood: &SquareFlood) -> f32 {
    let thing = rules.thing(id);
    let between_samples = if thing.route.is_some() { PATH_SPACING_CELLS } else { 0.0 };
    thing.radius() + REACH_CELLS + flood.squares.radius() + between_samples
}
