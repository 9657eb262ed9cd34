//! Damages a valid file of each kind at random. The result must play, or be refused with a message. A fair
//! share must go each way, so that neither refusing nor ignoring everything passes.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::converting::{animation, cart, odd_cart, scene, write_tiled_files};
use crate::sharing::zip_of_bytes;
use crate::support::{Folder, Outcome, checkout, property_config, script, share_of_cases};

/// Values at the edges of ranges and of types, separated by spaces.
const NUMBERS: &str = "0 -0.0 1 -1 0.01 0.05 0.1 0.5 2 4 8 12 16 31 60 128 255 256 -256 720 1e-30 100000 -100000 1e30 NaN inf 4294967295 18446744073709551615";
/// Of the damaged files, the least share that must play, and also the least that must be refused.
const FAIR_SHARE: f64 = 0.06;
const WORDS: [u32; 9] = [0, 1, 2, 255, 256, 4096, 1 << 24, i32::MAX as u32, u32::MAX];
const BUTTONS: [&str; 17] = [
    "Forward",
    "Forward",
    "Forward",
    "Back",
    "StrafeLeft",
    "TurnLeft",
    "LookUp",
    "Run",
    "Jump",
    "Use",
    "Map",
    "Hint",
    "Torch",
    "Land",
    "NewIsland",
    "ZoomIn",
    "Leave",
];

/// A game that was saved in the middle of a `Wait`.
const WAITING_SAVE: &str = r#"Save(
    level: File("level.ron"),
    player: (x: 6.5, y: 2.5, z: 0, angle: 45),
    entrance: (x: 1.5, y: 2.5, z: 0, angle: 0),
    counts: {"n": 3},
    timers: [1, 20],
    moved: [(placed: (x: 1, y: 2, z: 0, angle: 0), now: (x: 2, y: 2, z: 1, angle: 5), next_stop: 1)],
    waiting: [(name: "Ζωή", actions: [
        WaitTicks(5),
        Toggle("lit"),
        SavedAdd(to: "n", amount: 2, most: 9, wraps: true),
        SavedGlide(view: [1, 2, 3, 45, 10], ticks: 20),
        SavedAsk(text: "Да?", answers: [(text: "Да", when: AtLeast(sum: ["n"], count: 1), then: [Notice("Да")])]),
        Receive("жетон"),
        SavedIf(when: ["lit"], unless: [], then: [SavedGo(to: File("level.ron"), spot: "end", angle: 90)]),
        Say("Привет"),
    ])],
)"#;

/// A version 2 recipe, with a number in each kind of place that takes one.
const BIOME: &str = r#"Island(
    version: 2,
    like: ["desert"],
    names: [["A", "B"], ["c"]],
    size: 24,
    height: 0.4,
    rules: (neighbours: 3, cohesion: 0.25, roughness: 0.6),
    features: (cliffs: 0.3, lakes: 0.1, terraces: 2, jetty: 1, streams: 2, fields: 2, caves: 1, arches: 1, stacks: 1),
    ground: (grass: (floor: ["grass", "sand"], riser: "brick")),
    weather: (clouds: 0.5, rain: 0.1, visibility: 60, flakes: (amount: 0.5, fall: 1, wind: 1)),
    landmarks: [(model: "hut", thing: "well", chance: 1, extras: [(thing: "hen", offset: (1, 2), z: 0, yaw: 9)])],
    decorations: [(model: "tree_small", thing: "oak", density: 0.3)],
    life: [(model: "mini_gull", thing: "flying_gull", over: Summit, speed: 2)],
    finds: [(thing: "conch", text: "A shell")],
)"#;

/// A level with the fields that version 1 lacks, apart from those of the starter game.
const GROUPS: &str = r##"Level(
    textures: {"board": Sign(text: "Inn", texels: 24)},
    sprites: {"rag": Picture(png: "picture.png", crop: (x: 1, y: 1, width: 4, height: 4), texels: 8)},
    things: {
        "rag": (sprite: "rag", lights: [(radius: 2)]),
        "pair": (parts: [(thing: "rag", z: 0.5), (thing: "bin", offset: (0.5, 0), yaw: 90, unless: "up")]),
        "pairs": (parts: [(thing: "pair", scale: 0.5), (thing: "pair", offset: (0, 1))]),
    },
    legend: {
        '.': (),
        '#': (wall: "board"),
        'p': (thing: "pairs"),
        'u': (upstairs: [(z: 1, on_enter: [Set("up")])]),
    },
    map: ["....#", "....#", "....#"],
    marks: [".u...", "...p.", "....."],
    spots: {"gate": (x: 0.5, y: 1.5)},
    start: (spot: "gate"),
    place: [(thing: "pairs", x: 2, y: 1, yaw: 45, scale: 0.8)],
    sun: (elevation: 40),
    flakes: (amount: 0.5),
)"##;

