//! Running leaps, in any direction. There are too many to list, so only those that lead somewhere new are
//! looked for, and each is rehearsed on the game's physics.

use std::collections::BTreeMap;

use glam::Vec3;

use super::graph::{NavEdge, NavGraph};
use super::lattice::NodeId;
use super::steering::JumpTiming;
use crate::world::map::{CROUCHED_HEIGHT, Grid, STEP_HEIGHT};
use crate::world::math::{cell_of, cells_between};
use crate::world::physics::highest_leap;

const LONGEST_LEAP_CELLS: i32 = 8;
/// How much further than a node the ground may go on, in a cell with one point and with many.
const COARSE_LEDGE_CELLS: f32 = 0.9;
const FINE_LEDGE_CELLS: f32 = 0.25;
/// How many leaps are rehearsed to each floor of each cell.
const TRIES_PER_LANDING: usize = 2;
/// A door further than this from the take-off cannot be opened from there.
const DOOR_REACH_CELLS: f32 = 1.2;

/// Pairs of nodes to try leaping between, from the edges of the drops around `nodes` to places that
/// are `wanted`. The shortest come first.
pub fn candidates(
    graph: &mut NavGraph,
    nodes: &[NodeId],
    wanted: impl Fn(NodeId) -> bool,
) -> Vec<(NodeId, NodeId)> {
    let grid = &graph.rules.level.grid;
    let mut by_landing = BTreeMap::<_, Vec<(f32, NodeId, NodeId)>>::new();
    for &from in nodes {
        let start = graph.feet(from);
        if !graph.edges(from).any(|edge| graph.feet(edge.to).z < start.z - STEP_HEIGHT) {
            continue;
        }
        let falls_too_far = |&cells: &i32| start.z + highest_leap(cells as f32) < grid.lowest();
        let range = (1..LONGEST_LEAP_CELLS).find(falls_too_far).unwrap_or(LONGEST_LEAP_CELLS) + 1;
        let home = cell_of(start.truncate());
        for cell in cells_between(home - range, home + range) {
            let ledge =
                |cell| if graph.lattice.is_fine(cell) { FINE_LEDGE_CELLS } else { COARSE_LEDGE_CELLS };
            let ledges = ledge(home) + ledge(cell);
            for to in graph.lattice.nodes_in(cell).filter(|&to| wanted(to)) {
                let end = graph.feet(to);
                let distance = start.truncate().distance(end.truncate());
                if start.z + highest_leap(distance - ledges) < end.z || distance < FINE_LEDGE_CELLS {
                    continue;
                }
                let best = by_landing.entry((cell.y, cell.x, (end.z / STEP_HEIGHT) as i32)).or_default();
                let rank = best.partition_point(|&(other, ..)| other <= distance);
                let is_inside_gate = !graph.guard(graph.node(to).guard).clear.is_empty();
                if rank < TRIES_PER_LANDING && !is_inside_gate && !is_walled_off(grid, start, end) {
                    best.insert(rank, (distance, from, to));
                    best.truncate(TRIES_PER_LANDING);
                }
            }
        }
    }
    let mut pairs: Vec<_> = by_landing.into_values().flatten().collect();
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    pairs.into_iter().map(|(_, from, to)| (from, to)).collect()
}

/// Whether a block stands between two places, too high to jump over. It spares most rehearsals.
fn is_walled_off(grid: &Grid, start: Vec3, end: Vec3) -> bool {
    let samples = (start.distance(end) * 2.0) as u32 + 2;
    (1..samples).map(|sample| start.lerp(end, sample as f32 / samples as f32)).any(|point| {
        let heights = [point.z + CROUCHED_HEIGHT / 2.0, start.z + highest_leap(0.0)];
        grid.stack_under(point.truncate()).is_none_or(|stack| heights.iter().all(|&z| stack.is_solid_at(z)))
    })
}

/// The leap from one node to another, if a rehearsal makes it.
pub fn rehearsed_leap(graph: &mut NavGraph, from: NodeId, to: NodeId) -> Option<NavEdge> {
    let mut leap = NavEdge { from, to, guard: graph.node(to).guard, jump: JumpTiming::Never };
    let mut rehearsal = graph.rehearse(leap);
    if !rehearsal.arrived {
        let timings = match rehearsal.left_ground.map(u8::try_from) {
            // The last tick on the ground goes furthest, but the one before it forgives a small error.
            Some(Ok(last)) => vec![JumpTiming::AtTick(last.saturating_sub(1)), JumpTiming::AtTick(last)],
            // A higher floor that meets this one at a corner stops the run before the drop does.
            _ => vec![JumpTiming::WhenBlocked],
        };
        (leap, rehearsal) = timings.into_iter().find_map(|jump| {
            let leap = NavEdge { jump, ..leap };
            Some((leap, graph.rehearse(leap))).filter(|(_, rehearsal)| rehearsal.arrived)
        })?;
    }

    // A trigger fires at any height, and an edge can stand for only the one at its end.
    let rules = graph.rules;
    let mut triggers: Vec<_> = rehearsal.trail.iter().map(|&feet| rules.trigger_at(feet)).collect();
    let [left, entered] = [from, to].map(|node| rules.trigger_at(graph.feet(node)));
    triggers.insert(0, left);
    triggers.dedup();
    if triggers[1..].iter().flatten().copied().ne(entered.filter(|_| entered != left)) {
        return None;
    }
    let touched = graph.lattice.solids.gates_touched(&rehearsal.trail, graph.manoeuvre(leap).body_height());
    leap.guard = graph.lattice.guards.with_clear(leap.guard, touched);
    let can_open = |door| rules.thing(door).pose.position.distance(graph.feet(from)) < DOOR_REACH_CELLS;
    graph.doors_entered(leap).all(can_open).then_some(leap)
}
