//! A moment of play in the model: where the player stands, the flags, and the scripts that are running.

use super::answers::{Answers, Asked, MAX_WAYS_TO_ANSWER};
use super::model::{Exit, ExitKind, GameModel, GameStart, PlayerPlace};
use crate::world::proof::navigation::NodeId;
use crate::world::proof::rules::{EntryId, EventId, EventSource, FlagCounts, FlagId, Op};
use crate::world::story::Change;

/// More `Go`s than this, with no move of the player's between them, are taken to be an endless loop.
const MAX_JOURNEYS: u32 = 32;
/// Timers that set each other off are followed this many times, and then taken to stop.
const MAX_TIMERS_STARTED: u32 = 256;

#[derive(Clone)]
struct PendingScript<'a> {
    /// `None` once a `Go` has renewed the level, which lets the event start again.
    event: Option<EventId>,
    /// What is left of the list that it is in, and of those around that, outermost first.
    list: &'a [Op],
    outer_lists: Vec<&'a [Op]>,
    /// For a timer that has not gone off yet, its index in the level's rules.
    timer: Option<usize>,
    /// The tick on which it carries on.
    due: u32,
}

impl<'a> PendingScript<'a> {
    fn next_op(&mut self) -> Option<&'a Op> {
        if self.list.is_empty() {
            self.list = self.outer_lists.pop()?;
        }
        self.list.split_off_first()
    }

    /// Has `list` run before the rest.
    fn insert(&mut self, list: &'a [Op]) {
        let rest = std::mem::replace(&mut self.list, list);
        self.outer_lists.extend(Some(rest).filter(|rest| !rest.is_empty()));
    }
}

/// What has happened since the level's timers were last looked at.
#[derive(Clone)]
enum TimerWatch {
    Nothing,
    /// The flags were these.
    FlagsChanged(FlagCounts),
    LevelBegan,
}

/// What comes of an exit, once its scripts have run out.
pub struct Outcome<'m, 'a> {
    pub exit: Exit,
    pub takes_time: bool,
    pub end: &'m Moment<'a>,
}

/// The methods that run scripts give `None` if the player ends up with nowhere to stand.
#[derive(Clone)]
pub struct Moment<'a> {
    pub entry: EntryId,
    pub node: NodeId,
    pub flags: FlagCounts,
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
    watch: TimerWatch,
    timers_started: u32,
}

