//! The searches that both generators make.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec2;

use crate::world::math::{Array2, Side};

pub fn neighbours(at: IVec2) -> [IVec2; 4] {
    Side::ALL.map(|side| at + side.outwards())
}

/// The option with the highest score.
pub fn best<T>(scored: impl Iterator<Item = (f32, T)>) -> Option<T> {
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, option)| option)
}

/// Dijkstra's search of a grid of `size`. Gives each place from `start` to the goal. `step_cost` gives `None`
/// for a step that cannot be taken.
pub fn cheapest_way(
    size: IVec2,
    start: IVec2,
    is_goal: impl Fn(IVec2) -> bool,
    step_cost: impl Fn(IVec2, IVec2) -> Option<i32>,
) -> Option<Vec<IVec2>> {
    let mut came_from: Array2<Option<IVec2>> = Array2::from_fn(size, |_| None);
    let mut frontier = BinaryHeap::from([Reverse((0, start.to_array(), start.to_array()))]);
    while let Some(Reverse((cost, at, from))) = frontier.pop() {
        let at = IVec2::from(at);
        if came_from.get(at) != Some(None) {
            continue;
        }
        came_from.set(at, Some(from.into()));
        if is_goal(at) {
            let back = |&at: &IVec2| came_from.get(at).flatten().filter(|&from| from != at);
            let mut way: Vec<_> = std::iter::successors(Some(at), back).collect();
            way.reverse();
            return Some(way);
        }
        let steps = neighbours(at).into_iter().filter_map(|next| Some((step_cost(at, next)?, next)));
        frontier.extend(steps.map(|(step, next)| Reverse((cost + step, next.to_array(), at.to_array()))));
    }
    None
}
