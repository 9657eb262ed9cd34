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
    ("Space", "grow a new island"),
    ("L", "land, and take off"),
    ("P", "save the island"),
    ("E Q", "TV channel, off"),
    ("Alt+Enter", "fullscreen"),
];

pub(super) fn draw_title<'a>(frame: &mut Frame, labels: impl Iterator<Item = &'a str>, selected: usize) {
    // One more neon sign, hung over the street: a tube round a dark board.
    for (inset, digit) in [(0, 'h'), (1, 'c'), (2, 's'), (3, 'h')] {
        frame.fill(IVec2::new(31, 3) + inset, IVec2::new(66, 34) - inset * 2, Colour::of(digit));
    }
    for (word, top) in [("DARK", 9), ("STREETS", 21)] {
        for (drop, digit) in [(1, 'o'), (0, 'e')] {
            let pen = Pen { colour: Colour::of(digit), scale: 2 };
            pen.write(frame, IVec2::new((SIZE as i32 - pen.width(word)) / 2, top + drop), word);
        }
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
