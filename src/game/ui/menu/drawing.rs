//! How the menus look.

use bevy::prelude::*;

use super::pages::{Adjustable, Pages, Row};
use super::stack::{MenuStack, Page};
use crate::canvas::text::{LINE_HEIGHT, Pen, width};
use crate::canvas::{Colour, Frame, SIZE};
use crate::game::display::Framebuffer;
use crate::game::schedule::{Menu, Step};
use crate::game::settings::{Device, MENU, MENU_CHOOSE, Scheme, Settings};
use crate::game::story::CurrentGoal;

const SIDE: i32 = SIZE as i32;
const LIST_TOP: i32 = 17;
const LIST_ROWS: usize = 11;
const LIST_MARGIN: i32 = 8;
const CHOSEN: Pen = Pen::new(Colour::of('a'));
const UNCHOSEN: Pen = Pen::new(Colour::of('6'));
const HEADING: Pen = Pen::new(Colour::of('e'));
const ASIDE: Pen = Pen::new(Colour::of('d'));

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_menu.in_set(Step::DrawMenu).run_if(not(in_state(Menu::Closed))));
}

fn draw_menu(
    (stack, settings, device): (Res<MenuStack>, Res<Settings>, Res<Device>),
    pages: Pages,
    goal: CurrentGoal,
    mut screen: ResMut<Framebuffer>,
) {
    let rows = pages.rows(stack.now.page);
    // A reload can shorten the list of flags under the cursor.
    let (frame, chosen) = (&mut **screen, stack.now.row.min(rows.len() - 1));
    let lines: Vec<_> = rows.iter().map(|row| line(row, &settings, *device)).collect();
    let dim = |frame: &mut Frame, steps| {
        frame.recolour(IVec2::ZERO, IVec2::splat(SIDE), |colour| colour.darker_by(steps))
    };
    match stack.now.page {
        Page::Title => {
            draw_logo(frame);
            let top = SIDE - 2 - lines.len() as i32 * LINE_HEIGHT;
            frame.recolour(IVec2::new(38, top - 3), IVec2::new(52, SIDE), |colour| colour.darker_by(4));
            draw_choices(frame, &lines, chosen, top);
        }
        Page::Pause => {
            dim(frame, 3);
            HEADING.write_centred(frame, 12, "PAUSED");
            draw_choices(frame, &lines, chosen, 29);
            if let Some(goal) = goal.get() {
                Pen::new(Colour::of('n')).write_paragraph(frame, 98, &goal.text);
            }
        }
        Page::ReplaceSave => {
            dim(frame, 3);
            let below = HEADING.write_paragraph(frame, 38, "A new game replaces\nyour saved one.");
            draw_choices(frame, &lines, chosen, below + LINE_HEIGHT);
        }
        // The scene stays in view behind the options that change it.
        Page::Options if matches!(rows[chosen], Row::SceneSetting(..)) => {
            let (label, value) = &lines[chosen];
            CHOSEN.write_paragraph(frame, SIDE / 2, &format!("{label}  ◀ {value} ▶"));
            UNCHOSEN.write_paragraph(frame, SIDE - LINE_HEIGHT, "Up or down for more options");
        }
        page @ (Page::Options | Page::Flags | Page::Controls(_)) => {
            dim(frame, 3);
            let heading = match page {
                Page::Controls(Scheme::OnFoot) => "ON FOOT",
                Page::Controls(Scheme::Turntable) => "ISLAND AND TV",
                Page::Flags => "FLAGS",
                _ => "OPTIONS",
            };
            HEADING.write_centred(frame, 4, heading);
            draw_list(frame, &lines, chosen, stack.is_listening);
            let (choose, back) = (MENU_CHOOSE.name(*device), MENU.name(*device));
            let help = match rows[chosen] {
                _ if stack.is_listening => format!("Press one, or {back} to keep it"),
                Row::Binding(..) => format!("{choose} change   {back} back"),
                Row::Setting(..) | Row::Flag(..) => format!("◀ ▶ change   {back} back"),
                _ => format!("{back} back"),
            };
            ASIDE.write_centred(frame, SIDE - LINE_HEIGHT, &help);
        }
    }
}

/// A row's label, and its value.
type Line<'a> = (&'a str, String);

fn line<'a>(row: &'a Row, settings: &Settings, device: Device) -> Line<'a> {
    match *row {
        Row::Flag(ref flag, is_set) => (&flag.0, is_set.text()),
        Row::Choice(label, _) => (label, String::new()),
        Row::Setting(label, setting) | Row::SceneSetting(label, setting) => {
            (label, setting(&mut settings.clone()).text())
        }
        Row::Binding(label, scheme, button) => {
            let own = settings.bindings.all(scheme).filter(|(own, _)| *own == button);
            (label, own.map(|(_, binding)| binding.name(device)).collect())
        }
        Row::Fact(label, key) => (label, key.into()),
    }
}

/// Draws the game's name as a neon sign: a tube round a dark board.
fn draw_logo(frame: &mut Frame) {
    for (inset, digit) in [(0, 'h'), (1, 'c'), (2, 's'), (3, 'h')] {
        frame.fill(IVec2::new(29, 2) + inset, IVec2::new(70, 37) - inset * 2, Colour::of(digit));
    }
    for (word, top) in [("DARK", 7), ("STREETS", 21)] {
        for (drop, digit) in [(1, 'o'), (0, 'e')] {
            let corner = IVec2::new(SIDE / 2 - width(word), top + drop);
            Pen { colour: Colour::of(digit), scale: 2 }.write(frame, corner, word);
        }
    }
}

fn draw_choices(frame: &mut Frame, lines: &[Line], chosen: usize, top: i32) {
    for (index, (label, _)) in lines.iter().enumerate() {
        let top = top + index as i32 * LINE_HEIGHT;
        if index == chosen {
            CHOSEN.write_centred(frame, top, &format!("▶ {label} ◀"));
        } else {
            UNCHOSEN.write_centred(frame, top, label);
        }
    }
}

/// The list scrolls to keep the chosen row near the middle, and has a scroll bar.
fn draw_list(frame: &mut Frame, lines: &[Line], chosen: usize, is_listening: bool) {
    let first = chosen.saturating_sub(LIST_ROWS / 2).min(lines.len().saturating_sub(LIST_ROWS));
    for (index, (label, value)) in lines.iter().enumerate().skip(first).take(LIST_ROWS) {
        let top = LIST_TOP + (index - first) as i32 * LINE_HEIGHT;
        let pen = if index == chosen { CHOSEN } else { UNCHOSEN };
        if index == chosen {
            pen.write_outlined(frame, IVec2::new(2, top), "▶");
        }
        pen.write_outlined(frame, IVec2::new(LIST_MARGIN, top), label);
        let value = if index == chosen && is_listening { "…" } else { value };
        pen.write_ending_at(frame, IVec2::new(SIDE - LIST_MARGIN, top), value);
    }
    let pixels =
        |rows: usize| (rows * LIST_ROWS * LINE_HEIGHT as usize).div_ceil(lines.len().max(LIST_ROWS)) as i32;
    frame.fill(IVec2::new(SIDE - 4, LIST_TOP), IVec2::new(2, pixels(lines.len())), Colour::of('1'));
    frame.fill(
        IVec2::new(SIDE - 4, LIST_TOP + pixels(first)),
        IVec2::new(2, pixels(LIST_ROWS)),
        ASIDE.colour,
    );
}
