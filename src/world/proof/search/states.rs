//! The graph of states and the moves between them, which grows as it is asked about.

use std::ops::Index;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::answers::Asked;
use super::area::{AreaExit, ExitEffect, PlaceFlood, StateArea};
use super::model::{Exit, ExitKind, GameModel, PlayerPlace};
use super::moment::Moment;
use super::race::{RaceLeg, races};
use crate::world::proof::rules::{FlagCounts, Solidity};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StateId(usize);

impl StateId {
    /// Before the game has begun.
    pub const START: Self = Self(0);
    pub const FINISHED: Self = Self(1);
}

pub struct GameState {
    pub flags: FlagCounts,
    /// Sorted. Many states have the same, and share them.
    pub places: Rc<[PlayerPlace]>,
    pub exits: Vec<AreaExit>,
}

impl GameState {
    pub fn includes(&self, place: PlayerPlace) -> bool {
        self.places.binary_search(&place).is_ok()
    }
}

#[derive(Clone, Debug)]
pub struct Move {
    pub from: StateId,
    pub to: StateId,
    pub place: PlayerPlace,
    pub exit: Exit,
    /// Where the player hurries straight after the exit. It is empty if they stand still.
    pub race: Vec<RaceLeg>,
    /// How long the scripts run on after that.
    pub wait_ticks: u32,
    /// Where the player is by then.
    pub end: PlayerPlace,
    pub asked: Vec<Asked>,
}

pub struct States<'m, 'a> {
    pub model: &'m mut GameModel<'a>,
    states: Vec<GameState>,
    by_flags: FxHashMap<FlagCounts, Vec<StateId>>,
    areas: FxHashSet<Rc<[PlayerPlace]>>,
    moves: FxHashMap<(StateId, PlayerPlace, Exit), Rc<[Move]>>,
    flood: PlaceFlood,
}

impl<'m, 'a> States<'m, 'a> {
    pub fn new(model: &'m mut GameModel<'a>) -> Self {
        let (entry, flags) = (model.start.entry, model.start.flags.clone());
        let node = model.locate(model.level_of(entry), model.start.feet, &flags);
        let place = node.and_then(|node| Some(PlayerPlace { entry, region: model.regions(entry).of(node)? }));
        let mut begin = Vec::new();
        if let Some(place) = place {
            let mut add = |exit| begin.push(AreaExit { place, exit, effect: ExitEffect::Other });
            // The first way is kept even if standing still leads nowhere, since a race from the start may.
            add(ExitKind::Begin.into());
            Moment::for_each_outcome(model, place, ExitKind::Begin, &flags, |_, outcome| {
                if outcome.exit != ExitKind::Begin.into() {
                    add(outcome.exit);
                }
            });
        }
        let nowhere = |exits| GameState { flags: flags.clone(), places: Rc::new([]), exits };
        Self {
            model,
            states: vec![nowhere(begin), nowhere(Vec::new())],
            by_flags: FxHashMap::default(),
            areas: FxHashSet::default(),
            moves: FxHashMap::default(),
            flood: PlaceFlood::default(),
        }
    }

    pub fn count(&self) -> usize {
        self.states.len()
    }

    /// The move of taking an exit and then standing still.
    pub fn plain_move(&mut self, from: StateId, place: PlayerPlace, exit: Exit) -> Option<Move> {
        let moment = Moment::after(self.model, place, exit, &self.states[from.0].flags)?;
        self.complete(from, (place, exit), Vec::new(), moment)
    }

    /// That move, and each race that begins with the exit.
    pub fn moves(&mut self, from: StateId, place: PlayerPlace, exit: Exit) -> Rc<[Move]> {
        if let Some(known) = self.moves.get(&(from, place, exit)) {
            return known.clone();
        }
        let mut moves: Vec<_> = self.plain_move(from, place, exit).into_iter().collect();
        let ends_anyway = moves.iter().any(|plain| plain.to == StateId::FINISHED);
        for (legs, moment) in if ends_anyway { Vec::new() } else { self.races(from, place, exit) } {
            let race = self.complete(from, (place, exit), legs, moment);
            moves.extend(race.filter(|race| moves.iter().all(|known| known.to != race.to)));
        }
        self.moves.entry((from, place, exit)).or_insert(moves.into()).clone()
    }

    fn races(&mut self, from: StateId, place: PlayerPlace, exit: Exit) -> Vec<(Vec<RaceLeg>, Moment<'a>)> {
        let before = &self.states[from.0];
        let Some(moment) = Moment::after(self.model, place, exit, &before.flags) else { return Vec::new() };
        let rules = self.model.regions(place.entry).graph.rules;
        // Journeys are asked about first: after one, `id` is a thing of another level.
        let has_just_locked = |id| {
            moment.journeys == 0
                && rules.solidity(id) == Solidity::Door
                && !rules.is_active(id, &before.flags)
                && rules.is_active(id, &moment.flags)
        };
        let may_have_locked = moment.flags != before.flags;
        if moment.next_due().is_none()
            && !(may_have_locked && rules.things().any(|(id, _)| has_just_locked(id)))
        {
            return Vec::new();
        }
        // To have opened the door, the player must have been able to get to it and back.
        let is_ajar =
            |door, region| has_just_locked(door) && before.includes(PlayerPlace { region, ..place });
        races(self.model, &moment, &is_ajar)
    }

    /// Lets the scripts run out. `None` if the move leads nowhere new, or leaves the player inside a thing.
    fn complete(
        &mut self,
        from: StateId,
        (place, exit): (PlayerPlace, Exit),
        race: Vec<RaceLeg>,
        moment: Moment<'a>,
    ) -> Option<Move> {
        let ticks = moment.ticks;
        let moment = moment.settled(self.model)?;
        let end = moment.place(self.model)?;
        let graph = &self.model.regions(end.entry).graph;
        let mut inside = graph.guard(graph.node(moment.node).guard).clear.iter();
        // The game would push the player out, and the model cannot tell to which side.
        let is_buried = inside.any(|&id| {
            graph.rules.solidity(id) != Solidity::Door && graph.rules.is_active(id, &moment.flags)
        });
        let to = match moment.finished {
            true => StateId::FINISHED,
            false if is_buried && matches!(exit.kind, ExitKind::Use(_)) => return None,
            false => self.state_at(end, &moment.flags),
        };
        (to != from).then_some(Move {
            from,
            to,
            place,
            exit,
            race,
            wait_ticks: moment.ticks - ticks,
            end,
            asked: moment.asked,
        })
    }

    fn state_at(&mut self, place: PlayerPlace, flags: &FlagCounts) -> StateId {
        let mut alike = self.by_flags.get(flags).into_iter().flatten();
        if let Some(&known) = alike.find(|id| self.states[id.0].includes(place)) {
            return known;
        }
        self.model.work.add_state(flags);
        let StateArea { places, exits } = StateArea::around(self.model, place, flags, &mut self.flood);
        let places = self.areas.get(&*places).cloned().unwrap_or_else(|| {
            let places = Rc::from(places);
            self.areas.insert(Rc::clone(&places));
            places
        });
        self.by_flags.entry(flags.clone()).or_default().push(StateId(self.states.len()));
        self.states.push(GameState { flags: flags.clone(), places, exits });
        StateId(self.states.len() - 1)
    }
}

impl Index<StateId> for States<'_, '_> {
    type Output = GameState;

    fn index(&self, id: StateId) -> &GameState {
        &self.states[id.0]
    }
}
