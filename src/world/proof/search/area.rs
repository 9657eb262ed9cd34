//! Where the player can go without changing a flag, and what can be done there that does change something.

use rustc_hash::{FxHashMap, FxHashSet};

use super::answers::Asked;
use super::model::{Exit, ExitKind, GameModel, PlayerPlace};
use super::moment::{Moment, Outcome};
use crate::world::proof::rules::FlagCounts;

/// What an exit does, if the player stands still after taking it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitEffect {
    Finishes,
    /// It sets a flag, and clears none that another event also clears, as it would by using up a shared key.
    Gains,
    Other,
}

#[derive(Clone, Copy)]
pub struct AreaExit {
    pub place: PlayerPlace,
    pub exit: Exit,
    pub effect: ExitEffect,
}

/// The places that the player can go to from one, and come back from. They may be in several levels.
pub struct StateArea {
    /// Sorted.
    pub places: Vec<PlayerPlace>,
    pub exits: Vec<AreaExit>,
}

impl StateArea {
    pub fn around(
        model: &mut GameModel,
        start: PlayerPlace,
        flags: &FlagCounts,
        flood: &mut PlaceFlood,
    ) -> Self {
        flood.spread(model, start, flags);
        let is_inside = flood.leads_back();
        let inside = flood.places.iter().zip(&is_inside).filter(|(_, is_inside)| **is_inside);
        let mut places: Vec<_> = inside.map(|(visit, _)| visit.place).collect();
        places.sort_unstable();

        let changes = flood.changes.iter().filter(|(from, _)| is_inside[*from]).map(|&(_, exit)| exit);
        let one_way = flood.free_exits.iter().filter(|way| is_inside[way.from] && !is_inside[way.to]);
        let other = |place, exit| AreaExit { place, exit, effect: ExitEffect::Other };
        let mut exits: Vec<_> =
            changes.chain(one_way.map(|way| other(flood.places[way.from].place, way.exit))).collect();
        for place in places.chunk_by(|a, b| a.entry == b.entry).map(|same_entry| same_entry[0]) {
            let exit = ExitKind::ToEntrance(place.entry).into();
            let is_shortcut =
                model.entrance(place.entry, flags).is_none_or(|to| flood.indices.contains_key(&to));
            if !is_shortcut && !model.is_banned(place, exit) {
                exits.push(other(place, exit));
            }
        }
        exits.shrink_to_fit();
        Self { places, exits }
    }
}

/// An exit that sets off a story event, and leaves the flags as they were: a `Go`, most often.
pub struct Passage {
    pub place: PlayerPlace,
    pub exit: Exit,
    /// How long its scripts run.
    pub wait_ticks: u32,
    pub asked: Vec<Asked>,
}

/// The passages on the way from one place to another of the same area. The rest of the way is walking.
pub fn passages_between(
    model: &mut GameModel,
    from: PlayerPlace,
    to: PlayerPlace,
    flags: &FlagCounts,
) -> Option<Vec<Passage>> {
    let mut flood = PlaceFlood::default();
    flood.spread(model, from, flags);
    let reached_by = |index: usize| flood.places[index].reached_by.map(|way| &flood.free_exits[way]);
    let mut passages = Vec::new();
    for way in std::iter::successors(reached_by(*flood.indices.get(&to)?), |way| reached_by(way.from)) {
        let (place, exit) = (flood.places[way.from].place, way.exit);
        if model.plain_link(place, exit.kind).is_none() {
            let Moment { ticks, asked, .. } = Moment::after(model, place, exit, flags)?.settled(model)?;
            passages.push(Passage { place, exit, wait_ticks: ticks, asked });
        }
    }
    passages.reverse();
    Some(passages)
}

struct PlaceVisit {
    place: PlayerPlace,
    /// The indices of the first free exit that leads here, and of the last.
    reached_by: Option<usize>,
    last_way_in: Option<usize>,
}

