//! A quick test for states that cannot lead to the ending, which spares a search of every order of their moves.
//!
//! It floods the regions as if a flag, once it can be set and can be clear, were whichever suits. Planners call
//! this the delete relaxation. Unlike the generous model, it keeps to the cautious model's walks and leaps.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::model::{GameModel, PlayerPlace};
use crate::world::proof::navigation::NavEdge;
use crate::world::proof::rules::{EntryId, EventId, FlagCounts, Op, PossibleFlags};
use crate::world::story::Change;

/// False only if no order of moves from `starts` finishes the game.
pub fn may_finish(
    model: &mut GameModel,
    starts: &[PlayerPlace],
    flags: &FlagCounts,
    may_go_back: bool,
) -> bool {
    let mut flood = RelaxedFlood {
        flags: PossibleFlags::exactly(flags),
        places: starts.to_vec(),
        known: starts.iter().copied().collect(),
        entries: starts.iter().map(|place| place.entry).filter(|_| may_go_back).collect(),
        events: FxHashSet::default(),
        finished: false,
    };
    loop {
        let progress = |flood: &RelaxedFlood| {
            (flood.flags.clone(), flood.places.len(), flood.events.len(), flood.entries.len())
        };
        let before = progress(&flood);
        flood.arrive(model, flags);
        // The flood follows only links, so it cannot tell where a ride would lead.
        if flood.spread(model).is_break() {
            return true;
        }
        for event in flood.events.clone() {
            flood.run(model, model.rules.script(event));
        }
        if flood.finished || progress(&flood) == before {
            return flood.finished;
        }
    }
}

struct RelaxedFlood {
    flags: PossibleFlags,
    places: Vec<PlayerPlace>,
    known: FxHashSet<PlayerPlace>,
    /// Those that the player can be put at.
    entries: FxHashSet<EntryId>,
    events: FxHashSet<EventId>,
    finished: bool,
}

impl RelaxedFlood {
    /// Things that come and go can change where an entry puts the player, so two sets of flags are tried.
    fn arrive(&mut self, model: &mut GameModel, first_flags: &FlagCounts) {
        for entry in self.entries.clone() {
            for flags in [first_flags, &self.flags.highest.clone()] {
                model.entrance(entry, flags).into_iter().for_each(|place| self.add(place));
            }
        }
    }

    /// Breaks off on coming to something that can carry the player.
    fn spread(&mut self, model: &mut GameModel) -> ControlFlow<()> {
        let (mut index, mut levels) = (0, FxHashSet::default());
        while let Some(&place) = self.places.get(index) {
            index += 1;
            let (regions, level) = (model.regions(place.entry), model.level_of(place.entry));
            let (region, graph) = (&regions[place.region], &regions.graph);
            if graph.guard(region.guard).support.is_some_and(|id| graph.rules.can_carry(id)) {
                return ControlFlow::Break(());
            }
            if levels.insert(level) {
                graph.rules.sensor_flags().for_each(|flag| self.flags.allow(flag, Change::Toggle));
                self.events.extend(graph.rules.placeless_events(&self.flags).map(|source| (level, source)));
            }
            let usable =
                region.use_spots.iter().filter(|spot| graph.rules.may_be_active(spot.thing, &self.flags));
            self.events.extend(usable.map(|spot| (level, spot.thing.into())));
            for &link in &region.links {
                if let Some(region) = regions.of(link.to).filter(|_| self.may_take(model, place, link)) {
                    self.events.extend(regions.trigger_entered(link).map(|source| (level, source)));
                    self.add(PlayerPlace { region, ..place });
                }
            }
            let exits = region.use_spots.len() + region.links.len();
            model.work.add_visit(exits);
        }
        ControlFlow::Continue(())
    }

    fn may_take(&self, model: &GameModel, place: PlayerPlace, link: NavEdge) -> bool {
        let graph = &model.regions(place.entry).graph;
        let (guard, standing_in) = (graph.guard(link.guard), &graph.guard(graph.node(link.from).guard).clear);
        guard.support.is_none_or(|id| graph.rules.may_be_active(id, &self.flags))
            && guard
                .clear
                .iter()
                .all(|id| graph.rules.may_be_inactive(*id, &self.flags) || standing_in.contains(id))
    }

    /// Runs every branch that can be taken.
    fn run(&mut self, model: &mut GameModel, ops: &[Op]) {
        model.work.add_visit(ops.len());
        for op in ops {
            match *op {
                Op::Change(flag, change) => self.flags.allow(flag, change),
                Op::Wait(_) | Op::Hold => {}
                Op::Ask(_, ref answers) => {
                    for (test, then) in answers {
                        if self.flags.may_hold(test) {
                            self.run(model, then);
                        }
                    }
                }
                Op::If { ref test, ref then, carries_on } => {
                    if self.flags.may_hold(test) {
                        self.run(model, then);
                    }
                    if !carries_on && !self.flags.may_fail(test) {
                        return;
                    }
                }
                Op::Go(entry) => {
                    self.entries.insert(entry);
                    self.events.extend(model.rules.arrival_event(entry));
                }
                Op::Finish => self.finished = true,
            }
        }
    }

    fn add(&mut self, place: PlayerPlace) {
        if self.known.insert(place) {
            self.places.push(place);
        }
    }
}
