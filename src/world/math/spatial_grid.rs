//! Finds what is near a place without looking at everything, so cost follows the view, not the map.

use glam::{IVec2, Vec2};

use super::cells::cells_between;

/// The buckets that something touches, both corners included.
#[derive(Clone, Copy, Debug, PartialEq)]
struct BucketRange {
    first: IVec2,
    last: IVec2,
}

/// Sorts numbered items into squares of `CELLS` cells a side. Off the map counts as its edge.
#[derive(Debug)]
pub struct SpatialGrid<const CELLS: i32> {
    size: IVec2,
    members: Vec<Vec<u32>>,
    ranges: Vec<Option<BucketRange>>,
}

impl<const CELLS: i32> SpatialGrid<CELLS> {
    pub fn new(map_size: IVec2) -> Self {
        let size = (map_size + CELLS - 1) / CELLS;
        Self { size, members: vec![Vec::new(); (size.x * size.y) as usize], ranges: Vec::new() }
    }

    /// Adds or moves `item`, which reaches `radius` from `centre`.
    pub fn put(&mut self, item: usize, centre: Vec2, radius: f32) {
        if self.ranges.len() <= item {
            self.ranges.resize(item + 1, None);
        }
        let range = self.range(centre - radius, centre + radius);
        let old = self.ranges[item].replace(range);
        if old == Some(range) {
            return;
        }
        for bucket in old.iter().flat_map(|old| cells_between(old.first, old.last)) {
            let index = self.index(bucket);
            self.members[index].retain(|&member| member as usize != item);
        }
        for bucket in cells_between(range.first, range.last) {
            let index = self.index(bucket);
            self.members[index].push(item as u32);
        }
    }

    /// The items that may reach `point`.
    #[inline]
    pub fn at(&self, point: Vec2) -> impl Iterator<Item = usize> {
        self.members[self.index(self.bucket(point))].iter().map(|&item| item as usize)
    }

    /// The items that may reach into a rectangle, each once.
    pub fn within(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = usize> {
        let area = self.range(low, high);
        cells_between(area.first, area.last).flat_map(move |bucket| {
            let items = self.members[self.index(bucket)].iter().map(|&item| item as usize);
            items.filter(move |&item| {
                self.ranges[item].is_some_and(|range| range.first.max(area.first) == bucket)
            })
        })
    }

    fn range(&self, low: Vec2, high: Vec2) -> BucketRange {
        BucketRange { first: self.bucket(low), last: self.bucket(high) }
    }

    #[inline]
    fn bucket(&self, point: Vec2) -> IVec2 {
        (point * (1.0 / CELLS as f32)).as_ivec2().max(IVec2::ZERO).min(self.size - 1)
    }

    #[inline]
    fn index(&self, bucket: IVec2) -> usize {
        (bucket.y * self.size.x + bucket.x) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_is_found_once_and_only_where_it_now_is() {
        let mut grid = SpatialGrid::<2>::new(IVec2::splat(32));
        grid.put(0, Vec2::splat(5.0), 3.0);
        assert_eq!(grid.within(Vec2::splat(4.0), Vec2::splat(30.0)).collect::<Vec<_>>(), [0]);
        grid.put(0, Vec2::splat(25.0), 3.0);
        assert_eq!(grid.at(Vec2::splat(5.0)).count(), 0);
        assert_eq!(grid.at(Vec2::splat(27.5)).count(), 1);
    }
}
