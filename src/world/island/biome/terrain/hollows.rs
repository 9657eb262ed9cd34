//! Gives each hollow and ledge that the player could drop into a way back to the paths.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec2;

use super::land::{Claim, Land};
use crate::world::island::search::neighbours;
use crate::world::math::Array2;

const JUMP_STEPS: i32 = 2;

/// Floods outwards from the paths. When it runs out of places that can be left, it banks up the one that
/// lacks least, and carries on from there.
pub fn open(land: &mut Land) {
    let mut can_leave = Array2::from_fn(land.size(), |_| false);
    let paths = land.places().filter(|&at| land.at(at).claim == Claim::Path);
    let mut frontier: BinaryHeap<_> = paths.map(|at| Reverse((0, at.to_array()))).collect();
    while let Some(Reverse((lacking, at))) = frontier.pop() {
        let at = IVec2::from(at);
        if can_leave.get(at) != Some(false) {
            continue;
        }
        can_leave.set(at, true);
        land.change(at, |column| column.height += lacking);
        for next in neighbours(at).into_iter().filter(|&next| can_leave.get(next) == Some(false)) {
            let lacking = (land.height(at) - land.height(next) - JUMP_STEPS).max(0);
            let is_open = land.height(next) > 0 && land.at(next).claim != Claim::Blocked;
            if is_open && (lacking == 0 || land.is_free_and_dry(next)) {
                frontier.push(Reverse((lacking, next.to_array())));
            }
        }
    }
}
