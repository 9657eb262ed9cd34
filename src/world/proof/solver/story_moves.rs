//! Makes one move of a route: gets to its exit, takes it, runs any race, and waits for the scripts.

use super::observation::ObservedGame;
use super::pilot::{Halt, Pilot, Setback};
use super::walking::LevelPilot;
use crate::world::physics::STAY_OPEN_TICKS;
use crate::world::player::Button;
use crate::world::proof::rules::{EntryId, EventSource, FlagCounts};
use crate::world::proof::search::{
    Exit, ExitKind, ExitSite, GameModel, Moment, Move, PlayerPlace, RaceFinish, RaceLeg, StateId, States,
    passages_between,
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
            self.pilot.answers = passage.asked.into();
            self.take_exit(step.from, passage.place, passage.exit)?;
            self.settle(passage.wait_ticks, &before)?;
        }
        if let Some(leg) = step.race.first().filter(|leg| leg.entry == step.place.entry) {
            let set_off = Moment::after(self.states.model, step.place, step.exit, &before);
            self.open_doors_for(leg, &set_off.ok_or(Setback::Diverged)?.flags)?;
        }
        self.pilot.answers = step.asked.clone().into();
        self.take_exit(step.from, step.place, step.exit)?;
        if let ExitKind::Assumed(_) = step.exit.kind {
            // The model did not foresee all that it took, so the flags are not compared.
            self.pilot.wait(SETTLING_TICKS)?;
            self.pilot.wait_for_movers()?;
            return self.wait_for_scripts(step.wait_ticks);
        }
        step.race.iter().try_for_each(|leg| self.run(leg))?;
        self.settle(step.wait_ticks, &after)
    }

    fn level(&mut self, entry: EntryId) -> LevelPilot<'_, 'a, Game> {
        let model: &mut GameModel<'a> = self.states.model;
        let (rules, level) = (model.rules, model.level_of(entry));
        LevelPilot { pilot: self.pilot, regions: model.regions_mut(level), tracked: &rules.flags }
    }

    fn take_exit(&mut self, state: StateId, place: PlayerPlace, exit: Exit) -> Result<(), Halt> {
        self.site = Some(self.states.model.site(place, exit));
        let (places, flags) = (self.states[state].places.clone(), self.states[state].flags.clone());
        let mut level = self.level(place.entry);
        match exit.kind {
            ExitKind::Assumed(EventSource::Sensor(id)) => {
                let rules = level.graph().rules;
                let flag = rules.thing(id).sensor.as_ref().and_then(|sensor| level.tracked.id(&sensor.flag));
                level.change_light(
                    rules.original(id),
                    flag.is_some_and(|flag| !flags.has(flag)),
                    &|level, node| {
                        level
                            .regions
                            .of(node)
                            .is_some_and(|region| places.contains(&PlayerPlace { region, ..place }))
                    },
                )
            }
            ExitKind::Assumed(EventSource::Thing(companion)) => level.use_thing(companion),
            ExitKind::Assumed(EventSource::Timer(index)) => {
                let timer = level.graph().rules.level.story.timers.get(index).ok_or(Setback::Untimed)?;
                level.wait_for_change(timer.delay_ticks.max(timer.period_ticks.unwrap_or(0)))
            }
            ExitKind::Assumed(_) => Err(Setback::Untimed.into()),
            ExitKind::Begin => level.pilot.wait(1),
            ExitKind::Link(index) => {
                let link = level.regions[place.region].links[index as usize];
                level.walk_to(link.from)?;
                level.follow(&[link], 0, &mut None)
            }
            ExitKind::Use(index) => {
                let spot = level.regions[place.region].use_spots[index as usize].clone();
                level.walk_to(spot.node)?;
                level.use_thing(spot.thing)
            }
            ExitKind::ToEntrance(_) => level.pilot.press(Button::ToEntrance),
        }
    }

    /// Opens each door of a race that the flags `after` its start will lock, so that it is still open then.
    fn open_doors_for(&mut self, leg: &RaceLeg, after: &FlagCounts) -> Result<(), Halt> {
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

    fn wait_for_scripts(&mut self, ticks: u32) -> Result<(), Halt> {
        self.pilot.wait_until(self.pilot.free_ticks + ticks + SETTLING_TICKS)?;
        self.pilot.wait_for_movers()
    }

    /// Waits for the scripts, and makes sure that they have left the flags as the model has them.
    fn settle(&mut self, ticks: u32, expected: &FlagCounts) -> Result<(), Halt> {
        self.wait_for_scripts(ticks)?;
        let rules = self.states.model.rules;
        let mut flags = rules.flags.counts(&self.pilot.seen.flags);
        // The light on a sensor changes as the player walks about, which the model does not follow.
        rules
            .levels
            .iter()
            .flat_map(|level| level.sensor_flags())
            .for_each(|flag| flags[flag] = expected[flag]);
        if flags == *expected { Ok(()) } else { Err(Setback::Diverged.into()) }
    }
}
