//! An artist's colours survive the light: all 32, on each kind of surface.

use crate::support::{Folder, Picture};

const COLOURS: &str = "0123456789abcdefghijklmnopqrstuv";
/// The darker step of each of `COLOURS`.
const DARKER: &str = "0hijkld6o49rstovghh1ii5924r31i44";
const WHITE: &str = "ambient: (colour: '7', strength: 1),";

/// Each kind of surface, with a view of it that shows every colour.
const SURFACES: [(&str, &str); 12] = [
    (r#"'x': (wall: "all")"#, "--at 1.5,2.7 --angle 90"),
    (r#"'x': (wall: "all")"#, "--at 1.5,0.3 --angle 270"),
    (r#"'x': (wall: "all")"#, "--at 0.3,1.5 --angle 0"),
    (r#"'x': (wall: "all")"#, "--at 2.7,1.5 --angle 180"),
    (r#"'x': (floor: "all")"#, "--at 1.5,2.6 --angle 90 --pitch -30"),
    (r#"'x': (ceiling: "all")"#, "--at 1.5,2.6 --angle 90 --pitch 30"),
    (r#"'x': (fence: "all", yaw: 0)"#, "--at 1.5,2.2 --angle 90"),
    (r#"'x': (thing: "sprite")"#, "--at 1.5,2.2 --angle 90"),
    (r#"'x': (thing: "panel", yaw: 90)"#, "--at 2.2,1.5 --angle 180"),
    (r#"'x': (thing: "model")"#, "--at 1.5,2.7 --angle 90"),
    (r#"'x': (thing: "model", yaw: 90)"#, "--at 2.7,1.5 --angle 180"),
    (r#"'x': (thing: "model")"#, "--at 1.5,2.3 --eye 1.6 --angle 90 --pitch -40"),
];

/// A surface with a patch of each colour, in the middle of a bare yard.
fn chart(legend: &str, rest: &str) -> Folder {
    let row = |y: usize| (0..16).map(|x| &COLOURS[y / 4 * 8 + x / 2..][..1]).collect::<String>();
    let rows: Vec<_> = (0..16).map(row).collect();
    let layer = |z: usize| if z == 15 { rows.clone() } else { vec![row(z); 16] };
    let folder = Folder::with(format!(
        r#"Level(
            textures: {{"all": Rows({rows:?})}},
            things: {{"sprite": (sprite: Rows({rows:?})), "panel": (panel: Rows({rows:?})), "model": (model: "model.ron")}},
            legend: {{'.': (), {legend}}}, map: ["...", ".x.", "..."], start: (x: 0.5, y: 0.5), {rest})"#
    ));
    // In a model `0` is empty, so it has the other 31.
    folder.write(
        "model.ron",
        format!("Model(layers: {:?})", (0..16).map(layer).collect::<Vec<_>>()).replace('0', "1"),
    );
    folder
}

/// The pixels of the chart: those that are not the same in a yard without it.
fn chart_pixels(legend: &str, view: &str) -> (Picture, Vec<(usize, usize)>) {
    let view = format!("{view} --plain");
    let (plain, bare) = (chart(legend, "").render(&view), chart("'x': ()", "").render(&view));
    let all = (0..128).flat_map(|column| (0..128).map(move |row| (column, row)));
    // A pixel amid its own colour is the same whichever way the texel's edge is rounded.
    let pixels = all.filter(|&(column, row)| {
        let patch = plain.area(column.max(1) - 1..(column + 2).min(128), row.max(1) - 1..(row + 2).min(128));
        patch.chars().all(|colour| colour == plain.at(column, row))
            && plain.at(column, row) != bare.at(column, row)
    });
    let pixels = pixels.collect();
    (plain, pixels)
}

#[test]
fn under_white_light_each_colour_is_itself_on_every_surface() {
    for (legend, view) in SURFACES {
        let (plain, pixels) = chart_pixels(legend, &format!("{view} --fov 90"));
        let seen = |colour: char| pixels.iter().any(|&(column, row)| plain.at(column, row) == colour);
        assert!(COLOURS.chars().filter(|&colour| seen(colour)).count() >= 30, "{legend} {view}: {plain:?}");
        for light in [WHITE, "ambient: (colour: '7', strength: 2),"] {
            let lit = chart(legend, light).render(&format!("{view} --fov 90"));
            for &(column, row) in &pixels {
                assert_eq!(lit.at(column, row), plain.at(column, row), "{legend} {view} {light}");
            }
        }
    }
}

/// What each of `COLOURS` shows as on a wall that is evenly lit.
fn shades(light: &str) -> Vec<char> {
    let (legend, view) = SURFACES[0];
    let lit = chart(legend, light).render(&format!("{view} --fov 90"));
    // The wall is 0.7 away, so a patch is 11.4 pixels wide and 22.9 high.
    (0..32).map(|index| lit.at(24 + index % 8 * 80 / 7, 30 + index / 8 * 23)).collect()
}

/// The colours that show as their darker step does.
fn merged(shades: &[char]) -> String {
    let shade = |colour: char| shades[colour.to_digit(32).unwrap() as usize];
    let pairs = COLOURS.chars().zip(DARKER.chars()).filter(|(own, darker)| own != darker);
    pairs.filter(|&(own, darker)| shade(own) == shade(darker)).map(|(own, _)| own).collect()
}

#[test]
fn black_and_the_other_colours_are_themselves_under_a_white_sun() {
    for light in [WHITE, "sun: (angle: 270, elevation: 30),"] {
        assert_eq!(String::from_iter(shades(light)), COLOURS, "{light}");
    }
}

#[test]
fn less_light_keeps_each_colour_apart_from_its_darker_step_until_it_is_nearly_black() {
    for colour in ['7', 'f'] {
        for (strength, dark_colours) in [(0.9, ""), (0.8, "1i"), (0.7, "1i"), (0.6, "1ijl"), (0.5, "1ijl")] {
            let shades = shades(&format!("ambient: (colour: '{colour}', strength: {strength}),"));
            let merged = merged(&shades);
            assert!(
                merged.chars().all(|colour| dark_colours.contains(colour)),
                "{colour} at {strength}: {merged}"
            );
        }
    }
}

#[test]
fn a_lamp_by_day_leaves_every_colour_as_it_is_on_every_surface() {
    for ((legend, view), colour) in SURFACES.into_iter().zip("f97ac8".chars().cycle()) {
        let lamp = format!(r#"place: [(thing: "lamp", x: 1.2, y: 2.4)], {WHITE}"#);
        let folder = chart(legend, &lamp);
        let lights =
            format!(r#"things: {{"lamp": (lights: [(colour: '{colour}', strength: 3, radius: 6)]), "#);
        folder.write("it.ron", folder.read("it.ron").replace("things: {", &lights));
        let (plain, pixels) = chart_pixels(legend, &format!("{view} --fov 90"));
        let lit = folder.render(&format!("{view} --fov 90"));
        assert!(
            pixels.iter().all(|&(column, row)| lit.at(column, row) == plain.at(column, row)),
            "{legend} {view}"
        );
    }
}

#[test]
fn a_models_face_matches_a_wall_that_faces_the_same_way_in_any_light() {
    let cube = |thing: &str, light: &str| {
        let folder = chart(thing, light);
        let text = folder.read("it.ron").replace(
            r#"textures: {"#,
            &format!(r#"textures: {{"flat": Rows({}), "#, crate::support::rows('6', 8, 8)),
        );
        folder.write("it.ron", text).write("model.ron", crate::support::cuboid('6', [16; 3]));
        SURFACES[..4].iter().map(|(_, view)| folder.render(view).area(50..78, 50..78)).collect::<Vec<_>>()
    };
    for light in ["", "ambient: (colour: 'f', strength: 0.6),", "sun: (angle: 280),", "moonlight: (),"] {
        assert_eq!(cube(r#"'x': (wall: "flat")"#, light), cube(r#"'x': (thing: "model")"#, light), "{light}");
    }
}

#[test]
fn the_reported_pictures_keep_their_colours() {
    let folder = Folder::with_faults(&[
        "dark-stripes.ron",
        "model-beside-wall.ron",
        "grey-model.ron",
        "lamp-by-day.ron",
    ]);
    assert!(folder.render_file("dark-stripes.ron", "").across(64).contains("01ghil5d"));
    let pair = folder.render_file("model-beside-wall.ron", "");
    assert_eq!([pair.at(44, 64), pair.at(84, 64)], ['6'; 2]);
    assert!(folder.render_file("lamp-by-day.ron", "").across(64).contains("f67vf67v"));
}
