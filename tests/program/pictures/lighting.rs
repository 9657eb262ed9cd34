//! Light, fog, sky and weather.

use crate::support::{Folder, Picture, cuboid, level, rows};

const PALE: &str = r#"'f': (floor: "6"), 'W': (wall: "6", height: 2)"#;

/// A dark yard whose east wall fills the middle of the view, with a lamp at `L`.
fn yard(light: &str, legend: &str, map: &str, rest: &str) -> Folder {
    let legend = format!(r#"{PALE}, 'L': (like: 'f', thing: "bulb"), {legend}"#);
    let things = format!(
        r#"things: {{"bulb": (lights: [({light})]), "cube": (model: "cube.ron"), "card": (sprite: "card"), "button": (on_use: [Toggle("on")])}}"#
    );
    let dark = format!(
        r#"sprites: {{"card": Rows({})}}, ambient: (strength: 0.2), start: (x: 0.5, y: 1.5)"#,
        rows('6', 12, 12)
    );
    let folder = Folder::with(level(&legend, map, &format!("{things}, {dark}, {rest}")));
    folder.write("cube.ron", cuboid('6', [12, 12, 12]));
    folder
}

const LIT: &str = "ffffW ffLfW ffffW";
const UNLIT: &str = "ffffW ffffW ffffW";

fn middle(picture: &Picture) -> f64 {
    picture.brightness(60..68, 60..68)
}

#[test]
fn a_lamp_lights_walls_floors_props_and_sprites_in_its_colour() {
    for place in ["", r#"(thing: "cube", x: 3.5, y: 1.5)"#, r#"(thing: "card", x: 3.2, y: 1.5)"#] {
        let [red, blue] = ['8', 'c'].map(|colour| {
            yard(&format!("colour: '{colour}'"), "", LIT, &format!("place: [{place}],")).render("")
        });
        for rows in [60..68, 84..90] {
            let ([red_of_red, _, blue_of_red], [red_of_blue, _, blue_of_blue]) =
                (red.mean(60..68, rows.clone()), blue.mean(60..68, rows));
            assert!(
                red_of_red > blue_of_red + 30.0 && blue_of_blue > red_of_blue + 30.0,
                "{place}: {red:?} {blue:?}"
            );
        }
    }
}

#[test]
fn walls_and_shut_doors_block_light() {
    let legend = r#"'D': (like: 'f', door: "6")"#;
    let view = "--at 1.5,3.2 --angle 270";
    let far_wall = |map: &str| middle(&yard("strength: 3, radius: 6", legend, map, "").render(view));
    let dark = far_wall("fff fff WWW fff fff WWW");
    assert!(far_wall("fff fLf WfW fff fff WWW") > dark + 40.0);
    assert_eq!([far_wall("fff fLf WWW fff fff WWW"), far_wall("fff fLf WDW fff fff WWW")], [dark; 2]);

    let folder = yard("strength: 3, radius: 6", legend, "fff fLf WDW fff fff WWW", "");
    assert!(
        middle(&folder.picture_after("1 Use; 90 TurnLeft", "--at 1.5,3.2 --angle 90")) > dark + 40.0,
        "opened"
    );
}

#[test]
fn a_switch_turns_lights_on_and_off() {
    let button = r#"place: [(thing: "button", x: 1.2, y: 1.5)],"#;
    for (condition, wanted) in [("when", [false, true, false]), ("unless", [true, false, true])] {
        let folder = yard(&format!(r#"{condition}: "on""#), "", LIT, button);
        assert_eq!(
            ["1", "1 Use", "1 Use; 1; 1 Use"].map(|steps| middle(&folder.picture_after(steps, "")) > 60.0),
            wanted
        );
        assert_eq!(folder.walk("1 Use").flags, ["on"]);
    }
}

#[test]
fn a_flickering_light_is_sometimes_out() {
    let folder = yard("flicker: 1", "", LIT, "");
    let lit =
        (0..12).filter(|beat| middle(&folder.picture_after(&(beat * 12 + 1).to_string(), "")) > 60.0).count();
    assert!((1..12).contains(&lit), "lit on {lit} of 12 beats");
}

#[test]
fn a_light_moves_with_the_thing_that_carries_it() {
    let legend = r#"'a': (like: 'f', spot: "a"), 'b': (like: 'f', spot: "b")"#;
    let folder = yard(
        "radius: 2",
        legend,
        "fffaW ffffW fffbW",
        r#"place: [(thing: "bulb", route: ["a", "b"], speed: 2)],"#,
    );
    let left_over_right = |ticks| {
        let picture = folder.picture_after(ticks, "");
        picture.brightness(40..50, 56..66) - picture.brightness(78..88, 56..66)
    };
    assert!(left_over_right("1") > 40.0 && left_over_right("61") < -40.0);
}

#[test]
fn a_halo_lights_the_air_round_its_lamp() {
    let sky = |light| yard(light, "", "fffff ffLff fffff", "").render("").brightness(60..68, 46..54);
    assert!(sky("halo: 0.5, z: 0.9") > sky("z: 0.9") + 30.0);
}

#[test]
fn the_torch_lights_what_is_ahead_and_shows_in_the_hand() {
    let folder = yard("", "", UNLIT, "");
    let (off, on) = (folder.picture_after("1", ""), folder.picture_after("1 Torch", ""));
    assert!(middle(&on) > middle(&off) + 40.0);
    assert_ne!(on.area(112..128, 116..128), off.area(112..128, 116..128));
    assert_eq!(on.area(0..8, 0..128), off.area(0..8, 0..128));
}

/// A wall that glows amber at the end of a long road.
fn neon(cells: usize, road: &str, rest: &str) -> Folder {
    let texture = format!(r#"Picture(rows: {}, glow: "9")"#, rows('9', 8, 8));
    let map = vec![format!("{}N", "r".repeat(cells)); 3];
    let legend = format!(r#"{{'r': ({road}), 'N': (wall: "neon")}}"#);
    Folder::with(format!(
        r#"Level(textures: {{"neon": {texture}}}, legend: {legend}, map: {map:?}, start: (x: 0.5, y: 1.5), {rest})"#
    ))
}

#[test]
fn fog_swallows_a_far_wall_but_not_its_glow() {
    let fog = "fog: (colour: 'j', distance: 10),";
    let wall = Folder::with(level("", "..........#", &format!("start: (x: 0.5, y: 0.5), {fog}")));
    assert_eq!(wall.render("").at(64, 64), 'j');
    assert_ne!(wall.render("--at 8.5,0.5").at(64, 64), 'j');
    assert_eq!(neon(10, "", &format!("{fog} ambient: (strength: 0),")).render("").at(64, 64), '9');
}

#[test]
fn wet_ground_gives_a_dimmer_reflection() {
    let below_the_wall = |road| neon(4, road, "").render("").area(54..74, 77..92);
    let (dry, wet) = (below_the_wall(""), below_the_wall("wet: 1"));
    assert!(!dry.contains('4') && wet.matches('4').count() > wet.len() / 2 && !wet.contains('9'), "{wet}");
}

#[test]
fn rain_falls_in_the_open_and_not_under_a_roof() {
    let streaks =
        |road: &str| neon(8, road, "rain: 1,").render("").differences(&neon(8, road, "").render(""));
    assert!(streaks("") > 50);
    let roofed = |rain| {
        let map = format!("{0} {1} {1} {1} {0}", "#".repeat(9), "#rrrrrrr#");
        Folder::with(level(
            r#"'r': (ceiling: "6")"#,
            &map,
            &format!("start: (x: 1.5, y: 2.5), rain: {rain},"),
        ))
        .render("")
    };
    assert_eq!(roofed(1), roofed(0));
}

#[test]
fn the_sky_has_a_gradient_stars_a_moon_and_a_skyline_that_turn_with_the_view() {
    let sky = |fields: &str, angle: u32| {
        let sprites = format!(
            r#"sprites: {{"orb": Rows({}), "towers": Rows([{:?}])}}"#,
            rows('a', 5, 5),
            format!("{}{}", "b".repeat(200), ".".repeat(200))
        );
        let text = level(
            "",
            ".",
            &format!(r#"start: (x: 0.5, y: 0.5), {sprites}, sky: (gradient: "h2", {fields}),"#),
        );
        Folder::with(text).render(&format!("--fov 90 --angle {angle}"))
    };
    let bare = sky("stars: 0", 0);
    assert_eq!([bare.at(64, 2), bare.at(64, 62)], ['h', '2']);
    assert!(sky("stars: 500", 0).differences(&bare) > 20);
    assert_ne!(sky("stars: 500", 0), sky("stars: 500", 10));

    let moon = r#"stars: 0, moon: "orb", moon_angle: 90, moon_elevation: 26.565"#;
    assert_eq!(sky(moon, 90).at(64, 32), 'a');
    assert_eq!(
        [sky(moon, 110).area(64..128, 0..64).matches('a').count(), sky(moon, 270).count('a')],
        [25, 0]
    );
    let skyline = r#"stars: 0, skyline: "towers""#;
    assert_eq!([sky(skyline, 270).at(64, 63), sky(skyline, 90).at(64, 63)], ['b', '2']);
}
