//! What both games share: a demo that plays itself, a score, and a restart.

use std::fmt::Debug;

use glam::IVec2;

use crate::canvas::Colour;
use crate::world::math::{Array2, Rng, TICKS_PER_SECOND, cells_between};

/// The size of a game in pixels. On a screen of another size, the picture is stretched to fit.
pub const GAME_SIZE: IVec2 = IVec2::new(10, 11);
pub const BACKGROUND: Colour = Colour::of('1');
/// Three pixels by five, an octal digit to a row.
const DIGITS: [u16; 10] =
    [0o75557, 0o62227, 0o71747, 0o71317, 0o55711, 0o74717, 0o44757, 0o71111, 0o75757, 0o75711];
/// The score shows for at least this long, so that a late key press does not restart the game at once.
const SCORE_TICKS: u32 = TICKS_PER_SECOND * 3 / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Nothing,
    /// Something was struck, or eaten.
    Hit,
    GameOver,
}

pub trait MiniGame: Debug + Send + Sync {
    /// One tick. In `steer`, x is to the right and y down.
    fn advance(&mut self, steer: IVec2, rng: &mut Rng) -> GameEvent;
    /// How a passable player would steer now.
    fn autopilot(&self) -> IVec2;
    fn score(&self) -> u32;
    fn paint(&self, picture: &mut TvPicture);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
    Demo,
    Playing { score: u32, best: u32 },
    Over { score: u32, best: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Demo,
    Playing,
    Over { ticks: u32 },
}

type NewGame = fn(&mut Rng) -> Box<dyn MiniGame>;

#[derive(Debug)]
pub struct Arcade {
    pub picture: TvPicture,
    new_game: NewGame,
    game: Box<dyn MiniGame>,
    phase: Phase,
    best: u32,
    was_steering: bool,
    rng: Rng,
}

impl Arcade {
    pub fn new(new_game: NewGame, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let (game, mut picture) = (new_game(&mut rng), Array2::from_fn(GAME_SIZE, |_| BACKGROUND));
        game.paint(&mut picture);
        Self { picture, new_game, game, phase: Phase::Demo, best: 0, was_steering: false, rng }
    }

    pub fn play_state(&self) -> PlayState {
        let (score, best) = (self.game.score(), self.best);
        match self.phase {
            Phase::Demo => PlayState::Demo,
            Phase::Playing => PlayState::Playing { score, best },
            Phase::Over { .. } => PlayState::Over { score, best },
        }
    }

    /// One tick. Returns whether the player hit something.
    pub fn advance(&mut self, steer: IVec2) -> bool {
        let began_steering =
            !std::mem::replace(&mut self.was_steering, steer != IVec2::ZERO) && self.was_steering;
        let mut event = GameEvent::Nothing;
        match self.phase {
            Phase::Demo | Phase::Over { ticks: SCORE_TICKS.. } if began_steering => {
                self.restart(Phase::Playing)
            }
            Phase::Demo => {
                if self.game.advance(self.game.autopilot(), &mut self.rng) == GameEvent::GameOver {
                    self.restart(Phase::Demo);
                }
            }
            Phase::Playing => {
                event = self.game.advance(steer, &mut self.rng);
                self.best = self.best.max(self.game.score());
                if event == GameEvent::GameOver {
                    self.phase = Phase::Over { ticks: 0 };
                }
            }
            Phase::Over { ticks } => self.phase = Phase::Over { ticks: ticks.saturating_add(1) },
        }
        self.paint();
        event != GameEvent::Nothing
    }

    fn restart(&mut self, phase: Phase) {
        (self.game, self.phase) = ((self.new_game)(&mut self.rng), phase);
    }

    fn paint(&mut self) {
        if let Phase::Over { .. } = self.phase {
            self.picture.fill(Colour::of('2'));
            let digits = self.game.score().min(99).to_string();
            let left = (GAME_SIZE.x + 1) / 2 - digits.len() as i32 * 2;
            for (digit, index) in digits.bytes().zip(0..) {
                let is_inked =
                    |at: &IVec2| DIGITS[usize::from(digit - b'0')] >> (14 - at.y * 3 - at.x) & 1 == 1;
                for at in cells_between(IVec2::ZERO, IVec2::new(2, 4)).filter(is_inked) {
                    self.picture.set(IVec2::new(left + index * 4, 3) + at, Colour::WHITE);
                }
            }
        } else {
            self.picture.fill(BACKGROUND);
            self.game.paint(&mut self.picture);
        }
    }
}

pub type TvPicture = Array2<Colour>;