/// A model with a level of its own, as a saved island has.
const VISITED: &str = r#"Model(
    layers: [["88", "88"]],
    weather: (rain: 0.5, visibility: 40),
    sights: [(model: "mini_gull", x: 1, y: 1, z: 3, radius: 2, speed: 1, scale: 0.5)],
    visit: (
        landings: [(name: "Bay", x: 1, y: 1, z: 1, angle: 90)],
        finds: ["shell"],
        light: "lit",
        level: Level(legend: {'.': ()}, map: ["...", "..."], start: (x: 0.5, y: 0.5)),
    ),
)"#;

const JOURNAL: &str =
    "Journal(\n    version: 1,\n    flags: [\n        \"a_0\",\n        \"b_0\",\n    ],\n)";

/// A reader must pass over the fields that it does not know.
const MANIFEST: &str =
    "{\n\"version\": 1,\n\"made\": [2, 3],\n\"by\": \"someone\",\n\"file\": \"shore.ron\"\n}";

/// The kind of damage, where it goes, and a choice of what replaces the old content.
type Edit = (Change, Index, Index);

#[derive(Clone, Copy, Debug)]
enum Change {
    /// Replaces a number. The syntax stays valid, so the damage gets past the parser.
    Number,
    /// Replaces one letter of a row or a name, which also leaves the syntax valid.
    Letter,
    /// Replaces a word or a mark with another from the same file.
    Token,
    /// Empties a string, or a list that holds no other.
    Empty,
    DropLine,
    RepeatLine,
    Byte,
    CutShort,
    /// Saves the file as another system would: other line ends, a Windows-1252 letter, UTF-16, or `\` in a path.
    Respell,
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let change = prop_oneof![
        10 => Just(Change::Number),
        3 => Just(Change::Letter),
        3 => Just(Change::Empty),
        3 => Just(Change::DropLine),
        4 => Just(Change::Respell),
        3 => select(&[Change::Token, Change::RepeatLine, Change::Byte, Change::CutShort][..]),
    ];
    let edit = (change, any::<Index>(), any::<Index>());
    // One edit is the likeliest to leave a file that plays.
    prop_oneof![prop::collection::vec(edit.clone(), 1), prop::collection::vec(edit, 2..4)]
}

fn walks() -> impl Strategy<Value = String> {
    let step = (1..40, subsequence(&BUTTONS[..], 0..4))
        .prop_map(|(ticks, held)| format!("{ticks} {}", held.join(" ")));
    prop::collection::vec(step, 8).prop_map(|steps| script(&steps.join(";")))
}

fn edit_text(text: Vec<u8>, edit @ (change, at, other): Edit) -> Vec<u8> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-".contains(byte);
    let mut parts: Vec<&[u8]> = match change {
        Change::Byte | Change::CutShort => return edit_bytes(text, edit),
        Change::Respell => return respell(&text, at, other),
        Change::Empty => return empty(text, at),
        Change::DropLine | Change::RepeatLine => text.split_inclusive(|&byte| byte == b'\n').collect(),
        Change::Letter => text.chunks(1).collect(),
        Change::Number | Change::Token => text.chunk_by(|a, b| is_word(a) && is_word(b)).collect(),
    };
    // In XML, numbers are in quotes too.
    let (is_xml, mut is_quoted) = (text.starts_with(b"<"), false);
    let fits = |&index: &usize| {
        is_quoted ^= parts[index] == b"\"";
        match change {
            Change::Number => {
                (is_xml || !is_quoted)
                    && str::from_utf8(parts[index]).is_ok_and(|word| word.parse::<f64>().is_ok())
            }
            Change::Letter => is_quoted && parts[index] != b"\"",
            _ => true,
        }
    };
    let places: Vec<_> = (0..parts.len()).filter(fits).collect();
    let Some(&place) = places.get(at.index(places.len().max(1))) else { return text };
    let numbers: Vec<_> = NUMBERS.split(' ').collect();
    match change {
        Change::Number => parts[place] = other.get(&numbers).as_bytes(),
        Change::DropLine => _ = parts.remove(place),
        Change::RepeatLine => parts.insert(place, parts[place]),
        _ => parts[place] = parts[*other.get(&places)],
    }
    parts.concat()
}

