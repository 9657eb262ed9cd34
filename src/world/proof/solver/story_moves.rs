//! Makes one move of a route: gets to its exit, takes it, runs any race, and waits for the scripts.

use super::observation::ObservedGame;
use super::pilot::{Halt, Pilot, Setback};
use super::walking::LevelPilot;
use crate::world::physics::STAY_OPEN_TICKS;
use crate::world::player::Button;
use crate::world::proof::rules::{EntryId, FlagBits};
use crate::world::proof::search::{
    Exit, ExitSite, GameModel, Moment, Move, PlayerPlace, RaceFinish, RaceLeg, States, passages_between,
};

/// The game's scripts take a tick or two longer than the model's.
const SETTLING_TICKS: u32 = 4;

pub struct RoutePilot<'p, 'm, 'a, Game> {
    pub pilot: &'p mut Pilot<Game>,
    pub states: &'p mut States<'m, 'a>,
    /// The exit that is being made for, to blame if the pilot gets stuck.
    pub site: Option<ExitSite>,
}

impl<'a, Game: ObservedGame> RoutePilot<'_, '_, 'a, Game> {
    /// `here` is where the last move ended.
    pub fn make(&mut self, here: PlayerPlace, step: &Move) -> Result<(), Halt> {
        let [before, after] = [step.from, step.to].map(|state| self.states[state].flags.clone());
        for passage in
            passages_between(self.states.model, here, step.place, &before).ok_or(Setback::Diverged)?
        {
            self.take_exit(passage.place, passage.exit)?;
            self.settle(passage.wait_ticks, &before)?;
        }
        if let Some(leg) = step.race.first().filter(|leg| leg.entry == step.place.entry) {
            let set_off = Moment::after(self.states.model, step.place, step.exit, &before);
            self.open_doors_for(leg, &set_off.ok_or(Setback::Diverged)?.flags)?;
        }
        self.take_exit(step.place, step.exit)?;
        step.race.iter().try_for_each(|leg| self.run(leg))?;
        self.settle(step.wait_ticks, &after)
    }

    fn level(&mut self, entry: EntryId) -> LevelPilot<'_, 'a, Game> {
        let model: &mut GameModel<'a> = self.states.model;
        let (rules, level) = (model.rules, model.level_of(entry));
        LevelPilot { pilot: self.pilot, regions: model.regions_mut(level), tracked: &rules.flags }
    }

    fn take_exit(&mut self, place: PlayerPlace, exit: Exit) -> Result<(), Halt> {
        self.site = Some(self.states.model.site(place, exit));
        let mut level = self.level(place.entry);
        match exit {
            Exit::Begin => level.pilot.wait(1),
            Exit::Link(index) => {
                let link = level.regions[place.region].links[index as usize];
                level.walk_to(link.from)?;
                level.follow(&[link], 0, &mut None)
            }
            Exit::Use(index) => {
                let spot = level.regions[place.region].use_spots[index as usize].clone();
                level.walk_to(spot.node)?;
                level.use_thing(spot.thing)
            }
            Exit::ToEntrance(_) => level.pilot.press(Button::ToEntrance),
        }
    }

    /// Opens each door of a race that the flags `after` its start will lock, so that it is still open then.
    fn open_doors_for(&mut self, leg: &RaceLeg, after: &FlagBits) -> Result<(), Halt> {
        let mut level = self.level(leg.entry);
        for &edge in leg.path.iter().rev() {
            for door in level.graph().doors_entered(edge).collect::<Vec<_>>() {
                if !level.is_locked(door) && level.graph().rules.is_active(door, after) {
                    level.walk_to(edge.from)?;
                    // A door that is already open would shut too soon.
                    level.pilot.wait(STAY_OPEN_TICKS)?;
                    level.open_door(door)?;
                }
            }
        }
        Ok(())
    }

    fn run(&mut self, leg: &RaceLeg) -> Result<(), Halt> {
        let mut level = self.level(leg.entry);
        let deadline = level.pilot.free_ticks + leg.ticks;
        level.step_onto_graph()?;
        level.follow(&leg.path, deadline, &mut None)?;
        level.pilot.wait_until(deadline)?;
        match leg.finish {
            Some(RaceFinish::Use(thing)) => level.use_thing(thing),
            Some(RaceFinish::Enter(edge)) => level.follow(&[edge], 0, &mut None),
            None => Ok(()),
        }
    }

    /// Waits for the scripts, and makes sure that they have left the flags as the model has them.
    fn settle(&mut self, ticks: u32, expected: &FlagBits) -> Result<(), Halt> {
        self.pilot.wait_until(self.pilot.free_ticks + ticks + SETTLING_TICKS)?;
        let flags = self.states.model.rules.flags.bits(&self.pilot.seen.flags);
        if flags == *expected { Ok(()) } else { Err(Setback::Diverged.into()) }
    }
}
