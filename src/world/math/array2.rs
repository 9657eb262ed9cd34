//! A value for each place of a rectangle.

use glam::IVec2;

use super::cells::{Side, cells_between};

#[derive(Clone, Debug, PartialEq)]
pub struct Array2<T> {
    size: IVec2,
    values: Vec<T>,
}

impl<T: Copy> Array2<T> {
    pub fn from_fn(size: IVec2, value: impl FnMut(IVec2) -> T) -> Self {
        Self { size, values: cells_between(IVec2::ZERO, size - 1).map(value).collect() }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// Every place, in reading order.
    pub fn places(&self) -> impl Iterator<Item = IVec2> + use<T> {
        cells_between(IVec2::ZERO, self.size - 1)
    }

    #[inline]
    pub fn get(&self, at: IVec2) -> Option<T> {
        self.index(at).map(|index| self.values[index])
    }

    /// Outside the rectangle this does nothing.
    pub fn set(&mut self, at: IVec2, value: T) {
        if let Some(index) = self.index(at) {
            self.values[index] = value;
        }
    }

    pub fn fill(&mut self, value: T) {
        self.values.fill(value);
    }

    #[inline]
    fn index(&self, at: IVec2) -> Option<usize> {
        at.as_uvec2().cmplt(self.size.as_uvec2()).all().then(|| (at.y * self.size.x + at.x) as usize)
    }
}

impl<T: Copy + PartialEq> Array2<T> {
    /// The places that are joined to `start`, side by side, by its value: what a flood fill covers.
    pub fn region(&self, start: IVec2) -> Vec<IVec2> {
        let mut is_left = Array2::from_fn(self.size, |at| self.get(at) == self.get(start));
        let (mut region, mut frontier) = (Vec::new(), vec![start]);
        while let Some(at) = frontier.pop() {
            if is_left.get(at) == Some(true) {
                is_left.set(at, false);
                region.push(at);
                frontier.extend(Side::ALL.map(|side| at + side.outwards()));
            }
        }
        region
    }
}

impl Array2<f32> {
    /// How far each place is from the nearest one that `is_source`, as an approximate straight line.
    pub fn distances(size: IVec2, is_source: impl Fn(IVec2) -> bool) -> Self {
        const EARLIER: [(i32, i32); 8] =
            [(-1, 0), (0, -1), (-1, -1), (1, -1), (-2, -1), (2, -1), (-1, -2), (1, -2)];
        let mut field = Self::from_fn(size, |at| if is_source(at) { 0.0 } else { size.max_element() as f32 });
        // One sweep forwards and one back, each taking the best of the neighbours already swept.
        for way in [1, -1] {
            for at in field.places().map(|at| if way > 0 { at } else { size - 1 - at }) {
                let through = |step: IVec2| Some(field.get(at + step * way)? + step.as_vec2().length());
                let steps = EARLIER.map(IVec2::from).into_iter().chain([IVec2::ZERO]);
                field.set(at, steps.filter_map(through).fold(f32::MAX, f32::min));
            }
        }
        field
    }
}
