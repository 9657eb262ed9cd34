//! What a player can do by hurrying: before a `Wait` runs out, or a door that has just locked slides shut.

use rustc_hash::FxHashSet;

use super::model::GameModel;
use super::moment::Moment;
use super::work::Work;
use crate::world::physics::STAY_OPEN_TICKS;
use crate::world::proof::navigation::{NavEdge, NavGraph, NodeId, PathSearch, RegionId};
use crate::world::proof::rules::{EntryId, EventSource, FlagCounts, Solidity, ThingId};

/// The time that is allowed for turning, reading and pressing a key.
const MARGIN_TICKS: u32 = 10;
/// How soon a door must be reached after it locks. Half of its time open goes on the run from it to the event.
const AJAR_TICKS: u32 = STAY_OPEN_TICKS / 2 - 3 * MARGIN_TICKS;
/// The time to get clear of a doorway, which the door waits for.
const DOORWAY_TICKS: u32 = 30;
/// How many story events can be set off in one race.
const MAX_EVENTS: usize = 6;
/// How many ends of one race are listed.
const MAX_OUTCOMES: usize = 64;
/// How many events one race is tried through, of those that would do the same later. The nearest come first.
const MAX_WAYPOINTS: usize = 6;
/// The search for one exit's races stops after this much.
const MAX_WORK: Work = Work::millions(20);

/// A run to a place, or to a story event.
#[derive(Clone, Debug)]
pub struct RaceLeg {
    /// It says which level the path is in.
    pub entry: EntryId,
    pub path: Vec<NavEdge>,
    /// How long the path may take, with any waiting.
    pub ticks: u32,
    /// What is done when that time is up.
    pub finish: Option<RaceFinish>,
}

#[derive(Clone, Copy, Debug)]
pub enum RaceFinish {
    Use(ThingId),
    /// An edge into a trigger.
    Enter(NavEdge),
}

/// The races that can be run from `moment`, each with the moment when it has been. Those that gain nothing
/// over waiting are left out. `is_ajar` says whether the door on an edge may still be open, though locked.
pub fn races<'a>(
    model: &mut GameModel<'a>,
    moment: &Moment<'a>,
    is_ajar: &dyn Fn(ThingId, RegionId) -> bool,
) -> Vec<(Vec<RaceLeg>, Moment<'a>)> {
    let mut found = FoundRaces {
        outcomes: Vec::new(),
        waypoints_left: MAX_WAYPOINTS,
        work_limit: model.work.plus(MAX_WORK),
    };
    add_races(model, moment, is_ajar, &[], &mut found);
    found.outcomes
}

struct FoundRaces<'a> {
    outcomes: Vec<(Vec<RaceLeg>, Moment<'a>)>,
    waypoints_left: usize,
    work_limit: Work,
}

