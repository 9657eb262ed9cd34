//! An island on foot is an ordinary level. This writes its text, which a landing reads and `convert` saves.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};

use glam::Vec3;

use super::level_map::{LevelMap, MARGIN};
use crate::formats::load::{ContentSource, with_forward_slashes};
use crate::formats::ron::{Quoted, flakes_as_ron, quoted_list};
use crate::world::island::{Island, Plan, PlannedThing, Purpose, Recipe};
use crate::world::story::{Flag, Origin};
use crate::world::voxel::{LevelText, Visit};

/// The flame is out of sight overhead, so words say that it has caught.
const KINDLED: &str = "High above you, the fire takes. It can be seen from the air.";

/// Grows an island with its visit, whose level names libraries as if it were the file `home`.
pub fn grow_island(recipe: &Recipe, seed: u64, home: &Path, content: &ContentSource) -> Island {
    let (mut island, plan) = recipe.grow(seed);
    let folder = content.folder_of(home);
    let from_home = |library: &PathBuf| {
        let path = pathdiff::diff_paths(library, &folder);
        with_forward_slashes(path.as_ref().unwrap_or(library)).to_string_lossy().into_owned()
    };
    let include: Vec<String> = recipe.libraries().iter().map(from_home).collect();
    island.model.visit = plan.map(|plan| {
        let name = island.model.name.as_deref().unwrap_or_default();
        let text = PlanAsRon { plan: &plan, name, include: &include }.to_string().into();
        let Plan { landings, finds, light, .. } = plan;
        Visit {
            level: LevelText { text, origin: Origin::Disk(home.into()) },
            landings,
            finds,
            light,
            done: Vec::new(),
        }
    });
    island
}

struct PlanAsRon<'a> {
    plan: &'a Plan<'a>,
    name: &'a str,
    include: &'a [String],
}

impl Display for PlanAsRon<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { plan, name, include } = *self;
        let (weather, start) = (plan.biome.weather, plan.landings[0].pose);
        writeln!(out, "Level(\n    version: 1,\n    name: {},", Quoted(name))?;
        if !include.is_empty() {
            writeln!(out, "    include: {},", quoted_list(include.iter().map(String::as_str)))?;
        }
        writeln!(out, "    start: ({}, angle: {}),", place(start.position), start.angle.degrees())?;
        writeln!(out, "    sun: (),\n    fog: (distance: {}),", weather.visibility)?;
        writeln!(
            out,
            "    sky: (clouds: {}, skyline: \"far_isles\"),\n    rain: {},",
            weather.clouds, weather.rain
        )?;
        if let Some(flakes) = weather.flakes {
            writeln!(out, "    flakes: {},", flakes_as_ron(flakes))?;
        }
        if let Some(music) = &plan.biome.music {
            writeln!(out, "    music: {},", Quoted(music))?;
        }
        self.write_goals(out)?;
        let spots = &self.route_spots();
        writeln!(out, "{}    place: [", LevelMap { plan, spots })?;
        plan.things.iter().try_for_each(|thing| write_thing(out, thing, spots))?;
        writeln!(out, "    ],\n)")
    }
}

impl PlanAsRon<'_> {
    /// The player explores unguided. Once the beacon is lit, goals lead to what is left, and the other way round.
    fn write_goals(&self, out: &mut Formatter) -> fmt::Result {
        let Plan { things, finds, light, .. } = self.plan;
        writeln!(out, "    goals: [")?;
        for thing in things {
            let (text, Flag(own), needed) = match &thing.purpose {
                Purpose::Beacon(flag) => ("Light the beacon", flag, finds.as_slice()),
                Purpose::Find(flag, _) => ("Something glints", flag, light.as_slice()),
                _ => continue,
            };
            let (when, place) = (quoted_list(needed.iter().map(|flag| &*flag.0)), place(thing.pose.position));
            writeln!(out, "        (text: \"{text}\", when: {when}, unless: {}, {place}),", Quoted(own))?;
        }
        writeln!(out, "    ],")
    }

    fn route_spots(&self) -> BTreeMap<[i32; 2], String> {
        let mut spots = BTreeMap::new();
        for thing in &self.plan.things {
            let Purpose::Circles(stops, _) = &thing.purpose else { continue };
            for stop in stops {
                let number = spots.len() + 1;
                spots.entry(stop.to_array()).or_insert_with(|| format!("stop_{number}"));
            }
        }
        spots
    }
}

fn write_thing(out: &mut Formatter, thing: &PlannedThing, spots: &BTreeMap<[i32; 2], String>) -> fmt::Result {
    let (name, z) = (Quoted(thing.name), rounded(thing.pose.position.z));
    let mut fields = format!("thing: {name}, {}, z: {z}", place(thing.pose.position));
    if thing.pose.angle.degrees() != 0.0 {
        fields += &format!(", yaw: {}", thing.pose.angle.degrees().round());
    }
    if thing.scale != 1.0 {
        fields += &format!(", scale: {}", rounded(thing.scale));
    }
    let mut line = |fields: String| writeln!(out, "        ({fields}),");
    match &thing.purpose {
        Purpose::Scenery => line(fields),
        Purpose::After(Flag(flag)) => line(format!("{fields}, when: {}", Quoted(flag))),
        Purpose::Find(Flag(flag), text) => {
            let (flag, text) = (Quoted(flag), Quoted(text));
            line(format!(
                r#"{fields}, unless: {flag}, prompt: "take", on_use: [Play("item"), Say({text}), Set({flag})]"#
            ))
        }
        Purpose::Beacon(Flag(flag)) => {
            let (flag, lamps) = (Quoted(flag), Quoted(Visit::LAMPS_FLAG));
            line(format!(
                r#"{fields}, unless: {flag}, prompt: "light", on_use: [Play("kindle"), Set({flag}), Set({lamps}), Say("{KINDLED}")]"#
            ))?;
            line(format!("{fields}, when: {flag}"))
        }
        Purpose::Circles(stops, speed) => {
            let route = quoted_list(stops.iter().map(|stop| spots[&stop.to_array()].as_str()));
            line(format!("thing: {name}, z: {z}, speed: {speed}, route: {route}"))
        }
    }
}

/// The fields `x` and `y`, for a point that is measured from the land's corner.
fn place(point: Vec3) -> String {
    let on_map = point + MARGIN as f32;
    format!("x: {}, y: {}", rounded(on_map.x), rounded(on_map.y))
}

fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
