//! Writes a grown island as a `Model` file that is tidy enough to edit.

use std::fmt::{self, Display, Formatter};

use glam::IVec3;

use crate::canvas::{Colour, ColourSet};
use crate::world::{Model, Sea, Season};

/// Displays as RON. An island has no screen, so none is written.
pub struct IslandAsRon<'a>(pub &'a Model);

impl Display for IslandAsRon<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self(model) = self;
        writeln!(out, "Model(\n    version: 1,")?;
        if let Some(name) = &model.name {
            writeln!(out, "    name: {},", ron::to_string(name).map_err(|_| fmt::Error)?)?;
        }
        let glow: ColourSet = model
            .voxels
            .solids()
            .filter(|(_, texel)| texel.glows())
            .map(|(_, texel)| texel.colour())
            .collect();
        if glow != ColourSet::default() {
            writeln!(out, "    glow: \"{}\",", glow.iter().map(Colour::to_char).collect::<String>())?;
        }
        if let Some(Sea { deep, shallow, foam }) = model.sea {
            let [deep, shallow, foam] = [deep, shallow, foam].map(Colour::to_char);
            writeln!(out, "    sea: (deep: '{deep}', shallow: '{shallow}', foam: '{foam}'),")?;
        }
        writeln!(out, "    seasons: (")?;
        for season in Season::ALL {
            let changes = Colour::ALL
                .into_iter()
                .map(|from| (from, model.seasons.colour(season, from)))
                .filter(|(from, to)| from != to);
            let changes: Vec<_> =
                changes.map(|(from, to)| format!("'{}': '{}'", from.to_char(), to.to_char())).collect();
            writeln!(out, "        {}: {{{}}},", format!("{season:?}").to_lowercase(), changes.join(", "))?;
        }
        writeln!(out, "    ),")?;
        if let Some(IVec3 { x, y, z }) = model.beacon {
            writeln!(out, "    beacon: (x: {x}, y: {y}, layer: {z}),")?;
        }
        writeln!(out, "    layers: [")?;
        let size = model.voxels.size();
        for z in 0..size.z {
            writeln!(out, "        [ // layer {z}")?;
            for y in 0..size.y {
                let texels = (0..size.x).map(|x| model.voxels.get(IVec3::new(x, y, z)));
                let row: String = texels
                    .map(|texel| if texel.is_opaque() { texel.colour().to_char() } else { '.' })
                    .collect();
                writeln!(out, "            \"{row}\",")?;
            }
            writeln!(out, "        ],")?;
        }
        writeln!(out, "    ],\n)")
    }
}
