//! How the menus look.

use bevy::prelude::*;

use super::layout::{LESS_ARROW_COLUMN, LIST_MARGIN, LIST_ROWS, Layout, MORE_ARROW_COLUMN, SIDE};
use super::pages::{Adjustable, Pages, Row};
use super::stack::{MenuStack, Page};
use super::title;
use crate::canvas::text::{LINE_HEIGHT, Pen, width};
use crate::canvas::{Colour, Frame};
use crate::game::display::Framebuffer;
use crate::game::scene::TitleGame;
use crate::game::schedule::{Menu, Step};
use crate::game::settings::{Device, MENU, MENU_CHOOSE, Scheme, Settings};
use crate::game::story::CurrentGoal;

const CHOSEN: Pen = Pen::new(Colour::of('a'));
const UNCHOSEN: Pen = Pen::new(Colour::of('6'));
const HEADING: Pen = Pen::new(Colour::of('e'));
const ASIDE: Pen = Pen::new(Colour::of('d'));

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_menu.in_set(Step::DrawMenu).run_if(not(in_state(Menu::Closed))));
}

fn draw_menu(
    (stack, settings, device): (Res<MenuStack>, Res<Settings>, Res<Device>),
    (pages, time): (Pages, Res<Time>),
    (goal, game): (CurrentGoal, Option<Res<TitleGame>>),
    mut screen: ResMut<Framebuffer>,
) {
    let rows = pages.rows(stack.now.page);
    // A reload can shorten the list of flags under the cursor.
    let (frame, chosen) = (&mut **screen, stack.now.row.min(rows.len() - 1));
    let lines: Vec<_> = rows.iter().map(|row| line(row, &settings, *device)).collect();
    let layout = Layout::new(stack.now, rows.len());
    let dim = |frame: &mut Frame, steps| {
        frame.recolour(IVec2::ZERO, IVec2::splat(SIDE), |colour| colour.darker_by(steps))
    };
    match stack.now.page {
        Page::Title => {
            game.iter().for_each(|game| title::draw_logo(frame, game, time.elapsed_seconds_wrapped()));
            title::draw_choice(frame, lines[chosen].0, chosen, lines.len());
        }
        Page::Pause => {
            dim(frame, 3);
            HEADING.write_centred(frame, 12, "PAUSED");
            draw_choices(frame, &lines, chosen, layout);
            if let Some(text) = goal.text() {
                Pen::new(Colour::of('n')).write_paragraph(frame, 98, &text);
            }
        }
        Page::ReplaceSave => {
            dim(frame, 3);
            HEADING.write_paragraph(frame, 38, "A new game replaces\nyour saved one.");
            draw_choices(frame, &lines, chosen, layout);
        }
        // The scene stays in view behind the options that change it.
        Page::Options if matches!(rows[chosen], Row::SceneSetting(..)) && !stack.follows_mouse => {
            let (label, value) = &lines[chosen];
            CHOSEN.write_paragraph(frame, SIDE / 2, &format!("{label}  ◀ {value} ▶"));
            UNCHOSEN.write_paragraph(frame, SIDE - LINE_HEIGHT, "Up or down for more options");
        }
        page @ (Page::Options | Page::Credits | Page::Flags | Page::Controls(_)) => {
            dim(frame, 3);
            let heading = match page {
                Page::Controls(Scheme::OnFoot) => "ON FOOT",
                Page::Controls(Scheme::Turntable) => "ISLAND AND TV",
                Page::Flags => "FLAGS",
                Page::Credits => "CREDITS",
                _ => "OPTIONS",
            };
            HEADING.write_centred(frame, 4, heading);
            let value_style = match rows[chosen] {
                _ if stack.is_listening => ValueStyle::Awaited,
                Row::Setting(..) | Row::SceneSetting(..) if stack.follows_mouse => ValueStyle::BetweenArrows,
                _ => ValueStyle::Plain,
            };
            draw_list(frame, &lines, (chosen, value_style), layout);
            let [choose, back] = [MENU_CHOOSE, MENU].map(|key| key.name(*device, &settings.key_names));
            let help = match rows[chosen] {
                _ if stack.is_listening => format!("Press a key. {back} cancels"),
                _ if stack.follows_mouse => "Right click to go back".into(),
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
        Row::Choice(ref label, _) => (label, String::new()),
        Row::Text(ref text) => (text, String::new()),
        Row::Setting(label, setting) | Row::SceneSetting(label, setting) => {
            (label, setting(&mut settings.clone()).text())
        }
        Row::Binding(label, scheme, button) => {
            let own = settings.bindings.all(scheme).filter(|(own, _)| *own == button);
            (label, own.map(|(_, binding)| binding.name(device, &settings.key_names)).collect())
        }
        Row::FixedControl(label, key) => (label, key.into()),
    }
}

fn draw_choices(frame: &mut Frame, lines: &[Line], chosen: usize, layout: Layout) {
    for (row, (label, _)) in lines.iter().enumerate() {
        if row == chosen {
            CHOSEN.write_centred(frame, layout.top_of(row), &format!("▶ {label} ◀"));
        } else {
            UNCHOSEN.write_centred(frame, layout.top_of(row), label);
        }
    }
}

/// How the value of the chosen row is shown.
#[derive(Clone, Copy)]
enum ValueStyle {
    Plain,
    /// A key is being waited for.
    Awaited,
    /// With an arrow to click on either side.
    BetweenArrows,
}

fn draw_list(frame: &mut Frame, lines: &[Line], (chosen, chosen_style): (usize, ValueStyle), layout: Layout) {
    for row in layout.visible() {
        let ((label, value), top) = (&lines[row], layout.top_of(row));
        let (pen, style) = if row == chosen { (CHOSEN, chosen_style) } else { (UNCHOSEN, ValueStyle::Plain) };
        let mut write = |left: i32, text: &str| pen.write_outlined(frame, IVec2::new(left, top), text);
        if row == chosen {
            write(2, "▶");
        }
        write(LIST_MARGIN, label);
        match style {
            ValueStyle::Plain => write(SIDE - LIST_MARGIN - width(value), value),
            ValueStyle::Awaited => write(SIDE - LIST_MARGIN - width("…"), "…"),
            ValueStyle::BetweenArrows => {
                write(LESS_ARROW_COLUMN, "◀");
                write((LESS_ARROW_COLUMN + width("◀") + MORE_ARROW_COLUMN - width(value)) / 2, value);
                write(MORE_ARROW_COLUMN, "▶");
            }
        }
    }
    // The scroll bar.
    let pixels =
        |rows: usize| (rows * LIST_ROWS * LINE_HEIGHT as usize).div_ceil(lines.len().max(LIST_ROWS)) as i32;
    let (first, corner) =
        (layout.visible().start, IVec2::new(SIDE - 4, layout.top_of(layout.visible().start)));
    frame.fill(corner, IVec2::new(2, pixels(lines.len())), Colour::of('1'));
    frame.fill(corner + IVec2::Y * pixels(first), IVec2::new(2, pixels(LIST_ROWS)), ASIDE.colour);
}
