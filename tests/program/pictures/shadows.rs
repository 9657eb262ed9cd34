//! Shadows from lamps and the torch, and shelter from the rain.

use crate::support::{Folder, Picture, cuboid, level, rows};

/// A dark yard whose east wall fills the view, with these things in it.
fn yard(place: &str, rest: &str) -> Folder {
    let card = rows('6', 8, 24);
    let things = format!(
        r#"things: {{
            "bulb": (lights: [(colour: '7', strength: 2, radius: 7, z: 0.5)]),
            "post": (model: "post.ron"), "ghost": (model: "post.ron", shadow: false),
            "person": (sprite: Rows({card})), "poster": (panel: Rows({card})),
            "flame": (sprite: Picture(rows: {card}, glow: "6")),
        }}"#
    );
    let legend = r#"'f': (floor: "6"), 'W': (wall: "6", height: 2), 'a': (like: 'f', spot: "a"), 'b': (like: 'f', spot: "b")"#;
    let folder = Folder::with(level(
        legend,
        "ffafW ffffW ffffW ffffW ffbfW",
        &format!("{things}, place: [{place}], ambient: (strength: 0.2), start: (x: 3, y: 2.5), {rest}"),
    ));
    folder.write("post.ron", cuboid('6', [8, 8, 24]));
    folder
}

const BULB: &str = r#"(thing: "bulb", x: 0.5, y: 2.5),"#;

/// Whether the wall is dark in the middle of the view, and lit to both sides.
fn has_shadow(picture: &Picture) -> bool {
    let at = |column: usize| picture.brightness(column..column + 6, 56..62);
    assert!(at(0) > 60.0 && at(122) > 60.0, "{picture:?}");
    at(61) < 40.0
}

#[test]
fn models_sprites_and_panels_cast_shadows_from_a_lamp_unless_they_glow_or_opt_out() {
    let casts = |thing: &str| {
        has_shadow(&yard(&format!(r#"{BULB} (thing: "{thing}", x: 2.5, y: 2.5, yaw: 90)"#), "").render(""))
    };
    assert_eq!(["post", "person", "poster", "ghost", "flame"].map(casts), [true, true, true, false, false]);
}

#[test]
fn terrain_casts_a_shadow_from_a_lamp() {
    assert!(has_shadow(&yard(BULB, r#"terrain: (model: "post.ron", x: 2.5, y: 2.5, scale: 1),"#).render("")));
}

#[test]
fn a_shadow_follows_a_thing_that_walks_and_leaves_no_trail() {
    let folder = yard(&format!(r#"{BULB} (thing: "person", route: ["a", "b"], speed: 2)"#), "");
    // A GIF draws on the way, so the shadows of earlier frames are in the cache.
    let last_of_a_run = |ticks: u32| {
        folder.write("wait.ron", crate::support::script(&ticks.to_string()));
        folder.succeed("replay it.ron wait.ron -o run.gif");
        Picture::frames(&folder.path("run.gif")).pop().unwrap()
    };
    assert_eq!([6, 60, 114].map(|ticks| has_shadow(&last_of_a_run(ticks))), [false, true, false]);
}

#[test]
fn a_lamp_shines_out_of_its_own_housing() {
    assert!(!has_shadow(&yard(&format!(r#"{BULB} (thing: "post", x: 0.5, y: 2.5)"#), "").render("")));
}

#[test]
fn the_torch_casts_shadows_to_the_left() {
    let folder = yard(r#"(thing: "post", x: 2.2, y: 2.5, scale: 0.5)"#, "torch: (on: true),");
    let picture = folder.render("--at 1,2.5");
    let [left, right] = [52, 74].map(|column| picture.brightness(column..column + 2, 58..68));
    assert!(right > left + 40.0, "{picture:?}");
}

#[test]
fn a_thing_darkens_the_ground_at_its_foot_in_any_light() {
    for thing in ["post", "person"] {
        let foot = |z: f32| {
            let folder = yard(&format!(r#"(thing: "{thing}", x: 2.5, y: 2.5, z: {z})"#), "");
            folder
                .write("it.ron", folder.read("it.ron").replace("strength: 0.2", "colour: '7', strength: 1"));
            folder.render("--at 1,2.5").area(0..128, 80..110).matches('d').count()
        };
        assert!(foot(0.0) > 20 && foot(0.4) == 0, "{thing}");
    }
}

#[test]
fn terrain_and_models_keep_off_the_rain() {
    let drops = |cover: &str| {
        let picture = |rain: u32| {
            let rest = format!(
                r#"things: {{"roof": (model: "roof.ron", scale: 16, solid: true)}}, {cover} rain: {rain}, start: (x: 8, y: 8, z: 0),"#
            );
            let folder = Folder::with(level("", &vec![".".repeat(16); 16].join(" "), &rest));
            folder.write("roof.ron", cuboid('6', [16, 16, 1])).render("")
        };
        picture(1).differences(&picture(0))
    };
    assert!(drops("") > 50);
    assert_eq!(drops(r#"place: [(thing: "roof", x: 8, y: 8, z: 1)],"#), 0);
    assert_eq!(drops(r#"terrain: (model: "roof.ron", z: 1, scale: 16),"#), 0);
}
