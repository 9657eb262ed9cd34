//! The order of the render passes.
//!
//! A pass is a file with a `draw` function. To add one, put it in the folder of its stage, declare it in
//! that folder's `mod.rs`, and call it from that stage in [`Raycaster::draw`].
//!
//! | Stage | For | Writes |
//! |---|---|---|
//! | `geometry` | Surfaces, which hide each other and are lit | The G-buffer |
//! | `lighting` | The colour that a surface takes | The frame (`blackout`: the G-buffer) |
//! | `effects` | Anything drawn over the lit picture | The frame |
//!
//! What a pass needs from the game is a field of [`StreetScene`].
//! A buffer of its own is a field of [`Raycaster`].

use super::effects::{Reflections, beams, flakes, halos, rain, sky};
use super::gbuffer::GBuffer;
use super::geometry::{blocks, things};
use super::lighting::{blackout, contact_shadows, shading};
use super::perspective::{Perspective, Viewpoint};
use super::scene::StreetScene;
use super::shadows::Shadows;
use crate::canvas::Frame;
use crate::render::style::Style;
use crate::world::story::PowerSupply;

/// The working buffers, kept between frames so that they are allocated once.
#[derive(Default)]
pub struct Raycaster {
    gbuffer: GBuffer,
    reflections: Reflections,
}

impl Raycaster {
    pub fn draw(&mut self, scene: &StreetScene, view: &Viewpoint, shadows: &mut Shadows, frame: &mut Frame) {
        let projection = &Perspective::new(view, scene);
        let gbuffer = &mut self.gbuffer;

        // Geometry. `blackout` darkens only the blocks, so it runs before `things`.
        let seen = blocks::draw(scene, projection, gbuffer);
        if scene.style == Style::Full && scene.supply != PowerSupply::Everywhere {
            blackout::draw(scene.supply, projection, gbuffer);
        }
        things::draw(scene, projection, seen, gbuffer);
        if scene.style == Style::Plain {
            return gbuffer.show_unlit(frame);
        }

        // Lighting.
        shadows.begin_frame(scene.lamps);
        shading::draw(scene, projection, seen, gbuffer, shadows, frame);
        contact_shadows::draw(scene, projection, seen, gbuffer, frame);

        // Effects. Wet ground reflects those that come before `reflections`.
        sky::draw(scene, projection, gbuffer, frame);
        halos::draw(scene, projection, seen, gbuffer, frame);
        beams::draw(scene, projection, gbuffer, frame);
        self.reflections.draw(scene, projection, gbuffer, frame);
        rain::draw(scene, projection, gbuffer, shadows, frame);
        flakes::draw(scene, projection, gbuffer, frame);
    }
}
