//! The foot of the screen: the torch, the items that are carried, the counters, and the prompt to use something.

use bevy::prelude::*;

use super::map::MapOpen;
use crate::canvas::text::{CAPITAL_HEIGHT, Pen, width};
use crate::canvas::{Colour, SIZE};
use crate::game::display::Framebuffer;
use crate::game::input::ButtonNames;
use crate::game::scene::{Clock, StoryFlags, is_free};
use crate::game::schedule::{HudLayer, on_foot};
use crate::game::story::InReach;
use crate::game::streets::{CurrentLevel, HeldTorch, Locked, PlayerHead, SlidingDoor, Usable};
use crate::world::player::Button;

const HAND_SWAY_PIXELS: f32 = 2.0;
const PROMPT_ROW: i32 = 105;
const ITEM_GAP: i32 = 3;
const SHADE: Colour = Colour::of('h');

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            draw_torch.in_set(HudLayer::Torch),
            (draw_items, draw_prompt.run_if(resource_equals(MapOpen(false))))
                .chain()
                .in_set(HudLayer::Items)
                .run_if(is_free),
        )
            .run_if(on_foot),
    );
}

fn draw_torch(
    (level, clock): (CurrentLevel, Res<Clock>),
    players: Query<(&HeldTorch, &PlayerHead)>,
    mut screen: ResMut<Framebuffer>,
) {
    let Some(sprite) = level.environment.torch.sprite else { return };
    for (_, head) in players.iter().filter(|(torch, _)| torch.on) {
        let bitmap = level.textures[sprite.0].bitmap(clock.seconds());
        // The sway only pushes the sprite off the screen, so no gap opens between the wrist and the edge.
        let sway = (Vec2::new(head.now.sway(0.5), head.now.sway(1.0)) + 1.0) * HAND_SWAY_PIXELS;
        screen.stamp(bitmap, SIZE as i32 - bitmap.size().as_ivec2() + sway.round().as_ivec2(), |_, _| true);
    }
}

fn draw_items(
    (level, clock, flags): (CurrentLevel, Res<Clock>, Res<StoryFlags>),
    mut screen: ResMut<Framebuffer>,
) {
    let (mut left, bottom) = (ITEM_GAP, SIZE as i32 - ITEM_GAP);
    for (sprite, text) in level.story.foot_of_screen(&flags) {
        if let Some(bitmap) = sprite.map(|sprite| level.textures[sprite.0].bitmap(clock.seconds())) {
            let size = bitmap.size().as_ivec2();
            let corner = IVec2::new(left, bottom - size.y);
            screen.fill(corner - 1, size + 2, SHADE);
            screen.stamp(bitmap, corner, |_, _| true);
            left += size.x + ITEM_GAP;
        }
        if let Some(text) = text {
            Pen::new(Colour::WHITE).write_shaded(
                &mut screen,
                IVec2::new(left, bottom - CAPITAL_HEIGHT - 1),
                &text,
            );
            left += width(&text) + 2 * ITEM_GAP;
        }
    }
}

fn draw_prompt(
    (in_reach, names): (Res<InReach>, Res<ButtonNames>),
    usables: Query<AnyOf<(&Usable, (&SlidingDoor, &Locked))>>,
    mut screen: ResMut<Framebuffer>,
) {
    let prompt = match in_reach.0.and_then(|entity| usables.get(entity).ok()) {
        Some((Some(usable), _)) => usable.prompt(),
        Some((_, Some((_, locked)))) if locked.rattles() => "locked",
        Some((_, Some((door, _)))) if !door.is_opening() => "open",
        _ => return,
    };
    let key = names.of(Button::Use);
    let corner = IVec2::new((SIZE as i32 - width(key) - width(prompt) - 6) / 2, PROMPT_ROW);
    let cap = IVec2::new(width(key), CAPITAL_HEIGHT);
    screen.fill(corner - IVec2::new(3, 2), cap + IVec2::new(6, 4), SHADE);
    screen.fill(corner - IVec2::new(2, 1), cap + IVec2::new(4, 2), Colour::of('a'));
    Pen::new(SHADE).write(&mut screen, corner, key);
    Pen::new(Colour::WHITE).write_outlined(&mut screen, corner + IVec2::X * (cap.x + 6), prompt);
}
