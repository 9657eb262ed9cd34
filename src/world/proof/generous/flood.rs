//! Floods one level's squares with everywhere that a body might get to, on foot or through the air.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::ops::Range;

use glam::{IVec2, Vec3};

use super::squares::{Gap, Presence, Squares};
use crate::world::map::STEP_HEIGHT;
use crate::world::math::{Array2, Side, cells_between};
use crate::world::physics::{FARTHEST_NUDGE_CELLS, SKIN, highest_leap, longest_stride};
use crate::world::proof::rules::{LevelRules, ThingId};

/// A square shares its list of gaps with any of this many before it that is the same. Most are.
const GAP_LISTS_COMPARED: usize = 8;

/// A body in one gap of one square. It is on the ground if it has flown no squares.
#[derive(Clone, Copy)]
pub struct SquareVisit {
    pub square: IVec2,
    /// The bottom of the gap.
    pub low: f32,
    /// The height that it last stood at.
    pub takeoff: f32,
    /// The highest that the feet can be.
    pub highest: f32,
    /// How many squares it has flown since, where a diagonal one counts as one.
    flown: u32,
    /// The visit that it came from.
    previous: Option<VisitId>,
    /// The visit to the same square before it.
    earlier_here: Option<VisitId>,
}

/// One more than an index into the visits, so that `None` takes no more room.
#[derive(Clone, Copy)]
struct VisitId(NonZeroU32);

impl VisitId {
    fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Copy, Default)]
struct KnownSquare {
    /// An index into `gap_lists`, once they have been worked out.
    gaps: Option<u32>,
    last_visit: Option<VisitId>,
}

pub struct SquareFlood<'a> {
    pub squares: Squares<'a>,
    pub visits: Vec<SquareVisit>,
    /// Empty until the level is entered.
    known: Array2<KnownSquare>,
    gap_lists: Vec<Vec<Gap>>,
    queue: VecDeque<VisitId>,
}

impl<'a> SquareFlood<'a> {
    pub fn new(rules: &'a LevelRules<'a>) -> Self {
        let (squares, known) =
            (Squares::new(rules), Array2::from_fn(IVec2::ZERO, |_| KnownSquare::default()));
        Self { squares, visits: Vec::new(), known, gap_lists: Vec::new(), queue: VecDeque::new() }
    }

