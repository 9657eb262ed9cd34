//! The words over an island: its name and seed, the place to land, and what has been found there.

use bevy::prelude::*;

use crate::canvas::text::{LINE_HEIGHT, Pen};
use crate::canvas::{Colour, Frame, SIZE};
use crate::game::display::Framebuffer;
use crate::game::input::TypedSeed;
use crate::game::scene::{Clock, ModelAsset, StoryFlags};
use crate::game::schedule::{HudLayer, Mode, orbiting};
use crate::game::turntable::{IslandSeed, LandingChoice, OrbitCamera, Staging, TimeOfDay};
use crate::render::maps::diamond;
use crate::render::voxels::pixel_of;
use crate::world::math::cells_between;

const CORNER: IVec2 = IVec2::splat(2);
const PEN: Pen = Pen::new(Colour::WHITE);
const SECOND_PEN: Pen = Pen::new(Colour::of('6'));
const CHOICE_PEN: Pen = Pen::new(Colour::of('a'));
const MARK_SPACING: i32 = 6;

/// Each letter is a colour. The marks of what is still to do are hollow.
const FOUND: [&[u8; 5]; 5] = [b"..a..", b".a7a.", b"aaaa9", b".a99.", b"..9.."];
const UNFOUND: [&[u8; 5]; 5] = [b"..6..", b".6h6.", b"6hhh6", b".6h6.", b"..6.."];
const LIT: [&[u8; 5]; 5] = [b"..p..", b".p9..", b".9a9.", b"pa7ap", b".9a9."];
const UNLIT: [&[u8; 5]; 5] = [b"..6..", b".66..", b".6h6.", b"6hhh6", b".666."];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((draw_title, draw_choice).chain().run_if(orbiting), draw_tally).chain().in_set(HudLayer::Island),
    );
}

fn draw_title(
    (models, typed): (Res<Assets<ModelAsset>>, Option<Res<TypedSeed>>),
    exhibits: Query<(&Handle<ModelAsset>, &TimeOfDay, Option<&IslandSeed>)>,
    mut screen: ResMut<Framebuffer>,
) {
    for (handle, time, shown) in &exhibits {
        let Some(model) = models.get(handle) else { continue };
        let name = model.name.clone().filter(|_| model.visit.is_some()).map(|name| (PEN, name));
        let seed = match typed.as_ref().and_then(|typed| typed.so_far) {
            Some(digits) => Some((CHOICE_PEN, format!("seed {digits}_"))),
            None => shown
                .map(|shown| (if name.is_some() { SECOND_PEN } else { PEN }, format!("seed {}", shown.seed))),
        };
        if time.is_stopped && model.sea.is_some() {
            SECOND_PEN.write_ending_at(
                &mut screen,
                IVec2::new(SIZE as i32 - CORNER.x, CORNER.y + LINE_HEIGHT),
                "time stopped",
            );
        }
        for ((pen, text), line) in [name, seed].into_iter().flatten().zip(0..) {
            pen.write_shaded(&mut screen, CORNER + IVec2::Y * LINE_HEIGHT * line, &text);
        }
    }
}

fn draw_choice(
    (models, clock): (Res<Assets<ModelAsset>>, Res<Clock>),
    exhibits: Query<(&Handle<ModelAsset>, &Staging, &LandingChoice)>,
    cameras: Query<&OrbitCamera>,
    mut screen: ResMut<Framebuffer>,
) {
    const NAME_ROW: i32 = 27;
    for ((handle, staging, choice), camera) in exhibits.iter().zip(&cameras) {
        let place = models.get(handle).and_then(|model| choice.place(model));
        if let Some(place) = place.filter(|_| choice.ticks_shown > 0) {
            let (foot, bob) = (
                pixel_of(place.pose.position, staging.framing, &camera.view).as_ivec2(),
                clock.ticks / 15 % 2,
            );
            screen.fill(foot - IVec2::Y * 6, IVec2::new(1, 6), Colour::WHITE);
            diamond(&mut screen, foot - IVec2::Y * (8 + bob as i32), 2);
            CHOICE_PEN.write_centred(&mut screen, NAME_ROW, &format!("land at {}", place.name));
        }
    }
}

/// A mark for each thing to find, and one for the light. From above they go under the name and the seed.
fn draw_tally(
    (models, flags, mode): (Res<Assets<ModelAsset>>, Res<StoryFlags>, Res<State<Mode>>),
    exhibits: Query<&Handle<ModelAsset>>,
    mut screen: ResMut<Framebuffer>,
) {
    let top = if *mode.get() == Mode::Turntable {
        CORNER.y + 2 * LINE_HEIGHT
    } else {
        SIZE as i32 - MARK_SPACING - 1
    };
    for visit in exhibits.iter().filter_map(|handle| models.get(handle)?.visit.as_ref()) {
        let found = visit.finds.iter().filter(|flag| flags.has(flag)).count();
        let finds = (0..visit.finds.len()).map(|index| if index < found { FOUND } else { UNFOUND });
        let light = visit.light.iter().map(|flag| if flags.has(flag) { LIT } else { UNLIT });
        for (mark, index) in finds.chain(light).zip(0..) {
            draw_mark(&mut screen, IVec2::new(CORNER.x + index * MARK_SPACING, top), mark);
        }
    }
}

fn draw_mark(screen: &mut Frame, corner: IVec2, rows: [&[u8; 5]; 5]) {
    let colour_at =
        |at: IVec2| Some((corner + at, Colour::from_char(rows[at.y as usize][at.x as usize].into())?));
    let pixels = || cells_between(IVec2::ZERO, IVec2::splat(4)).filter_map(colour_at);
    pixels().for_each(|(at, _)| screen.fill(at - 1, IVec2::splat(3), Pen::OUTLINE));
    pixels().for_each(|(at, colour)| screen.fill(at, IVec2::ONE, colour));
}
