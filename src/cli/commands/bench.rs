//! `bench`: times the game's own drawing systems at seeded poses, or the language server's answers.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use glam::{IVec2, Vec2, Vec3};
use serde::Serialize;

use crate::cli::answer_timing::time_answers;
use crate::cli::reporting::{open, print_json};
use crate::cli::view_flags::{SetFlags, style};
use crate::formats::load::ContentSource;
use crate::game::{Headless, Scene, StartOptions, ViewRequest};
use crate::platform::clock::Stopwatch;
use crate::world::level::Level;
use crate::world::math::{Angle, Pose, Rng, cells_between, centre_of};
use crate::world::player::{DEFAULT_EYE_HEIGHT, Input};
use crate::world::story::Condition;

const POSES: usize = 1000;
const MOST_PASSES: usize = 15;
const FEWEST_PASSES: usize = 3;
/// A slow scene gets fewer passes, to finish in about this long.
const TIME_BUDGET: Duration = Duration::from_secs(8);
const FIELD_OF_VIEW_DEGREES: f32 = 90.0;

#[derive(Args)]
pub struct BenchCommand {
    /// A level, model or island, or the name of a built-in
    file: PathBuf,
    /// No light, fog, weather, backdrop or shading
    #[arg(long)]
    plain: bool,
    /// Time the language server's answers about FILE instead
    #[arg(long, conflicts_with_all = ["plain", "flags", "counters"])]
    lsp: bool,
    #[command(flatten)]
    flags: SetFlags,
}

#[derive(Serialize)]
struct Timing {
    frames: usize,
    passes: usize,
    mean_us: f64,
    p99_us: f64,
    /// A CRC-32 of the first pass's frames, which shows whether an optimisation has changed the picture.
    checksum: u32,
}

impl Timing {
    /// Of the quickest pass.
    fn of(mut passes: Vec<Vec<Duration>>, checksum: u32) -> Self {
        let total = |pass: &Vec<Duration>| pass.iter().sum::<Duration>();
        passes.sort_by_key(total);
        passes[0].sort();
        let (best, frames) = (&passes[0], passes[0].len());
        let microseconds = |duration: Duration| (duration.as_secs_f64() * 1e8).round() / 100.0;
        Self {
            frames,
            passes: passes.len(),
            mean_us: microseconds(total(best) / frames as u32),
            p99_us: microseconds(best[frames * 99 / 100]),
            checksum,
        }
    }
}

impl BenchCommand {
    pub fn run(self, content: &ContentSource) -> anyhow::Result<()> {
        let content = &content.for_file(&self.file);
        if self.lsp {
            return print_json(&time_answers(&self.file, content)?);
        }
        let (mut opened, _) = open(&self.file, content)?;
        let mut rng = Rng::new(0);
        let mut places = vec![Vec3::ZERO; POSES];
        if let Scene::Level(level) = &mut opened.scene {
            level.environment.torch.needed = Some(Condition::default());
            places = eye_positions(level, &mut rng);
        }
        let pose = |position| Pose { position, angle: Angle::EAST.turned(rng.between(0.0, 360.0)) };
        let poses: Vec<_> = places.into_iter().map(pose).collect();

        let view = ViewRequest {
            style: style(self.plain),
            field_of_view_degrees: Some(FIELD_OF_VIEW_DEGREES),
            ..ViewRequest::default()
        };
        let is_level = matches!(opened.scene, Scene::Level(_));
        let mut game = Headless::new(
            opened,
            StartOptions { view, flags: self.flags.flags(), is_finished: false },
            content,
        );
        game.stop_story();
        let (began, mut passes, mut checksum) = (Stopwatch::start(), Vec::new(), crc32fast::Hasher::new());
        while passes.len() < FEWEST_PASSES || passes.len() < MOST_PASSES && began.elapsed() < TIME_BUDGET {
            let time_frame = |&pose| {
                // As in play, a tick precedes each frame, so the shadows of moving lamps must be cast again.
                // An island's clock stays still, or each pass would be of another time of day.
                if is_level {
                    game.tick(Input::default());
                }
                game.look_from(pose);
                let stopwatch = Stopwatch::start();
                let frame = game.draw_scene();
                let time = stopwatch.elapsed();
                if passes.is_empty() {
                    checksum.update(&frame.by_rows().map(|colour| colour.index() as u8).collect::<Vec<_>>());
                }
                time
            };
            passes.push(poses.iter().map(time_frame).collect());
        }
        print_json(&Timing::of(passes, checksum.finalize()))
    }
}

/// Random eye positions, near the middles of the cells that have no wall.
fn eye_positions(level: &Level, rng: &mut Rng) -> Vec<Vec3> {
    let is_open = |cell: &IVec2| {
        level.grid.stack_in(*cell).is_some_and(|stack| {
            !stack.walled && (!stack.water || level.grid.default_height(centre_of(*cell)) > stack.top())
        })
    };
    let open: Vec<_> = cells_between(IVec2::ZERO, level.grid.size() - 1).filter(is_open).collect();
    let position = |_| {
        let middle = rng.pick(&open).map_or(level.start.position.truncate(), |&cell| centre_of(cell));
        let point = middle + Vec2::from([(); 2].map(|()| rng.between(-0.25, 0.25)));
        point.extend(level.grid.default_height(point) + DEFAULT_EYE_HEIGHT)
    };
    (0..POSES).map(position).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_are_those_of_the_quickest_pass() {
        let pass = |scale: u64| (1..=1000).rev().map(|time| Duration::from_micros(time * scale)).collect();
        let timing = Timing::of(vec![pass(3), pass(1), pass(2)], 0);
        assert_eq!((timing.frames, timing.passes, timing.mean_us, timing.p99_us), (1000, 3, 500.5, 991.0));
    }
}
