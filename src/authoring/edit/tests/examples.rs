//! The exact text that edits write.

use glam::{IVec2, IVec3, Vec2};

use super::{Workshop, reason};
use crate::authoring::edit::{
    Brush, BuiltIn, Dial, DialValue, Direction, Edited, PictureName, Placing, Project, Refusal, Slab, Surface,
};
use crate::canvas::Colour;
use crate::world::level::{PlacedBy, Section};
use crate::world::math::{Angle, Side};

const START: IVec2 = IVec2::new(1, 3);

pub fn town() -> Workshop {
    let workshop = Workshop::with(include_str!("town.ron"));
    workshop.write("model.ron", include_str!("lantern.ron"));
    workshop
}

/// The lines that an edit takes out and puts in.
fn diff<T>(workshop: &mut Workshop, edit: impl FnOnce(&mut Project) -> Edited<T>) -> Vec<String> {
    let before = workshop.text();
    workshop.edit(edit).unwrap();
    let only_in = |one: &str, other: &str, sign| -> Vec<_> {
        let mut others: Vec<_> = other.lines().collect();
        let own = one
            .lines()
            .filter(|line| others.iter().position(|own| own == line).map(|at| others.remove(at)).is_none());
        own.map(|line| format!("{sign}{line}")).collect()
    };
    [only_in(&before, &workshop.text(), '-'), only_in(&workshop.text(), &before, '+')].concat()
}

#[test]
fn a_texture_adds_one_short_entry_and_then_uses_it_again() {
    let (mut town, door) = (town(), Brush::Texture(Surface::Door, "door".into()));
    assert_eq!(
        diff(&mut town, |own| own.paint(&[IVec2::new(6, 2)], &door, 0, START)),
        [
            r##"-        "#.....#","##,
            r#"+        'd': (like: '#', floor: "asphalt", ceiling: "brick", door: "door"),"#,
            r##"+        "#.....d","##,
        ]
    );
    assert_eq!(diff(&mut town, |own| own.paint(&[IVec2::new(0, 2)], &door, 0, START)).len(), 2);
}

