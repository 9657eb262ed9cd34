//! Recasts a level's moving things as things that come and go, which the models already understand.
//!
//! A thing with `moves` becomes a still copy at each place that it can stop, which is there while the flags
//! would put it there. A raft on a route becomes one at each stop, and a made-up timer takes it to the next.

use std::sync::Arc;

use glam::Vec3;

use crate::world::level::{Destination, Level, Moves, Thing};
use crate::world::map::{STEP_HEIGHT, Shape};
use crate::world::math::Pose;
use crate::world::physics::{CollisionWorld, highest_leap};
use crate::world::story::{Action, Change, Condition, Count, Flag, Test, Timer};

/// Each raft multiplies the states to search by its number of stops, so any more are left as walkers.
const MAX_RAFTS: usize = 4;
const RAFT_SAMPLE_CELLS: f32 = 0.5;

pub struct Stills {
    /// First one for each of the level's things, in order, and then the further copies. Only the copy that
    /// follows the player keeps its `moves`.
    pub things: Vec<Thing>,
    /// For each of those, the index of the level's thing that it stands for.
    pub originals: Vec<usize>,
    /// The level's own, and then those of the rafts.
    pub timers: Vec<Timer>,
}

impl Stills {
    /// `id` keeps the made-up flags of one level apart from another's.
    pub fn new(level: &Level, id: usize) -> Self {
        let (things, originals) = (level.things.clone(), (0..level.things.len()).collect());
        let mut stills = Self { things, originals, timers: level.story.timers.clone() };
        for (index, thing) in level.things.iter().enumerate() {
            let copies = match &thing.moves {
                Some(moves) => copies_for_moves(thing, moves),
                None if stills.timers.len() < level.story.timers.len() + MAX_RAFTS
                    && is_raft(thing, level) =>
                {
                    // The null character keeps it apart from any flag that an author would type.
                    stills.copies_for_raft(thing, Flag(format!("\0{id} {index}").into()))
                }
                None => continue,
            };
            let mut copies = copies.into_iter();
            stills.things.splice(index..=index, copies.next());
            stills.originals.extend(std::iter::repeat_n(index, copies.len()));
            stills.things.extend(copies);
        }
        stills
    }

    fn copies_for_raft(&mut self, raft: &Thing, stop: Flag) -> Vec<Thing> {
        let stops =
            raft.route.iter().flat_map(|route| route.stops()).map(|stop| stop.extend(raft.pose.position.z));
        let places: Vec<_> = std::iter::once(raft.pose.position).chain(stops).collect();
        let onward = Change::Add { amount: 1, most: places.len() as Count - 1, wraps: true };
        let (counted, actions): (Arc<[Flag]>, _) =
            ([stop.clone()].into(), [Action::Change(stop, onward)].into());
        self.timers.push(Timer {
            condition: raft.condition.clone(),
            delay_ticks: 0,
            period_ticks: Some(1),
            actions,
        });
        let copy = |(position, count)| {
            let is_here =
                Condition { when: vec![Test::between(&counted, count, Some(count))], unless: Vec::new() };
            Thing {
                pose: Pose { position, ..raft.pose },
                route: None,
                condition: raft.condition.and(&is_here),
                ..raft.clone()
            }
        };
        places.into_iter().zip(0..).map(copy).collect()
    }
}

/// The first is the thing where it is placed.
fn copies_for_moves(thing: &Thing, moves: &Moves) -> Vec<Thing> {
    let placed = Thing { moves: None, ..thing.clone() };
    let stays = |to: &Destination| matches!(to, Destination::Place { pose, .. } if pose.position == thing.pose.position);
    if thing.route.is_none() && moves.list.iter().all(|own| stays(&own.to)) {
        // What only turns is taken to spin, and so to fill its circle. Its counter then need not be tracked.
        return vec![Thing { spin_degrees_per_second: moves.degrees_per_second, ..placed }];
    }
    let (mut unmoved, mut copies) = (thing.condition.clone(), Vec::new());
    for own in moves.list.iter() {
        let copy = Thing {
            condition: unmoved.and(&own.condition),
            route: None,
            spin_degrees_per_second: 0.0,
            ..placed.clone()
        };
        copies.push(match own.to {
            Destination::Place { pose, .. } => Thing { pose, ..copy },
            Destination::Player => Thing { moves: Some(moves.clone()), ..copy },
        });
        unmoved = unmoved.and(&own.condition.opposite());
    }
    copies.insert(0, Thing { condition: unmoved, ..placed });
    copies
}

/// Whether it is a solid model whose route crosses water or air, so that riding it may be the only way over.
fn is_raft(thing: &Thing, level: &Level) -> bool {
    let is_model = thing.figure.as_ref().is_some_and(|figure| matches!(figure.shape, Shape::Model(_)));
    let Some(route) = thing.route.as_ref().filter(|route| thing.solid && is_model && route.stops().len() > 1)
    else {
        return false;
    };
    let map = CollisionWorld { grid: &level.grid, solids: Vec::new() };
    let is_off_the_ground = |base: &Vec3| {
        map.is_in_water(*base + Vec3::Z * STEP_HEIGHT)
            || level.grid.footholds(base.truncate()).all(|top| top < base.z - highest_leap(0.0))
    };
    route.path(thing.pose, &level.grid, RAFT_SAMPLE_CELLS).lap.iter().any(is_off_the_ground)
}
