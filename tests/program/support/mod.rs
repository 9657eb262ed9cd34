//! A folder to run the program in, and ways to write its input and read its output.

mod picture;
mod recording;
mod releases;
mod text;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use proptest::strategy::Strategy;
use proptest::test_runner::{Config as ProptestConfig, RngSeed, TestCaseError, TestRunner};
use serde::Deserialize;
use tempfile::TempDir;

pub use self::picture::Picture;
pub use self::recording::Recording;

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// What `replay` prints.
#[derive(Debug, Deserialize, PartialEq)]
pub struct Outcome {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub angle: f64,
    pub ticks: u32,
    pub finished: bool,
    pub file: String,
    pub flags: Vec<String>,
    pub goal: Option<String>,
    pub saying: Option<String>,
    pub answers: Vec<String>,
    pub banner: Option<String>,
    pub counters: BTreeMap<String, u32>,
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder that holds `it.ron`.
    pub fn with(text: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write("it.ron", text);
        folder
    }

    /// A folder that holds these files of `tests/faults`.
    pub fn with_faults(names: &[&str]) -> Self {
        let folder = Self::new();
        for name in names {
            folder.write(name, fs::read(checkout().join("tests/faults").join(name)).unwrap());
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program, with no display, and with `arguments` split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_dark-streets").as_ref(), arguments)
    }

    /// The same, for a copy of the program.
    pub fn command_of(&self, program: &Path, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.0)
            .env("HOME", self.path("home"))
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_DATA_HOME")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .args(arguments.split_whitespace());
        command
    }

    /// Runs a command that must succeed without a word, and gives its standard output.
    pub fn succeed(&self, arguments: &str) -> String {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        assert!(status.success() && stderr.is_empty(), "`{arguments}`: {}", String::from_utf8_lossy(&stderr));
        String::from_utf8(stdout).unwrap()
    }

    /// Runs a command that must exit with `code`, and gives its standard error.
    pub fn exit_with(&self, code: i32, arguments: &str) -> String {
        let Output { status, stderr, .. } = self.command(arguments).output().unwrap();
        let message = String::from_utf8(stderr).unwrap();
        assert_eq!(status.code(), Some(code), "`{arguments}`: {message}");
        message
    }

    /// The place and the first line of each message of a command that must exit with `code`.
    pub fn summary_of(&self, code: i32, arguments: &str) -> Vec<String> {
        let messages = self.exit_with(code, arguments);
        let lines: Vec<_> = messages.lines().collect();
        let pairs = lines
            .array_windows()
            .filter_map(|[first, second]| Some((second.split_once("--> ")?.1, first.split_once(": ")?.1)));
        pairs.map(|(place, cause)| format!("{place} {cause}")).collect()
    }

    pub fn summary(&self, code: i32, file: &str) -> Vec<String> {
        self.summary_of(code, &format!("check {file}"))
    }

    pub fn render_file(&self, file: &str, view: &str) -> Picture {
        self.succeed(&format!("render {file} -o out.png {view}"));
        Picture::open(&self.path("out.png"))
    }

    pub fn render(&self, view: &str) -> Picture {
        self.render_file("it.ron", view)
    }

    /// `steps` is short for a replay: `"60 Forward Run; 5"` holds two buttons for 60 ticks, then none for 5.
    pub fn replay_file(&self, file: &str, steps: &str, view: &str) -> (Outcome, Picture) {
        self.write("script.ron", script(steps));
        (self.outcome(&format!("{file} script.ron -o out.png {view}")), Picture::open(&self.path("out.png")))
    }

    /// Runs `replay` with these arguments.
    pub fn outcome(&self, arguments: &str) -> Outcome {
        serde_json::from_str(&self.succeed(&format!("replay {arguments}"))).unwrap()
    }

    pub fn walk(&self, steps: &str) -> Outcome {
        self.replay_file("it.ron", steps, "").0
    }

    /// Saves the game after `steps`, and plays `then` from that save.
    pub fn resumed(&self, steps: &str, then: &str) -> Outcome {
        self.replay_file("it.ron", steps, "--save save.ron --force");
        self.replay_file("save.ron", then, "").0
    }

    pub fn picture_after(&self, steps: &str, view: &str) -> Picture {
        self.replay_file("it.ron", steps, view).1
    }
}

pub fn script(steps: &str) -> String {
    let steps = steps.split(';').map(|step| {
        let words: Vec<_> = step.split_whitespace().collect();
        format!("(ticks: {}, hold: [{}]),", words[0], words[1..].join(", "))
    });
    format!("Replay(version: 1, steps: [{}])", steps.collect::<String>())
}

/// Rows for a picture or a layer: a rectangle of one colour.
pub fn rows(colour: char, width: usize, height: usize) -> String {
    format!("{:?}", vec![colour.to_string().repeat(width); height])
}

/// A model that is a solid box.
pub fn cuboid(colour: char, [width, depth, height]: [usize; 3]) -> String {
    format!("Model(layers: [{}])", vec![rows(colour, width, depth); height].join(","))
}

/// A level in which each colour's digit names a flat texture, `.` is open and `#` is a red wall.
/// `map` has its rows between spaces, and `rest` holds the start and any other fields.
pub fn level(legend: &str, map: &str, rest: &str) -> String {
    let textures: String =
        "6789abce".chars().map(|colour| format!("\"{colour}\": Rows({}),\n", rows(colour, 8, 8))).collect();
    let map: Vec<_> = map.split_whitespace().collect();
    format!(
        "Level(\ntextures: {{{textures}}},\nlegend: {{'.': (), '#': (wall: \"8\"), {legend}}},\nmap: {map:?},\n{rest}\n)\n"
    )
}

/// The seed is fixed, unless `PROPTEST_RNG_SEED` gives another. `PROPTEST_CASES` then counts too.
pub fn property_config() -> ProptestConfig {
    let asked = ProptestConfig::default();
    let is_seeded = asked.rng_seed != RngSeed::Random;
    ProptestConfig {
        failure_persistence: None,
        max_shrink_iters: 60,
        ..if is_seeded { asked } else { ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..asked } }
    }
}

/// Runs a property test, and gives the share of its cases that returned `true`. With it a test can show that
/// its property does not hold merely because nothing happened.
pub fn share_of_cases<S: Strategy>(
    config: ProptestConfig,
    inputs: S,
    test: impl Fn(S::Value) -> Result<bool, TestCaseError>,
) -> f64 {
    let (cases, counted) = (config.cases, Cell::new(0));
    let count = |input| test(input).map(|counts| counted.update(|count| count + u32::from(counts)));
    TestRunner::new(config).run(&inputs, count).unwrap_or_else(|failure| panic!("{failure}"));
    f64::from(counted.get()) / f64::from(cases)
}

#[track_caller]
pub fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 0.005, "found {found}, wanted {wanted}");
}
