//! Takes the player along paths of the navigation graph: opens doors, cuts corners, and goes round people.

use rustc_hash::FxHashSet;

use super::observation::ObservedGame;
use super::pilot::{Halt, Pilot, Setback};
use crate::world::map::STANDING_HEIGHT;
use crate::world::math::TICKS_PER_SECOND;
use crate::world::physics::{Collider, REACH_CELLS};
use crate::world::player::Button;
use crate::world::proof::navigation::{
    JumpTiming, Manoeuvre, NavEdge, NavGraph, NodeId, PathSearch, Regions, aims_at,
};
use crate::world::proof::rules::{FlagCounts, ThingId, TrackedFlags};

/// How many paths are tried to one place.
const MAX_PATHS: u32 = 20;
/// How many edges one straight run can stand in for.
const MAX_SHORTCUT_EDGES: usize = 16;
/// How long a thing that walks is waited for.
const WALKER_PATIENCE_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;
const DOOR_PATIENCE_TICKS: u32 = 6 * TICKS_PER_SECOND;

/// A pilot in one level.
pub struct LevelPilot<'p, 'a, Game> {
    pub pilot: &'p mut Pilot<Game>,
    pub regions: &'p mut Regions<'a>,
    pub tracked: &'p TrackedFlags,
}

impl<'a, Game: ObservedGame> LevelPilot<'_, 'a, Game> {
    /// Walks to a node without stepping into a trigger. Where a step fails, it tries another way.
    pub fn walk_to(&mut self, goal: NodeId) -> Result<(), Halt> {
        let (mut avoided, mut setback) = (FxHashSet::default(), Setback::Blocked(self.graph().feet(goal)));
        for tries in 0..MAX_PATHS {
            let mut failed = None;
            let walked = self.step_onto_graph().and_then(|start| {
                let is_free = |edge: NavEdge| !avoided.contains(&edge);
                let round_walkers = |edge: NavEdge| is_free(edge) && !self.has_walker_on(edge.to);
                let path =
                    (tries > 0).then(|| self.path(start, |node| node == goal, round_walkers)).flatten();
                let path = path.or_else(|| self.path(start, |node| node == goal, is_free)).ok_or(setback)?;
                self.follow(&path, 0, &mut failed)
            });
            match walked {
                Err(Halt::Stuck(latest)) => setback = latest,
                done => return done,
            }
            // Someone may only have been passing, so an edge gets a second chance.
            avoided.extend(failed.filter(|_| tries % 2 == 1));
            self.pilot.wait(TICKS_PER_SECOND / 2)?;
            self.pilot.wait_until(0)?;
        }
        Err(setback.into())
    }

    /// Takes the edges in turn. One that is closed is waited for until tick `deadline` of the pilot's
    /// `free_ticks`. `current` is left at the last one that was begun.
    pub fn follow(
        &mut self,
        mut path: &[NavEdge],
        deadline: u32,
        current: &mut Option<NavEdge>,
    ) -> Result<(), Halt> {
        while let Some(&edge) = path.first() {
            *current = Some(edge);
            while !self.is_passable(edge) && self.pilot.free_ticks < deadline {
                self.pilot.wait(1)?;
            }
            for door in self.graph().doors_entered(edge).collect::<Vec<_>>() {
                self.open_door(door)?;
            }
            let (edges, manoeuvre) = self.shortcut(path).unwrap_or((1, self.graph().manoeuvre(edge)));
            self.pilot.steer(manoeuvre)?;
            path = &path[edges..];
        }
        Ok(())
    }

    /// Goes to the nearest node, from wherever the game has put the player.
    pub fn step_onto_graph(&mut self) -> Result<NodeId, Halt> {
        let (feet, flags) = (self.pilot.feet(), self.flags());
        if let Some(node) = self.regions.graph.node_at(feet, &flags) {
            self.regions.explore(node);
            return Ok(node);
        }
        let walkers: Vec<_> = self.walkers().collect();
        let (node, manoeuvre) = self.regions.graph.locate(feet, &flags, &walkers).ok_or(Setback::Diverged)?;
        self.regions.explore(node);
        self.pilot.steer(manoeuvre).map(|()| node)
    }

    /// Looks at a thing until the use key picks it, and presses the key. One that walks is waited for.
    pub fn use_thing(&mut self, id: ThingId) -> Result<(), Halt> {
        let (rules, thing) = (self.graph().rules, self.graph().rules.thing(id));
        let (index, walks) = (rules.original(id), thing.route.is_some() || thing.moves.is_some());
        let deadline = self.pilot.free_ticks + if walks { WALKER_PATIENCE_TICKS } else { 0 };
        loop {
            let pose = self.pilot.seen.things.get(&index).map_or(thing.pose, |seen| seen.pose);
            let (target, feet) = (rules.use_target(id, pose.position), self.pilot.feet());
            if target.base.truncate().distance(feet.truncate()) < target.radius + REACH_CELLS {
                for aim in aims_at(target, feet, self.pilot.player.aim.eye_height) {
                    self.pilot.look(aim)?;
                    if self.pilot.player.in_reach == Some(index) {
                        return self.pilot.press(Button::Use);
                    }
                }
            }
            if self.pilot.free_ticks >= deadline {
                return Err(Setback::NotUsable(pose.position).into());
            }
            self.pilot.wait(1)?;
        }
    }

    /// Waits for a tracked flag to change, for up to `ticks`.
    pub fn wait_for_change(&mut self, ticks: u32) -> Result<(), Halt> {
        let (before, deadline) = (self.flags(), self.pilot.free_ticks + ticks);
        while self.flags() == before && self.pilot.free_ticks <= deadline {
            self.pilot.wait(1)?;
        }
        Ok(())
    }

    /// Has a door wide open. The player must be next to it.
    pub fn open_door(&mut self, id: ThingId) -> Result<(), Halt> {
        for _ in 0..DOOR_PATIENCE_TICKS {
            match self.pilot.seen.things.get(&id.0).and_then(|thing| thing.door) {
                Some(door) if door.openness() >= 1.0 && door.is_opening() => return Ok(()),
                Some(door) if !door.automatic && !door.is_opening() && !self.is_locked(id) => {
                    self.use_thing(id)?
                }
                _ => self.pilot.wait(1)?,
            }
        }
        Err(Setback::DoorShut(self.graph().rules.thing(id).pose.position).into())
    }

    pub fn is_locked(&self, door: ThingId) -> bool {
        self.graph().rules.is_active(door, &self.flags())
    }

    pub fn graph(&self) -> &NavGraph<'a> {
        &self.regions.graph
    }

    fn flags(&self) -> FlagCounts {
        self.tracked.counts(&self.pilot.seen.flags)
    }

    /// The quickest path to a node that `is_goal`, which sets nothing off.
    pub fn path(
        &self,
        start: NodeId,
        is_goal: impl Fn(NodeId) -> bool,
        is_allowed: impl Fn(NavEdge) -> bool,
    ) -> Option<Vec<NavEdge>> {
        let (graph, flags, mut search) = (self.graph(), self.flags(), PathSearch::new(start));
        loop {
            let (node, tick) = search.pop()?;
            if is_goal(node) {
                return Some(search.path_to(node));
            }
            for edge in graph.edges(node) {
                if graph.is_open(edge, &flags, |_| false)
                    && self.regions.trigger_entered(edge).is_none()
                    && is_allowed(edge)
                {
                    search.offer(edge, tick + graph.ticks(edge));
                }
            }
        }
    }

    fn is_passable(&self, edge: NavEdge) -> bool {
        let door = |id: ThingId| self.pilot.seen.things.get(&id.0).and_then(|thing| thing.door);
        edge.guard.is_none()
            || self.graph().is_open(edge, &self.flags(), |id| door(id).is_some_and(|door| door.is_opening()))
    }

    fn walkers(&self) -> impl Iterator<Item = Collider<'a>> {
        let rules = self.graph().rules;
        let things = self.pilot.seen.things.iter().map(|(&index, seen)| (ThingId(index), seen.pose));
        let walking = things.filter(|(id, _)| rules.solidity(*id).has_route());
        walking.filter_map(|(id, pose)| Some(Collider { pose, ..rules.collider(id)? }))
    }

    fn has_walker_on(&self, node: NodeId) -> bool {
        self.walkers().any(|walker| walker.overlaps(self.graph().feet(node), STANDING_HEIGHT))
    }

    /// A straight run in place of the first few edges of `path`, and how many of them that is.
    fn shortcut(&self, path: &[NavEdge]) -> Option<(usize, Manoeuvre)> {
        let (graph, feet) = (self.graph(), self.pilot.feet());
        let is_plain = |edge: &&NavEdge| {
            edge.guard.is_none() && edge.jump == JumpTiming::WhenBlocked && !graph.manoeuvre(**edge).crouch
        };
        let plain = path.iter().take(MAX_SHORTCUT_EDGES).take_while(is_plain).count();
        let lengths =
            std::iter::successors(Some(plain), |edges| Some(edges / 2)).take_while(|&edges| edges > 1);
        let mut runs = lengths.map(|edges| {
            (edges, Manoeuvre { to: graph.feet(path[edges - 1].to), crouch: false, jump: JumpTiming::Never })
        });
        runs.find(|&(_, run)| {
            let is_near = |walker: Collider| {
                walker.pose.position.distance(feet) < walker.figure.radius() + feet.distance(run.to)
            };
            !self.walkers().any(is_near) && graph.is_clear_run(feet, run)
        })
    }
}