impl<'a> Moment<'a> {
    /// The moment just after taking `exit`, before any `Wait` has passed.
    pub fn after(
        model: &mut GameModel<'a>,
        place: PlayerPlace,
        exit: Exit,
        flags: &FlagCounts,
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
                (link.to, regions.trigger_entered(link))
            }
            ExitKind::Use(index) => {
                let spot = &regions[place.region].use_spots[index as usize];
                (spot.node, Some(spot.thing.into()))
            }
            ExitKind::Assumed(source) => (regions[place.region].first_node, Some(source)),
            ExitKind::ToEntrance(entry) => (model.arrival(entry, flags)?, None),
        };
        model.work.add_moment(flags);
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
            watch: TimerWatch::Nothing,
            timers_started: 0,
        };
        if exit.kind == ExitKind::Begin && model.start.runs_trigger {
            moment.watch = TimerWatch::LevelBegan;
            moment.watch_timers(model);
        }
        if let Some(source) = event {
            moment.start(model, source)?;
        }
        Some(moment)
    }

    /// Tries each way to take an exit and answer its questions that has not been banned.
    pub fn for_each_outcome(
        model: &mut GameModel<'a>,
        place: PlayerPlace,
        kind: ExitKind,
        flags: &FlagCounts,
        mut visit: impl FnMut(&GameModel, Outcome),
    ) {
        let mut exit = Exit::from(kind);
        for _ in 0..MAX_WAYS_TO_ANSWER {
            let Some(moment) = &mut Self::after(model, place, exit, flags) else { return };
            let takes_time = moment.next_due().is_some();
            let Some(()) = moment.settle(model) else { return };
            if !model.is_banned(place, exit) {
                visit(model, Outcome { exit, takes_time, end: moment });
            }
            let Some(answers) = exit.answers.next(&moment.asked) else { return };
            exit.answers = answers;
        }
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
        self.settle(model).map(|()| self)
    }

    fn settle(&mut self, model: &mut GameModel<'a>) -> Option<()> {
        while let Some(due) = self.next_due() {
            self.run_until(model, due)?;
        }
        Some(())
    }

    fn queue(&mut self, model: &mut GameModel<'a>, source: EventSource) {
        let event = (model.level_of(self.entry), source);
        model.seen.events.insert(event);
        if self.scripts.iter().all(|script| script.event != Some(event)) {
            self.scripts.push(PendingScript {
                event: Some(event),
                list: model.rules.script(event),
                outer_lists: Vec::new(),
                timer: None,
                due: self.ticks,
            });
        }
    }

    /// Starts each timer whose condition has come to hold, and drops each whose condition has stopped.
    fn watch_timers(&mut self, model: &mut GameModel<'a>) {
        let before = match std::mem::replace(&mut self.watch, TimerWatch::Nothing) {
            TimerWatch::Nothing => return,
            TimerWatch::FlagsChanged(before) => Some(before),
            TimerWatch::LevelBegan => None,
        };
        let (level, rules) = (model.level_of(self.entry), model.rules);
        let timers = &rules.level(level).timers;
        model.work.add_tests(timers.len());
        self.scripts.retain(|script| script.timer.is_none_or(|index| timers[index].1.holds(&self.flags)));
        for (index, &(source, ref test, delay)) in timers.iter().enumerate() {
            if !test.holds(&self.flags) || before.as_ref().is_some_and(|before| test.holds(before)) {
                continue;
            }
            self.timers_started += 1;
            if self.timers_started <= MAX_TIMERS_STARTED {
                model.seen.events.insert((level, source));
                self.scripts.push(PendingScript {
                    event: None,
                    list: rules.script((level, source)),
                    outer_lists: Vec::new(),
                    timer: Some(index),
                    due: self.ticks.saturating_add(delay).saturating_add(1),
                });
            }
        }
    }

    fn change(&mut self, model: &mut GameModel, flag: FlagId, change: Change) {
        let count = self.flags.count_after(flag, change);
        if count != self.flags[flag] && matches!(self.watch, TimerWatch::Nothing) {
            self.watch = TimerWatch::FlagsChanged(self.flags.clone());
            model.work.add_moment(&self.flags);
        }
        self.flags[flag] = count;
        model.seen.flags[flag] = count.max(model.seen.flags[flag]);
    }

    /// Runs one action of a script.
    fn step(&mut self, model: &mut GameModel<'a>, index: usize) -> Option<()> {
        model.work.add_tests(self.scripts.len());
        let script = &mut self.scripts[index];
        script.timer = None;
        let Some(op) = script.next_op() else {
            self.scripts.remove(index);
            return Some(());
        };
        match *op {
            Op::Change(flag, change) => self.change(model, flag, change),
            Op::Hold => self.is_held = true,
            Op::Wait(ticks) => script.due = script.due.saturating_add(ticks),
            Op::If { ref test, ref then, carries_on } if test.holds(&self.flags) => match carries_on {
                true => script.insert(then),
                false => script.list = then,
            },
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
                    script.insert(then);
                }
            }
            Op::Go(entry) => self.travel(model, entry)?,
            Op::Finish => self.finished = true,
        }
        Some(())
    }

    fn travel(&mut self, model: &mut GameModel<'a>, entry: EntryId) -> Option<()> {
        if model.level_of(entry) != model.level_of(self.entry) {
            model.regions(entry).graph.rules.reset_sensors(&mut self.flags);
            model.seen.flags.raise_to(&self.flags);
        }
        (self.entry, self.node) = (entry, model.arrival(entry, &self.flags)?);
        self.journeys += 1;
        self.watch = TimerWatch::LevelBegan;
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
