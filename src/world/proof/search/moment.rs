//! A moment of play in the model: where the player stands, the flags, and the scripts that are running.

use super::answers::{Answers, Asked, MAX_WAYS_TO_ANSWER};
use super::model::{Exit, ExitKind, GameModel, GameStart, PlayerPlace};
use crate::world::proof::navigation::NodeId;
use crate::world::proof::rules::{EntryId, EventId, EventSource, FlagBits, Op, change_bits};

/// More `Go`s than this, with no move of the player's between them, are taken to be an endless loop.
const MAX_JOURNEYS: u32 = 32;
/// Timers that set each other off are followed this many times, and then taken to stop.
const MAX_TIMERS_STARTED: u32 = 256;

#[derive(Clone)]
struct PendingScript<'a> {
    /// `None` once a `Go` has renewed the level, which lets the event start again.
    event: Option<EventId>,
    /// What is left of each list that it is in, outermost first.
    lists: Vec<&'a [Op]>,
    /// For a timer that has not gone off yet, its index in the level's rules.
    timer: Option<usize>,
    /// The tick on which it carries on.
    due: u32,
}

/// The methods that run scripts give `None` if the player ends up with nowhere to stand.
#[derive(Clone)]
pub struct Moment<'a> {
    pub entry: EntryId,
    pub node: NodeId,
    pub flags: FlagBits,
    pub finished: bool,
    /// The time since the exit was taken.
    pub ticks: u32,
    /// How many `Go`s have been followed since then.
    pub journeys: u32,
    /// Whether a glide has held the player still since then.
    pub is_held: bool,
    /// The questions since then.
    pub asked: Vec<Asked>,
    answers: Answers,
    scripts: Vec<PendingScript<'a>>,
    /// The indices of the level's timers whose conditions hold.
    counting: Vec<usize>,
    timers_started: u32,
}

impl<'a> Moment<'a> {
    /// The moment just after taking `exit`, before any `Wait` has passed.
    pub fn after(
        model: &mut GameModel<'a>,
        place: PlayerPlace,
        exit: Exit,
        flags: &FlagBits,
    ) -> Option<Self> {
        let regions = model.regions(place.entry);
        let (node, event) = match exit.kind {
            ExitKind::Begin => {
                let GameStart { feet, runs_trigger, .. } = model.start;
                let event = regions.graph.rules.trigger_at(feet).filter(|_| runs_trigger);
                (model.locate(model.level_of(place.entry), feet, flags)?, event)
            }
            ExitKind::Link(index) => {
                let link = regions[place.region].links[index as usize];
                (link.to, regions.graph.trigger_entered(link))
            }
            ExitKind::Use(index) => {
                let spot = &regions[place.region].use_spots[index as usize];
                (spot.node, Some(spot.thing.into()))
            }
            ExitKind::Assumed(source) => (regions[place.region].first_node, Some(source)),
            ExitKind::ToEntrance(entry) => (model.arrival(entry, flags)?, None),
        };
        let mut moment = Self {
            entry: place.entry,
            node,
            flags: flags.clone(),
            finished: false,
            ticks: 0,
            journeys: 0,
            is_held: false,
            asked: Vec::new(),
            answers: exit.answers,
            scripts: Vec::new(),
            counting: Vec::new(),
            timers_started: 0,
        };
        if exit.kind == ExitKind::Begin && model.start.runs_trigger {
            moment.watch_timers(model);
        } else {
            moment.counting = moment.holding_timers(model);
        }
        if let Some(source) = event {
            moment.start(model, source)?;
        }
        Some(moment)
    }

    /// Each way to take an exit and answer its questions that has not been banned. With each come whether its
    /// scripts take time, and the moment when they have run out.
    pub fn each_outcome(
        model: &mut GameModel<'a>,
        place: PlayerPlace,
        kind: ExitKind,
        flags: &FlagBits,
    ) -> Vec<(Exit, bool, Self)> {
        let (mut outcomes, mut next) = (Vec::new(), Some(Answers::default()));
        while let Some(answers) = next.filter(|_| outcomes.len() < MAX_WAYS_TO_ANSWER) {
            let exit = Exit { kind, answers };
            let Some(moment) = Self::after(model, place, exit, flags) else { break };
            let takes_time = moment.next_due().is_some();
            let Some(end) = moment.settled(model) else { break };
            next = answers.next(&end.asked);
            outcomes.push((exit, takes_time, end));
        }
        outcomes.retain(|&(exit, ..)| !model.banned.contains(&model.site(place, exit)));
        outcomes
    }

    pub fn place(&self, model: &GameModel) -> Option<PlayerPlace> {
        Some(PlayerPlace { entry: self.entry, region: model.regions(self.entry).of(self.node)? })
    }

    /// Whether the two are the same, apart from the time and the player's exact node.
    pub fn is_like(&self, other: &Self) -> bool {
        let outline = |moment: &Self| (moment.entry, moment.journeys, moment.finished, moment.scripts.len());
        self.flags == other.flags && outline(self) == outline(other)
    }

    pub fn running_scripts(&self) -> usize {
        self.scripts.len()
    }

    /// The tick on which the next script stops waiting.
    pub fn next_due(&self) -> Option<u32> {
        self.scripts.iter().map(|script| script.due).min().filter(|_| !self.finished)
    }

