//! How the menus look.

use bevy::math::IVec2;

use crate::canvas::text::{LINE_HEIGHT, Pen};
use crate::canvas::{Colour, Frame, SIZE};
use crate::game::schedule::Mode;

const ITEM_HEIGHT: i32 = 8;
const ON_FOOT: [(&str, &str); 8] = [
    ("WASD", "walk; Shift runs"),
    ("Arrows", "walk and turn"),
    ("Click", "look with the mouse"),
    ("I K", "look up, down"),
    ("Space C", "jump, crouch"),
    ("E F", "use, torch"),
    ("Z X", "lower, raise eyes"),
    ("Alt+Enter", "fullscreen"),
];
const ON_TURNTABLE: [(&str, &str); 8] = [
    ("Arrows", "spin and pitch"),
    ("WASD", "pan"),
    ("Z X R", "zoom, reset view"),
    ("N", "grow a new island"),
    ("L", "land, and take off"),
    ("P", "save the island"),
    ("E Q", "TV channel, off"),
    ("Alt+Enter", "fullscreen"),
];

pub(super) fn draw_title<'a>(frame: &mut Frame, labels: impl Iterator<Item = &'a str>, selected: usize) {
    for (word, top) in [("DARK", 8), ("STREETS", 27)] {
        // A neon tube: the same letters a little lower in a deeper colour, under the bright ones.
        let pen = Pen { colour: Colour::of('o'), scale: 3 };
        pen.write_centred(frame, top + 1, word);
        Pen { colour: Colour::of('e'), ..pen }.write(
            frame,
            IVec2::new((SIZE as i32 - pen.width(word)) / 2, top),
            word,
        );
    }
    dim(frame, IVec2::new(39, 86), IVec2::new(50, 37));
    draw_items(frame, labels, selected, 90);
}

pub(super) fn draw_pause<'a>(
    frame: &mut Frame,
    labels: impl Iterator<Item = &'a str>,
    selected: usize,
    mode: Mode,
) {
    dim(frame, IVec2::ZERO, IVec2::splat(SIZE as i32));
    draw_items(frame, labels, selected, 12);
    let controls = if mode == Mode::Turntable { ON_TURNTABLE } else { ON_FOOT };
    for ((keys, meaning), index) in controls.into_iter().zip(0..) {
        let (top, pen) = (64 + index * LINE_HEIGHT, Pen::new(Colour::of('9')));
        pen.write_outlined(frame, IVec2::new(42 - pen.width(keys), top), keys);
        Pen::new(Colour::of('6')).write_outlined(frame, IVec2::new(47, top), meaning);
    }
}

fn dim(frame: &mut Frame, corner: IVec2, size: IVec2) {
    frame.recolour(corner, size, |colour| colour.darker_by(3));
}

fn draw_items<'a>(frame: &mut Frame, labels: impl Iterator<Item = &'a str>, selected: usize, top: i32) {
    for (index, label) in labels.enumerate() {
        let top = top + index as i32 * ITEM_HEIGHT;
        if index == selected {
            Pen::new(Colour::of('a')).write_centred(frame, top, &format!("> {label} <"));
        } else {
            Pen::new(Colour::of('6')).write_centred(frame, top, label);
        }
    }
}
