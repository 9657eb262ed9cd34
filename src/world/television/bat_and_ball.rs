//! Bat and ball: knock out the wall, with three balls. Each new wall is quicker.

use glam::{IVec2, Vec2};

use super::arcade::{GAME_SIZE, GameEvent, MiniGame, TvPicture};
use crate::canvas::Colour;
use crate::world::math::{Rng, TICK_SECONDS, cell_of, cells_between};

const BRICK_WIDTH: i32 = 2;
const FIRST_BRICK_ROW: i32 = 1;
/// Two shades a row, so that one brick can be told from the next.
const BRICK_COLOURS: [[char; 2]; 3] = [['8', 'o'], ['9', 'p'], ['b', '3']];
const BAT_ROW: i32 = GAME_SIZE.y - 1;
const BAT_HALF_WIDTH: f32 = 1.5;
const BAT_PIXELS_PER_SECOND: f32 = 12.0;
const FIRST_BALL_PIXELS_PER_SECOND: f32 = 6.0;
const FASTEST_BALL_PIXELS_PER_SECOND: f32 = 14.0;
const BALLS: u32 = 3;
const SERVE_TICKS: u32 = 45;

#[derive(Debug)]
pub struct BatAndBall {
    /// The left pixel of each brick.
    bricks: Vec<IVec2>,
    bat: f32,
    ball: Vec2,
    /// A unit vector.
    heading: Vec2,
    /// Ticks until the ball leaves the bat.
    serve_ticks: u32,
    balls: u32,
    score: u32,
}

impl BatAndBall {
    pub fn new(rng: &mut Rng) -> Self {
        let bat = GAME_SIZE.x as f32 / 2.0 - 0.5;
        let mut game = Self {
            bricks: wall(),
            bat,
            ball: Vec2::ZERO,
            heading: Vec2::ZERO,
            serve_ticks: 0,
            balls: BALLS,
            score: 0,
        };
        game.serve(rng);
        game
    }

    fn serve(&mut self, rng: &mut Rng) {
        let slant = rng.between(0.4, 0.9) * if rng.chance(0.5) { 1.0 } else { -1.0 };
        (self.heading, self.serve_ticks) = (Vec2::new(slant, -1.0).normalize(), SERVE_TICKS);
        self.ball = Vec2::new(self.bat, BAT_ROW as f32 - 0.5);
    }

    /// Moves the ball along one axis, or turns it back from what it meets there.
    fn fly(&mut self, axis: Vec2, rng: &mut Rng) -> GameEvent {
        let speed =
            (FIRST_BALL_PIXELS_PER_SECOND + self.score as f32 * 0.08).min(FASTEST_BALL_PIXELS_PER_SECOND);
        let to = self.ball + self.heading * axis * speed * TICK_SECONDS;
        let pixel = cell_of(to);
        let brick = self
            .bricks
            .iter()
            .position(|brick| *brick == IVec2::new(pixel.x - pixel.x % BRICK_WIDTH, pixel.y));
        let off_centre = (to.x - self.bat) / (BAT_HALF_WIDTH + 0.5);
        if pixel.y == BAT_ROW && self.heading.y > 0.0 && off_centre.abs() <= 1.0 {
            // The ends of the bat aim the ball, and a little randomness stops it from repeating one path.
            self.heading = Vec2::new(off_centre * 1.3 + rng.between(-0.2, 0.2), -1.0).normalize();
        } else if brick.is_some() || pixel.min_element() < 0 || pixel.x >= GAME_SIZE.x {
            self.heading *= 1.0 - 2.0 * axis;
        } else {
            self.ball = to;
        }
        let Some(brick) = brick.filter(|_| pixel.x >= 0) else { return GameEvent::Nothing };
        self.bricks.swap_remove(brick);
        self.score += 1;
        GameEvent::Hit
    }
}

fn wall() -> Vec<IVec2> {
    let last = IVec2::new(GAME_SIZE.x - 1, FIRST_BRICK_ROW + BRICK_COLOURS.len() as i32 - 1);
    cells_between(IVec2::new(0, FIRST_BRICK_ROW), last).filter(|at| at.x % BRICK_WIDTH == 0).collect()
}

