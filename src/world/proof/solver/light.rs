//! Works out how to light a sensor or to darken it, which the model only assumes can be done.
//!
//! The torch is carried to where it shines on the thing. For lamps and beams, a breadth-first search tries the
//! switches and mirrors that can be walked to, on the level's own lists of actions.

use std::collections::{BTreeSet, VecDeque};

use glam::Vec3;
use rustc_hash::FxHashSet;

use super::observation::ObservedGame;
use super::pilot::{Halt, Setback};
use super::walking::LevelPilot;
use crate::world::level::{Level, LightKind, Sensor, StillLife, Thing};
use crate::world::math::{Angle, Pose};
use crate::world::physics::{Aim, REACH_CELLS, UseTarget, choose_target};
use crate::world::player::{Button, STEEPEST_LOOK_DEGREES};
use crate::world::proof::navigation::{NodeId, aims_at};
use crate::world::proof::rules::ThingId;
use crate::world::proof::search::Asked;
use crate::world::story::{Action, Effect, Flag, Flags, Script, all_actions};

/// How many settings of the switches are tried.
const MAX_SETTINGS: usize = 50_000;

/// A use of a switch, and what comes of it.
#[derive(Clone)]
struct Turn {
    switch: (ThingId, NodeId),
    asked: Vec<Asked>,
    wait_ticks: u32,
    flags: Flags,
}

impl<Game: ObservedGame> LevelPilot<'_, '_, Game> {
    /// Changes whether the sensor of the level's thing with this index is lit. The player keeps to the nodes
    /// that they `can_return` from.
    pub fn change_light(
        &mut self,
        index: usize,
        is_wanted: bool,
        can_return: &dyn Fn(&Self, NodeId) -> bool,
    ) -> Result<(), Halt> {
        let level = self.graph().rules.level;
        let failure = Setback::Unlit(level.things[index].pose.position);
        let sensor = level.things[index].sensor.as_ref().ok_or(failure)?;
        let is_done = |pilot: &Self| pilot.pilot.seen.flags.has(&sensor.flag) == is_wanted;
        if !is_done(self) && sensor.by.contains(&LightKind::Torch) {
            if self.pilot.player.torch_on != is_wanted {
                self.pilot.press(Button::Torch)?;
            }
            if is_wanted && self.shine_torch(index, can_return)? {
                return Ok(());
            }
        }
        if !is_done(self) {
            let switches = self.switches(can_return)?;
            for turn in
                plan_turns(level, &switches, self.pilot.seen.flags.clone(), (index, sensor), is_wanted)
                    .ok_or(failure)?
            {
                self.walk_to(turn.switch.1)?;
                self.pilot.answers = turn.asked.into();
                self.use_thing(turn.switch.0)?;
                self.pilot.wait(turn.wait_ticks + 1)?;
            }
        }
        Ok(())
    }

    /// Returns whether there was anywhere to shine it from.
    fn shine_torch(
        &mut self,
        index: usize,
        can_return: &dyn Fn(&Self, NodeId) -> bool,
    ) -> Result<bool, Halt> {
        let (level, eye_height) = (self.graph().rules.level, self.pilot.player.aim.eye_height);
        let still_life = StillLife::new(level, &self.pilot.seen.flags);
        let Some(thing) = still_life.thing(index) else { return Ok(false) };
        let aim_from = |feet: Vec3| {
            let way = thing.sphere().0 - feet - Vec3::Z * eye_height;
            let pitch = libm::atan2f(way.z, way.truncate().length()).to_degrees();
            let player = Pose { position: feet, angle: Angle::of(way.truncate()) };
            Aim { player, eye_height, pitch: pitch.clamp(-STEEPEST_LOOK_DEGREES, STEEPEST_LOOK_DEGREES) }
        };
        // A shorter reach leaves a margin, since the player does not stop exactly on a node.
        let shines = |feet| {
            still_life.optics.is_in_torchlight(thing, aim_from(feet), level.environment.torch.reach * 0.9)
        };
        let Some(node) = self.nearest_node(shines, can_return)? else { return Ok(false) };
        self.walk_to(node)?;
        self.pilot.look(aim_from(self.pilot.feet())).map(|()| true)
    }

