//! Damages a valid file of each kind at random. The result is refused with a message, or else it plays.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::converting::{cart, scene};
use crate::support::{Folder, Outcome, property_config, script};

/// Between spaces. They are the edges of ranges and of types.
const NUMBERS: &str = "0 -0.0 1 -1 0.01 0.05 0.1 0.5 2 4 8 12 16 31 60 128 255 256 -256 720 1e-30 100000 -100000 1e30 NaN inf 4294967295 18446744073709551615";
const WORDS: [u32; 9] = [0, 1, 2, 255, 256, 4096, 1 << 24, i32::MAX as u32, u32::MAX];
const BUTTONS: [&str; 15] = [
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
    "Land",
    "NewIsland",
    "ZoomIn",
    "Leave",
];

/// What to do, where, and with which other part of the file.
type Edit = (Change, Index, Index);

#[derive(Clone, Copy, Debug)]
enum Change {
    /// Keeps the syntax whole, and so reaches the game.
    Number,
    /// The same: one letter of a row or a name becomes another.
    Letter,
    Borrow,
    DropLine,
    RepeatLine,
    Byte,
    CutShort,
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let change = prop_oneof![
        10 => Just(Change::Number),
        3 => Just(Change::Letter),
        3 => Just(Change::DropLine),
        3 => select(&[Change::Borrow, Change::RepeatLine, Change::Byte, Change::CutShort][..]),
    ];
    prop::collection::vec((change, any::<Index>(), any::<Index>()), 1..4)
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
        Change::DropLine | Change::RepeatLine => text.split_inclusive(|&byte| byte == b'\n').collect(),
        Change::Letter => text.chunks(1).collect(),
        Change::Number | Change::Borrow => text.chunk_by(|a, b| is_word(a) && is_word(b)).collect(),
    };
    let mut is_quoted = false;
    let fits = |&index: &usize| {
        is_quoted ^= parts[index] == b"\"";
        match change {
            Change::Number => {
                !is_quoted && str::from_utf8(parts[index]).is_ok_and(|word| word.parse::<f64>().is_ok())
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

fn edit_bytes(mut bytes: Vec<u8>, (change, at, other): Edit) -> Vec<u8> {
    let at = at.index(bytes.len().max(1));
    let new = match change {
        Change::CutShort => return bytes[..at].into(),
        Change::Number => other.get(&WORDS).to_le_bytes().into(),
        Change::Letter => vec![b'0' + other.index(10) as u8],
        _ => vec![other.index(256) as u8],
    };
    bytes.iter_mut().skip(at).zip(new).for_each(|(old, new)| *old = new);
    bytes
}

/// Damages `file`, and runs `commands` until one refuses it.
fn try_damaged(file: &str, edits: &[Edit], walk: &str, commands: &[&str]) -> Result<(), TestCaseError> {
    let folder = Folder::of_version_1();
    folder.write("walk.ron", walk).write("cart.p8", cart()).write("scene.vox", scene());
    let edit = if file.ends_with(".vox") || file.ends_with(".png") { edit_bytes } else { edit_text };
    let damaged = edits.iter().copied().fold(fs::read(folder.path(file)).unwrap(), edit);
    folder.write(file, &damaged);
    for command in commands {
        let output = folder.command(command).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        let is_refused = output.status.code() == Some(1) && said.contains("error: ") && said.contains("--> ");
        prop_assert!(
            output.status.success() || is_refused,
            "`{command}`: {said}\n{}",
            String::from_utf8_lossy(&damaged)
        );
        if is_refused {
            break;
        }
        // A position that is not a number is `null` in JSON, which does not parse.
        prop_assert!(output.stdout.is_empty() || serde_json::from_slice::<Outcome>(&output.stdout).is_ok());
    }
    Ok(())
}

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn levels_and_what_they_use(file in select(&["level.ron", "level.ron", "library.ron", "picture.png"][..]), edits in edits(), walk in walks()) {
        let commands = ["check level.ron", "replay level.ron walk.ron -o out.gif", "replay level.ron replay.ron -o out.wav", "render level.ron -o out.png --map"];
        try_damaged(file, &edits, &walk, &commands)?;
    }

    #[test]
    fn models_islands_and_terrain(file in select(&["model.ron", "island.ron", "shore.ron", "scene.vox"][..]), edits in edits(), walk in walks()) {
        try_damaged(file, &edits, &walk, &[&format!("check {file}"), &format!("replay {file} walk.ron -o out.gif")])?;
    }

    #[test]
    fn saves_replays_and_settings(file in select(&["save.ron", "replay.ron", "settings.ron"][..]), edits in edits(), walk in walks()) {
        let commands = [&format!("check {file}"), "replay save.ron walk.ron -o out.png", "replay save.ron replay.ron -o out.png"];
        try_damaged(file, &edits, &walk, &commands)?;
    }

    #[test]
    fn carts_and_slices(file in select(&["cart.p8", "picture.png"][..]), kind in select(&["", "--as model"][..]), edits in edits(), walk in walks()) {
        try_damaged(file, &edits, &walk, &[&format!("convert {file} out.ron {kind}"), "replay out.ron walk.ron -o out.png"])?;
    }
}