#[test]
fn raising_one_cell_again_and_again_adds_only_one_entry() {
    let mut town = town();
    let raised =
        diff(&mut town, |own| (0..3).try_for_each(|_| own.raise(&[IVec2::ZERO], Slab::Lowest, 0.25)));
    assert_eq!(raised[1], r#"+        'B': (like: '#', height: 2.75),"#);
    assert_eq!(raised.len(), 3);
}

#[test]
fn a_wall_takes_the_character_stood_on_but_never_its_spot() {
    let mut town = town();
    assert_eq!(
        diff(&mut town, |own| own.knock_down(IVec2::new(3, 0), IVec2::ONE))[1],
        r####"+        "###,###","####
    );
    assert_eq!(diff(&mut town, |own| own.knock_down(IVec2::new(6, 3), START))[1], r##"+        "#@.....","##);
}

#[test]
fn a_spot_moves_with_its_character_and_outlasts_being_painted_over() {
    let mut town = town();
    town.edit(|own| own.paint(&[IVec2::new(2, 2), IVec2::new(3, 2)], &Brush::Letter('@'), 0, START)).unwrap();
    assert!(town.text().contains("\"#..@..#\",\n        \"#.....#\""));
    town.edit(|own| own.paint(&[IVec2::new(3, 2)], &Brush::Letter(','), 0, START)).unwrap();
    assert!(town.text().contains(r#"spots: { "kerb": (x: 4.5, y: 1.5), "start": (x: 3.5, y: 2.5) },"#));
    assert!(
        reason(town.edit(|own| own.paint(&[IVec2::new(3, 2)], &Brush::Letter('#'), 0, START)))
            .contains("inside a wall")
    );
}

#[test]
fn an_entry_with_no_ground_is_painted_into_the_marks() {
    let painted = diff(&mut town(), |own| own.paint(&[IVec2::new(3, 3)], &Brush::Letter('b'), 0, START));
    assert_eq!(painted, [r#"-        ".......","#, r#"+        "...b...","#]);
}

#[test]
fn an_upper_floor_is_a_slab_that_is_painted_again_in_place() {
    let (mut town, floor) = (town(), |name: &str| Brush::Texture(Surface::Floor, name.into()));
    town.edit(|own| own.paint(&[IVec2::new(2, 2)], &floor("planks"), 1, START)).unwrap();
    let painted = diff(&mut town, |own| own.paint(&[IVec2::new(2, 2)], &floor("stone"), 1, START));
    assert!(painted[1].ends_with(r#"blocks: [(bottom: 0.875, top: 1, wall: "stone")]),"#), "{painted:?}");
}

#[test]
fn a_thing_that_is_moved_off_its_character_is_written_into_the_list_with_its_cellmates() {
    let lamp = PlacedBy::Letter { cell: IVec2::new(3, 1), letter: 'L', index: 0 };
    assert_eq!(
        diff(&mut town(), |own| own.slide(lamp, Vec2::new(0.2, 0.0))),
        [
            r##"-        "#,,L,,#","##,
            r##"+        "#,,,,,#","##,
            r#"+        (thing: "lamp", x: 3.7, y: 1.5),"#,
            r#"+        (thing: "hydrant", offset: (0.3, 0.2), x: 3.5, y: 1.5),"#,
        ]
    );
}

#[test]
fn a_first_thing_opens_a_list_in_the_files_own_indent() {
    let mut bare =
        Workshop::with("Level(\n\tlegend: {'.': ()},\n\tmap: [\"..\"],\n\tstart: (x: 0.5, y: 0.5)\n)");
    bare.edit(|own| own.place("bin", Placing { point: Vec2::new(1.2, 0.3), z: None, angle: Angle::EAST }))
        .unwrap();
    assert!(
        bare.text().ends_with("y: 0.5),\n\tplace: [\n\t\t(thing: \"bin\", x: 1.2, y: 0.3),\n\t]\n)"),
        "{}",
        bare.text()
    );
    bare.edit(|own| own.delete(PlacedBy::List(0))).unwrap();
    assert!(bare.text().ends_with("\tplace: [\n\t]\n)"));
}

#[test]
fn growing_moves_a_glide_in_an_included_file_and_a_terrain_but_not_a_crop() {
    let glide = "Library(things: {\"bell\": (on_use: [Glide(x: 1, y: 0.5, z: 1, angle: 0)])})";
    let picture = r#"sprites: {"dot": Picture(rows: ["12"], crop: (x: 1, width: 1, height: 1))}"#;
    let mut own = Workshop::with(format!(
        r#"Level(include: ["kit.ron"], {picture}, legend: {{'.': ()}}, map: ["...."], start: (x: 0.5, y: 0.5), terrain: (model: "bin"))"#
    ));
    own.write("kit.ron", glide);
    own.edit(|own| own.grow_map(Side::West, 3)).unwrap();
    assert_eq!(own.bytes("kit.ron"), glide.replace("x: 1", "x: 4").as_bytes());
    assert!(
        own.text().contains(picture)
            && own
                .text()
                .ends_with(r#"["......."], start: (x: 3.5, y: 0.5), terrain: (model: "bin", x: 5))"#)
    );
}

#[test]
fn a_quote_or_a_backslash_in_a_map_stays_text() {
    let mut own = Workshop::with(
        r#"Level(legend: {'.': (), '"': (wet: 1), '\\': (wet: 0.5)}, map: ["..", r".."], start: (x: 0.5, y: 0.5))"#,
    );
    for (x, letter) in [(0, '\\'), (1, '"')] {
        own.edit(|own| own.paint(&[IVec2::new(x, 0), IVec2::new(x, 1)], &Brush::Letter(letter), 0, START))
            .unwrap();
    }
    assert!(own.text().contains(r#"map: ["\\\"", "\\\""]"#), "{}", own.text());
}

#[test]
fn a_pixel_is_counted_past_the_dividers_of_frames() {
    let mut own = Workshop::with(
        r#"Level(things: {"eye": (sprite: Picture(rows: ["12|34"], frames: 2))}, legend: {'.': ()}, map: ["."], start: (x: 0.5, y: 0.5))"#,
    );
    own.edit(|own| own.paint_pixels(&PictureName(Section::Things, "eye".into()), &[IVec2::new(2, 0)], None))
        .unwrap();
    assert!(own.text().contains("12|.4"));
}

#[test]
fn a_models_box_grows_round_its_pivot_with_its_frames_and_beacon() {
    let mut town = town();
    town.write(
        "model.ron",
        r#"Model(layers: [["1"]], later_frames: [[["2"]]], beacon: (x: 0, y: 0, layer: 0))"#,
    );
    let model = town.file("model.ron");
    town.edit(|own| own.set_voxels(&model, &[IVec3::new(-1, 0, 1)], Some(Colour::of('8')))).unwrap();
    assert_eq!(
        str::from_utf8(&town.bytes("model.ron")).unwrap(),
        r#"Model(layers: [[".1."], ["8.."]], later_frames: [[[".2."], ["..."]]], beacon: (x: 1, y: 0, layer: 0))"#
    );
}

#[test]
fn what_is_built_in_is_edited_only_as_a_copy_which_undo_takes_away() {
    let (mut town, radius) = (town(), Dial::Lamp { thing: "lamp".into(), index: 0, field: "radius" });
    let dim = |own: &mut Project| own.set_dial(&radius, DialValue::Number(1.0));
    assert!(matches!(town.edit(dim), Err(Refusal::BuiltIn(BuiltIn::Definition(Section::Things, _)))));
    town.edit(|own| own.copy_model("lamp")).unwrap();
    town.edit(dim).unwrap();
    assert!(town.text().contains("\"lamp\": (\n            model: \"lamp_post.ron\""), "{}", town.text());
    assert!(town.voxels("lamp_post.ron").solids().count() > 10);

    (0..2).for_each(|_| town.travel(Direction::Undo).unwrap());
    assert_eq!(town.text(), include_str!("town.ron"));
    assert!(!town.file("lamp_post.ron").path().exists());
}

#[test]
fn a_copy_of_each_built_in_thing_loads_beside_any_level() {
    let mut town = town();
    let names: Vec<String> =
        town.project().names(Section::Things, "").into_iter().skip(2).map(Into::into).collect();
    town.edit(|own| names.iter().try_for_each(|name| own.copy_definition(Section::Things, name))).unwrap();
    assert!(names.len() > 100 && names.iter().all(|name| town.text().contains(&format!("\"{name}\": ("))));
}

#[test]
fn a_new_model_never_replaces_a_file_and_one_beside_the_level_is_offered_once() {
    let mut town = town();
    town.write("my_model.ron", r#"Model(layers: [["1"]])"#);
    assert_eq!(town.edit(Project::new_model).unwrap(), "my_model_2");
    assert_eq!(town.project().unused_models(), ["my_model.ron"]);
}

#[test]
fn the_start_takes_its_spot_along_unless_something_else_stands_on_that() {
    let there = |own: &mut Project| {
        own.set_start(Placing { point: Vec2::new(2.5, 2.0), z: None, angle: Angle::NORTH })
    };
    assert_eq!(
        diff(&mut town(), there)[3..],
        [
            r##"+        "#.....#","##,
            r#"+    spots: { "kerb": (x: 4.5, y: 1.5), "start": (x: 2.5, y: 2) },"#,
            r#"+    start: (spot: "start", angle: 90),"#,
        ]
    );
    let mut shared = town();
    shared.write("it.ron", shared.text().replace(r#"spot: "kerb""#, r#"spot: "start""#));
    assert_eq!(diff(&mut shared, there)[1], "+    start: (angle: 90, x: 2.5, y: 2),");
}

#[test]
fn a_thing_that_is_singled_out_has_a_definition_of_its_own_and_shares_its_model() {
    assert_eq!(
        diff(&mut town(), |own| own.single_out(PlacedBy::List(1), "lantern"))[1..],
        [
            r#"+        "lantern_2": (model: "model.ron", lights: [(colour: '9', radius: 3)]),"#,
            r#"+        (thing: "lantern_2", spot: "kerb"),"#,
        ]
    );
    assert_eq!(
        reason(town().edit(|own| own.single_out(PlacedBy::List(0), "lantern"))),
        "this is a part of a group"
    );
}

#[test]
fn growth_carries_on_floors_and_the_commonest_wall_without_their_things() {
    let legend = r#"'.': (), 'l': (thing: "lamp"), '#': (wall: "brick"), 'S': (wall: "stone")"#;
    let mut own =
        Workshop::with(format!(r##"Level(legend: {{{legend}}}, map: ["#S.l#"], start: (x: 2.5, y: 0.5))"##));
    own.edit(|own| own.grow_map(Side::South, 1)).unwrap();
    assert!(own.text().contains(r###"["#S.l#", "##..#"]"###), "{}", own.text());
}
