//! The first-person renderer.
//!
//! Geometry comes first: `blocks`, `sheets` and `props` record what each pixel shows in
//! `surfaces`. Light and weather then work on those pixels alone, so everything is lit alike and
//! nothing hidden is lit at all.

mod blackout;
mod blocks;
mod faces;
mod grain;
mod halos;
mod lamplight;
mod lighting;
mod props;
mod rain;
mod reflections;
mod rows;
mod sheets;
mod sky;
mod stage;
mod surfaces;
mod view;

use std::sync::Arc;

pub use stage::{Actor, ActorId, Stage};
pub use view::View;

use self::reflections::Mirror;
use self::sky::Stars;
use self::surfaces::Surfaces;
use self::view::Projection;
use super::Style;
use crate::canvas::{Bitmap, Frame, ShadeTable, Texture};
use crate::world::{Level, Lighting, Night, Supply, TextureId};

/// What is worked out once from a level's night.
#[derive(Debug)]
pub struct Atmosphere {
    shades: Arc<ShadeTable>,
    stars: Stars,
}

impl Atmosphere {
    /// `brightness` is added to the ambient light, as a share of white. The shades take some milliseconds
    /// to make, so those of an `earlier` atmosphere are kept if they serve.
    pub fn new(night: &Night, brightness: f32, earlier: Option<&Self>) -> Self {
        let ambient = (night.ambient + brightness).max(night.ambient / 2.0);
        let shades = match earlier {
            Some(Self { shades, .. }) if shades.is_for(ambient, night.fog.colour) => shades.clone(),
            _ => Arc::new(ShadeTable::new(ambient, night.fog.colour)),
        };
        Self { shades, stars: Stars::new(night.sky.stars) }
    }
}

/// Everything that one frame shows.
pub struct Scene<'a> {
    pub level: &'a Level,
    pub textures: &'a [Arc<Texture>],
    pub stage: &'a Stage,
    pub lighting: &'a Lighting,
    pub atmosphere: &'a Atmosphere,
    pub seconds: f32,
    pub torch_on: bool,
    pub supply: Supply,
    /// Whether pictures that glow are held on their first frame.
    pub steady: bool,
    pub style: Style,
}

impl Scene<'_> {
    fn texture(&self, id: TextureId) -> &Texture {
        &self.textures[id.0]
    }

    /// The frame of `texture` that shows now, at every level of detail.
    #[inline]
    fn frame<'a>(&self, texture: &'a Texture, view: u32) -> &'a [Bitmap] {
        texture.frame(view, if self.steady && texture.glows() { 0.0 } else { self.seconds })
    }
}

/// The working buffers, kept between frames so that drawing allocates nothing.
#[derive(Default)]
pub struct Renderer {
    surfaces: Surfaces,
    mirror: Mirror,
}

impl Renderer {
    pub fn draw(&mut self, scene: &Scene, view: &View, frame: &mut Frame) {
        let projection = &Projection::new(view, scene);
        let seen = blocks::draw(scene, projection, &mut self.surfaces);
        if scene.style == Style::Full && scene.supply != Supply::Everywhere {
            blackout::draw(scene.supply, projection, &mut self.surfaces);
        }
        scene.stage.draw(scene, projection, seen, &mut self.surfaces);
        let surfaces = &self.surfaces;
        if scene.style == Style::Plain {
            return surfaces.show_unlit(frame);
        }
        lighting::draw(scene, projection, surfaces, frame);
        sky::draw(scene, projection, surfaces, frame);
        halos::draw(scene, projection, seen, surfaces, frame);
        self.mirror.draw(scene, projection, surfaces, frame);
        rain::draw(scene, projection, surfaces, frame);
    }
}
