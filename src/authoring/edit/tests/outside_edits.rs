//! The author has a text editor open too.

use std::fs;

use glam::{IVec2, Vec2};

use super::examples::town;
use super::{Workshop, reason};
use crate::authoring::edit::{Brush, Direction, Edited, Placing, Project};
use crate::world::math::Angle;

const TOWN: &str = include_str!("town.ron");

fn wall_at(x: i32, y: i32) -> impl Fn(&mut Project) -> Edited {
    move |project| project.paint(&[IVec2::new(x, y)], &Brush::Letter('#'), 0, IVec2::ONE)
}

fn edit_outside(workshop: &Workshop, old: &str, new: &str) {
    assert!(workshop.text().contains(old));
    workshop.write("it.ron", workshop.text().replacen(old, new, 1));
}

#[test]
fn undo_and_redo_keep_outside_edits_even_in_the_next_row_or_item() {
    let mut town = town();
    town.edit(wall_at(3, 2)).unwrap();
    town.edit(|own| own.place("bin", Placing { point: Vec2::splat(2.0), z: None, angle: Angle::EAST }))
        .unwrap();
    let cat = "        (thing: \"cat\", x: 2, y: 3),\n    ],\n    labels";
    let outside = [("// The", "// Mine.\n// The"), ("#@....#", "#@..,.#"), ("    ],\n    labels", cat)];
    outside.iter().for_each(|(old, new)| edit_outside(&town, old, new));
    let both = town.text();

    (0..2).for_each(|_| town.travel(Direction::Undo).unwrap());
    assert_eq!(
        town.text(),
        outside.iter().fold(TOWN.to_owned(), |text, (old, new)| text.replacen(old, new, 1))
    );
    (0..2).for_each(|_| town.travel(Direction::Redo).unwrap());
    assert_eq!(town.text(), both);
}

#[test]
fn a_step_that_was_edited_outside_is_refused_and_older_ones_still_undo() {
    let mut town = town();
    town.edit(wall_at(2, 1)).unwrap();
    town.edit(wall_at(3, 2)).unwrap();
    edit_outside(&town, "#..#..#", "#..,..#");
    assert!(reason(town.travel(Direction::Undo)).contains("edited outside"));
    town.travel(Direction::Undo).unwrap();
    assert_eq!(town.text(), TOWN.replace("#.....#", "#..,..#"));
}

#[test]
fn an_undo_that_would_break_an_outside_edit_is_refused_and_can_be_tried_again() {
    let mut town = town();
    town.edit(Project::new_model).unwrap();
    edit_outside(&town, "\"bench\"", "\"my_model\"");
    assert!(reason(town.travel(Direction::Undo)).contains("no thing `my_model`"));
    edit_outside(&town, "thing: \"my_model\"", "thing: \"bench\"");
    town.travel(Direction::Undo).unwrap();
    assert_eq!(town.text(), TOWN);
}

#[test]
fn a_save_that_lands_during_an_edit_is_not_overwritten() {
    let mut town = town();
    let mut project = town.project();
    wall_at(3, 2)(&mut project).unwrap();
    edit_outside(&town, "rain: 0.4", "rain: 1");
    assert_eq!(reason(town.history.commit(&project)), "it.ron has just changed: try again");
    assert_eq!(town.text(), TOWN.replace("rain: 0.4", "rain: 1"));
}

#[test]
fn a_drag_is_one_step_unless_an_outside_edit_comes_in_the_middle() {
    let mut town = town();
    for x in 2..6 {
        let mut project = town.project();
        wall_at(x, 2)(&mut project).unwrap();
        town.history.commit(&project).unwrap();
        if x == 3 {
            edit_outside(&town, "rain: 0.4", "rain: 1");
        }
    }
    (0..2).for_each(|_| town.travel(Direction::Undo).unwrap());
    assert_eq!(town.text(), TOWN.replace("rain: 0.4", "rain: 1"));
}

#[test]
fn a_read_only_file_is_left_alone() {
    let mut town = town();
    let mut permissions = fs::metadata(town.file("it.ron").path()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(town.file("it.ron").path(), permissions).unwrap();
    assert_eq!((reason(town.edit(wall_at(3, 2))), town.text()), ("it.ron is read-only".into(), TOWN.into()));
}
