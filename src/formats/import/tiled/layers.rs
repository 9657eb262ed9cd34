//! Flattens a map's groups into its visible layers, bottom first.

use std::ops::RangeInclusive;

use glam::DVec2;

use super::notes::Notes;
use super::xml::Element;
use crate::formats::load::Loader;
use crate::formats::ron::Problem;

/// A position or a size, in pixels.
pub const PIXELS: RangeInclusive<f64> = -1e9..=1e9;
const DEEPEST_GROUP: usize = 32;
/// If every other one is empty, a cell still has no more blocks than a level allows.
const MOST_TILE_LAYERS: usize = 60;
/// The attributes that change only how Tiled draws a layer, each with the value that changes nothing.
const LOOKS: [(&str, &str); 5] =
    [("opacity", "1"), ("tintcolor", "#ffffff"), ("parallaxx", "1"), ("parallaxy", "1"), ("mode", "normal")];

#[derive(Default)]
pub struct Layers<'a> {
    pub tiles: Vec<Element<'a>>,
    /// Each with its offset in pixels, which includes those of its groups.
    pub objects: Vec<(Element<'a>, DVec2)>,
}

impl<'a> Layers<'a> {
    pub fn read(loader: &mut Loader, map: Element<'a>, notes: &mut Notes) -> Option<Self> {
        let mut layers = Self::default();
        layers.add_group(loader, map, DVec2::ZERO, 0, notes)?;
        if let Some(extra) = layers.tiles.get(MOST_TILE_LAYERS) {
            let message =
                format!("the map has more than the limit of {MOST_TILE_LAYERS} visible tile layers");
            return loader.give_up(extra.span(), message);
        }
        Some(layers)
    }

    fn add_group(
        &mut self,
        loader: &mut Loader,
        group: Element<'a>,
        offset: DVec2,
        depth: usize,
        notes: &mut Notes,
    ) -> Option<()> {
        if depth > DEEPEST_GROUP {
            let message = format!("groups are nested deeper than the limit of {DEEPEST_GROUP}");
            return loader.fail(group.span(), Problem::error(message));
        }
        let is_layer =
            |child: &Element| matches!(child.tag(), "layer" | "objectgroup" | "imagelayer" | "group");
        for layer in group.children().filter(is_layer) {
            if layer.visibility() == Some(false) {
                notes.list("hidden layers were left out", layer.name());
                continue;
            }
            if LOOKS
                .iter()
                .any(|(attribute, plain)| layer.text(attribute).is_some_and(|value| value != *plain))
            {
                notes.list("the opacity, tint, blending or parallax of layers was dropped", layer.name());
            }
            let offset = offset + layer.pair_or(loader, ["offsetx", "offsety"], PIXELS, DVec2::ZERO)?;
            match layer.tag() {
                "group" => self.add_group(loader, layer, offset, depth + 1, notes)?,
                "objectgroup" => self.objects.push((layer, offset)),
                "imagelayer" => notes.list("image layers were dropped", layer.name()),
                _ => {
                    if offset != DVec2::ZERO {
                        notes.list("the offsets of tile layers were dropped", layer.name());
                    }
                    self.tiles.push(layer);
                }
            }
        }
        Some(())
    }
}
