//! The things to draw, indexed by position so that a frame looks only at those near its view.

use std::sync::OnceLock;

use glam::{IVec2, Vec2};

use super::perspective::Area;
use crate::canvas::floored;
use crate::world::map::{Figure, Shape};
use crate::world::math::{Angle, Pose, SpatialGrid, in_frame_of};
use crate::world::television::TvPicture;

/// What a drawable is to the light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A model as ground, which is textured and shadows even the lamps inside its box.
    Terrain,
    ShadowCaster,
    Shadowless,
}

/// Where a thing is. Its shadows last for as long as this stays the same.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stance {
    pub pose: Pose,
    pub present: bool,
    /// How far a door has slid aside, from 0 to 1.
    pub openness: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mobility {
    Still,
    /// It has moved at least once.
    Moving,
}

/// A thing as it looks right now.
#[derive(Debug)]
pub struct Drawable {
    pub figure: Figure,
    pub role: Role,
    /// Whether its glowing colours glow.
    pub powered: bool,
    /// What is on its screen, if it has one.
    pub picture: Option<TvPicture>,
    pub(super) radius: f32,
    /// The part of its footprint that has a contact shadow, found when that is first drawn.
    pub(super) foot: OnceLock<Option<Area>>,
    stance: Stance,
    axis: Vec2,
    mobility: Mobility,
}

impl Drawable {
    pub fn stance(&self) -> &Stance {
        &self.stance
    }

    pub fn set_stance(&mut self, stance: Stance) {
        if self.stance.present && stance.present {
            self.mobility = Mobility::Moving;
        }
        if stance.pose.angle != self.stance.pose.angle {
            self.axis = stance.pose.angle.direction();
        }
        self.stance = stance;
    }

    /// Its own x axis on the map.
    pub fn axis(&self) -> Vec2 {
        self.axis
    }

    pub fn mobility(&self) -> Mobility {
        self.mobility
    }

    pub fn casts_shadow(&self) -> bool {
        self.stance.present && self.role != Role::Shadowless
    }

    /// A place on the map, along its own axes from the corner of its footprint.
    #[inline]
    pub fn place_in_footprint(&self, place: Vec2) -> Vec2 {
        in_frame_of(self.axis, place - self.stance.pose.position.truncate()) + self.figure.footprint / 2.0
    }

    /// The height of its highest voxel at a place on the map, if it is a model.
    pub fn top_at(&self, place: Vec2) -> Option<f32> {
        let Shape::Model(prop) = &self.figure.shape else { return None };
        let (base, voxel) = (self.stance.pose.position.z, self.figure.height / prop.size().z as f32);
        let runs = prop.at_least(1.0).runs(floored(self.place_in_footprint(place) / voxel))?;
        Some(base + runs.last()?.top * voxel)
    }

    /// Which of a sprite's views shows to someone who looks along `way`, counting anticlockwise from its front.
    pub fn view(&self, way: Vec2, views: u32) -> u32 {
        if views == 1 {
            return 0;
        }
        // Looking north at something of yaw 0, one sees its front.
        let round = Angle::of(way).turned(-90.0 - self.stance.pose.angle.degrees());
        (round.degrees() / 360.0 * views as f32 + 0.5) as u32 % views
    }

    /// The width and height in cells after which its picture repeats, given the picture's own size.
    pub fn tile(&self, picture_cells: Vec2) -> Vec2 {
        match self.figure.shape {
            Shape::Partition(_) => picture_cells,
            _ => Vec2::new(self.figure.footprint.x, self.figure.height),
        }
    }
}

/// An index into [`Drawables`].
#[derive(Clone, Copy, Debug)]
pub struct DrawableId(usize);

#[derive(Debug)]
pub struct Drawables {
    drawables: Vec<Drawable>,
    by_position: SpatialGrid<4>,
    /// The few that move, again.
    moving: SpatialGrid<8>,
    /// The top of the highest thing so far.
    highest: f32,
}

impl Drawables {
    pub fn new(map_size: IVec2) -> Self {
        Self {
            drawables: Vec::new(),
            by_position: SpatialGrid::new(map_size),
            moving: SpatialGrid::new(map_size),
            highest: f32::MIN,
        }
    }

    /// Adds a drawable, which shows once it has been updated.
    pub fn add(&mut self, figure: Figure, role: Role) -> DrawableId {
        self.drawables.push(Drawable {
            radius: figure.radius(),
            figure,
            role,
            powered: true,
            picture: None,
            foot: OnceLock::new(),
            stance: Stance::default(),
            axis: Angle::default().direction(),
            mobility: Mobility::Still,
        });
        DrawableId(self.drawables.len() - 1)
    }

    pub fn update(&mut self, id: DrawableId, change: impl FnOnce(&mut Drawable)) {
        let drawable = &mut self.drawables[id.0];
        change(drawable);
        let position = drawable.stance.pose.position;
        self.by_position.put(id.0, position.truncate(), drawable.radius);
        if drawable.mobility == Mobility::Moving {
            self.moving.put(id.0, position.truncate(), drawable.radius);
        }
        self.highest = self.highest.max(position.z + drawable.figure.height);
    }

    pub fn highest(&self) -> f32 {
        self.highest
    }

    /// The drawables that are present, and may reach into a rectangle of the map.
    pub fn within(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = &Drawable> {
        let near = self.by_position.within(low, high).map(|index| &self.drawables[index]);
        near.filter(|drawable| drawable.stance.present)
    }

    /// The same, of those that move.
    pub fn moving_within(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = &Drawable> {
        self.moving
            .within(low, high)
            .map(|index| &self.drawables[index])
            .filter(|drawable| drawable.stance.present)
    }
}
