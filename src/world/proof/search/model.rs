//! The rules and the regions of every level together, and the ways out of a region.

use glam::Vec3;
use rustc_hash::{FxHashMap, FxHashSet};

use super::answers::Answers;
use super::work::Work;
use crate::world::proof::linked_levels::LevelId;
use crate::world::proof::navigation::{NodeId, RegionId, Regions};
use crate::world::proof::rules::{EntryId, EventId, EventSource, FlagCounts, GameRules, ThingId};
use crate::world::story::Flag;

/// How play begins, or carries on.
#[derive(Clone)]
pub struct GameStart {
    /// Where the player came into the level that they are in.
    pub entry: EntryId,
    pub feet: Vec3,
    pub flags: FlagCounts,
    /// A new game runs the `on_enter` of its first cell, and a saved game does not.
    pub runs_trigger: bool,
}

/// A region, in the level that `entry` leads into. The entry is where going back to the entrance leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerPlace {
    pub entry: EntryId,
    pub region: RegionId,
}

/// Something that the player can do in a region, and how they answer any questions that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Exit {
    pub kind: ExitKind,
    pub answers: Answers,
}

impl From<ExitKind> for Exit {
    fn from(kind: ExitKind) -> Self {
        Self { kind, answers: Answers::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExitKind {
    /// Begin the game.
    Begin,
    /// Take the region's link with this index.
    Link(u32),
    /// Use a thing from the region's spot with this index.
    Use(u32),
    /// Set off an event that the player is taken to be able to manage.
    Assumed(EventSource),
    /// Go back to this entrance of the level.
    ToEntrance(EntryId),
}

/// Names an exit, whatever the state that it is taken in. An assumed one has no region of its own.
pub type ExitSite = (LevelId, Option<RegionId>, Exit);

/// What the search has come across, in any state.
pub struct Seen {
    pub regions: FxHashSet<(LevelId, RegionId)>,
    pub events: FxHashSet<EventId>,
    /// The highest count of each.
    pub flags: FlagCounts,
}

pub struct GameModel<'a> {
    pub rules: &'a GameRules<'a>,
    pub start: GameStart,
    pub seen: Seen,
    /// Exits that the real game turned out not to allow.
    pub banned: FxHashSet<ExitSite>,
    /// Assumed events that it turned out not to allow yet, each with the flags that were set then.
    pub put_off: Vec<(EventId, FlagCounts)>,
    /// What all the searches have done.
    pub work: Work,
    levels: Vec<Regions<'a>>,
    /// The node for each exact place that the player is put at, for each set of gates that are in the way near it.
    located: FxHashMap<(LevelId, [u32; 3], Vec<ThingId>), Option<NodeId>>,
}

impl<'a> GameModel<'a> {
    pub fn new(rules: &'a GameRules<'a>, start: GameStart) -> Self {
        Self {
            rules,
            seen: Seen {
                regions: FxHashSet::default(),
                events: FxHashSet::default(),
                flags: start.flags.clone(),
            },
            start,
            banned: FxHashSet::default(),
            put_off: Vec::new(),
            work: Work::default(),
            levels: rules.levels.iter().map(Regions::new).collect(),
            located: FxHashMap::default(),
        }
    }

    pub fn level_of(&self, entry: EntryId) -> LevelId {
        self.rules.entry(entry).level
    }

    /// Those of the level that `entry` leads into.
    pub fn regions(&self, entry: EntryId) -> &Regions<'a> {
        &self.levels[self.level_of(entry).0]
    }

    pub fn regions_mut(&mut self, level: LevelId) -> &mut Regions<'a> {
        &mut self.levels[level.0]
    }

    pub fn is_truncated(&self) -> bool {
        self.levels.iter().any(|regions| regions.is_truncated)
    }

    pub fn has_set(&self, flag: &Flag) -> bool {
        self.rules.flags.id(flag).is_some_and(|flag| self.seen.flags.has(flag))
    }

