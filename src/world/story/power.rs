//! A level's electricity, which spreads from its source cell by cell when it comes on.

use std::sync::Arc;

use glam::Vec2;

use super::condition::Condition;
use crate::world::math::{TICK_SECONDS, cell_of, centre_of};
use crate::world::sound::Sound;

#[derive(Clone, Debug)]
pub struct Power {
    pub condition: Condition,
    pub source: Vec2,
    pub cells_per_second: f32,
    /// What takes the place of the level's music while it is on.
    pub music: Option<Arc<Sound>>,
}

/// How far the power has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PowerSupply {
    #[default]
    Everywhere,
    Nowhere,
    Spreading {
        source: Vec2,
        reach: f32,
    },
}

impl PowerSupply {
    #[inline]
    pub fn reaches(self, point: Vec2) -> bool {
        match self {
            Self::Everywhere => true,
            Self::Nowhere => false,
            Self::Spreading { source, reach } => centre_of(cell_of(point)).distance(source) <= reach,
        }
    }
}

impl Power {
    /// The supply a tick later, on a map of `size`.
    pub fn advance(&self, supply: PowerSupply, is_on: bool, size: Vec2) -> PowerSupply {
        let Self { source, cells_per_second, .. } = *self;
        match supply {
            _ if !is_on => PowerSupply::Nowhere,
            PowerSupply::Nowhere => PowerSupply::Spreading { source, reach: 0.0 },
            PowerSupply::Spreading { reach, .. } if reach < source.abs().max(size - source).length() => {
                PowerSupply::Spreading { source, reach: reach + cells_per_second * TICK_SECONDS }
            }
            _ => PowerSupply::Everywhere,
        }
    }
}
