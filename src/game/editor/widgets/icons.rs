//! The buttons' pictures. `icons.txt` has each under its name.

use bevy::prelude::*;

use crate::canvas::{Colour, Frame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Sheet,
    Paint,
    Fill,
    Pick,
    Select,
    Raise,
    Lower,
    Plan,
    Undo,
    Redo,
    Help,
    Add,
    Move,
    Start,
    Turn,
    Copy,
    Delete,
    Lamp,
    Ambient,
    Fog,
    Sun,
    Rain,
    Erase,
    Mirror,
    Layer,
    Legend,
    Wall,
    Floor,
    Ceiling,
    Door,
    Fence,
    Fly,
}

impl Icon {
    pub fn draw(self, frame: &mut Frame, corner: IVec2, colour: Colour) {
        let name = format!("{self:?}");
        for band in include_str!("icons.txt").split("\n\n") {
            let mut rows = band.lines().map(str::split_whitespace);
            let Some(column) = rows.next().and_then(|mut names| names.position(|own| own == name)) else {
                continue;
            };
            for (row, y) in rows.filter_map(|mut row| row.nth(column)).zip(0..) {
                for (x, _) in row.match_indices('#') {
                    frame.fill(corner + IVec2::new(x as i32, y), IVec2::ONE, colour);
                }
            }
        }
    }
}
