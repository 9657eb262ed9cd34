//! Input that is vast, or small and names something many times, is refused before it fills the memory.

use std::fs::File;

use crate::support::{Folder, cuboid, level, rows};

fn numbered(count: usize, entry: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| entry(index) + ",\n").collect()
}

/// A level of 256x256 cells that each hold `thing`.
fn full_of(thing: &str) -> String {
    format!(
        r#"Level(things: {{"it": ({thing})}}, legend: {{'x': (thing: "it")}}, start: (x: 0.5, y: 0.5), map: {})"#,
        rows('x', 256, 256)
    )
}

#[track_caller]
fn assert_refused(folder: &Folder, ending: &str) {
    let said = folder.summary(1, "it.ron");
    assert!(said.len() == 1 && said[0].ends_with(ending), "{said:?}");
}

#[test]
fn one_file_beyond_a_limit() {
    let folder = Folder::with(level("", &".".repeat(1025), ""));
    assert_refused(&folder, "the map has 1025 columns, and the limit is 1024");
    assert_refused(
        folder.write("it.ron", cuboid('8', [1, 513, 1])),
        "the layer has 513 rows, and the limit is 512",
    );
    image::GrayImage::new(4097, 1).save(folder.path("wide.png")).unwrap();
    folder.write("it.ron", r#"Library(sprites: {"t": Png("wide.png")})"#);
    assert_refused(&folder, "it is 4097x1, and the limit is 4096x4096");
    File::create(folder.path("it.ron")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert_refused(&folder, "it is larger than the limit of 64 MiB");
    assert!(folder.summary(1, ".")[0].ends_with("it is not a regular file"));
}

#[cfg(unix)]
#[test]
fn a_pipe_is_not_waited_for() {
    let folder = Folder::with(r#"Library(include: ["pipe"])"#);
    assert!(std::process::Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success());
    assert_refused(&folder, "it is not a regular file");
}

#[test]
fn a_flood_of_small_values() {
    let lights = format!(r#"Library(things: {{"it": (lights: [{}])}})"#, "(),".repeat(1_000_001));
    assert_refused(&Folder::with(lights), "a million names and values, in all");
    let steps = format!("Replay(steps: [{}])", "(ticks:0),".repeat(1_000_001));
    assert_refused(&Folder::with(steps), "the limit of 1000000 steps here");
    let flags: Vec<_> = (0..65).map(|flag| flag.to_string()).collect();
    assert_refused(&Folder::with(full_of(&format!("when: {flags:?}"))), "the limit of 64 flags");
}

#[test]
fn too_much_of_a_story() {
    let story = |fields: String| Folder::with(level("", "..", &format!("start: (x: 0.5, y: 0.5), {fields}")));
    let bin = |fields: &str| format!(r#"(thing: "bin", x: 1, y: 0.5, {fields})"#);
    for (fields, ending) in [
        (
            format!("counters: {{{}}}", numbered(257, |name| format!(r#""{name}": ()"#))),
            "limit of 256 counters",
        ),
        (format!("timers: [{}]", "(then: []),".repeat(257)), "limit of 256 timers"),
        (format!("labels: [{}]", r#"(text: "", x: 0, y: 0),"#.repeat(257)), "limit of 256 labels"),
        (
            format!(r#"on_arrive: [Ask(text: "", answers: [{}])]"#, r#"(text: ""),"#.repeat(17)),
            "limit of 16 answers",
        ),
        (format!("place: [{}]", bin(&format!("moves: [{}]", "(),".repeat(33)))), "limit of 32 moves"),
        (format!("place: [{}]", numbered(257, |_| bin(r#"sensor: (flag: "a")"#))), "or 256 sensors here"),
    ] {
        assert_refused(&story(fields), ending);
    }
    assert_refused(&Folder::with(full_of("lights: [(beam: ())]")), "64 beams or 256 sensors here");
}

#[test]
fn commas_in_a_map_are_not_values() {
    let map = rows(',', 1024, 1024);
    Folder::with(format!("Level(legend: {{',': ()}}, start: (x: 0.5, y: 0.5), map: {map})"))
        .succeed("check it.ron");
}

#[test]
fn one_picture_named_many_times() {
    let folder = Folder::with(format!(
        "Library(sprites: {{{}}})",
        numbered(500, |name| format!(r#""{name}": Png("a.png")"#))
    ));
    image::GrayImage::new(1024, 1024).save(folder.path("a.png")).unwrap();
    assert_refused(&folder, "20 million pixels of pictures, in all");
}

#[test]
fn things_and_lights_that_cover_the_map_many_times_over() {
    let folder = Folder::with(full_of(r#"model: "slab.ron", scale: 16"#));
    assert_refused(
        folder.write("slab.ron", cuboid('8', [64, 64, 1])),
        "16 million cells under things, in all",
    );
    folder.write("it.ron", full_of("lights: [(radius: 12)]"));
    assert_refused(&folder, "2 million cells within reach of lights, in all");
}

#[test]
fn conditions_that_are_copied_to_every_thing_and_door() {
    const LIMIT: &str = "4 million flags in the conditions of things, in all";
    let flags = format!("{:?}", ["a"; 64]);
    let many = format!("when: [{}]", numbered(64, |_| format!("All({flags})")));
    assert_refused(&Folder::with(full_of(&many)), LIMIT);
    let doors = full_of("").replace(r#"thing: "it""#, &format!(r#"door: "brick", {many}"#));
    assert_refused(&Folder::with(doors), LIMIT);
    let parts = r#"(thing: "it"),"#.repeat(1024);
    let group = format!(r#"Library(things: {{"it": ({many}), "group": (parts: [{parts}])}})"#);
    assert_refused(&Folder::with(group), LIMIT);
}

#[test]
fn groups_nest_16_deep_whichever_of_them_is_read_first() {
    for names in [Vec::from_iter('a'..='z'), ('a'..='z').rev().collect()] {
        let nested = |depth: usize| {
            let group = |at: usize| format!(r#""{}": (parts: [(thing: "{}")])"#, names[at], names[at + 1]);
            Folder::with(format!(r#"Library(things: {{{} "{}": ()}})"#, numbered(depth, group), names[depth]))
        };
        nested(16).succeed("check it.ron");
        assert_refused(&nested(17), "deeper than the limit of 16");
    }
}

#[test]
fn a_legend_that_multiplies_through_like() {
    let letter = |index: usize| char::from_u32(0x4e00 + index as u32).unwrap();
    let likes = numbered(4000, |index| format!("'{}': (like: '.')", letter(index)));
    let wall = format!("{:?}", ["brick"; 256]);
    let folder = Folder::with(format!("Library(legend: {{'.': (wall: {wall}, east: {wall}), {likes}}})"));
    assert_refused(&folder, "a million names and values, in all");
    let chain = numbered(33, |index| format!("'{}': (like: '{}')", letter(index), letter(index + 1)));
    folder.write("it.ron", format!("Library(legend: {{{chain} '{}': ()}})", letter(33)));
    assert_refused(&folder, "more than the limit of 32 entries");
}

#[test]
fn a_flood_of_warnings_refuses_nothing_and_hides_no_error() {
    let strays = numbered(300, |_| r#"(thing: "bin", x: 9, y: 9)"#.into());
    let with = |last: &str| {
        Folder::with(level("", ".", &format!("start: (x: 0.5, y: 0.5), place: [{strays}{last}],")))
    };
    let said = with("").summary(0, "it.ron");
    assert!(said.len() == 201 && said[200].ends_with("more than 200 warnings; the rest are not listed"));
    assert!(with(r#"(thing: "nope", x: 0, y: 0)"#).summary(1, "it.ron")[201].contains("no thing `nope`"));
}

#[test]
fn a_vast_line_is_pointed_at_and_not_shown() {
    let folder = Folder::with(format!("Island({}size: 2)", " ".repeat(100_000)));
    assert_eq!(folder.summary(1, "it.ron"), ["it.ron:1:100014 `2` is out of range"]);
    assert!(folder.exit_with(1, "check it.ron").len() < 200);
}
