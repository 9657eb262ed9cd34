//! Snake: eat, grow, and keep off the walls and your own tail.

use std::collections::VecDeque;

use glam::IVec2;

use super::Picture;
use super::cabinet::{Event, GAME_SIZE, Game};
use crate::canvas::Colour;
use crate::world::{Dice, Side, cells_between};

const FIRST_TICKS_PER_MOVE: u32 = 15;
const FEWEST_TICKS_PER_MOVE: u32 = 7;
const FIRST_LENGTH: usize = 3;
/// Two turns can be typed ahead, to double back within one move.
const QUEUED_TURNS: usize = 2;

#[derive(Debug)]
pub(super) struct Snake {
    /// Head first.
    body: VecDeque<IVec2>,
    heading: IVec2,
    turns: VecDeque<IVec2>,
    last_steer: IVec2,
    food: Option<IVec2>,
    waited_ticks: u32,
}

impl Snake {
    pub fn new(dice: &mut Dice) -> Self {
        let body = (0..FIRST_LENGTH as i32).map(|behind| IVec2::new(3 - behind, GAME_SIZE.y / 2)).collect();
        let mut snake = Self {
            body,
            heading: IVec2::X,
            turns: VecDeque::new(),
            last_steer: IVec2::ZERO,
            food: None,
            waited_ticks: 0,
        };
        snake.drop_food(dice);
        snake
    }

    fn drop_food(&mut self, dice: &mut Dice) {
        let free: Vec<_> =
            cells_between(IVec2::ZERO, GAME_SIZE - 1).filter(|at| !self.body.contains(at)).collect();
        self.food = dice.pick(&free).copied();
    }

    /// The tail's place is safe, since the tail moves on too.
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

impl Game for Snake {
    fn advance(&mut self, steer: IVec2, dice: &mut Dice) -> Event {
        self.queue_turn(steer);
        self.waited_ticks += 1;
        if self.waited_ticks
            < FIRST_TICKS_PER_MOVE.saturating_sub(self.score() / 3).max(FEWEST_TICKS_PER_MOVE)
        {
            return Event::Nothing;
        }
        self.waited_ticks = 0;
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let head = self.body[0] + self.heading;
        if !self.is_safe(head) {
            return Event::GameOver;
        }
        self.body.push_front(head);
        if self.food != Some(head) {
            self.body.pop_back();
            return Event::Nothing;
        }
        self.drop_food(dice);
        if self.food.is_some() { Event::Hit } else { Event::GameOver }
    }

    fn autopilot(&self) -> IVec2 {
        let ways = Side::ALL.map(Side::outwards).into_iter().filter(|&way| self.is_safe(self.body[0] + way));
        ways.min_by_key(|&way| self.food.map(|food| food.distance_squared(self.body[0] + way)))
            .unwrap_or_default()
    }

    fn score(&self) -> u32 {
        (self.body.len() - FIRST_LENGTH) as u32
    }

    fn paint(&self, picture: &mut Picture) {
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
        Snake { food: Some(IVec2::new(x, y)), ..Snake::new(&mut Dice::new(0)) }
    }

    /// Steers until the snake has moved once, or died.
    fn one_move(snake: &mut Snake, steer: IVec2) -> Event {
        loop {
            let event = snake.advance(steer, &mut Dice::new(1));
            if snake.waited_ticks == 0 {
                return event;
            }
        }
    }

    #[test]
    fn eating_scores_grows_and_drops_new_food_on_a_free_place() {
        let mut snake = with_food_at(4, 5);
        assert_eq!(one_move(&mut snake, IVec2::ZERO), Event::Hit);
        assert_eq!((snake.score(), snake.body.len()), (1, 4));
        assert!(snake.food.is_some_and(|food| !snake.body.contains(&food)));
    }

    #[test]
    fn it_cannot_reverse_and_dies_on_the_wall() {
        let mut snake = with_food_at(0, 0);
        let events: Vec<_> = (0..7).map(|_| one_move(&mut snake, IVec2::NEG_X)).collect();
        assert_eq!(events, [[Event::Nothing; 6].as_slice(), &[Event::GameOver]].concat());
        assert_eq!(snake.body[0], IVec2::new(9, 5));
    }

    #[test]
    fn it_may_follow_its_tail_but_not_bite_its_body() {
        for (length, outcome) in [(4, Event::Nothing), (5, Event::GameOver)] {
            let mut snake = Snake {
                body: (0..length).map(|behind| IVec2::new(6 - behind, 5)).collect(),
                ..with_food_at(0, 0)
            };
            let events = [IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|steer| one_move(&mut snake, steer));
            assert_eq!(events, [Event::Nothing, Event::Nothing, outcome]);
        }
    }

    #[test]
    fn two_quick_turns_are_both_taken() {
        let mut snake = with_food_at(0, 0);
        for steer in [IVec2::Y, IVec2::NEG_X] {
            snake.advance(steer, &mut Dice::new(0));
        }
        one_move(&mut snake, IVec2::ZERO);
        one_move(&mut snake, IVec2::ZERO);
        assert_eq!(snake.body[0], IVec2::new(2, 6));
    }
}
