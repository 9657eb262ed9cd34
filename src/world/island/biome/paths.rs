//! Joins a place to the paths that are already laid, cutting and banking so that it never needs a jump.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec2;

use super::terrain::land::{Claim, Land};
use crate::world::island::landform::Zone;
use crate::world::island::search::neighbours;
use crate::world::math::Array2;

const STEP_COST: i32 = 4;
const TURN_COST: i32 = 3;
/// For each step that is cut or banked, squared.
const EARTHWORK_COST: i32 = 5;
const BRIDGE_COST: i32 = 14;

/// Makes a column part of a path. Over water, that is a bridge.
pub fn pave(land: &mut Land, at: IVec2, height: i32, claim: Claim) {
    land.change(at, |column| {
        column.zone = match column.zone {
            Zone::Stream | Zone::Planks => Zone::Planks,
            _ if column.height == 0 => Zone::Planks,
            Zone::Cave => Zone::Cave,
            _ => Zone::Trail,
        }
    });
    land.claim(at, height, claim);
}

/// Lays a path from `start`, and returns its cells from there. `None` if no way is found.
pub fn join(land: &mut Land, start: IVec2) -> Option<Vec<IVec2>> {
    let route = route(land, start)?;
    route.iter().for_each(|&(at, height)| pave(land, at, height, Claim::Path));
    route.iter().for_each(|&(at, _)| land.open_up(at, 2));
    Some(route.into_iter().map(|(at, _)| at).collect())
}

/// Dijkstra's search. A column is entered once, at the height that its cheapest route gives it, so a path
/// never crosses itself.
fn route(land: &Land, start: IVec2) -> Option<Vec<(IVec2, i32)>> {
    let mut reached: Array2<Option<(IVec2, i32)>> = Array2::from_fn(land.size(), |_| None);
    let mut frontier =
        BinaryHeap::from([Reverse((0, start.to_array(), start.to_array(), land.height(start).max(1)))]);
    while let Some(Reverse((cost, at, from, height))) = frontier.pop() {
        let (at, from) = (IVec2::from(at), IVec2::from(from));
        if reached.get(at) != Some(None) || land.at(at).claim == Claim::Blocked {
            continue;
        }
        reached.set(at, Some((from, height)));
        if land.at(at).claim == Claim::Path {
            let back =
                std::iter::successors(Some(at), |&at| Some(reached.get(at)??.0).filter(|&from| from != at));
            let mut route: Vec<_> = back.filter_map(|at| Some((at, reached.get(at)??.1))).collect();
            route.reverse();
            return Some(route);
        }
        for next in neighbours(at).into_iter().filter(|&next| reached.get(next) == Some(None)) {
            let column = land.at(next);
            let is_water = column.height == 0 || column.zone == Zone::Stream;
            let graded = column.height.max(1).clamp(height - 1, height + 1);
            let moved = graded - column.height.max(1);
            if moved != 0 && (column.claim != Claim::Free || column.zone == Zone::Stream && moved < 0) {
                continue;
            }
            let cost = cost
                + STEP_COST
                + TURN_COST * i32::from(next - at != at - from)
                + EARTHWORK_COST * moved * moved
                + BRIDGE_COST * i32::from(is_water);
            frontier.push(Reverse((cost, next.to_array(), at.to_array(), graded)));
        }
    }
    None
}
