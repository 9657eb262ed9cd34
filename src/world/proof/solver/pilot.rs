//! Works the game's controls, a tick at a time, and records what it presses.

use std::collections::VecDeque;

use glam::{Vec2, Vec3};

use super::observation::{Observation, ObservedGame, ObservedPlayer};
use crate::world::math::{Angle, TICKS_PER_SECOND};
use crate::world::physics::{Aim, MoveIntent};
use crate::world::player::{Button, Hundredths, Input, Replay};
use crate::world::proof::navigation::{Manoeuvre, Steer, Steering};
use crate::world::proof::search::Asked;

/// No stride, and no push out of a thing, takes the player this far in a tick.
const TELEPORT_CELLS: f32 = 0.5;
/// How long things that move are waited for. One that also spins or walks never comes to rest.
const MOVER_PATIENCE_TICKS: u32 = 60 * TICKS_PER_SECOND;

/// Why the pilot stopped.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    /// The game has ended, which can happen in the middle of anything.
    Finished,
    Stuck(Setback),
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Setback {
    #[error("the player could not get to ({:.2}, {:.2}, {:.2})", .0.x, .0.y, .0.z)]
    Blocked(Vec3),
    #[error("the use key would not pick the thing at ({:.2}, {:.2})", .0.x, .0.y)]
    NotUsable(Vec3),
    #[error("the door at ({:.2}, {:.2}) would not open", .0.x, .0.y)]
    DoorShut(Vec3),
    #[error("no way was found to change the light on the thing at ({:.2}, {:.2})", .0.x, .0.y)]
    Unlit(Vec3),
    #[error("the route needs a ride or a meeting that `solve` cannot time")]
    Untimed,
    #[error("the story did not go as the search expected")]
    Diverged,
    #[error("the replay would pass the limit on its length")]
    TooLong,
}

impl From<Setback> for Halt {
    fn from(setback: Setback) -> Self {
        Self::Stuck(setback)
    }
}

pub struct Pilot<Game> {
    pub replay: Replay,
    pub seen: Observation,
    /// The player, as last seen in a level.
    pub player: ObservedPlayer,
    /// How many ticks the game's scripts have had. They stand still while the player is held.
    pub free_ticks: u32,
    /// The answers to give. Any other question gets its first.
    pub answers: VecDeque<Asked>,
    game: Game,
    last_input: Input,
    ticks_left: u32,
}

impl<Game: ObservedGame> Pilot<Game> {
    /// `None` if the game is on the turntable.
    pub fn new(mut game: Game, max_ticks: u32) -> Option<Self> {
        let seen = game.observe();
        Some(Self {
            replay: Replay::default(),
            player: seen.player?,
            seen,
            free_ticks: 0,
            answers: VecDeque::new(),
            game,
            last_input: Input::default(),
            ticks_left: max_ticks,
        })
    }

    pub fn feet(&self) -> Vec3 {
        self.player.aim.player.position
    }

    pub fn wait(&mut self, ticks: u32) -> Result<(), Halt> {
        (0..ticks).try_for_each(|_| self.act(Input::default()))
    }

    /// Waits until the player has been free for `tick` ticks in all, and is on the ground.
    pub fn wait_until(&mut self, tick: u32) -> Result<(), Halt> {
        while self.free_ticks < tick || self.player.airborne {
            self.wait(1)?;
        }
        Ok(())
    }

    pub fn wait_for_movers(&mut self) -> Result<(), Halt> {
        let deadline = self.free_ticks + MOVER_PATIENCE_TICKS;
        while self.seen.is_any_mover_under_way && self.free_ticks < deadline {
            self.wait(1)?;
        }
        Ok(())
    }

    pub fn press(&mut self, button: Button) -> Result<(), Halt> {
        self.wait(self.last_input.held.contains(button).into())?;
        self.act(holding([button]))
    }

    pub fn look(&mut self, aim: Aim) -> Result<(), Halt> {
        let look = Vec2::new(self.turn_to(aim.player.angle), aim.pitch - self.player.aim.pitch);
        self.act(Input { look: Hundredths::new(look), ..Input::default() })
    }

    pub fn steer(&mut self, manoeuvre: Manoeuvre) -> Result<(), Halt> {
        // Setting off upright under a low ceiling would count as being inside it, and push the player out.
        if manoeuvre.crouch && !self.last_input.held.contains(Button::Crouch) {
            self.act(holding([Button::Crouch]))?;
        }
        let mut steering = Steering::new(manoeuvre, self.feet());
        loop {
            match steering.next(self.feet(), self.player.airborne) {
                Steer::Go(heading, intent) => {
                    let (file, feet) = (self.seen.file.clone(), self.feet());
                    self.act(self.input_for(heading, intent))?;
                    // A `Go` has put the player elsewhere.
                    if self.seen.file != file
                        || self.feet().truncate().distance(feet.truncate()) > TELEPORT_CELLS
                    {
                        return Ok(());
                    }
                }
                Steer::Arrived => return Ok(()),
                Steer::Stuck => return Err(Setback::Blocked(manoeuvre.to).into()),
            }
        }
    }

    fn input_for(&self, heading: Vec2, MoveIntent { walk, run, jump, crouch }: MoveIntent) -> Input {
        let turn = if heading == Vec2::ZERO { 0.0 } else { self.turn_to(Angle::of(heading)) };
        let buttons = [(run, Button::Run), (jump, Button::Jump), (crouch, Button::Crouch)];
        Input {
            walk: Hundredths::new(walk),
            look: Hundredths::new(Vec2::new(turn, -self.player.aim.pitch)),
            ..holding(buttons.into_iter().filter_map(|(is_held, button)| is_held.then_some(button)))
        }
    }

    /// The mouse's movement, in degrees to the right.
    fn turn_to(&self, heading: Angle) -> f32 {
        -self.player.aim.player.angle.turn_to(heading)
    }

    /// Plays one tick. Then it reads and answers any lines, sits out a fade, and comes back from a model.
    fn act(&mut self, input: Input) -> Result<(), Halt> {
        self.tick(input)?;
        self.free_ticks += 1;
        while self.seen.player.is_none_or(|player| player.is_held) {
            let is_on_answer = self.is_on_planned_answer();
            let button = match is_on_answer {
                _ if self.seen.player.is_none() => Button::Leave,
                Some(false) => Button::Back,
                _ => Button::Use,
            };
            self.tick(holding((!self.last_input.held.contains(button)).then_some(button)))?;
            if is_on_answer.is_some() && self.seen.question.is_none() {
                self.answers.pop_front();
            }
        }
        Ok(())
    }

    /// `None` unless the next question that has an answer planned is on screen, and offers that answer.
    fn is_on_planned_answer(&self) -> Option<bool> {
        let (seen, planned) = self.seen.question.as_ref().zip(self.answers.front())?;
        (seen.text == planned.question && seen.offered.contains(&planned.answer))
            .then(|| seen.offered[seen.cursor] == planned.answer)
    }

    fn tick(&mut self, input: Input) -> Result<(), Halt> {
        self.ticks_left = self.ticks_left.checked_sub(1).ok_or(Setback::TooLong)?;
        self.game.tick(input);
        self.replay.push(input);
        (self.seen, self.last_input) = (self.game.observe(), input);
        self.player = self.seen.player.unwrap_or(self.player);
        if self.seen.finished { Err(Halt::Finished) } else { Ok(()) }
    }
}

fn holding(buttons: impl IntoIterator<Item = Button>) -> Input {
    Input { held: buttons.into_iter().collect(), ..Input::default() }
}