impl MiniGame for BatAndBall {
    fn advance(&mut self, steer: IVec2, rng: &mut Rng) -> GameEvent {
        let moved = self.bat + steer.x as f32 * BAT_PIXELS_PER_SECOND * TICK_SECONDS;
        self.bat = moved.clamp(BAT_HALF_WIDTH, GAME_SIZE.x as f32 - BAT_HALF_WIDTH);
        if self.serve_ticks > 0 {
            (self.serve_ticks, self.ball.x) = (self.serve_ticks - 1, self.bat);
            return GameEvent::Nothing;
        }
        let mut hit = [Vec2::X, Vec2::Y].map(|axis| self.fly(axis, rng)).contains(&GameEvent::Hit);
        if self.ball.y >= GAME_SIZE.y as f32 {
            (self.balls, hit) = (self.balls - 1, true);
            self.serve(rng);
        } else if self.bricks.is_empty() {
            self.bricks = wall();
            self.serve(rng);
        }
        match self.balls {
            0 => GameEvent::GameOver,
            _ if hit => GameEvent::Hit,
            _ => GameEvent::Nothing,
        }
    }

    fn autopilot(&self) -> IVec2 {
        IVec2::X * ((self.ball.x - self.bat) / 0.7).clamp(-1.0, 1.0) as i32
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn paint(&self, picture: &mut TvPicture) {
        for &brick in &self.bricks {
            let shades = BRICK_COLOURS[(brick.y - FIRST_BRICK_ROW) as usize];
            let colour = Colour::of(shades[(brick.x / BRICK_WIDTH + brick.y) as usize % 2]);
            (0..BRICK_WIDTH).for_each(|along| picture.set(brick + IVec2::X * along, colour));
        }
        (1..self.balls as i32)
            .for_each(|spare| picture.set(IVec2::new(GAME_SIZE.x + 1 - spare * 2, 0), Colour::of('d')));
        (-1..=1).for_each(|along| picture.set(IVec2::new(self.bat as i32 + along, BAT_ROW), Colour::of('c')));
        picture.set(cell_of(self.ball), Colour::WHITE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_flight(ball: Vec2, heading: Vec2) -> BatAndBall {
        BatAndBall { ball, heading: heading.normalize(), serve_ticks: 0, ..BatAndBall::new(&mut Rng::new(0)) }
    }

    /// Plays with the bat still until something happens.
    fn next_event(game: &mut BatAndBall) -> GameEvent {
        let mut events = (0..1000).map(|_| game.advance(IVec2::ZERO, &mut Rng::new(0)));
        events.find(|&event| event != GameEvent::Nothing).unwrap_or(GameEvent::Nothing)
    }

    #[test]
    fn a_struck_brick_goes_scores_and_turns_the_ball() {
        let mut game = in_flight(Vec2::new(5.5, 6.5), Vec2::NEG_Y);
        assert_eq!(next_event(&mut game), GameEvent::Hit);
        assert_eq!((game.score, game.heading), (1, Vec2::Y));
        assert_eq!(
            wall().into_iter().filter(|brick| !game.bricks.contains(brick)).collect::<Vec<_>>(),
            [IVec2::new(4, 3)]
        );
    }

    #[test]
    fn each_end_of_the_bat_sends_the_ball_its_own_way() {
        for side in [-1.0, 1.0] {
            let mut game = in_flight(Vec2::new(4.5 + side, 9.95), Vec2::Y);
            game.advance(IVec2::ZERO, &mut Rng::new(0));
            assert_eq!(game.heading.signum(), Vec2::new(side, -1.0));
        }
    }

    #[test]
    fn the_third_miss_ends_the_game() {
        let mut game = in_flight(Vec2::ZERO, Vec2::Y);
        let events = [(); 3].map(|()| {
            (game.ball, game.heading, game.serve_ticks) = (Vec2::new(0.5, 8.0), Vec2::Y, 0);
            next_event(&mut game)
        });
        assert_eq!(events, [GameEvent::Hit, GameEvent::Hit, GameEvent::GameOver]);
    }

    #[test]
    fn a_good_player_clears_the_wall_and_gets_another() {
        let (mut rng, mut game) = (Rng::new(5), BatAndBall::new(&mut Rng::new(5)));
        for _ in 0..60 * 180 {
            assert_ne!(game.advance(game.autopilot(), &mut rng), GameEvent::GameOver);
        }
        assert!(game.score as usize > wall().len(), "scored {}", game.score);
    }
}
