//! The foot of the screen: the torch, what is carried, and the offer to use something.

use bevy::prelude::*;

use crate::canvas::text::{CAPITAL_HEIGHT, Pen, width};
use crate::canvas::{Colour, SIZE};
use crate::game::controls::ButtonNames;
use crate::game::journey::StoryFlags;
use crate::game::schedule::Clock;
use crate::game::screen::Framebuffer;
use crate::game::streets::CurrentLevel;
use crate::game::streets::doors::{Locked, SlidingDoor};
use crate::game::streets::player::{HeldTorch, PlayerHead};
use crate::game::streets::staging::Scenery;
use crate::game::streets::using::{InReach, Usable};
use crate::world::player::Button;

const HAND_SWAY_PIXELS: f32 = 2.0;
const PROMPT_ROW: i32 = 91;
const ITEM_GAP: i32 = 3;
const SHADE: Colour = Colour::of('h');

pub fn draw_torch(
    (level, scenery, clock): (Res<CurrentLevel>, Res<Scenery>, Res<Clock>),
    players: Query<(&HeldTorch, &PlayerHead)>,
    mut screen: ResMut<Framebuffer>,
) {
    let Some(sprite) = level.environment.torch.sprite else { return };
    for (_, head) in players.iter().filter(|(torch, _)| torch.on) {
        let bitmap = scenery.textures[sprite.0].bitmap(clock.seconds());
        // It hangs off the corner by its sway, so that the wrist never comes away from the edge.
        let sway = (Vec2::new(head.now.sway(0.5), head.now.sway(1.0)) + 1.0) * HAND_SWAY_PIXELS;
        screen.stamp(bitmap, SIZE as i32 - bitmap.size().as_ivec2() + sway.round().as_ivec2(), |_, _| true);
    }
}

pub fn draw_items(
    (level, scenery, clock, flags): (Res<CurrentLevel>, Res<Scenery>, Res<Clock>, Res<StoryFlags>),
    mut screen: ResMut<Framebuffer>,
) {
    let mut left = ITEM_GAP;
    for sprite in level.story.items.iter().filter(|item| flags.has(&item.flag)).filter_map(|item| item.sprite)
    {
        let bitmap = scenery.textures[sprite.0].bitmap(clock.seconds());
        let size = bitmap.size().as_ivec2();
        let corner = IVec2::new(left, SIZE as i32 - ITEM_GAP - size.y);
        screen.fill(corner - 1, size + 2, SHADE);
        screen.stamp(bitmap, corner, |_, _| true);
        left += size.x + ITEM_GAP;
    }
}

pub fn draw_prompt(
    (in_reach, names): (Res<InReach>, Res<ButtonNames>),
    usables: Query<AnyOf<(&Usable, (&SlidingDoor, &Locked))>>,
    mut screen: ResMut<Framebuffer>,
) {
    let prompt = match in_reach.0.and_then(|entity| usables.get(entity).ok()) {
        Some((Some(usable), _)) => usable.prompt(),
        Some((_, Some((_, locked)))) if locked.is_mute() => "locked",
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
