//! A model's live screen: where it is, and the set that fills it.

mod bat_and_ball;
mod cabinet;
mod screen;
mod snake;

use std::sync::Arc;

use glam::IVec2;

use self::bat_and_ball::BatAndBall;
pub use self::cabinet::Play;
use self::cabinet::{Cabinet, GAME_SIZE};
pub use self::screen::Screen;
use self::snake::Snake;
use super::noise::scatter;
use super::{Field, TICK_SECONDS};
use crate::canvas::{Colour, Texture};

const WARM_UP_TICKS: u32 = 24;
const RETUNE_TICKS: u32 = 8;
const JOLT_TICKS: u32 = 10;
const DARK_GLASS: Colour = Colour::of('h');
const STATIC: [Colour; 4] = [Colour::of('1'), Colour::of('5'), Colour::of('d'), Colour::of('6')];

pub type Picture = Field<Colour>;

#[derive(Clone, Debug)]
pub enum Channel {
    BatAndBall,
    Snake,
    Static,
    Animation(Arc<Texture>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Power {
    Off,
    /// With the ticks left of the flash, or of the static between two channels.
    WarmingUp(u32),
    Retuning(u32),
    On,
}

#[derive(Debug)]
pub struct Television {
    pub screen: Screen,
    /// One colour for each voxel of the screen.
    pub picture: Picture,
    power: Power,
    channel: usize,
    cabinet: Option<Cabinet>,
    ticks: u32,
    jolt_ticks: u32,
}

impl Television {
    pub fn new(screen: Screen, on: bool) -> Self {
        let picture = Field::from_fn(screen.size, |_| DARK_GLASS);
        let mut set =
            Self { screen, picture, power: Power::Off, channel: 0, cabinet: None, ticks: 0, jolt_ticks: 0 };
        if on {
            set.tune(0, Power::On);
            set.paint(false);
        }
        set
    }

    pub fn is_on(&self) -> bool {
        self.power != Power::Off
    }

    /// Switches it on, or else to the next channel.
    pub fn press_button(&mut self) {
        match self.power {
            Power::Off => self.tune(self.channel, Power::WarmingUp(WARM_UP_TICKS)),
            _ => self.tune(self.channel + 1, Power::Retuning(RETUNE_TICKS)),
        }
    }

    pub fn switch_off(&mut self) {
        (self.power, self.cabinet) = (Power::Off, None);
    }

    /// Carries on from an earlier version of this set.
    pub fn resume(&mut self, earlier: &Self) {
        if earlier.is_on() {
            self.tune(earlier.channel, Power::On)
        } else {
            self.switch_off()
        }
        self.paint(false);
    }

    /// The state of the game that is on, if one is.
    pub fn play(&self) -> Option<Play> {
        self.cabinet.as_ref().map(Cabinet::play)
    }

    /// How far a hit has knocked the set, in pixels.
    pub fn jolt(&self) -> IVec2 {
        let swing = [1, 1, -1, -1][self.jolt_ticks as usize % 4] * self.jolt_ticks.div_ceil(5) as i32;
        IVec2::new(swing, -swing.abs() / 2)
    }

    /// One tick, with the way that the player is steering: x to the right and y down. A `steady` set
    /// does not flash, and holds static and animations still. Returns whether the player hit something.
    pub fn advance(&mut self, steer: IVec2, steady: bool) -> bool {
        self.ticks += 1;
        self.jolt_ticks = self.jolt_ticks.saturating_sub(1);
        self.power = match self.power {
            Power::WarmingUp(1) | Power::Retuning(1) => Power::On,
            Power::WarmingUp(left) => Power::WarmingUp(left - 1),
            Power::Retuning(left) => Power::Retuning(left - 1),
            settled => settled,
        };
        let hit =
            self.power == Power::On && self.cabinet.as_mut().is_some_and(|cabinet| cabinet.advance(steer));
        if hit {
            self.jolt_ticks = JOLT_TICKS;
        }
        self.paint(steady);
        hit
    }

    fn tune(&mut self, channel: usize, power: Power) {
        (self.channel, self.power) = (channel % self.screen.channels.len(), power);
        let seed = self.ticks.into();
        self.cabinet = match self.screen.channels[self.channel] {
            Channel::BatAndBall => Some(Cabinet::new(|dice| Box::new(BatAndBall::new(dice)), seed)),
            Channel::Snake => Some(Cabinet::new(|dice| Box::new(Snake::new(dice)), seed)),
            Channel::Static | Channel::Animation(_) => None,
        };
    }

    fn paint(&mut self, steady: bool) {
        let (size, moving_ticks) = (self.screen.size, if steady { 0 } else { self.ticks });
        for at in self.picture.places() {
            let stretched = |from: IVec2| (at * 2 + 1) * from / (size * 2);
            let colour = match (self.power, &self.screen.channels[self.channel], &self.cabinet) {
                (Power::Off, ..) => DARK_GLASS,
                (Power::WarmingUp(_), ..) if steady => DARK_GLASS,
                (Power::WarmingUp(left), ..) => flash(at, size, 1.0 - left as f32 / WARM_UP_TICKS as f32),
                (Power::On, _, Some(cabinet)) => {
                    cabinet.picture.get(stretched(GAME_SIZE)).unwrap_or(DARK_GLASS)
                }
                (Power::On, Channel::Animation(frames), _) => {
                    let frame = frames.bitmap(moving_ticks as f32 * TICK_SECONDS);
                    let texel = frame.get(stretched(frame.size().as_ivec2()).as_uvec2());
                    if texel.is_opaque() { texel.colour() } else { DARK_GLASS }
                }
                _ => STATIC[(scatter(at, moving_ticks / 4) * STATIC.len() as f32) as usize],
            };
            self.picture.set(at, colour);
        }
    }
}

/// A dot that stretches to a line, opens out to white, and fades.
fn flash(at: IVec2, size: IVec2, progress: f32) -> Colour {
    let from_middle = ((at * 2 + 1 - size).abs() - 1).as_vec2() / size.as_vec2();
    let is_lit = from_middle.x <= progress * 3.5 && from_middle.y <= ((progress - 0.3) * 3.5).max(0.0);
    if is_lit { Colour::WHITE.darker_by(((progress - 0.62) * 9.0) as u32) } else { DARK_GLASS }
}
