//! The things to draw, indexed by position so that a frame looks only at those near its view.

use glam::{IVec2, Vec2};

use crate::world::map::Figure;
use crate::world::math::{Pose, SpatialGrid};
use crate::world::television::TvPicture;

/// A thing as it looks right now.
#[derive(Debug)]
pub struct Drawable {
    pub figure: Figure,
    pub pose: Pose,
    pub present: bool,
    /// How far a door has slid aside, from 0 to 1.
    pub openness: f32,
    /// Whether its glowing colours glow.
    pub powered: bool,
    /// What is on its screen, if it has one.
    pub picture: Option<TvPicture>,
}

/// An index into [`Drawables`].
#[derive(Clone, Copy, Debug)]
pub struct DrawableId(usize);

#[derive(Debug)]
pub struct Drawables {
    drawables: Vec<Drawable>,
    by_position: SpatialGrid<4>,
}

impl Drawables {
    pub fn new(map_size: IVec2) -> Self {
        Self { drawables: Vec::new(), by_position: SpatialGrid::new(map_size) }
    }

    /// Adds a drawable, which shows once it has been updated.
    pub fn add(&mut self, figure: Figure) -> DrawableId {
        self.drawables.push(Drawable {
            figure,
            pose: Pose::default(),
            present: true,
            openness: 0.0,
            powered: true,
            picture: None,
        });
        DrawableId(self.drawables.len() - 1)
    }

    pub fn update(&mut self, id: DrawableId, change: impl FnOnce(&mut Drawable)) {
        let drawable = &mut self.drawables[id.0];
        change(drawable);
        self.by_position.put(id.0, drawable.pose.position.truncate(), drawable.figure.radius());
    }

    /// The drawables that may reach into a rectangle of the map.
    pub fn within(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = &Drawable> {
        self.by_position.within(low, high).map(|index| &self.drawables[index])
    }
}