    /// Puts a body at `feet`. If they are in a solid, it is put in the nearest open squares on every side.
    pub fn enter(&mut self, feet: Vec3) {
        let size = self.squares.size();
        if self.known.size() != size {
            self.known = Array2::from_fn(size, |_| KnownSquare::default());
        }
        let middle = self.squares.square_at(feet.truncate()).clamp(IVec2::ZERO, size - 1);
        let holds_feet = |gap: &Gap| (gap.low - SKIN..=gap.high).contains(&feet.z);
        let mut last_ring = size.max_element().min(FARTHEST_NUDGE_CELLS * self.squares.per_cell);
        for ring in 0.. {
            let on_ring = |square: &IVec2| (*square - middle).abs().max_element() == ring;
            for square in cells_between(middle - ring, middle + ring).filter(on_ring) {
                let Some(list) = self.gap_list(square) else { continue };
                let gaps = &self.gap_lists[list];
                if let Some(own) = gaps.iter().find(|gap| ring == 0 && holds_feet(gap)) {
                    return self.stand(square, own.low, feet.z.max(own.low), None);
                }
                for low in gaps.iter().map(|gap| gap.low).collect::<Vec<_>>() {
                    self.stand(square, low, feet.z.max(low), None);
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
        if std::mem::replace(&mut self.squares.presence[id.0], presence) == presence {
            return;
        }
        for square in self.squares.around_thing(id) {
            let Some(known @ KnownSquare { gaps: Some(_), .. }) = self.known.get(square) else { continue };
            self.known.set(square, KnownSquare { gaps: None, ..known });
            let mut visits: Vec<_> = self.visits_from(known.last_visit).collect();
            visits.reverse();
            self.queue.extend(visits);
        }
    }

    pub fn spread(&mut self) {
        while let Some(id) = self.queue.pop_front() {
            self.spread_from(id);
        }
    }

    /// Where a visit is, and then each that led to it.
    pub fn trail(&self, index: usize) -> impl Iterator<Item = Vec3> {
        let earlier = |visit: &SquareVisit| visit.previous.map(|id| self.visits[id.index()]);
        let grounded =
            std::iter::successors(Some(self.visits[index]), earlier).filter(|visit| visit.flown == 0);
        grounded.map(|visit| self.squares.centre(visit.square).extend(visit.takeoff))
    }

    fn spread_from(&mut self, id: VisitId) -> Option<()> {
        let visit = self.visits[id.index()];
        let list = self.gap_list(visit.square)?;
        // A gap only ever grows, as things turn out to be able to go.
        let gap = self.gap_lists[list].iter().rfind(|gap| gap.low <= visit.low)?;
        let heights = (gap.low, gap.high);
        if let Some(&floor) = gap.floors.iter().rfind(|&&floor| floor <= visit.highest) {
            self.stand(visit.square, heights.0, floor, Some(id));
        }
        let flown = visit.flown + 1;
        let onward =
            SquareVisit { flown, highest: self.highest(visit.takeoff, flown), previous: Some(id), ..visit };
        for way in Side::ALL.map(Side::outwards) {
            let Some((list, entered)) = self.step(&onward, heights, visit.square + way) else { continue };
            for index in entered {
                let Gap { low, high, .. } = self.gap_lists[list][index];
                self.step(&onward, (low, high), visit.square + way + way.perp());
                self.step(&onward, (low, high), visit.square + way - way.perp());
            }
        }
        Some(())
    }

    /// Visits each gap of `square` that a body between `low` and `high` can move into. Gives the square's list
    /// of gaps, and their indices in it.
    fn step(
        &mut self,
        flying: &SquareVisit,
        (low, high): (f32, f32),
        square: IVec2,
    ) -> Option<(usize, Range<usize>)> {
        let (list, highest) = (self.gap_list(square)?, flying.highest.min(high + STEP_HEIGHT));
        let gaps = &self.gap_lists[list];
        let entered =
            gaps.partition_point(|gap| gap.high < low)..gaps.partition_point(|gap| gap.low <= highest);
        for index in entered.clone() {
            let gap = &self.gap_lists[list][index];
            // A first step onto the same floor is no flight. It can rise as high either way.
            let flown =
                if flying.flown == 1 && gap.floors.contains(&flying.takeoff) { 0 } else { flying.flown };
            self.visit(SquareVisit { square, low: gap.low, flown, ..*flying });
        }
        Some((list, entered))
    }

    fn stand(&mut self, square: IVec2, low: f32, takeoff: f32, previous: Option<VisitId>) {
        let highest = self.highest(takeoff, 0);
        self.visit(SquareVisit { square, low, takeoff, highest, flown: 0, previous, earlier_here: None });
    }

    #[inline]
    fn visit(&mut self, visit: SquareVisit) {
        let Some(known) = self.known.get(visit.square) else { return };
        // A body falls faster the further it has flown, so one that is as high and has flown less stays higher.
        let is_as_good = |other: &SquareVisit| {
            other.low == visit.low && other.highest >= visit.highest && other.flown <= visit.flown
        };
        if !self.visits_from(known.last_visit).any(|id| is_as_good(&self.visits[id.index()])) {
            let id = VisitId::new(self.visits.len());
            self.known.set(visit.square, KnownSquare { last_visit: Some(id), ..known });
            self.queue.push_back(id);
            self.visits.push(SquareVisit { earlier_here: known.last_visit, ..visit });
        }
    }

    /// A visit, and those to its square before it.
    fn visits_from(&self, last: Option<VisitId>) -> impl Iterator<Item = VisitId> {
        std::iter::successors(last, |id| self.visits[id.index()].earlier_here)
    }

    fn highest(&self, takeoff: f32, flown: u32) -> f32 {
        let cells = flown.saturating_sub(1) as f32 * self.squares.side() - longest_stride(false);
        takeoff + highest_leap(cells) + 2.0 * SKIN
    }

    /// The index of a square's gaps. `None` off the map.
    #[inline]
    fn gap_list(&mut self, square: IVec2) -> Option<usize> {
        let known = self.known.get(square)?;
        Some(known.gaps.map_or_else(|| self.find_gaps(square, known), |list| list as usize))
    }

    fn find_gaps(&mut self, square: IVec2, known: KnownSquare) -> usize {
        let (gaps, count) = (self.squares.gaps(square), self.gap_lists.len());
        let same = (0..count).rev().take(GAP_LISTS_COMPARED).find(|&list| self.gap_lists[list] == gaps);
        self.gap_lists.extend(same.is_none().then_some(gaps));
        let list = same.unwrap_or(count);
        self.known.set(square, KnownSquare { gaps: Some(list as u32), ..known });
        list
    }
}
