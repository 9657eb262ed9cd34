//! Snake: eat, grow, and keep off the walls and your own tail.

use std::collections::VecDeque;

use glam::IVec2;

use super::arcade::{GAME_SIZE, GameEvent, MiniGame, TvPicture};
use crate::canvas::Colour;
use crate::world::math::{Rng, Side, cells_between};

const FIRST_TICKS_PER_MOVE: u32 = 15;
const FEWEST_TICKS_PER_MOVE: u32 = 7;
const FIRST_LENGTH: usize = 3;
/// Two turns can be typed ahead, to double back within one move.
const QUEUED_TURNS: usize = 2;

#[derive(Debug)]
pub struct Snake {
    /// Head first.
    body: VecDeque<IVec2>,
    heading: IVec2,
    turns: VecDeque<IVec2>,
    last_steer: IVec2,
    food: Option<IVec2>,
    waited_ticks: u32,
}

impl Snake {
    pub fn new(rng: &mut Rng) -> Self {
        let body = (0..FIRST_LENGTH as i32).map(|behind| IVec2::new(3 - behind, GAME_SIZE.y / 2)).collect();
        let mut snake = Self {
            body,
            heading: IVec2::X,
            turns: VecDeque::new(),
            last_steer: IVec2::ZERO,
            food: None,
            waited_ticks: 0,
        };
        snake.drop_food(rng);
        snake
    }

    fn drop_food(&mut self, rng: &mut Rng) {
        let free: Vec<_> =
            cells_between(IVec2::ZERO, GAME_SIZE - 1).filter(|at| !self.body.contains(at)).collect();
        self.food = rng.pick(&free).copied();
    }

    /// Whether the head can move to `at`. The tail's cell counts as free, since the tail moves too.
    fn is_safe(&self, at: IVec2) -> bool {
        at == at.clamp(IVec2::ZERO, GAME_SIZE - 1) && !self.body.iter().rev().skip(1).any(|&part| part == at)
    }

    fn queue_turn(&mut self, steer: IVec2) {
        // With two keys down, only the new one counts, or the snake would zigzag by itself.
        let fresh =
            IVec2::select(steer.cmpeq(std::mem::replace(&mut self.last_steer, steer)), IVec2::ZERO, steer);
        let sideways = fresh * self.turns.back().unwrap_or(&self.heading).perp().abs();
        if sideways != IVec2::ZERO && self.turns.len() < QUEUED_TURNS {
            self.turns.push_back(sideways);
        }
    }
}

impl MiniGame for Snake {
    fn advance(&mut self, steer: IVec2, rng: &mut Rng) -> GameEvent {
        self.queue_turn(steer);
        self.waited_ticks += 1;
        if self.waited_ticks
            < FIRST_TICKS_PER_MOVE.saturating_sub(self.score() / 3).max(FEWEST_TICKS_PER_MOVE)
        {
            return GameEvent::Nothing;
        }
        self.waited_ticks = 0;
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let head = self.body[0] + self.heading;
        if !self.is_safe(head) {
            return GameEvent::GameOver;
        }
        self.body.push_front(head);
        if self.food != Some(head) {
            self.body.pop_back();
            return GameEvent::Nothing;
        }
        self.drop_food(rng);
        if self.food.is_some() { GameEvent::Hit } else { GameEvent::GameOver }
    }

    fn autopilot(&self) -> IVec2 {
        let ways = Side::ALL.map(Side::outwards).into_iter().filter(|&way| self.is_safe(self.body[0] + way));
        ways.min_by_key(|&way| self.food.map(|food| food.distance_squared(self.body[0] + way)))
            .unwrap_or_default()
    }

    fn score(&self) -> u32 {
        (self.body.len() - FIRST_LENGTH) as u32
    }

    fn paint(&self, picture: &mut TvPicture) {
        self.food.iter().for_each(|&food| picture.set(food, Colour::of('8')));
        for (index, &part) in self.body.iter().enumerate() {
            picture.set(
                part,
                if index == 0 { Colour::of('a') } else { [Colour::of('r'), Colour::of('b')][index % 2] },
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_food_at(x: i32, y: i32) -> Snake {
        Snake { food: Some(IVec2::new(x, y)), ..Snake::new(&mut Rng::new(0)) }
    }

    /// Steers until the snake has moved once, or died.
    fn one_move(snake: &mut Snake, steer: IVec2) -> GameEvent {
        loop {
            let event = snake.advance(steer, &mut Rng::new(1));
            if snake.waited_ticks == 0 {
                return event;
            }
        }
    }

    #[test]
    fn eating_scores_grows_and_drops_new_food_on_a_free_place() {
        let mut snake = with_food_at(4, 5);
        assert_eq!(one_move(&mut snake, IVec2::ZERO), GameEvent::Hit);
        assert_eq!((snake.score(), snake.body.len()), (1, 4));
        assert!(snake.food.is_some_and(|food| !snake.body.contains(&food)));
    }

    #[test]
    fn it_cannot_reverse_and_dies_on_the_wall() {
        let mut snake = with_food_at(0, 0);
        let events: Vec<_> = (0..7).map(|_| one_move(&mut snake, IVec2::NEG_X)).collect();
        assert_eq!(events, [[GameEvent::Nothing; 6].as_slice(), &[GameEvent::GameOver]].concat());
        assert_eq!(snake.body[0], IVec2::new(9, 5));
    }

    #[test]
    fn it_may_follow_its_tail_but_not_bite_its_body() {
        for (length, outcome) in [(4, GameEvent::Nothing), (5, GameEvent::GameOver)] {
            let mut snake = Snake {
                body: (0..length).map(|behind| IVec2::new(6 - behind, 5)).collect(),
                ..with_food_at(0, 0)
            };
            let events = [IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|steer| one_move(&mut snake, steer));
            assert_eq!(events, [GameEvent::Nothing, GameEvent::Nothing, outcome]);
        }
    }

    #[test]
    fn two_quick_turns_are_both_taken() {
        let mut snake = with_food_at(0, 0);
        for steer in [IVec2::Y, IVec2::NEG_X] {
            snake.advance(steer, &mut Rng::new(0));
        }
        one_move(&mut snake, IVec2::ZERO);
        one_move(&mut snake, IVec2::ZERO);
        assert_eq!(snake.body[0], IVec2::new(2, 6));
    }
}