fn add_races<'a>(
    model: &mut GameModel<'a>,
    moment: &Moment<'a>,
    is_ajar: &dyn Fn(ThingId, RegionId) -> bool,
    earlier: &[RaceLeg],
    found: &mut FoundRaces<'a>,
) -> Option<()> {
    let timeline = Timeline::new(model, moment).filter(|_| !moment.is_held)?;
    let mut search = PathSearch::new(moment.node);
    // The nodes whose quickest path is closed once the scripts have run out.
    let mut cut_off = FxHashSet::default();
    let (mut regions_done, mut events_done) = (FxHashSet::default(), FxHashSet::default());
    while let Some((node, tick)) = search.pop().filter(|&(_, tick)| tick <= timeline.deadline) {
        (model.work < found.work_limit).then_some(())?;
        let regions = model.regions(moment.entry);
        let (graph, region) = (&regions.graph, regions.of(node)?);
        let is_cut_off = cut_off.contains(&node);
        let mut finishes = Vec::new();
        for spot in regions[region].use_spots.iter().filter(|spot| spot.node == node) {
            let stands_still = graph.rules.thing(spot.thing).route.is_none();
            let times =
                timeline.times_from(tick).filter(|&time| spot.is_available(graph.rules, timeline.at(time)));
            finishes.extend(times.filter(|_| stands_still).map(|time| (RaceFinish::Use(spot.thing), time)));
        }
        let edges: Vec<_> = graph.edges(node).filter(|edge| regions.of(edge.to).is_some()).collect();
        let is_beyond_closing_gate =
            is_cut_off && !timeline.ends_in_journey && graph.allows(graph.node(node).guard, timeline.last());
        model.work.add_visit(edges.len() + finishes.len());
        for edge in edges {
            let regions = model.regions(moment.entry);
            let graph = &regions.graph;
            let Some(departure) = timeline.departure(graph, edge, tick, |door| is_ajar(door, region)) else {
                continue;
            };
            let arrival = departure + graph.ticks(edge);
            let closes = is_cut_off || !graph.allows(edge.guard, timeline.last());
            if let Some(source) = regions.trigger_entered(edge)
                && !changes_nothing(model, moment, (edge.to, arrival), source)
            {
                finishes.push((RaceFinish::Enter(edge), departure));
            } else if search.offer(edge, arrival) {
                _ = if closes { cut_off.insert(edge.to) } else { cut_off.remove(&edge.to) };
            }
        }

        let legs = |finish, ticks| {
            [earlier, &[RaceLeg { entry: moment.entry, path: search.path_to(node), ticks, finish }]].concat()
        };
        if is_beyond_closing_gate && regions_done.insert(region) {
            found.outcomes.extend(moved(model, moment, (node, tick)).map(|end| (legs(None, tick), end)));
        }
        for (finish, time) in finishes.into_iter().filter(|_| earlier.len() < MAX_EVENTS) {
            (model.work < found.work_limit).then_some(())?;
            let regions = model.regions(moment.entry);
            let graph = &regions.graph;
            let (at, source, closes) = match finish {
                RaceFinish::Use(thing) => ((node, time + MARGIN_TICKS), thing.into(), false),
                RaceFinish::Enter(edge) => {
                    let closes = !graph.allows(edge.guard, timeline.last());
                    ((edge.to, time + graph.ticks(edge)), regions.trigger_entered(edge)?, closes)
                }
            };
            let is_gone_later =
                matches!(source, EventSource::Thing(id) if !graph.rules.is_active(id, timeline.last()));
            if found.outcomes.len() >= MAX_OUTCOMES
                || !events_done.insert((source, region, timeline.index(time)))
            {
                continue;
            }
            let Some(mut next) = moved(model, moment, at) else { continue };
            let is_last_chance = is_cut_off || closes || is_gone_later || timeline.ends_in_journey;
            let gains = is_last_chance || depends_on_timing(model, &next, source);
            let scripts_before = next.running_scripts();
            let Some(()) = next.start(model, source) else { continue };
            // An event that gains nothing by itself may still lie on the way, lead on, or start a second timer.
            let is_waypoint = matches!(finish, RaceFinish::Enter(_))
                || next.journeys != moment.journeys
                || next.running_scripts() > scripts_before;
            let legs = legs(Some(finish), time);
            if gains {
                found.outcomes.push((legs.clone(), next.clone()));
            } else if is_waypoint && scripts_before > 0 && found.waypoints_left > 0 {
                found.waypoints_left -= 1;
            } else {
                continue;
            }
            if next.next_due().is_some() {
                add_races(model, &next, &|_, _| false, &legs, found);
            }
        }
    }
    Some(())
}

/// `moment`, once the player has run to a node in so many ticks. `None` if a `Go` comes first.
fn moved<'a>(
    model: &mut GameModel<'a>,
    moment: &Moment<'a>,
    (node, ticks): (NodeId, u32),
) -> Option<Moment<'a>> {
    model.work.add_moment(&moment.flags);
    let mut later = moment.clone();
    later.run_until(model, moment.ticks.saturating_add(ticks))?;
    later.node = node;
    (later.journeys == moment.journeys).then_some(later)
}

