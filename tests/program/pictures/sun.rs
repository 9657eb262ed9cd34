//! The sun and moonlight: their shadows, their skies, and open water.

use crate::support::{Folder, Picture, cuboid, level, rows, script};

/// A white field, with `x` in the middle of it.
fn field(middle: &str, rest: &str) -> Folder {
    let things =
        format!(r#"things: {{"cube": (model: "cube.ron"), "card": (sprite: Rows({}))}}"#, rows('7', 16, 16));
    let folder = Folder::with(level(
        &format!(r#"'f': (floor: "7"), 'x': (like: 'f', {middle})"#),
        "fffffff fffffff fffffff fffxfff fffffff fffffff fffffff",
        &format!("{things}, start: (x: 3.5, y: 6.5, angle: 90), {rest}"),
    ));
    folder.write("cube.ron", cuboid('7', [16; 3]));
    folder
}

/// The ground a cell to the west and to the east of the middle.
fn beside(picture: &Picture) -> [char; 2] {
    [picture.at(39, 76), picture.at(89, 76)]
}

#[test]
fn blocks_models_sprites_and_terrain_cast_shadows_away_from_the_sun() {
    let terrain = r#"terrain: (model: "cube.ron", scale: 1),"#;
    for (middle, rest) in
        [(r#"wall: "7""#, ""), (r#"thing: "cube""#, ""), (r#"thing: "card""#, ""), ("", terrain)]
    {
        let ground = |angle, elevation| {
            beside(
                &field(middle, &format!("{rest} sun: (angle: {angle}, elevation: {elevation}),")).render(""),
            )
        };
        let [shade, lit] = ground(0, 30);
        assert!(lit == '7' && shade != '7', "{middle}{rest}");
        assert_eq!([ground(180, 30), ground(0, 80)], [['7', shade], ['7', '7']], "{middle}{rest}");
    }
}

#[test]
fn a_shadow_follows_a_thing_that_walks_and_leaves_no_trail() {
    let spots = r#"spots: {"a": (x: 3.5, y: 4.5), "b": (x: 3.5, y: 0.5)}"#;
    let walker = r#"place: [(thing: "card", route: ["a", "b"], speed: 1)]"#;
    let folder = field("", &format!("{spots}, {walker}, sun: (angle: 0, elevation: 30),"));
    // A GIF draws on the way, so the shadows of earlier frames are in the cache.
    let is_shaded_after = |ticks: u32| {
        folder.write("wait.ron", script(&ticks.to_string()));
        folder.succeed("replay it.ron wait.ron -o run.gif");
        beside(&Picture::frames(&folder.path("run.gif")).pop().unwrap())[0] != '7'
    };
    assert_eq!([6, 60, 114].map(is_shaded_after), [false, true, false]);
}

#[test]
fn a_face_is_lit_grazed_or_shaded_by_its_direction() {
    let face = |angle| {
        field(r#"wall: "7""#, &format!("sun: (angle: {angle}, elevation: 30),"))
            .render("")
            .brightness(60..68, 56..62)
    };
    let [lit, grazed, shaded] = [270, 350, 90].map(face);
    assert!(lit > grazed + 10.0 && grazed > shaded + 10.0, "{lit} {grazed} {shaded}");
}

#[test]
fn moonlight_comes_from_the_skys_moon_and_is_not_allowed_with_a_sun() {
    let picture = field(r#"wall: "7""#, "moonlight: (), sky: (moon_angle: 0),").render("");
    assert!(picture.brightness(88..91, 76..77) > picture.brightness(38..41, 76..77), "{picture:?}");
    assert!(field("", "moonlight: (), sun: (),").exit_with(1, "check it.ron").contains("not both"));
}

#[test]
fn a_sun_brings_a_blue_sky_with_its_disc_and_clouds_that_drift() {
    let sky = |fields: &str, steps: &str| {
        field("", &format!("sun: (angle: 90, elevation: 25), sky: ({fields}),")).picture_after(steps, "")
    };
    let clear = sky("clouds: 0", "1");
    assert_eq!([clear.at(64, 28), clear.at(10, 10)], ['7', 'c']);
    let cloud = |cover: &str| sky(&format!(r#"clouds: {cover}, cloud_colours: "e""#), "1").count('e');
    assert!(cloud("0.2") > 100 && cloud("1") > 2 * cloud("0.2"));
    assert_ne!(sky("", "1").area(0..128, 20..60), sky("", "300").area(0..128, 20..60));
}

#[test]
fn open_water_keeps_its_own_colour_with_streaks_of_sky_far_off() {
    let map = vec!["~".repeat(40); 40].join(" ");
    let rest = r#"start: (x: 20, y: 20), sun: (), sky: (gradient: "e", clouds: 0),"#;
    let sea = Folder::with(level(
        r#"'~': (floor: "b", water: true), '!': ()"#,
        &map.replacen('~', "!", 1),
        &rest.replace("x: 20, y: 20", "x: 0.5, y: 0.5, angle: 315"),
    ));
    let picture = sea.render("--at 5,5");
    let percent_of_sky = |top| picture.area(0..128, top..top + 10).matches('e').count() * 100 / 1280;
    assert!((5..40).contains(&percent_of_sky(68)) && percent_of_sky(118) == 0, "{picture:?}");
}
