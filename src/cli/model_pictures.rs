//! Pictures of a model from all round: a GIF, a sprite sheet, or a single view.

use anyhow::ensure;
use clap::Args;
use glam::{IVec2, UVec2};

use super::output_flags::Scale;
use super::view_flags::number;
use crate::canvas::{Colour, Frame, SIZE};
use crate::formats::export::{Black, Gif, TICKS_PER_GIF_FRAME, large_png};
use crate::formats::load::ContentSource;
use crate::game::{Headless, Scene, SceneFile, StartOptions, ViewRequest};
use crate::platform::terminal::progress_bar;
use crate::render::style::Style;
use crate::world::math::{Angle, Array2, Pose, TICKS_PER_SECOND, cells_between};
use crate::world::player::Input;
use crate::world::story::Origin;
use crate::world::voxel::Model;

const GIF_DIRECTIONS: u32 = 90;
const SHEET_DIRECTIONS: u32 = 8;
const MOST_SHEET_VIEWS: u32 = 4096;

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub struct ModelPictureArgs {
    /// How many views make one turn [default: 90 in a GIF, and 8 in a sheet]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=720))]
    directions: Option<u32>,
    /// How far to look down, 0 to 90 [default: 25]
    #[arg(long, value_name = "DEG", value_parser = |text: &str| number(text, 0.0..=90.0))]
    pitch: Option<f32>,
    /// Keep the sky and sea, or the room, in place of a transparent background
    #[arg(long)]
    backdrop: bool,
    #[command(flatten)]
    scale: Scale,
}

impl ModelPictureArgs {
    pub fn gif(&self, model: Box<Model>, content: &ContentSource) -> anyhow::Result<Vec<u8>> {
        let (mut game, mut gif) =
            (self.set_up(model, content), Gif::new(Vec::new(), self.scale.scale, self.black())?);
        let directions = self.directions.unwrap_or(GIF_DIRECTIONS);
        for direction in progress_bar(directions.into()).wrap_iter(0..directions) {
            gif.add(&view(&mut game, direction, directions))?;
            (0..TICKS_PER_GIF_FRAME).for_each(|_| game.tick(Input::default()));
        }
        gif.finish()
    }

    /// Animation frames go side by side and directions one below the other, which is the layout of a sprite.
    /// Every view is cropped to the same rectangle.
    pub fn sprite_sheet(&self, model: Box<Model>, content: &ContentSource) -> anyhow::Result<Vec<u8>> {
        let (frames, per_second) = (model.frames().count() as u32, model.frames_per_second);
        let directions = self.directions.unwrap_or(SHEET_DIRECTIONS);
        ensure!(
            frames * directions <= MOST_SHEET_VIEWS,
            "{frames} frames from {directions} directions pass the limit of {MOST_SHEET_VIEWS} views in a sheet"
        );
        let mut game = self.set_up(model, content);
        let (mut views, mut ticks) = (Vec::new(), 0);
        for frame in progress_bar(frames.into()).wrap_iter(0..frames) {
            let due = (frame as f32 * TICKS_PER_SECOND as f32 / per_second).ceil() as u32 + frame.min(1);
            (std::mem::replace(&mut ticks, due)..due).for_each(|_| game.tick(Input::default()));
            views.extend((0..directions).map(|direction| view(&mut game, direction, directions)));
        }
        let pixel = |view: &Frame, at: IVec2| view.columns[at.x as usize][at.y as usize];
        let is_covered = |&at: &IVec2| views.iter().any(|view| pixel(view, at) != Colour::BLACK);
        let covered: Vec<_> =
            cells_between(IVec2::ZERO, IVec2::splat(SIZE as i32 - 1)).filter(is_covered).collect();
        let [low, high] =
            [IVec2::min, IVec2::max].map(|pick| covered.iter().copied().reduce(pick).unwrap_or_default());
        let each = high - low + 1;
        let sheet = Array2::from_fn(each * UVec2::new(frames, directions).as_ivec2(), |at| {
            pixel(&views[(at.x / each.x * directions as i32 + at.y / each.y) as usize], low + at % each)
        });
        large_png(&sheet, self.scale.scale, self.black())
    }

    fn set_up(&self, model: Box<Model>, content: &ContentSource) -> Headless {
        let style = if self.backdrop { Style::Full } else { Style::Cutout };
        start_game(model, ViewRequest { style, pitch: self.pitch, ..ViewRequest::default() }, content)
    }

    fn black(&self) -> Black {
        if self.backdrop { Black::Opaque } else { Black::Transparent }
    }
}

/// One view of a model, on black.
pub fn portrait(model: Box<Model>, zoom: f32, content: &ContentSource) -> Frame {
    let view = ViewRequest { style: Style::Cutout, zoom: Some(zoom), ..ViewRequest::default() };
    start_game(model, view, content).draw_scene().clone()
}

fn start_game(model: Box<Model>, view: ViewRequest, content: &ContentSource) -> Headless {
    let opened =
        SceneFile { scene: Scene::Model(model), file: Origin::Disk("".into()), save: None, game: None };
    Headless::new(opened, StartOptions { view, ..StartOptions::default() }, content)
}

fn view(game: &mut Headless, direction: u32, directions: u32) -> Frame {
    game.look_from(Pose {
        angle: Angle::EAST.turned(360.0 * direction as f32 / directions as f32),
        ..Pose::default()
    });
    game.draw_scene().clone()
}
