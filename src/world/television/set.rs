//! A television set: its power, its channel, and the picture that it puts on a model's screen.

use glam::IVec2;

use super::arcade::{Arcade, GAME_SIZE, PlayState, TvPicture};
use super::bat_and_ball::BatAndBall;
use super::snake::Snake;
use crate::canvas::Colour;
use crate::world::math::{Array2, TICK_SECONDS, white_noise};
use crate::world::voxel::{Channel, ModelScreen};

const WARM_UP_TICKS: u32 = 24;

const RETUNE_TICKS: u32 = 8;

const JOLT_TICKS: u32 = 10;

const DARK_GLASS: Colour = Colour::of('h');

const STATIC: [Colour; 4] = [Colour::of('1'), Colour::of('5'), Colour::of('d'), Colour::of('6')];

#[derive(Clone, Copy, Debug, PartialEq)]
enum TvPower {
    Off,
    /// With the ticks left of the opening flash.
    WarmingUp(u32),
    /// With the ticks left of the static between two channels.
    Retuning(u32),
    On,
}

#[derive(Debug)]
pub struct Television {
    pub screen: ModelScreen,
    /// One colour for each voxel of the screen.
    pub picture: TvPicture,
    power: TvPower,
    channel: usize,
    arcade: Option<Arcade>,
    ticks: u32,
    jolt_ticks: u32,
}

impl Television {
    pub fn new(screen: ModelScreen, on: bool) -> Self {
        let picture = Array2::from_fn(screen.size, |_| DARK_GLASS);
        let mut set =
            Self { screen, picture, power: TvPower::Off, channel: 0, arcade: None, ticks: 0, jolt_ticks: 0 };
        if on {
            set.tune(0, TvPower::On);
            set.paint(false);
        }
        set
    }

    pub fn is_on(&self) -> bool {
        self.power != TvPower::Off
    }

    /// Switches it on, or else to the next channel.
    pub fn press_button(&mut self) {
        match self.power {
            TvPower::Off => self.tune(self.channel, TvPower::WarmingUp(WARM_UP_TICKS)),
            _ => self.tune(self.channel + 1, TvPower::Retuning(RETUNE_TICKS)),
        }
    }

    pub fn switch_off(&mut self) {
        (self.power, self.arcade) = (TvPower::Off, None);
    }

    /// Carries on from an earlier version of this set.
    pub fn resume(&mut self, earlier: &Self) {
        if earlier.is_on() {
            self.tune(earlier.channel, TvPower::On)
        } else {
            self.switch_off()
        }
        self.paint(false);
    }

    /// The state of the game that is on, if one is.
    pub fn play_state(&self) -> Option<PlayState> {
        self.arcade.as_ref().map(Arcade::play_state)
    }

    /// How far a hit has knocked the set, in pixels.
    pub fn jolt(&self) -> IVec2 {
        let swing = [1, 1, -1, -1][self.jolt_ticks as usize % 4] * self.jolt_ticks.div_ceil(5) as i32;
        IVec2::new(swing, -swing.abs() / 2)
    }

    /// One tick, with the way that the player is steering: x to the right and y down. With `reduced_flicker`
    /// it does not flash, and holds static and animations still. Returns whether the player hit something.
    pub fn advance(&mut self, steer: IVec2, reduced_flicker: bool) -> bool {
        self.ticks += 1;
        self.jolt_ticks = self.jolt_ticks.saturating_sub(1);
        self.power = match self.power {
            TvPower::WarmingUp(1) | TvPower::Retuning(1) => TvPower::On,
            TvPower::WarmingUp(left) => TvPower::WarmingUp(left - 1),
            TvPower::Retuning(left) => TvPower::Retuning(left - 1),
            settled => settled,
        };
        let hit =
            self.power == TvPower::On && self.arcade.as_mut().is_some_and(|arcade| arcade.advance(steer));
        if hit {
            self.jolt_ticks = JOLT_TICKS;
        }
        self.paint(reduced_flicker);
        hit
    }

    fn tune(&mut self, channel: usize, power: TvPower) {
        (self.channel, self.power) = (channel % self.screen.channels.len(), power);
        let seed = self.ticks.into();
        self.arcade = match self.screen.channels[self.channel] {
            Channel::BatAndBall => Some(Arcade::new(|rng| Box::new(BatAndBall::new(rng)), seed)),
            Channel::Snake => Some(Arcade::new(|rng| Box::new(Snake::new(rng)), seed)),
            Channel::Static | Channel::Animation(_) => None,
        };
    }

    fn paint(&mut self, reduced_flicker: bool) {
        let (size, moving_ticks) = (self.screen.size, if reduced_flicker { 0 } else { self.ticks });
        for at in self.picture.places() {
            let stretched = |from: IVec2| (at * 2 + 1) * from / (size * 2);
            let colour = match (self.power, &self.screen.channels[self.channel], &self.arcade) {
                (TvPower::Off, ..) => DARK_GLASS,
                (TvPower::WarmingUp(_), ..) if reduced_flicker => DARK_GLASS,
                (TvPower::WarmingUp(left), ..) => flash(at, size, 1.0 - left as f32 / WARM_UP_TICKS as f32),
                (TvPower::On, _, Some(arcade)) => {
                    arcade.picture.get(stretched(GAME_SIZE)).unwrap_or(DARK_GLASS)
                }
                (TvPower::On, Channel::Animation(frames), _) => {
                    let frame = frames.bitmap(moving_ticks as f32 * TICK_SECONDS);
                    let texel = frame.get(stretched(frame.size().as_ivec2()).as_uvec2());
                    if texel.is_opaque() { texel.colour() } else { DARK_GLASS }
                }
                _ => STATIC[(white_noise(at, moving_ticks / 4) * STATIC.len() as f32) as usize],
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