    /// The things that can change a light or what is in its way, each with a node to use it from.
    fn switches(
        &mut self,
        can_return: &dyn Fn(&Self, NodeId) -> bool,
    ) -> Result<Vec<(ThingId, NodeId)>, Halt> {
        let (level, eye_height) = (self.graph().rules.level, self.pilot.player.aim.eye_height);
        let (optical, mut switches) = (optical_flags(level), Vec::new());
        let is_switch = |thing: &Thing| {
            all_actions(&thing.interaction.actions)
                .iter()
                .any(|action| matches!(action, Action::Change(flag, _) if optical.contains(flag)))
        };
        for (index, thing) in level.things.iter().enumerate().filter(|(_, thing)| is_switch(thing)) {
            let pose = thing.resting_pose(&self.pilot.seen.flags);
            let target = UseTarget::new(pose.position, thing.figure.as_ref()).with_yaw(pose.angle);
            // Close by, no other thing is likely to take the key from it.
            let reaches = |feet: Vec3| {
                feet.truncate().distance(pose.position.truncate()) < target.radius + REACH_CELLS / 2.0
                    && aims_at(target, feet, eye_height)
                        .any(|aim| choose_target(aim, &level.grid, &[], [((), target)]).is_some())
            };
            switches.extend(self.nearest_node(reaches, can_return)?.map(|node| (ThingId(index), node)));
        }
        Ok(switches)
    }

    fn nearest_node(
        &mut self,
        suits: impl Fn(Vec3) -> bool,
        can_return: &dyn Fn(&Self, NodeId) -> bool,
    ) -> Result<Option<NodeId>, Halt> {
        let start = self.step_onto_graph()?;
        let path = self.path(start, |node| suits(self.graph().feet(node)), |edge| can_return(self, edge.to));
        Ok(path.map(|path| path.last().map_or(start, |edge| edge.to)))
    }
}

/// The flags that decide which lights are on, and where they and whatever is in their way stand.
fn optical_flags(level: &Level) -> BTreeSet<Flag> {
    let is_optical = |thing: &&Thing| {
        !thing.lights.is_empty() || thing.is_mirror || thing.is_opaque() || thing.sensor.is_some()
    };
    let of_thing = |thing: &Thing| {
        let conditions = thing.lights.iter().map(|light| &light.condition).chain([&thing.condition]);
        conditions
            .flat_map(|condition| condition.flags())
            .chain(thing.moves.iter().flat_map(|moves| moves.flags()))
            .collect::<Vec<_>>()
    };
    let of_power = level.story.power.iter().flat_map(|power| power.condition.flags());
    level.things.iter().filter(is_optical).flat_map(of_thing).chain(of_power).collect()
}

/// The fewest uses of `switches` after which a sensor is lit, or is not.
fn plan_turns(
    level: &Level,
    switches: &[(ThingId, NodeId)],
    start: Flags,
    (index, sensor): (usize, &Sensor),
    is_wanted: bool,
) -> Option<Vec<Turn>> {
    // Each turn comes with the index of the one before it.
    let mut turns: Vec<(Turn, Option<usize>)> = Vec::new();
    let (mut seen, mut queue) = (FxHashSet::from_iter([start.clone()]), VecDeque::from([(start, None)]));
    while let Some((flags, last)) = queue.pop_front().filter(|_| seen.len() < MAX_SETTINGS) {
        if StillLife::new(level, &flags).is_lit(index, sensor) == is_wanted {
            let mut plan: Vec<_> = std::iter::successors(last, |&at: &usize| turns[at].1)
                .map(|at| turns[at].0.clone())
                .collect();
            plan.reverse();
            return Some(plan);
        }
        for &switch in switches.iter().filter(|(id, _)| flags.allow(&level.things[id.0].condition)) {
            let script = Script::new(level.things[switch.0.0].interaction.actions.clone());
            let begun = Turn { switch, asked: Vec::new(), wait_ticks: 0, flags: flags.clone() };
            for turn in outcomes(script, begun).into_iter().filter(|turn| seen.insert(turn.flags.clone())) {
                queue.push_back((turn.flags.clone(), Some(turns.len())));
                turns.push((turn, last));
            }
        }
    }
    None
}

/// What can come of running `script` to its end, by each way to answer. Those that leave the level are dropped.
fn outcomes(mut script: Script, mut turn: Turn) -> Vec<Turn> {
    while !script.is_done() {
        match script.run(&mut turn.flags) {
            Some(Effect::Go(_) | Effect::Finish(_)) => return Vec::new(),
            Some(Effect::Ask(question))
                if question.answers.iter().any(|answer| turn.flags.allow(&answer.condition)) =>
            {
                let offered = question
                    .answers
                    .iter()
                    .enumerate()
                    .filter(|(_, answer)| turn.flags.allow(&answer.condition));
                let answered = offered.flat_map(|(index, answer)| {
                    let (mut script, mut turn) = (script.clone(), turn.clone());
                    script.insert(answer.then.clone());
                    turn.asked.push(Asked {
                        question: question.text.clone(),
                        answer: index,
                        has_alternative: false,
                    });
                    outcomes(script, turn)
                });
                return answered.take(MAX_SETTINGS).collect();
            }
            _ if script.is_waiting() => {
                script.count_tick();
                turn.wait_ticks += 1;
            }
            _ => {}
        }
    }
    vec![turn]
}
