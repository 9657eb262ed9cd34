//! The quickest paths through the navigation graph, by Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::graph::{NavEdge, NavGraph};
use super::lattice::NodeId;
use super::steering::JumpTiming;
use crate::world::physics::longest_stride;

/// The time to stop, jump and land again.
const JUMP_TICKS: f32 = 40.0;
/// A fall takes this many ticks, times the square root of its height.
const FALL_TICKS: f32 = 30.0;
/// The time to face a door, use it, and wait for it to slide open.
const DOOR_TICKS: u32 = 36;

impl NavGraph<'_> {
    /// How long `solve` takes over an edge, or a little more.
    pub fn ticks(&self, edge: NavEdge) -> u32 {
        let (way, crouch) = (self.feet(edge.to) - self.feet(edge.from), self.manoeuvre(edge).crouch);
        let run = way.truncate().length() / longest_stride(crouch);
        let jump = if way.z > 0.0 || matches!(edge.jump, JumpTiming::AtTick(_)) { JUMP_TICKS } else { 0.0 };
        let fall = FALL_TICKS * (-way.z).max(0.0).sqrt();
        (run + jump + fall).ceil() as u32 + DOOR_TICKS * self.doors_entered(edge).count() as u32
    }
}

/// A search under way. The caller takes each node in turn, and offers the edges that it allows.
pub struct PathSearch {
    queue: BinaryHeap<Reverse<(u32, NodeId)>>,
    /// The earliest tick at which each node is reached, and by which edge.
    best: FxHashMap<NodeId, (u32, Option<NavEdge>)>,
}

impl PathSearch {
    pub fn new(start: NodeId) -> Self {
        Self { queue: [Reverse((0, start))].into(), best: FxHashMap::from_iter([(start, (0, None))]) }
    }

    /// The node that is reached next, and on which tick.
    pub fn pop(&mut self) -> Option<(NodeId, u32)> {
        let mut queued = std::iter::from_fn(|| self.queue.pop()).map(|Reverse((tick, node))| (node, tick));
        queued.find(|(node, tick)| self.best[node].0 == *tick)
    }

    /// Notes that `edge` leads to its far end by tick `arrival`. Returns whether that is the quickest yet.
    pub fn offer(&mut self, edge: NavEdge, arrival: u32) -> bool {
        let is_quickest = self.best.get(&edge.to).is_none_or(|&(known, _)| arrival < known);
        if is_quickest {
            self.best.insert(edge.to, (arrival, Some(edge)));
            self.queue.push(Reverse((arrival, edge.to)));
        }
        is_quickest
    }

    pub fn path_to(&self, node: NodeId) -> Vec<NavEdge> {
        let mut path: Vec<_> =
            std::iter::successors(self.best[&node].1, |edge| self.best[&edge.from].1).collect();
        path.reverse();
        path
    }
}
