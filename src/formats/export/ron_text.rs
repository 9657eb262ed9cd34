//! Writes models and imported levels as RON that is tidy enough to edit.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use glam::{IVec2, IVec3, Vec3};

use crate::canvas::{Colour, ColourSet};
use crate::formats::import::CartLevel;
use crate::formats::ron::{Quoted, flakes_as_ron, legend_letters, quoted_list};
use crate::world::math::Pose;
use crate::world::story::Flag;
use crate::world::voxel::{LandingPlace, Model, Sea, Season, Seasons, Sight, Visit, Voxels};
use crate::world::weather::Weather;

/// Legend characters for an imported level's textures.
const WALL_LETTERS: &str = "#ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@";

/// Displays as a `Model(...)` file, without its `screen`: `convert` refuses to rewrite a model that has one.
pub struct ModelAsRon<'a>(pub &'a Model);

/// Displays as a `Level(...)` file.
pub struct LevelAsRon<'a> {
    pub level: &'a CartLevel,
    pub name: &'a str,
}

impl Display for LevelAsRon<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let CartLevel { textures, walls, start } = self.level;
        let letters: BTreeMap<_, _> = textures.keys().copied().zip(legend_letters(WALL_LETTERS)).collect();
        writeln!(out, "Level(\n    version: 1,\n    name: {},\n    textures: {{", Quoted(self.name))?;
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
            writeln!(out, "    name: {},", Quoted(name))?;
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
        if model.weather != Weather::FAIR {
            write_weather(out, model.weather)?;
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
        if !model.sights.is_empty() {
            writeln!(out, "    sights: [")?;
            model.sights.iter().try_for_each(|sight| write_sight(out, sight))?;
            writeln!(out, "    ],")?;
        }
        model.visit.iter().try_for_each(|visit| write_visit(out, visit))?;
        writeln!(out, ")")
    }
}

fn write_weather(out: &mut Formatter, Weather { clouds, rain, flakes, visibility }: Weather) -> fmt::Result {
    let flakes = flakes.map(|flakes| format!(", flakes: {}", flakes_as_ron(flakes))).unwrap_or_default();
    writeln!(out, "    weather: (clouds: {clouds}, rain: {rain}, visibility: {visibility}{flakes}),")
}

/// Its model is written in place, so that the file needs no other.
fn write_sight(out: &mut Formatter, sight: &Sight) -> fmt::Result {
    let Sight {
        frames,
        frames_per_second,
        pose: Pose { position: Vec3 { x, y, z }, angle },
        scale,
        radius,
        speed,
        flag,
    } = sight;
    let yaw = angle.degrees();
    write!(
        out,
        "        (x: {x}, y: {y}, z: {z}, yaw: {yaw}, scale: {scale}, radius: {radius}, speed: {speed}, "
    )?;
    if let Some(Flag(flag)) = flag {
        write!(out, "when: {}, ", Quoted(flag))?;
    }
    let model = Model { frames_per_second: *frames_per_second, ..Model::of_frames(frames.to_vec()) };
    writeln!(out, "model: {}),", ModelAsRon(&model).to_string().trim_end().replace('\n', "\n        "))
}

fn write_visit(out: &mut Formatter, visit: &Visit) -> fmt::Result {
    writeln!(out, "    visit: (\n        landings: [")?;
    for LandingPlace { name, pose: Pose { position: Vec3 { x, y, z }, angle } } in &visit.landings {
        writeln!(
            out,
            "            (name: {}, x: {x}, y: {y}, z: {z}, angle: {}),",
            Quoted(name),
            angle.degrees()
        )?;
    }
    let [finds, done] =
        [&visit.finds, &visit.done].map(|flags| quoted_list(flags.iter().map(|flag| &*flag.0)));
    writeln!(out, "        ],\n        finds: {finds},\n        done: {done},")?;
    if let Some(Flag(light)) = &visit.light {
        writeln!(out, "        light: {},", Quoted(light))?;
    }
    writeln!(out, "        level:\n{},\n    ),", visit.level.text.trim())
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