fn empty(mut text: Vec<u8>, which: Index) -> Vec<u8> {
    let places_of =
        |marks: &[u8]| (0..text.len()).filter(|&at| marks.contains(&text[at])).collect::<Vec<_>>();
    let (quotes, brackets) = (places_of(b"\""), places_of(b"[]"));
    let lists = brackets.array_windows().filter(|&&[open, close]| (text[open], text[close]) == (b'[', b']'));
    let pairs: Vec<_> = quotes.as_chunks().0.iter().chain(lists).collect();
    if let Some(&&[open, close]) = pairs.get(which.index(pairs.len().max(1))) {
        text.drain(open + 1..close);
    }
    text
}

fn respell(text: &[u8], at: Index, spelling: Index) -> Vec<u8> {
    let lines: Vec<_> = text.split(|&byte| byte == b'\n').collect();
    let (before, after) = lines.split_at(at.index(lines.len()) + 1);
    let with_folder = |line: &&[u8]| match String::from_utf8_lossy(line) {
        line if line.contains(".ron\"") || line.contains(".png\"") => {
            let path = |part: &str| part.ends_with(".ron") || part.ends_with(".png");
            let parts =
                line.split('"').map(|part| if path(part) { format!(r".\\{part}") } else { part.into() });
            parts.collect::<Vec<_>>().join("\"").into_bytes()
        }
        _ => line.to_vec(),
    };
    match spelling.index(5) {
        0 => lines.join(&b'\r'),
        1 => lines.join(&b"\r\n"[..]),
        2 => [before, &[b"// caf\xE9"], after].concat().join(&b'\n'),
        3 => format!("\u{feff}{}", String::from_utf8_lossy(text))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        _ => lines.iter().map(with_folder).collect::<Vec<_>>().join(&b'\n'),
    }
}

fn edit_bytes(mut bytes: Vec<u8>, (change, at, other): Edit) -> Vec<u8> {
    // A change of spelling lands on text, such as the names and numbers in a `.vox` file's dictionaries.
    let is_text = |&at: &usize| bytes[at].is_ascii_lowercase() || bytes[at].is_ascii_digit();
    let fits = |at: &usize| !matches!(change, Change::Letter | Change::Respell) || is_text(at);
    let places: Vec<_> = (0..bytes.len()).filter(fits).collect();
    let Some(&at) = places.get(at.index(places.len().max(1))) else { return bytes };
    let new = match change {
        Change::CutShort => return bytes[..at].into(),
        Change::Number => other.get(&WORDS).to_le_bytes().into(),
        Change::Letter => vec![b'0' + other.index(10) as u8],
        Change::Respell => vec![0xE9],
        _ => vec![other.index(256) as u8],
    };
    bytes.iter_mut().skip(at).zip(new).for_each(|(old, new)| *old = new);
    bytes
}

/// Recomputes the checksum of each chunk of a PNG, so that damage reaches the decoder.
fn repair_checksums(png: &mut [u8]) -> Option<()> {
    let mut rest = png.get_mut(8..)?;
    loop {
        let (length, chunk) = rest.split_first_chunk_mut()?;
        let (checked, after) = chunk.split_at_mut_checked(u32::from_be_bytes(*length) as usize + 4)?;
        let (checksum, next) = after.split_first_chunk_mut()?;
        (*checksum, rest) = (crc32fast::hash(checked).to_be_bytes(), next);
    }
}

/// Damages `file`, and runs `commands` until one refuses it. Returns whether all of them ran.
fn plays(file: &str, edits: &[Edit], walk: &str, commands: &[&str]) -> Result<bool, TestCaseError> {
    let folder = Folder::of_version_1();
    folder.write("walk.ron", walk).write("cart.p8", cart()).write("scene.vox", scene());
    folder.write("odd.p8", odd_cart()).write("animation.vox", animation()).write("waiting.ron", WAITING_SAVE);
    folder.write("groups.ron", GROUPS).write("visited.ron", VISITED).write("journal.ron", JOURNAL);
    write_tiled_files(folder.write("biome.ron", BIOME).write("dark-streets.json", MANIFEST));
    for starter in ["game.ron", "game-level.ron"] {
        folder.write(starter, fs::read(checkout().join("assets/starters").join(starter)).unwrap());
    }
    folder.write("game.zip", fs::read(checkout().join("tests/version_2/game.zip")).unwrap());
    let edit = if [".vox", ".png", ".zip"].iter().any(|ending| file.ends_with(ending)) {
        edit_bytes
    } else {
        edit_text
    };
    let mut damaged = edits.iter().copied().fold(fs::read(folder.path(file)).unwrap(), edit);
    if file.ends_with(".png") {
        repair_checksums(&mut damaged);
    }
    folder.write(file, &damaged);
    // Damage to a zip's own bytes seldom gets past its checksums, so files are also zipped after their damage.
    let zipped = ["dark-streets.json", "shore.ron", "island.ron", "model.ron"];
    folder
        .write("zipped.zip", zip_of_bytes(&zipped.map(|name| (name, fs::read(folder.path(name)).unwrap()))));
    for command in commands {
        let output = folder.command(command).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        if output.status.code() == Some(1) && said.contains("error: ") && said.contains("--> ") {
            return Ok(false);
        }
        prop_assert!(output.status.success(), "`{command}`: {said}\n{}", String::from_utf8_lossy(&damaged));
        // A position that is not a number is `null` in JSON, which does not parse.
        let is_replay = command.starts_with("replay");
        prop_assert!(!is_replay || serde_json::from_slice::<Outcome>(&output.stdout).is_ok());
    }
    Ok(true)
}

