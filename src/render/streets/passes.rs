//! The order of the render passes.

use super::effects::{Mirror, halos, rain, sky};
use super::gbuffer::GBuffer;
use super::geometry::{blocks, things};
use super::lighting::{blackout, shading};
use super::perspective::{Perspective, Viewpoint};
use super::scene::StreetScene;
use crate::canvas::Frame;
use crate::render::style::Style;
use crate::world::story::PowerSupply;

/// The working buffers, kept between frames so that drawing allocates nothing.
#[derive(Default)]
pub struct Raycaster {
    gbuffer: GBuffer,
    mirror: Mirror,
}

impl Raycaster {
    pub fn draw(&mut self, scene: &StreetScene, view: &Viewpoint, frame: &mut Frame) {
        let projection = &Perspective::new(view, scene);
        let seen = blocks::draw(scene, projection, &mut self.gbuffer);
        if scene.style == Style::Full && scene.supply != PowerSupply::Everywhere {
            blackout::draw(scene.supply, projection, &mut self.gbuffer);
        }
        things::draw(scene, projection, seen, &mut self.gbuffer);
        let gbuffer = &self.gbuffer;
        if scene.style == Style::Plain {
            return gbuffer.show_unlit(frame);
        }
        shading::draw(scene, projection, gbuffer, frame);
        sky::draw(scene, projection, gbuffer, frame);
        halos::draw(scene, projection, seen, gbuffer, frame);
        self.mirror.draw(scene, projection, gbuffer, frame);
        rain::draw(scene, projection, gbuffer, frame);
    }
}
