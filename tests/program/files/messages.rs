//! One example of each kind of error and warning in a RON file, as it is shown in full.
//! `winnable` and `converting` have those of the proof and of other programs' files.

use std::fmt::Write;

use crate::support::{Folder, cuboid, rows};

/// A level of two cells, the second of which is `x`, on one line.
fn level(x: &str, rest: &str) -> String {
    format!(r#"Level({rest} legend: {{'x': ({x}), '.': ()}}, map: [".x"], start: (x: 0.5, y: 0.5))"#)
}

fn library(fields: &str) -> String {
    format!("Library({fields})")
}

fn action(action: &str) -> String {
    library(&format!(r#"things: {{"it": (on_use: [{action}])}}"#))
}

fn snapshot(name: &str, files: &[String]) {
    let folder = Folder::new();
    folder.write("cube.ron", cuboid('8', [1, 1, 1])).write("long.ron", cuboid('8', [65, 1, 1]));
    folder.write("next.ron", level("", ""));
    (0..40).for_each(|depth| {
        _ = folder.write(&format!("{depth}.ron"), library(&format!(r#"include: ["{}.ron"]"#, depth + 1)))
    });
    let mut shown = String::new();
    for text in files {
        let output = folder.write("it.ron", text).command("check it.ron").output().unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        assert!(!messages.is_empty(), "nothing is said of {text}");
        assert_eq!(output.status.code(), Some(messages.contains("error:").into()), "{messages}");
        // Of a flood of messages, the last is the one that says so.
        writeln!(shown, "{}\n", messages.trim_end().rsplit("\n\n").next().unwrap()).unwrap();
    }
    insta::assert_snapshot!(name, shown);
}

#[test]
fn syntax() {
    let files = [
        "",
        "Levle()",
        "Level(version: 0)",
        "Level(version: 2, hologram: 1)",
        "Level(rain: 0,5)",
        "Level(name: “Yard”)",
        "Level(rian: 1)",
        "Level(rain: 1, rain: 1)",
        "Level(\n    rain: 1,\n",
        "Level(rain: 1 music: \"tune\")",
        "Model()",
        "Island(shapes: [Atol])",
        "Island(shapes: [\"Atoll\"])",
        "Island(shapes: Atoll)",
        "Island(seed: seven)",
        "Island(height: \"tall\")",
        "Island(name: Rock)",
        "Island(\n+    size: 32,\n)",
        "Level(map: [\n+    \"..\",\n])",
        "Island(\n    size: 32\n    seed: 1,\n)",
        "Library(things: {\"it\": (on_use: [Say(\"Hello), Set(\"met\")])})",
        "Library(things: {\"it\": (),\nlegend: {})",
        "Island(sea-level: 1)",
        "pico-8 cartridge\nversion 8\n",
        "Island(size:\u{a0}32)",
        "Island(size: 32,\u{a0}seed: 1)",
        "Island(name: \"a\\qb\")",
        "Library(legend: {\"x\": ()})",
    ];
    let nested = format!("Library(things: {{\"it\": (on_use: [{}", "If(then: [\n".repeat(40));
    snapshot("syntax", &[&files.map(String::from)[..], &[nested]].concat());
}

#[test]
fn files_and_names() {
    let many: String = (0..2001)
        .map(|index| {
            format!("\"{index}\": (model: \"cube.ron\"), \"m{index}\": (model: \"m{index}/../cube.ron\"),\n")
        })
        .collect();
    snapshot(
        "files",
        &[
            library(r#"include: ["gone.ron"]"#),
            library(r#"include: ["next"]"#),
            library(r#"include: ["."]"#),
            library(r#"include: ["it.ron"]"#),
            library(r#"include: ["cube.ron"]"#),
            library(r#"include: ["0.ron"]"#),
            library(r#"sprites: {"it": Png("cube.ron")}"#),
            library(r#"things: {"it": (model: "lamp_pots")}"#),
            library(r#"things: {"it": (sprite: "mon")}"#),
            library(r#"things: {"it": (), "it": ()}"#),
            library(r#"things: {"it": (sprite: "moon", panel: "moon")}"#),
            library(r#"footsteps: {"grass": "step_sotf"}"#),
            library(&format!("things: {{\n{many}}}")),
        ],
    );
}

#[test]
fn levels() {
    let blocks: String = (1..=32).map(|bottom| format!("\n(bottom: {bottom}, top: {bottom}.5),")).collect();
    let legend: String = ('\u{4e00}'..).take(4097).map(|letter| format!("'{letter}': (),\n")).collect();
    let lights = format!(r#"things: {{"it": (lights: [{}])}},"#, "(),".repeat(9));
    snapshot(
        "levels",
        &[
            "Level()".into(),
            r#"Level(legend: {'.': ()}, map: ["."])"#.into(),
            level(r#"wall: "brik""#, ""),
            level("wall: []", ""),
            level("height: 2", ""),
            level("wet: 2", ""),
            level("wet: NaN", ""),
            level("yaw: inf", ""),
            level("like: 'x'", ""),
            level("like: 'y'", ""),
            level("blocks: [(bottom: 2, top: 1)]", ""),
            level("blocks: [(bottom: -1, top: 1)]", ""),
            level(&format!("blocks: [{blocks}]"), ""),
            library(&format!("legend: {{\n{legend}}}")),
            level("", "").replace(".x", ".?"),
            level("", "").replace(r#"".x""#, r#"".x", "x", "..""#),
            level("", "").replace(r#"".x""#, ""),
            level("", "").replace(".x", &".".repeat(1025)),
            level(r#"spot: "twin""#, "").replace(".x", ".xx"),
            level(r#"wall: "brick""#, "").replace(".x", "x."),
            level("", "").replace("x: 0.5", "x: 7"),
            level("", "").replace("x: 0.5, ", ""),
            r#"Level(terrain: (model: "cube.ron", x: 200))"#.into(),
            level(r#"spot: "door""#, "").replace("x: 0.5, y: 0.5", r#"spot: "dor""#),
            level(r#"thing: "lmap""#, ""),
            level(r#"place: [(thing: "bin", x: 1)]"#, ""),
            level("", r#"place: [(thing: "bin", x: 9, y: 0)],"#),
            level(r#"wall: "brick", height: 2"#, r#"place: [(thing: "bin", x: 1.5, y: 0.5)],"#),
            level(r#"wall: "brick", height: 3"#, r#"place: [(thing: "lamp", x: 1.5, y: 0.5, z: 0)],"#),
            level(r#"thing: "it""#, &format!("{lights}\n"))
                .replace(r#"[".x"]"#, &format!("\n{}", rows('x', 64, 32))),
            level("", "fog: (colour: 'z'),"),
            level("", r#"sky: (gradient: ""),"#),
        ],
    );
}

#[test]
fn pictures_models_islands_and_replays() {
    snapshot(
        "art",
        &[
            library(r#"sprites: {"it": Rows(["7z"])}"#),
            library(r#"sprites: {"it": Picture(frames: 2)}"#),
            library(r#"sprites: {"it": Picture(rows: ["777"], frames: 2)}"#),
            library(r#"textures: {"it": Rows(["777"])}"#),
            "Model(layers: [])".into(),
            r#"Model(layers: [["8"], ["88"]])"#.into(),
            r#"Model(layers: [["8"]], later_frames: [[["88"]]])"#.into(),
            format!("Model(layers: [[\"8\"]],\nlater_frames: [{}])", r#"[["8"]],"#.repeat(256)),
            format!("Model(layers: [\n{},{}])", rows('8', 512, 512), "[],".repeat(127)),
            r#"Model(screen: (colour: '1'), layers: [["8"]])"#.into(),
            r#"Model(screen: (colour: '1'), layers: [["1.1"]])"#.into(),
            "Island(shapes: [])".into(),
            r#"Island(colours: (rock: "0"))"#.into(),
            r#"Island(landmarks: [(model: "long.ron")])"#.into(),
            format!("Island(landmarks: [{}])", "\n(model: \"cube.ron\"),".repeat(65)),
            "Replay(steps: [(ticks: 900000)])".into(),
        ],
    );
}

#[test]
fn stories_and_sounds() {
    snapshot(
        "stories",
        &[
            action(r#"Give("key")"#),
            action(r#"Play("bel")"#),
            action(r#"Go("next.ron")"#),
            action(r#"Go(to: "next.ron", spot: "stairs")"#),
            action("If(then: [])"),
            action(r#"Say("Hej, 世界")"#),
            action(&format!("Say({:?})", "a".repeat(2001))),
            level(r#"when: "a", on_enter: [Set("a")]"#, ""),
            level(r#"door: "door", on_locked: []"#, ""),
            level("", "power: (x: 0, y: 0),"),
            level("", r#"goals: [(text: "One"), (text: "Two")],"#),
            library(r#"sounds: {"it": (voices: [(notes: "a4 h4")])}"#),
            library(r#"sounds: {"it": (voices: [(notes: "")])}"#),
            library(&format!(r#"sounds: {{"it": (voices: [{}])}}"#, "\n(notes: \"a4\"),".repeat(9))),
        ],
    );
}
