//! The synthesiser, and what sets it off, as `replay` renders them to a file.

use crate::support::{Folder, Recording, cuboid, level, script};

/// A corridor whose sounds include a pure tone for each of `tones`, given as a name and its notes.
fn corridor(legend: &str, map: &str, tones: &[(&str, &str)], rest: &str) -> Folder {
    let tone =
        |(name, notes): &(&str, &str)| format!(r#""{name}": (voices: [(wave: Sine, notes: "{notes}")]),"#);
    let sounds: String = tones.iter().map(tone).collect();
    Folder::with(level(legend, map, &format!("start: (x: 0.5, y: 0.5), sounds: {{{sounds}}}, {rest}")))
}

fn listen(folder: &Folder, steps: &str, view: &str) -> Recording {
    folder
        .write("script.ron", script(steps))
        .succeed(&format!("replay it.ron script.ron -o out.wav --force {view}"));
    Recording::open(&folder.path("out.wav"))
}

#[track_caller]
fn assert_pitch(recording: &Recording, hertz: f64) {
    assert!((recording.hertz() / hertz - 1.0).abs() < 0.03, "found {} Hz, wanted {hertz}", recording.hertz());
}

#[test]
fn notes_have_their_pitch_and_length_and_start_and_stop_without_a_click() {
    let folder = corridor(r#"'p': (on_enter: [Play("air")])"#, "p", &[("air", "a3 - | . C#4 bb2 -")], "");
    let heard = listen(&folder, "90", "");
    assert_eq!(heard.seconds(), 1.5);
    assert_pitch(&heard.during(0.04..0.24), 220.0);
    assert_eq!(heard.during(0.28..0.38).peak(), 0.0);
    assert_pitch(&heard.during(0.41..0.5), 277.2);
    assert_pitch(&heard.during(0.54..0.74), 116.5);
    assert_eq!(heard.during(0.8..1.5).peak(), 0.0);
    // A sine of 0.2 at 277 Hz changes by up to 0.008 a sample.
    assert!(heard.steepest() < 0.009, "{}", heard.steepest());
}

#[test]
fn a_hum_is_louder_near_and_on_its_own_side_and_fades_when_it_is_switched_off() {
    let things = r#"things: {"sign": (sound: "buzz", unless: "off", on_use: [Set("off")])},
        place: [(thing: "sign", x: 0.5, y: 0.5)],"#;
    let folder = corridor("", "........", &[("buzz", "a3")], things);
    let from = |view: &str| listen(&folder, "60", view).during(0.7..1.0).loudness();
    let [near, far, out_of_earshot] = [1.5, 3.5, 7.5].map(|x| from(&format!("--at {x},0.5"))[0]);
    assert!(near > far * 3.0 && far > 0.0 && out_of_earshot == 0.0, "{near} {far} {out_of_earshot}");
    let [left, right] = from("--at 1.5,0.5 --angle 90");
    assert!(left > right * 2.0);

    let switched = listen(&folder, "60; 1 Use; 120", "");
    assert!(switched.during(0.7..1.0).peak() > 0.15 && switched.during(2.8..3.0).peak() < 0.001);
    assert!(switched.steepest() < 0.007, "the loop has no seam, and is not cut off");
}

#[test]
fn rain_dulls_indoors_and_the_sea_is_heard_from_the_shore() {
    let rainy = corridor(r#"'r': (ceiling: "9")"#, ".rrr", &[], "rain: 1,");
    let [outside, inside] = ["", "--at 2.5,0.5"].map(|view| listen(&rainy, "90", view).during(1.0..1.5));
    assert!(inside.hertz() < outside.hertz() * 0.7 && inside.loudness()[0] < outside.loudness()[0] * 0.7);

    let shore = corridor("'~': (water: true)", "............~", &[("sea", "a2")], "");
    assert_eq!(listen(&shore, "60", "").peak(), 0.0);
    assert_pitch(&listen(&shore, "60", "--at 10.5,0.5").during(0.5..1.0), 110.0);
}

#[test]
fn footsteps_follow_the_floor_and_stop_with_the_player() {
    let tones = [("step", "a2"), ("step_wet", "a3"), ("creak", "a4")];
    let legend = r#"'w': (wet: 1), 'b': (floor: "9")"#;
    let folder = corridor(legend, "....wwwwbbbbb", &tones, r#"footsteps: {"9": "creak"},"#);
    let heard = listen(&folder, "380 Forward; 60", "");
    for (seconds, hertz) in [(0.0..1.6, 110.0), (2.2..3.8, 220.0), (4.3..6.0, 440.0)] {
        let found = heard.during(seconds).hertz();
        assert!((found / hertz - 1.0).abs() < 0.15, "each step strays a little, but {found} is not {hertz}");
    }
    assert_eq!(heard.during(6.6..7.3).peak(), 0.0);
}

#[test]
fn a_door_is_heard_opening_and_again_shutting() {
    let folder = corridor(r#"'d': (door: "9", yaw: 90)"#, ".d.", &[("door", "a3")], "");
    let heard = listen(&folder, "1 Use; 300", "");
    assert_eq!(
        [0.0..0.2, 0.5..3.9, 4.0..4.3].map(|seconds| heard.during(seconds).peak() > 0.0),
        [true, false, true]
    );
}

#[test]
fn the_music_changes_when_the_power_comes_on() {
    let rest = r#"music: "low", power: (when: "on", x: 0, y: 0, music: "high"),"#;
    let folder = corridor("", ".", &[("low", "a2"), ("high", "a4")], rest);
    assert_pitch(&listen(&folder, "60", "").during(0.5..1.0), 110.0);
    assert_pitch(&listen(&folder, "60", "--flags on").during(0.5..1.0), 440.0);
}

#[test]
fn the_loudest_sound_that_can_be_written_does_not_clip() {
    let voices = r#"(wave: Sine, notes: "a2", volume: 1),"#.repeat(8);
    let rest = format!(r#"start: (x: 0.5, y: 0.5), music: "din", sounds: {{"din": (voices: [{voices}])}},"#);
    let peak = listen(&Folder::with(level("", ".", &rest)), "60", "").peak();
    assert!((0.9..0.995).contains(&peak), "{peak}");
}

#[test]
fn a_wrong_note_is_pointed_at_and_a_wav_is_replaced_only_by_force() {
    let folder = Folder::with("Library(sounds: {\"air\": (voices: [(notes: \"a4 h4\")])})");
    let message = folder.exit_with(1, "check it.ron");
    assert!(message.contains("`h4` is not a note") && message.contains("it.ron:1:47"), "{message}");

    folder.write("script.ron", script("1")).write("out.wav", "mine");
    assert!(folder.exit_with(1, "replay tv script.ron -o out.wav").contains("--force"));
    assert_eq!(folder.read("out.wav"), "mine");
}

/// A hiss at (3.5, 0.5), three cells east of the start.
fn hissing(legend: &str, map: &str) -> Folder {
    let rest = r#"start: (x: 0.5, y: 0.5), things: {"vent": (sound: "hiss")}, place: [(thing: "vent", x: 3.5, y: 0.5)],
        sounds: {"hiss": (voices: [(wave: Noise, notes: "a4", volume: 0.8)]), "door": (voices: [(notes: ".")]),
            "step": (voices: [(notes: ".")])},"#;
    Folder::with(level(legend, map, rest))
}

#[test]
fn a_wall_or_a_shut_door_makes_a_sound_quieter_and_duller_and_a_fence_or_kerb_does_not() {
    let heard = |cell: &str| listen(&hissing(&format!("'x': ({cell})"), "..x."), "90", "").during(1.0..1.5);
    let open = heard("");
    for cell in [r#"wall: "8""#, r#"wall: "8", height: 3"#, r#"door: "9", yaw: 90, ceiling: "9""#] {
        let (loudness, hertz) =
            (heard(cell).loudness()[0] / open.loudness()[0], heard(cell).hertz() / open.hertz());
        assert!((0.05..0.4).contains(&loudness) && hertz < 0.8, "{cell}: {loudness} {hertz}");
    }
    for cell in [r#"fence: "9", yaw: 90"#, "floor_height: 0.25", r#"ceiling: "9""#] {
        assert_eq!(heard(cell).loudness(), open.loudness(), "{cell}");
    }
}

#[test]
fn a_sound_swells_as_the_door_before_it_opens() {
    let steps = "60; 1 Use; 120";
    let [door, open] = [r#"door: "9", yaw: 90, ceiling: "9""#, ""]
        .map(|cell| listen(&hissing(&format!("'x': ({cell})"), ".x.."), steps, ""));
    let [shut, sliding, wide] = [0.7..1.0, 1.3..1.5, 2.5..3.0]
        .map(|seconds| door.during(seconds.clone()).loudness()[0] / open.during(seconds).loudness()[0]);
    assert!(shut < 0.4 && (shut + 0.1..0.9).contains(&sliding) && wide > 0.99, "{shut} {sliding} {wide}");
}

#[test]
fn a_sound_fades_in_by_degrees_as_the_player_comes_round_a_corner() {
    let [corner, open] = [".... ..## ..## ..##", ".... .... .... ...."]
        .map(|map| listen(&hissing("", map), "150 Forward Crouch; 90", "--at 1.5,2.9 --angle 90"));
    let shares: Vec<_> = (5..38)
        .map(|tenth| f64::from(tenth) / 10.0)
        .map(|from| {
            corner.during(from..from + 0.1).loudness()[0] / open.during(from..from + 0.1).loudness()[0]
        })
        .collect();
    assert!(shares[0] < 0.5 && shares[shares.len() - 1] > 0.95, "{shares:.2?}");
    assert!(
        shares.array_windows().all(|[before, after]| (-0.05..0.15).contains(&(after - before))),
        "{shares:.2?}"
    );
}

#[test]
fn a_thing_on_a_wall_or_under_a_ceiling_is_not_behind_it() {
    let heard = |map: &str| {
        let rest = r#"things: {"sign": (sound: "buzz")}, place: [(thing: "sign", x: 3, y: 0.5, z: 0.9)],"#;
        listen(&corridor(r#"'r': (ceiling: "9")"#, map, &[("buzz", "a5")], rest), "60", "").loudness()
    };
    assert!(heard("....")[0] > 0.0);
    assert_eq!([heard("...#"), heard("rrrr")], [heard("...."); 2]);
}

#[test]
fn a_door_is_fainter_when_it_shuts_behind_a_wall() {
    let shutting = |map| {
        let folder = corridor(r#"'d': (door: "9", yaw: 90)"#, map, &[("door", "a5")], "");
        listen(&folder, "1 Use; 65 StrafeRight; 235", "").during(4.0..4.3).peak()
    };
    let [walled, open] = [".d .# .#", ".d .. .."].map(shutting);
    assert!(walled > 0.0 && walled < open * 0.8, "{walled} {open}");
}

#[test]
fn terrain_and_solid_props_overhead_dull_the_rain_but_a_thin_arm_hardly_does() {
    let brightness = |rest: &str| {
        let folder = corridor("", "...", &[], &format!("rain: 1, {rest}"));
        folder.write("slab.ron", cuboid('9', [16, 16, 1])).write("arm.ron", cuboid('9', [16, 1, 1]));
        listen(&folder, "90", "").during(1.0..1.5).hertz()
    };
    let overhead = |thing: &str| {
        brightness(&format!(r#"things: {{"it": ({thing})}}, place: [(thing: "it", x: 0.5, y: 0.5, z: 1)],"#))
    };
    let open = brightness("");
    assert!(overhead(r#"model: "slab.ron", solid: true"#) < open * 0.9);
    assert!(overhead(r#"model: "arm.ron", solid: true"#) > open * 0.97);
    assert_eq!(overhead(r#"model: "slab.ron""#), open);
    let folder = Folder::with(level(
        "",
        "...",
        r#"rain: 1, start: (x: 0.5, y: 0.5, z: 0), terrain: (model: "slab.ron", z: 1),"#,
    ));
    assert!(
        listen(folder.write("slab.ron", cuboid('9', [16, 16, 1])), "90", "").during(1.0..1.5).hertz()
            < open * 0.9
    );
}