    pub fn has_reached_goal(&self, level: LevelId, goal: usize) -> bool {
        let mut seen = self.seen.regions.iter().filter(|(own, _)| *own == level);
        seen.any(|&(_, region)| self.levels[level.0][region].goals.contains(&goal))
    }

    /// Whether the search has been in the cell of `feet`, at about their height.
    pub fn has_been_near(&mut self, level: LevelId, feet: Vec3) -> bool {
        self.levels[level.0]
            .around(feet)
            .into_iter()
            .any(|region| self.seen.regions.contains(&(level, region)))
    }

    pub fn site(&self, place: PlayerPlace, exit: Exit) -> ExitSite {
        (
            self.level_of(place.entry),
            Some(place.region).filter(|_| !matches!(exit.kind, ExitKind::Assumed(_))),
            exit,
        )
    }

    pub fn is_banned(&self, place: PlayerPlace, exit: Exit) -> bool {
        !self.banned.is_empty() && self.banned.contains(&self.site(place, exit))
    }

    /// Lists the use spots and links of a place that `flags` allow.
    pub fn list_exits(&mut self, place: PlayerPlace, flags: &FlagCounts, exits: &mut Vec<ExitKind>) {
        let regions = &self.levels[self.level_of(place.entry).0];
        let (region, graph) = (&regions[place.region], &regions.graph);
        let spots = (0..).zip(&region.use_spots).filter(|(_, spot)| spot.is_available(graph.rules, flags));
        exits.extend(spots.map(|(index, _)| ExitKind::Use(index)));
        let links = (0..).zip(&region.links).filter(|(_, link)| graph.allows(link.guard, flags));
        exits.extend(links.map(|(index, _)| ExitKind::Link(index)));
        self.work.add_visit(region.use_spots.len() + region.links.len());
    }

    /// The same, for the assumed events of its level.
    pub fn list_assumed_exits(&mut self, place: PlayerPlace, flags: &FlagCounts, exits: &mut Vec<ExitKind>) {
        let level = self.level_of(place.entry);
        let is_put_off =
            |source| self.put_off.iter().any(|(event, then)| *event == (level, source) && then == flags);
        let assumed = &self.rules.level(level).assumed;
        let allowed = assumed.iter().filter(|(source, test)| test.holds(flags) && !is_put_off(*source));
        exits.extend(allowed.map(|&(source, _)| ExitKind::Assumed(source)));
        self.work.add_tests(assumed.len());
    }

    /// The node for a player who is put at `feet`, with its region explored.
    pub fn locate(&mut self, level: LevelId, feet: Vec3, flags: &FlagCounts) -> Option<NodeId> {
        let regions = &mut self.levels[level.0];
        let key = (level, feet.to_array().map(f32::to_bits), regions.graph.active_gates_near(feet, flags));
        *self.located.entry(key).or_insert_with(|| {
            let (node, _) = regions.graph.locate(feet, flags, &[])?;
            regions.explore(node).map(|_| node)
        })
    }

    /// The same, for a player who comes in by `entry`.
    pub fn arrival(&mut self, entry: EntryId, flags: &FlagCounts) -> Option<NodeId> {
        let point = self.rules.entry(entry);
        self.locate(point.level, point.feet, flags)
    }

    /// The place that an exit leads to, if it is a link that sets nothing off.
    pub fn plain_link(&self, place: PlayerPlace, kind: ExitKind) -> Option<PlayerPlace> {
        let (regions, ExitKind::Link(index)) = (self.regions(place.entry), kind) else { return None };
        let link = regions[place.region].links[index as usize];
        let region = regions.of(link.to)?;
        regions.trigger_entered(link).is_none().then_some(PlayerPlace { region, ..place })
    }

    pub fn entrance(&mut self, entry: EntryId, flags: &FlagCounts) -> Option<PlayerPlace> {
        let node = self.arrival(entry, flags)?;
        Some(PlayerPlace { entry, region: self.regions(entry).of(node)? })
    }
}