fn changes_nothing<'a>(
    model: &mut GameModel<'a>,
    moment: &Moment<'a>,
    at: (NodeId, u32),
    source: EventSource,
) -> bool {
    let Some(before) = moved(model, moment, at) else { return false };
    let mut after = before.clone();
    after.start(model, source).is_some() && after.is_like(&before)
}

/// Whether setting off an event now ends otherwise than setting it off when the scripts have run out.
fn depends_on_timing<'a>(model: &mut GameModel<'a>, moment: &Moment<'a>, source: EventSource) -> bool {
    let ends = [Some(moment.clone()), moment.clone().settled(model)].map(|start| {
        let mut moment = start?;
        moment.start(model, source)?;
        moment.settled(model)
    });
    matches!(ends, [Some(now), Some(later)] if !now.is_like(&later))
}

/// How the flags change from a moment on, if the player sets nothing off. Its ticks count from then.
struct Timeline {
    /// Each set of flags, and the tick from which it holds.
    changes: Vec<(u32, FlagCounts)>,
    /// After this, hurrying gains nothing.
    deadline: u32,
    /// Whether a `Go` takes the player away at the deadline.
    ends_in_journey: bool,
}

impl Timeline {
    fn new<'a>(model: &mut GameModel<'a>, start: &Moment<'a>) -> Option<Self> {
        let (mut moment, mut changes) = (start.clone(), vec![(0, start.flags.clone())]);
        while let Some(due) = moment.next_due() {
            moment.run_until(model, due)?;
            let ends_in_journey = moment.journeys != start.journeys;
            if ends_in_journey || moment.is_held {
                let deadline = (due - start.ticks).saturating_sub(2 * MARGIN_TICKS);
                return Some(Self { changes, deadline, ends_in_journey });
            }
            changes.push((due - start.ticks, moment.flags.clone()));
        }
        let deadline = (moment.ticks - start.ticks).max(AJAR_TICKS).saturating_add(DOORWAY_TICKS);
        Some(Self { changes, deadline, ends_in_journey: false })
    }

    fn index(&self, tick: u32) -> usize {
        self.changes.partition_point(|(from, _)| *from <= tick) - 1
    }

    fn at(&self, tick: u32) -> &FlagCounts {
        &self.changes[self.index(tick)].1
    }

    fn last(&self) -> &FlagCounts {
        self.at(u32::MAX)
    }

    /// `tick`, and a little after each later change: the times worth waiting for.
    fn times_from(&self, tick: u32) -> impl Iterator<Item = u32> {
        let later =
            self.changes[self.index(tick) + 1..].iter().map(|(from, _)| from.saturating_add(MARGIN_TICKS));
        std::iter::once(tick).chain(later)
    }

    /// The first tick, from `tick` on, at which `edge` is open and stays so for long enough to take it.
    fn departure(
        &self,
        graph: &NavGraph,
        edge: NavEdge,
        tick: u32,
        is_ajar: impl Fn(ThingId) -> bool,
    ) -> Option<u32> {
        if edge.guard.is_none() {
            return Some(tick);
        }
        let is_open_at = |time: u32| {
            graph.is_open(edge, self.at(time), |door| time <= AJAR_TICKS + MARGIN_TICKS && is_ajar(door))
        };
        // A door that has begun to open goes on, locked or not.
        let is_door = |id| graph.rules.solidity(id) == Solidity::Door;
        let stays_open = |&time: &u32| {
            is_open_at(time)
                && is_open_at(time.saturating_add(MARGIN_TICKS))
                && graph.is_open(edge, self.at(time.saturating_add(graph.ticks(edge))), is_door)
        };
        self.times_from(tick).find(stays_open)
    }
}
