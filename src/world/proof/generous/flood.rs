//! Floods one level's squares with everywhere that a body might get to, on foot or through the air.

use std::collections::VecDeque;

use glam::{IVec2, Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::squares::{Gap, Presence, Squares};
use crate::world::map::{BODY_RADIUS, STEP_HEIGHT};
use crate::world::math::{Side, cells_between};
use crate::world::physics::{FARTHEST_NUDGE_CELLS, SKIN, highest_leap, longest_stride};
use crate::world::proof::rules::{LevelRules, ThingId};

/// A body in one gap of one square. It is on the ground if it has flown no squares.
#[derive(Clone, Copy)]
pub struct SquareVisit {
    pub square: IVec2,
    /// The bottom of the gap.
    pub low: f32,
    /// The height that it last stood at.
    pub takeoff: f32,
    /// How many squares it has flown since, where a diagonal one counts as one.
    flown: u32,
    /// The index of the visit that it came from.
    previous: Option<u32>,
}

struct KnownSquare {
    gaps: Vec<Gap>,
    visits: Vec<u32>,
}

pub struct SquareFlood<'a> {
    pub squares: Squares<'a>,
    pub visits: Vec<SquareVisit>,
    rules: &'a LevelRules<'a>,
    known: FxHashMap<IVec2, KnownSquare>,
    queue: VecDeque<u32>,
}

impl<'a> SquareFlood<'a> {
    pub fn new(rules: &'a LevelRules<'a>) -> Self {
        let squares = Squares::new(rules);
        Self { squares, visits: Vec::new(), rules, known: FxHashMap::default(), queue: VecDeque::new() }
    }

    /// Puts a body at `feet`. If they are in a solid, it is put in the nearest open squares on every side.
    pub fn enter(&mut self, feet: Vec3) {
        let size = self.rules.level.grid.size() * self.squares.per_cell;
        let middle = self.squares.square_at(feet.truncate()).clamp(IVec2::ZERO, size - 1);
        let holds_feet = |gap: &Gap| (gap.low - SKIN..=gap.high).contains(&feet.z);
        let mut last_ring = size.max_element().min(FARTHEST_NUDGE_CELLS * self.squares.per_cell);
        for ring in 0.. {
            let on_ring = |square: &IVec2| (*square - middle).abs().max_element() == ring;
            for square in cells_between(middle - ring, middle + ring).filter(on_ring) {
                let gaps = self.gaps(square).to_vec();
                let own = gaps.iter().find(|gap| ring == 0 && holds_feet(gap));
                if let Some(&Gap { low, .. }) = own {
                    return self.visit(SquareVisit {
                        square,
                        low,
                        takeoff: feet.z.max(low),
                        flown: 0,
                        previous: None,
                    });
                }
                for Gap { low, .. } in gaps {
                    self.visit(SquareVisit {
                        square,
                        low,
                        takeoff: feet.z.max(low),
                        flown: 0,
                        previous: None,
                    });
                    // The game prefers a place on the same storey, so look a cell beyond the first of those.
                    if (low - feet.z).abs() <= 2.0 * STEP_HEIGHT {
                        last_ring = last_ring.min(ring + self.squares.per_cell);
                    }
                }
            }
            if ring >= last_ring {
                break;
            }
        }
    }

    /// Changes whether a thing is in the way, and carries on the flood from around it.
    pub fn set_presence(&mut self, id: ThingId, presence: Presence) {
        if std::mem::replace(&mut self.squares.presence[id.0], presence) == presence || self.known.is_empty()
        {
            return;
        }
        let thing = self.rules.thing(id);
        let reach = thing.figure.as_ref().map_or(0.0, |figure| figure.radius()) + BODY_RADIUS + 1.0;
        let corner =
            |offset: f32| self.squares.square_at(thing.pose.position.truncate() + Vec2::splat(offset));
        let changed: Vec<_> = match thing.route {
            Some(_) => self.known.keys().copied().collect(),
            None => cells_between(corner(-reach) - 1, corner(reach) + 1).collect(),
        };
        for square in changed {
            if let Some(known) = self.known.get_mut(&square) {
                known.gaps = self.squares.gaps(square);
                self.queue.extend(&known.visits);
            }
        }
    }

    pub fn spread(&mut self) {
        while let Some(index) = self.queue.pop_front() {
            self.spread_from(index);
        }
    }

    /// The highest that the feet of a visit can be.
    pub fn highest(&self, visit: SquareVisit) -> f32 {
        let cells = visit.flown.saturating_sub(1) as f32 * self.squares.side() - longest_stride(false);
        visit.takeoff + highest_leap(cells) + 2.0 * SKIN
    }

    /// Where a visit is, and then each that led to it.
    pub fn trail(&self, index: usize) -> impl Iterator<Item = Vec3> {
        let earlier = |visit: &SquareVisit| visit.previous.map(|index| self.visits[index as usize]);
        let grounded =
            std::iter::successors(Some(self.visits[index]), earlier).filter(|visit| visit.flown == 0);
        grounded.map(|visit| self.squares.centre(visit.square).extend(visit.takeoff))
    }

    fn spread_from(&mut self, index: u32) -> Option<()> {
        let visit = SquareVisit { previous: Some(index), ..self.visits[index as usize] };
        // A gap only ever grows, as things turn out to be able to go.
        let gap = self.gaps(visit.square).iter().rfind(|gap| gap.low <= visit.low)?.clone();
        let highest = self.highest(visit);
        if let Some(&floor) = gap.floors.iter().rfind(|&&floor| floor <= highest) {
            self.visit(SquareVisit { low: gap.low, takeoff: floor, flown: 0, ..visit });
        }
        let onward = SquareVisit { flown: visit.flown + 1, ..visit };
        for way in Side::ALL.map(Side::outwards) {
            for beside in self.step(onward, (gap.low, gap.high), visit.square + way) {
                self.step(onward, beside, visit.square + way + way.perp());
                self.step(onward, beside, visit.square + way - way.perp());
            }
        }
        Some(())
    }

    /// Visits each gap of `square` that a body between `low` and `high` can move into, and gives their ranges.
    fn step(&mut self, visit: SquareVisit, (low, high): (f32, f32), square: IVec2) -> Vec<(f32, f32)> {
        let highest = self.highest(visit).min(high + STEP_HEIGHT);
        let open = self.gaps(square).iter().filter(|gap| gap.low <= highest && gap.high >= low);
        let ranges: Vec<_> = open.map(|gap| (gap.low, gap.high)).collect();
        ranges.iter().for_each(|&(low, _)| self.visit(SquareVisit { square, low, ..visit }));
        ranges
    }

    fn visit(&mut self, mut visit: SquareVisit) {
        let Some(known) = self.known.get_mut(&visit.square) else { return };
        // A first step onto the same floor is no flight.
        let is_level = |gap: &Gap| gap.low == visit.low && gap.floors.contains(&visit.takeoff);
        if visit.flown == 1 && known.gaps.iter().any(is_level) {
            visit.flown = 0;
        }
        let is_as_good = |other: SquareVisit| {
            other.low == visit.low && other.takeoff >= visit.takeoff && other.flown <= visit.flown
        };
        if !known.visits.iter().any(|&other| is_as_good(self.visits[other as usize])) {
            known.visits.push(self.visits.len() as u32);
            self.queue.push_back(self.visits.len() as u32);
            self.visits.push(visit);
        }
    }

    fn gaps(&mut self, square: IVec2) -> &[Gap] {
        let new = || KnownSquare { gaps: self.squares.gaps(square), visits: Vec::new() };
        &self.known.entry(square).or_insert_with(new).gaps
    }
}
