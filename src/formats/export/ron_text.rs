//! Writes models and imported levels as RON that is tidy enough to edit.

use std::fmt::{self, Display, Formatter};

use glam::IVec3;

use crate::canvas::{Colour, ColourSet};
use crate::formats::import::{CartLevel, Converted};
use crate::world::voxel::{Model, Sea, Season, Seasons, Voxels};

/// Displays as RON. Nothing that is converted has a screen, so none is written.
pub struct ModelAsRon<'a>(pub &'a Model);

pub fn level_as_ron(level: &CartLevel, name: &str) -> anyhow::Result<String> {
    Ok(format!("Level(\n    version: 1,\n    name: {},\n{level})\n", ron::to_string(name)?))
}

impl Converted<String> {
    /// The text, under its notes as comments.
    pub fn with_notes_on_top(&self) -> String {
        self.notes
            .iter()
            .map(|note| format!("// In converting, {note}.\n"))
            .chain([self.content.clone()])
            .collect()
    }
}

impl Display for ModelAsRon<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self(model) = self;
        writeln!(out, "Model(\n    version: 1,")?;
        if let Some(name) = &model.name {
            writeln!(out, "    name: {},", ron::to_string(name).map_err(|_| fmt::Error)?)?;
        }
        if model.glow() != ColourSet::default() {
            writeln!(out, "    glow: \"{}\",", model.glow().iter().map(Colour::to_char).collect::<String>())?;
        }
        if let Some(Sea { deep, shallow, foam }) = model.sea {
            let [deep, shallow, foam] = [deep, shallow, foam].map(Colour::to_char);
            writeln!(out, "    sea: (deep: '{deep}', shallow: '{shallow}', foam: '{foam}'),")?;
        }
        if model.seasons != Seasons::UNCHANGING {
            write_seasons(out, &model.seasons)?;
        }
        if let Some(IVec3 { x, y, z }) = model.beacon {
            writeln!(out, "    beacon: (x: {x}, y: {y}, layer: {z}),")?;
        }
        writeln!(out, "    layers: [")?;
        write_layers(out, &model.voxels, "        ")?;
        writeln!(out, "    ],")?;
        if !model.later_frames.is_empty() {
            writeln!(out, "    fps: {},\n    later_frames: [", model.frames_per_second)?;
            for (voxels, number) in model.later_frames.iter().zip(2..) {
                writeln!(out, "        [ // frame {number}")?;
                write_layers(out, voxels, "            ")?;
                writeln!(out, "        ],")?;
            }
            writeln!(out, "    ],")?;
        }
        writeln!(out, ")")
    }
}

fn write_seasons(out: &mut Formatter, seasons: &Seasons) -> fmt::Result {
    writeln!(out, "    seasons: (")?;
    for season in Season::ALL {
        let changes = Colour::ALL
            .into_iter()
            .map(|from| (from, seasons.colour(season, from)))
            .filter(|(from, to)| from != to);
        let changes: Vec<_> =
            changes.map(|(from, to)| format!("'{}': '{}'", from.to_char(), to.to_char())).collect();
        writeln!(out, "        {}: {{{}}},", format!("{season:?}").to_lowercase(), changes.join(", "))?;
    }
    writeln!(out, "    ),")
}

fn write_layers(out: &mut Formatter, voxels: &Voxels, indent: &str) -> fmt::Result {
    let size = voxels.size();
    for z in 0..size.z {
        writeln!(out, "{indent}[ // layer {z}")?;
        for y in 0..size.y {
            let texels = (0..size.x).map(|x| voxels.get(IVec3::new(x, y, z)));
            let row: String =
                texels.map(|texel| if texel.is_opaque() { texel.colour().to_char() } else { '.' }).collect();
            writeln!(out, "{indent}    \"{row}\",")?;
        }
        writeln!(out, "{indent}],")?;
    }
    Ok(())
}
