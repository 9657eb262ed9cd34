//! A row of slices, each cast when it is first read.
//!
//! What stands still costs most to cast, and what moves is cast most often. So a slice keeps the shadows
//! of the first, and casts only the second again.

use crate::render::streets::drawables::Mobility;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Uncast,
    /// Something that moves has passed through it.
    Stale,
    Fresh,
}

#[derive(Debug)]
pub struct SliceCache<Shadow, const COUNT: usize> {
    states: [State; COUNT],
    shadows: Box<[Shadow; COUNT]>,
    /// For each slice that a moving thing shadows, the same without that thing.
    still_shadows: [Option<Box<Shadow>>; COUNT],
    unshadowed: Shadow,
}

impl<Shadow: Copy + PartialEq, const COUNT: usize> SliceCache<Shadow, COUNT> {
    pub fn new(unshadowed: Shadow) -> Self {
        Self {
            states: [State::Uncast; COUNT],
            shadows: Box::new([unshadowed; COUNT]),
            still_shadows: [const { None }; COUNT],
            unshadowed,
        }
    }

    pub fn clear(&mut self) {
        self.states.fill(State::Uncast);
    }

    /// Forgets the shadows that one kind of thing casts in a slice. Indices wrap round.
    pub fn forget(&mut self, index: usize, mobility: Mobility) {
        let state = &mut self.states[index % COUNT];
        *state = match mobility {
            Mobility::Still => State::Uncast,
            Mobility::Moving => State::Stale.min(*state),
        };
    }

    /// A slice, if it is up to date. Indices wrap round.
    #[inline]
    pub fn get(&self, index: usize) -> Option<&Shadow> {
        (self.states[index % COUNT] == State::Fresh).then(|| &self.shadows[index % COUNT])
    }

    /// Brings a slice up to date. `cast` adds the shadows of one kind of thing to it.
    pub fn refresh(&mut self, index: usize, cast: impl Fn(Mobility, &mut Shadow)) -> &Shadow {
        let index = index % COUNT;
        let shadow = &mut self.shadows[index];
        if self.states[index] == State::Uncast {
            *shadow = self.unshadowed;
            cast(Mobility::Still, shadow);
        } else if let Some(still) = &self.still_shadows[index] {
            *shadow = **still;
        }
        let still = *shadow;
        cast(Mobility::Moving, shadow);
        self.still_shadows[index] = (*shadow != still).then(|| Box::new(still));
        self.states[index] = State::Fresh;
        shadow
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_stands_still_is_cast_again_only_when_it_is_forgotten() {
        let mut slices = SliceCache::<u32, 4>::new(0);
        let casting = |still: u32, moving: u32| {
            move |mobility, shadow: &mut u32| {
                *shadow += if mobility == Mobility::Still { still } else { moving }
            }
        };
        assert_eq!(*slices.refresh(1, casting(100, 1)), 101);
        assert_eq!((slices.get(1), slices.get(2)), (Some(&101), None));
        for moving in [3, 0, 4] {
            slices.forget(1, Mobility::Moving);
            assert_eq!(slices.get(1), None);
            assert_eq!(*slices.refresh(1, casting(200, moving)), 100 + moving);
        }
        slices.forget(1, Mobility::Still);
        slices.forget(1, Mobility::Moving);
        assert_eq!(*slices.refresh(1, casting(200, 5)), 205);
    }
}
