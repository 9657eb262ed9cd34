//! What stands in a level apart from its blocks: props, sprites, panels, doors and their lights.

use std::sync::Arc;

use super::light::Light;
use crate::world::map::Figure;
use crate::world::math::Pose;
use crate::world::physics::{Door, Route};
use crate::world::sound::Sound;
use crate::world::story::{Condition, Interaction, Lock};

/// One thing, as a level starts with it.
#[derive(Clone, Debug, Default)]
pub struct Thing {
    pub pose: Pose,
    pub figure: Option<Figure>,
    pub solid: bool,
    pub casts_shadow: bool,
    pub lights: Vec<Light>,
    /// Whether it shines through a blackout.
    pub own_power: bool,
    /// The thing is present only while this holds.
    pub condition: Condition,
    pub interaction: Interaction,
    /// A looping sound that is heard near the thing.
    pub sound: Option<Arc<Sound>>,
    pub spin_degrees_per_second: f32,
    pub route: Option<Route>,
    pub door: Option<(Door, Lock)>,
}
