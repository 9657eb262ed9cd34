//! Writes models and imported levels as RON that is tidy enough to edit.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use glam::{IVec2, IVec3};

use crate::canvas::{Colour, ColourSet};
use crate::formats::import::{CartLevel, Converted};
use crate::world::voxel::{Model, Sea, Season, Seasons, Voxels};

/// Legend characters for an imported level's textures. Accented letters follow, if there are more.
const WALL_LETTERS: &str = "#ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@";

/// Displays as a `Model(...)` file, without its `screen`: `convert` refuses to rewrite a model that has one.
pub struct ModelAsRon<'a>(pub &'a Model);

/// Displays as a `Level(...)` file.
pub struct LevelAsRon<'a> {
    pub level: &'a CartLevel,
    pub name: &'a str,
}

impl Converted<String> {
    /// The RON text, with each note above it as a comment.
    pub fn with_notes_on_top(&self) -> String {
        self.notes
            .iter()
            .map(|note| format!("// In converting, {note}.\n"))
            .chain([self.content.clone()])
            .collect()
    }
}

impl Display for LevelAsRon<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let CartLevel { textures, walls, start } = self.level;
        let accented = ('À'..).filter(|letter| letter.is_alphabetic());
        let letters: BTreeMap<_, _> =
            textures.keys().copied().zip(WALL_LETTERS.chars().chain(accented)).collect();
        writeln!(out, "Level(\n    version: 1,\n    name: {},\n    textures: {{", quoted(self.name)?)?;
        for (sprite, rows) in textures {
            writeln!(out, "        \"sprite_{sprite}\": Rows([")?;
            rows.iter().try_for_each(|row| writeln!(out, "            \"{row}\","))?;
            writeln!(out, "        ]),")?;
        }
        writeln!(out, "    }},\n    legend: {{\n        '.': (),")?;
        for (sprite, letter) in &letters {
            writeln!(out, "        '{letter}': (wall: \"sprite_{sprite}\"),")?;
        }
        writeln!(out, "    }},\n    map: [")?;
        for y in 0..walls.size().y {
            let letter = |x| walls.get(IVec2::new(x, y)).flatten().map_or('.', |sprite| letters[&sprite]);
            writeln!(out, "        \"{}\",", (0..walls.size().x).map(letter).collect::<String>())?;
        }
        writeln!(out, "    ],\n    start: (x: {}, y: {}),\n)", start.x, start.y)
    }
}

impl Display for ModelAsRon<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self(model) = self;
        writeln!(out, "Model(\n    version: 1,")?;
        if let Some(name) = &model.name {
            writeln!(out, "    name: {},", quoted(name)?)?;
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

fn quoted(text: &str) -> Result<String, fmt::Error> {
    ron::to_string(text).map_err(|_| fmt::Error)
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
