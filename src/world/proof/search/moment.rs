//! A moment of play in the model: where the player stands, the flags, and the scripts that are running.

use super::model::{Exit, GameModel, GameStart, PlayerPlace};
use crate::world::proof::linked_levels::LevelId;
use crate::world::proof::navigation::NodeId;
use crate::world::proof::rules::{EntryId, EventId, EventSource, FlagBits, Op};

/// More `Go`s than this, with no move of the player's between them, are taken to be an endless loop.
const MAX_JOURNEYS: u32 = 32;

#[derive(Clone)]
struct PendingScript<'a> {
    /// `None` once a `Go` has renewed the level, which lets the event start again.
    event: Option<EventId>,
    rest: &'a [Op],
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
    scripts: Vec<PendingScript<'a>>,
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
        let (node, event) = match exit {
            Exit::Begin => {
                let GameStart { feet, runs_trigger, .. } = model.start;
                let event = regions.graph.rules.trigger_at(feet).filter(|_| runs_trigger);
                (model.locate(LevelId::FIRST, feet, flags)?, event)
            }
            Exit::Link(index) => {
                let link = regions[place.region].links[index as usize];
                (link.to, regions.graph.trigger_entered(link))
            }
            Exit::Use(index) => {
                let spot = &regions[place.region].use_spots[index as usize];
                (spot.node, Some(spot.thing.into()))
            }
            Exit::ToEntrance(entry) => (model.arrival(entry, flags)?, None),
        };
        let (entry, flags) = (place.entry, flags.clone());
        let mut moment =
            Self { entry, node, flags, finished: false, ticks: 0, journeys: 0, scripts: Vec::new() };
        if let Some(source) = event {
            moment.start(model, source)?;
        }
        Some(moment)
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
                self.fall(model)?;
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
                rest: model.rules.script(event),
                due: self.ticks,
            });
        }
    }

    /// Runs one action of a script.
    fn step(&mut self, model: &mut GameModel<'a>, index: usize) -> Option<()> {
        let script = &mut self.scripts[index];
        let Some((op, rest)) = script.rest.split_first() else {
            self.scripts.remove(index);
            return Some(());
        };
        script.rest = rest;
        match *op {
            Op::Assign(flag, value) => self.flags.set(flag, value),
            Op::Toggle(flag) => self.flags.toggle(flag),
            Op::Wait(ticks) => script.due = script.due.saturating_add(ticks),
            Op::If(ref test, ref then) if test.holds(&self.flags) => script.rest = then,
            Op::If(..) => {}
            Op::Go(entry) => self.travel(model, entry)?,
            Op::Finish => self.finished = true,
        }
        model.seen.flags.union_with(&self.flags);
        Some(())
    }

    fn travel(&mut self, model: &mut GameModel<'a>, entry: EntryId) -> Option<()> {
        (self.entry, self.node) = (entry, model.arrival(entry, &self.flags)?);
        self.journeys += 1;
        self.scripts.iter_mut().for_each(|script| script.event = None);
        if let Some((_, source)) = model.rules.arrival_event(entry) {
            self.queue(model, source);
        }
        (self.journeys <= MAX_JOURNEYS).then_some(())
    }

    /// Drops the player if what they stood on has gone.
    fn fall(&mut self, model: &mut GameModel) -> Option<()> {
        let regions = model.regions_mut(model.level_of(self.entry));
        let graph = &mut regions.graph;
        if !graph.guard(graph.node(self.node).guard).is_supported(graph.rules, &self.flags) {
            self.node = graph.node_below(self.node, &self.flags)?;
            regions.explore(self.node)?;
        }
        Some(())
    }
}
