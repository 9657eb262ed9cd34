//! Where the player can go without changing a flag, and what can be done there that does change something.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::answers::Asked;
use super::model::{Exit, ExitKind, GameModel, PlayerPlace};
use super::moment::Moment;
use crate::world::proof::rules::FlagBits;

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
    pub fn around(model: &mut GameModel, start: PlayerPlace, flags: &FlagBits) -> Self {
        let flood = PlaceFlood::new(model, start, flags);
        let is_inside = flood.leads_back();
        let inside = flood.places.iter().zip(&is_inside).filter(|(_, is_inside)| **is_inside);
        let mut places: Vec<_> = inside.map(|(visit, _)| visit.place).collect();
        places.sort();

        let changes = flood.changes.iter().filter(|(from, _)| is_inside[*from]).map(|&(_, exit)| exit);
        let one_way = flood.free_exits.iter().filter(|&&(from, _, to)| is_inside[from] && !is_inside[to]);
        let other = |place, exit| AreaExit { place, exit, effect: ExitEffect::Other };
        let mut exits: Vec<_> =
            changes.chain(one_way.map(|&(from, exit, _)| other(flood.places[from].place, exit))).collect();
        let mut entries = BTreeSet::new();
        for &place in places.iter().filter(|place| entries.insert(place.entry)) {
            let exit = ExitKind::ToEntrance(place.entry).into();
            let is_shortcut =
                model.entrance(place.entry, flags).is_none_or(|to| flood.indices.contains_key(&to));
            if !is_shortcut && !model.banned.contains(&model.site(place, exit)) {
                exits.push(other(place, exit));
            }
        }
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
    flags: &FlagBits,
) -> Option<Vec<Passage>> {
    let flood = PlaceFlood::new(model, from, flags);
    let last = flood.places[*flood.indices.get(&to)?].reached_by;
    let mut passages = Vec::new();
    for (index, exit) in std::iter::successors(last, |&(index, _)| flood.places[index].reached_by) {
        let place = flood.places[index].place;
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
    /// The index of an earlier place, and its exit.
    reached_by: Option<(usize, Exit)>,
}

/// A breadth-first search of all that can be reached without changing a flag.
#[derive(Default)]
struct PlaceFlood {
    places: Vec<PlaceVisit>,
    indices: FxHashMap<PlayerPlace, usize>,
    /// The exits that change no flag, each between the indices of two places.
    free_exits: Vec<(usize, Exit, usize)>,
    /// The exits that change one, if only for a while, each with the index of its place.
    changes: Vec<(usize, AreaExit)>,
}

impl PlaceFlood {
    fn new(model: &mut GameModel, start: PlayerPlace, flags: &FlagBits) -> Self {
        let mut flood = Self::default();
        flood.add(start, None);
        let (mut index, mut grounds) = (0, BTreeSet::new());
        while let Some(&PlaceVisit { place, .. }) = flood.places.get(index) {
            model.seen.regions.insert((model.level_of(place.entry), place.region));
            // An assumed event does the same wherever the player is, unless it moves what they stand on.
            let regions = model.regions(place.entry);
            let is_new_ground =
                grounds.insert((place.entry, regions.graph.guard(regions[place.region].guard).support));
            for kind in model.exits(place, flags, is_new_ground) {
                if let Some(to) = model
                    .plain_link(place, kind)
                    .filter(|_| !model.banned.contains(&model.site(place, kind.into())))
                {
                    let to = flood.add(to, Some((index, kind.into())));
                    flood.free_exits.push((index, kind.into(), to));
                    continue;
                }
                for outcome in Moment::each_outcome(model, place, kind, flags) {
                    flood.follow(model, index, outcome, flags);
                }
            }
            index += 1;
        }
        model.places_visited += index;
        flood
    }

    fn follow(
        &mut self,
        model: &GameModel,
        from: usize,
        (exit, takes_time, end): (Exit, bool, Moment),
        flags: &FlagBits,
    ) -> Option<()> {
        let place = self.places[from].place;
        let is_free = !end.finished && end.flags == *flags;
        if is_free {
            let to = self.add(end.place(model)?, Some((from, exit)));
            self.free_exits.push((from, exit, to));
        }
        if takes_time || !is_free {
            let spends = flags.difference(&end.flags).any(|flag| model.rules.contested[flag]);
            let effect = match end.finished {
                true => ExitEffect::Finishes,
                false if !spends && !end.flags.is_subset(flags) => ExitEffect::Gains,
                false => ExitEffect::Other,
            };
            self.changes.push((from, AreaExit { place, exit, effect }));
        }
        Some(())
    }

    fn add(&mut self, place: PlayerPlace, reached_by: Option<(usize, Exit)>) -> usize {
        *self.indices.entry(place).or_insert_with(|| {
            self.places.push(PlaceVisit { place, reached_by });
            self.places.len() - 1
        })
    }

    /// For each place, whether the first can be reached from it.
    fn leads_back(&self) -> Vec<bool> {
        let mut reversed: Vec<_> = self.free_exits.iter().map(|&(from, _, to)| (to, from)).collect();
        reversed.sort_unstable();
        let (mut leads_back, mut frontier) = (vec![false; self.places.len()], vec![0]);
        while let Some(index) = frontier.pop() {
            if !std::mem::replace(&mut leads_back[index], true) {
                let into = &reversed[reversed.partition_point(|&(to, _)| to < index)..];
                frontier.extend(into.iter().take_while(|&&(to, _)| to == index).map(|&(_, from)| from));
            }
        }
        leads_back
    }
}