fn assert_survives_damage(files: &[&str], commands: &[&str]) {
    for file in files {
        let commands: Vec<_> = commands.iter().map(|command| command.replace("FILE", file)).collect();
        let commands: Vec<_> = commands.iter().map(String::as_str).collect();
        assert!(plays(file, &[], &script("9 Forward"), &commands).unwrap(), "{file} is refused undamaged");

        let config = ProptestConfig { cases: property_config().cases / 2, ..property_config() };
        let played =
            share_of_cases(config, (edits(), walks()), |(edits, walk)| plays(file, &edits, &walk, &commands));
        assert!(played.min(1.0 - played) >= FAIR_SHARE, "{played} of the damaged copies of {file} played");
    }
}

#[test]
fn levels_and_what_they_use() {
    let commands = [
        "check level.ron",
        "replay level.ron walk.ron -o out.gif",
        "replay level.ron replay.ron -o out.wav",
        "render level.ron -o out.png --map",
    ];
    assert_survives_damage(&["level.ron", "library.ron", "picture.png"], &commands);
}

#[test]
fn groups_marks_and_signs() {
    assert_survives_damage(&["groups.ron"], &["check FILE", "replay FILE walk.ron -o out.png"]);
}

#[test]
fn visits_and_the_journal() {
    assert_survives_damage(&["visited.ron"], &["convert FILE out.ron", "replay out.ron walk.ron -o out.png"]);
    assert_survives_damage(&["journal.ron"], &["check FILE"]);
}

#[test]
fn games_and_their_stories() {
    assert_survives_damage(
        &["game.ron", "game-level.ron"],
        &["check game.ron", "replay game.ron walk.ron -o out.png"],
    );
}

#[test]
fn models_islands_and_terrain() {
    let files = ["model.ron", "island.ron", "shore.ron", "scene.vox", "animation.vox"];
    assert_survives_damage(&files, &["check FILE", "replay FILE walk.ron -o out.gif"]);
}

#[test]
fn biomes() {
    assert_survives_damage(&["biome.ron"], &["convert FILE out.ron", "replay out.ron walk.ron -o out.png"]);
}

#[test]
fn saves_replays_and_settings() {
    let commands =
        ["check FILE", "replay save.ron walk.ron -o out.png", "replay save.ron replay.ron -o out.png"];
    assert_survives_damage(&["save.ron", "replay.ron", "settings.ron"], &commands);
    assert_survives_damage(&["waiting.ron"], &["replay FILE walk.ron -o out.png"]);
}

#[test]
fn carts_and_slices() {
    let play = "replay out.ron walk.ron -o out.png";
    assert_survives_damage(&["cart.p8"], &["convert FILE out.ron", play]);
    assert_survives_damage(&["odd.p8"], &["convert FILE out.ron --small-tiles", play]);
    assert_survives_damage(&["cart.p8", "picture.png"], &["convert FILE out.ron --as model", play]);
}

#[test]
fn zips() {
    assert_survives_damage(&["game.zip"], &["export FILE out.zip", "replay out.zip walk.ron"]);
    assert_survives_damage(&["dark-streets.json", "shore.ron"], &["replay zipped.zip walk.ron"]);
}

#[test]
fn tiled_maps() {
    let commands = ["convert town.tmx out.ron", "check out.ron", "replay town.tmx walk.ron -o out.png"];
    assert_survives_damage(&["town.tmx", "town.tsx", "lamp.tx"], &commands);
    assert_survives_damage(&["endless.tmx"], &["replay FILE walk.ron -o out.png"]);
}