/// An exit that changes no flag, between the indices of two places.
struct FreeExit {
    from: usize,
    exit: Exit,
    to: usize,
    /// The index of the one before it that leads to the same place.
    earlier_way_in: Option<usize>,
}

/// A breadth-first search of all that can be reached without changing a flag. One is used again for each
/// state, since most of them need about as much memory.
#[derive(Default)]
pub struct PlaceFlood {
    places: Vec<PlaceVisit>,
    indices: FxHashMap<PlayerPlace, usize>,
    free_exits: Vec<FreeExit>,
    /// The exits that change a flag, if only for a while, each with the index of its place.
    changes: Vec<(usize, AreaExit)>,
}

impl PlaceFlood {
    fn spread(&mut self, model: &mut GameModel, start: PlayerPlace, flags: &FlagCounts) {
        self.places.clear();
        self.indices.clear();
        self.free_exits.clear();
        self.changes.clear();
        self.index_of(start, None);
        let (mut index, mut grounds, mut exits) = (0, FxHashSet::default(), Vec::new());
        while let Some(&PlaceVisit { place, .. }) = self.places.get(index) {
            model.seen.regions.insert((model.level_of(place.entry), place.region));
            model.list_exits(place, flags, &mut exits);
            // An assumed event does the same wherever the player is, unless it moves what they stand on.
            let regions = model.regions(place.entry);
            let ground = || (place.entry, regions.graph.guard(regions[place.region].guard).support);
            if !regions.graph.rules.assumed.is_empty() && grounds.insert(ground()) {
                model.list_assumed_exits(place, flags, &mut exits);
            }
            for kind in exits.drain(..) {
                match model.plain_link(place, kind).filter(|_| !model.is_banned(place, kind.into())) {
                    Some(to) => self.add_free_exit(index, kind.into(), to),
                    None => Moment::for_each_outcome(model, place, kind, flags, |model, outcome| {
                        self.follow(model, index, outcome, flags);
                    }),
                }
            }
            index += 1;
        }
    }

    fn follow(
        &mut self,
        model: &GameModel,
        from: usize,
        Outcome { exit, takes_time, end }: Outcome,
        flags: &FlagCounts,
    ) -> Option<()> {
        let place = self.places[from].place;
        let is_free = !end.finished && end.flags == *flags;
        if is_free {
            self.add_free_exit(from, exit, end.place(model)?);
        }
        if takes_time || !is_free {
            let spends = || model.rules.contested.iter().any(|&flag| end.flags[flag] < flags[flag]);
            let effect = match end.finished {
                true => ExitEffect::Finishes,
                false if end.flags.has_any_above(flags) && !spends() => ExitEffect::Gains,
                false => ExitEffect::Other,
            };
            self.changes.push((from, AreaExit { place, exit, effect }));
        }
        Some(())
    }

    fn add_free_exit(&mut self, from: usize, exit: Exit, to: PlayerPlace) {
        let way = self.free_exits.len();
        let to = self.index_of(to, Some(way));
        let earlier_way_in = self.places[to].last_way_in.replace(way);
        self.free_exits.push(FreeExit { from, exit, to, earlier_way_in });
    }

    fn index_of(&mut self, place: PlayerPlace, reached_by: Option<usize>) -> usize {
        *self.indices.entry(place).or_insert_with(|| {
            self.places.push(PlaceVisit { place, reached_by, last_way_in: None });
            self.places.len() - 1
        })
    }

    /// For each place, whether the first can be reached from it.
    fn leads_back(&self) -> Vec<bool> {
        let (mut leads_back, mut frontier) = (vec![false; self.places.len()], vec![0]);
        leads_back[0] = true;
        while let Some(index) = frontier.pop() {
            let mut way_in = self.places[index].last_way_in;
            while let Some(way) = way_in.map(|way| &self.free_exits[way]) {
                if !std::mem::replace(&mut leads_back[way.from], true) {
                    frontier.push(way.from);
                }
                way_in = way.earlier_way_in;
            }
        }
        leads_back
    }
}