    /// Starts a story event of the player's level, and runs it as far as its first `Wait`.
    pub fn start(&mut self, model: &mut GameModel<'a>, source: EventSource) -> Option<()> {
        self.queue(model, source);
        self.run_until(model, self.ticks)
    }

    pub fn run_until(&mut self, model: &mut GameModel<'a>, tick: u32) -> Option<()> {
        while let Some(due) = self.next_due().filter(|&due| due <= tick) {
            let index = self.scripts.iter().position(|script| script.due == due)?;
            self.ticks = due;
            self.step(model, index)?;
            if self.next_due() != Some(due) && !self.finished {
                self.follow_support(model)?;
                self.watch_timers(model);
            }
        }
        self.ticks = tick;
        Some(())
    }

    /// The moment when every script has run out, if the player stands still.
    pub fn settled(mut self, model: &mut GameModel<'a>) -> Option<Self> {
        while let Some(due) = self.next_due() {
            self.run_until(model, due)?;
        }
        Some(self)
    }

    fn queue(&mut self, model: &mut GameModel<'a>, source: EventSource) {
        let event = (model.level_of(self.entry), source);
        model.seen.events.insert(event);
        if self.scripts.iter().all(|script| script.event != Some(event)) {
            self.scripts.push(PendingScript {
                event: Some(event),
                lists: vec![model.rules.script(event)],
                timer: None,
                due: self.ticks,
            });
        }
    }

    fn holding_timers(&self, model: &GameModel) -> Vec<usize> {
        let timers = model.regions(self.entry).graph.rules.timers.iter().enumerate();
        timers.filter(|(_, (_, test, _))| test.holds(&self.flags)).map(|(index, _)| index).collect()
    }

    /// Starts each timer whose condition has come to hold, and drops each whose condition has stopped.
    fn watch_timers(&mut self, model: &mut GameModel<'a>) {
        let (level, holding) = (model.level_of(self.entry), self.holding_timers(model));
        self.scripts.retain(|script| script.timer.is_none_or(|index| holding.contains(&index)));
        for &index in holding.iter().filter(|index| !self.counting.contains(index)) {
            let (source, _, delay) = model.rules.level(level).timers[index];
            self.timers_started += 1;
            if self.timers_started <= MAX_TIMERS_STARTED {
                model.seen.events.insert((level, source));
                let (lists, due) = (
                    vec![model.rules.script((level, source))],
                    self.ticks.saturating_add(delay).saturating_add(1),
                );
                self.scripts.push(PendingScript { event: None, lists, timer: Some(index), due });
            }
        }
        self.counting = holding;
    }

    /// Runs one action of a script.
    fn step(&mut self, model: &mut GameModel<'a>, index: usize) -> Option<()> {
        let script = &mut self.scripts[index];
        script.timer = None;
        let Some(list) = script.lists.pop() else {
            self.scripts.remove(index);
            return Some(());
        };
        let Some((op, rest)) = list.split_first() else { return Some(()) };
        script.lists.push(rest);
        match *op {
            Op::Change(ref bits, change) => change_bits(&mut self.flags, bits, change),
            Op::Hold => self.is_held = true,
            Op::Wait(ticks) => script.due = script.due.saturating_add(ticks),
            Op::If { ref test, ref then, carries_on } if test.holds(&self.flags) => {
                script.lists.pop_if(|_| !carries_on);
                script.lists.push(then);
            }
            Op::If { .. } => {}
            Op::Ask(ref question, ref answers) => {
                let offered = answers.iter().enumerate().filter(|(_, (test, _))| test.holds(&self.flags));
                let mut left = offered.skip(self.answers.position(self.asked.len()));
                if let Some((answer, (_, then))) = left.next() {
                    self.asked.push(Asked {
                        question: question.clone(),
                        answer,
                        has_alternative: left.next().is_some(),
                    });
                    script.lists.push(then);
                }
            }
            Op::Go(entry) => self.travel(model, entry)?,
            Op::Finish => self.finished = true,
        }
        model.seen.flags.union_with(&self.flags);
        Some(())
    }

    fn travel(&mut self, model: &mut GameModel<'a>, entry: EntryId) -> Option<()> {
        if model.level_of(entry) != model.level_of(self.entry) {
            model.regions(entry).graph.rules.reset_sensors(&mut self.flags);
        }
        (self.entry, self.node) = (entry, model.arrival(entry, &self.flags)?);
        self.journeys += 1;
        self.counting.clear();
        self.scripts.retain(|script| script.timer.is_none());
        self.scripts.iter_mut().for_each(|script| script.event = None);
        if let Some((_, source)) = model.rules.arrival_event(entry) {
            self.queue(model, source);
        }
        (self.journeys <= MAX_JOURNEYS).then_some(())
    }

    /// Carries the player if what they stood on has moved, and drops them if it has gone.
    fn follow_support(&mut self, model: &mut GameModel) -> Option<()> {
        let (level, graph) = (model.level_of(self.entry), &model.regions(self.entry).graph);
        let support = graph.guard(graph.node(self.node).guard).support;
        let Some(gone) = support.filter(|&id| !graph.rules.is_active(id, &self.flags)) else {
            return Some(());
        };
        self.node = match graph.rules.carried(graph.feet(self.node), gone, &self.flags) {
            Some(feet) => model.locate(level, feet, &self.flags)?,
            None => model.regions_mut(level).graph.node_below(self.node, &self.flags)?,
        };
        model.regions_mut(level).explore(self.node).map(drop)
    }
}
