//! The flags that say where to start and how to look at a file: the manual's VIEW.

use std::ops::RangeInclusive;

use clap::Args;
use glam::Vec2;

use crate::formats::load::{COORDINATES, MOST_COUNT};
use crate::game::{StartOptions, ViewRequest};
use crate::render::style::Style;
use crate::world::math::Angle;
use crate::world::player::ZOOMS;
use crate::world::story::{Count, Flag, Flags};

#[derive(Args)]
#[command(next_help_heading = "View")]
pub struct ViewArgs {
    /// The exact position of the player's feet [default: the start]
    #[arg(long, value_name = "X,Y[,Z]", allow_hyphen_values = true, value_parser = position)]
    at: Option<(Vec2, Option<f32>)>,
    /// Heading, or the turntable's angle: 0 is east and 90 north [default: the start's]
    #[arg(long, value_name = "DEG", allow_hyphen_values = true, value_parser = angle)]
    angle: Option<Angle>,
    /// How far to look up in a level (to 40 either way), or down on a model (0 to 90)
    #[arg(long, value_name = "DEG", allow_hyphen_values = true, value_parser = |text: &str| number(text, -90.0..=90.0))]
    pitch: Option<f32>,
    /// Height of the eyes above the feet [default: 0.5]
    #[arg(long, value_name = "HEIGHT", allow_hyphen_values = true, value_parser = |text: &str| number(text, 0.0..=256.0))]
    eye: Option<f32>,
    /// Field of view, 30 to 120 [default: 80, or 90 with --plain]
    #[arg(long, value_name = "DEG", allow_hyphen_values = true, value_parser = |text: &str| number(text, 30.0..=120.0))]
    fov: Option<f32>,
    /// Size of a model, where 1 fits the screen
    #[arg(long, value_name = "FACTOR", value_parser = |text: &str| number(text, ZOOMS))]
    zoom: Option<f32>,
    /// Grow an island from this seed instead of its own
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// No light, fog, weather, backdrop, shading, idle motion or HUD
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    flags: SetFlags,
}

impl ViewArgs {
    pub fn start(&self) -> StartOptions {
        let view = ViewRequest {
            at: self.at,
            angle: self.angle,
            pitch: self.pitch,
            eye_height: self.eye,
            field_of_view_degrees: self.fov,
            zoom: self.zoom,
            seed: self.seed,
            style: style(self.plain),
        };
        StartOptions { view, flags: self.flags.flags(), is_finished: false }
    }
}

#[derive(Args)]
pub struct SetFlags {
    /// Start with these story flags set
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    flags: Vec<String>,
    /// Start with these counters at these counts
    #[arg(long, value_name = "NAME=N,...", value_delimiter = ',', value_parser = counter)]
    counters: Vec<(Flag, Count)>,
}

impl SetFlags {
    pub fn flags(&self) -> Flags {
        let mut flags: Flags = self.flags.iter().map(|name| name.trim()).collect();
        flags.extend(self.counters.iter().cloned());
        flags
    }
}

fn counter(text: &str) -> Result<(Flag, Count), String> {
    let parsed = text
        .rsplit_once('=')
        .and_then(|(name, count)| Some((Flag(name.trim().into()), count.trim().parse().ok()?)));
    parsed
        .filter(|&(_, count)| count <= MOST_COUNT)
        .ok_or_else(|| format!("expected NAME=N, with N from 0 to {MOST_COUNT}"))
}

pub fn style(plain: bool) -> Style {
    if plain { Style::Plain } else { Style::Full }
}

pub fn number(text: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
}

fn angle(text: &str) -> Result<Angle, &'static str> {
    let degrees = text.trim().parse::<f64>().ok().filter(|degrees| degrees.is_finite());
    degrees.map(Angle::from_degrees).ok_or("expected a finite number of degrees")
}

fn position(text: &str) -> Result<(Vec2, Option<f32>), String> {
    match text.split(',').map(|part| number(part, COORDINATES)).collect::<Result<Vec<_>, _>>()?[..] {
        [x, y] => Ok((Vec2::new(x, y), None)),
        [x, y, z] => Ok((Vec2::new(x, y), Some(z))),
        _ => Err("expected X,Y or X,Y,Z".into()),
    }
}
