//! The game in a real window, on an X server of its own.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;

use crate::support::{Folder, Picture};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A software renderer takes a whole core, so windows open one at a time.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// Ends its process when it is dropped.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop<'a> {
    game: Running,
    _server: Running,
    _turn: MutexGuard<'static, ()>,
    folder: &'a Folder,
    display: String,
    window: String,
}

/// An X server, and its name.
pub fn start_display() -> (Running, String) {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args("-displayfd 1 -screen 0 900x620x24 -nolisten tcp -noreset".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Running(xvfb.spawn().expect("Xvfb is installed, as `scripts/test` makes sure"));
    let display =
        format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
    (server, display)
}

impl<'a> Desktop<'a> {
    pub fn open(folder: &'a Folder, arguments: &str) -> Self {
        Self::open_command(folder, folder.command(arguments))
    }

    pub fn open_command(folder: &'a Folder, mut command: Command) -> Self {
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let (server, display) = start_display();
        // An awkward display scale, since pixels must be exact at any.
        command
            .env("DISPLAY", &display)
            .env("WINIT_X11_SCALE_FACTOR", "1.25")
            .stderr(File::create(folder.path("terminal.txt")).unwrap());
        let game = Running(command.spawn().unwrap());
        let mut desktop = Self { game, _server: server, _turn, folder, display, window: String::new() };
        desktop.window = desktop.wait_for("the window", |desktop| {
            Some(desktop.xdotool("search --onlyvisible --name Dark.Streets")).filter(|id| !id.is_empty())
        });
        desktop.xdotool("windowfocus --sync WINDOW");
        desktop
    }

    /// Runs `xdotool`, with `WINDOW` standing for the game's.
    pub fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .env("DISPLAY", &self.display)
            .args(arguments.replace("WINDOW", &self.window).split(' '))
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap().trim().into()
    }

    /// Changes the keyboard's layout.
    pub fn set_layout(&self, layout: &str) {
        assert!(
            Command::new("setxkbmap").env("DISPLAY", &self.display).arg(layout).status().unwrap().success()
        );
    }

    /// Moves the mouse to `text`, once it shows in `colour`.
    pub fn point_at(&mut self, text: &str, colour: char) {
        let (x, y) = self.wait_for(text, |desktop| Picture::of(&desktop.capture()?)?.find_text(text, colour));
        let scale = self.capture().unwrap().width() as usize / 128;
        self.xdotool(&format!(
            "mousemove --window WINDOW {} {} sleep 0.35",
            (x + 1) * scale,
            (y + 2) * scale
        ));
    }

    /// Moves the mouse along `pixels` of the screen, with its button down from the first to the last.
    pub fn stroke(&self, pixels: &[(usize, usize)]) {
        let scale = self.capture().unwrap().width() as usize / 128;
        for (index, (x, y)) in pixels.iter().enumerate() {
            let press = if index == 0 { " sleep 0.35 mousedown 1" } else { "" };
            self.xdotool(&format!(
                "mousemove --window WINDOW {} {}{press} sleep 0.35",
                x * scale + 1,
                y * scale + 1
            ));
        }
        self.xdotool("mouseup 1 sleep 0.35");
    }

    pub fn wait_to_say(&mut self, text: &str, colour: char) {
        self.wait_for_picture(text, |picture| picture.says(text, colour));
    }

    /// Waits until a file of the game's folder holds `wanted`, and no more.
    pub fn wait_for_file(&mut self, name: &str, wanted: &str) {
        let folder = self.folder;
        self.wait_for(wanted, |_| {
            (std::fs::read(folder.path(name)).ok()? == wanted.as_bytes()).then_some(())
        });
    }

    /// Waits until a file of the game's folder has `text` in it, and gives all of it.
    pub fn wait_for_text(&mut self, name: &str, text: &str) -> String {
        let path = self.folder.path(name);
        self.wait_for(text, |_| std::fs::read_to_string(&path).ok().filter(|all| all.contains(text)))
    }

    /// Taps each key, slowly enough that no two fall in one frame.
    pub fn tap(&self, keys: &str) {
        for key in keys.split(' ') {
            self.xdotool(&format!("key {key} sleep 0.35"));
        }
    }

    pub fn capture(&self) -> Option<RgbImage> {
        let output = Command::new("import")
            .env("DISPLAY", &self.display)
            .args(["-silent", "-window", &self.window, "png24:-"])
            .output();
        Some(image::load_from_memory(&output.unwrap().stdout).ok()?.into_rgb8())
    }

    pub fn wait_for<T>(&mut self, what: &str, mut look: impl FnMut(&Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = look(self) {
                return found;
            }
            if self.has_ended() || began.elapsed() > PATIENCE {
                panic!(
                    "never saw {what}\n{}{:?}",
                    self.terminal(),
                    self.capture().as_ref().and_then(Picture::of)
                );
            }
            sleep(Duration::from_millis(20));
        }
    }

    pub fn wait_for_picture(&mut self, what: &str, is_it: impl Fn(&Picture) -> bool) -> Picture {
        self.wait_for(what, |desktop| Picture::of(&desktop.capture()?).filter(&is_it))
    }

    pub fn wait_to_show(&mut self, wanted: &Picture) {
        self.wait_for_picture(&format!("{wanted:?}"), |picture| picture == wanted);
    }

    /// The picture, once it has stayed the same for half a second.
    pub fn wait_to_settle(&mut self) -> Picture {
        self.wait_for("a still picture", |desktop| {
            let before = Picture::of(&desktop.capture()?)?;
            sleep(Duration::from_millis(500));
            Picture::of(&desktop.capture()?).filter(|after| *after == before)
        })
    }

    /// Freezes the game for a second, as a busy machine might.
    pub fn stall(&self) {
        let script = format!("kill -STOP {0} && sleep 1 && kill -CONT {0}", self.game.0.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    fn has_ended(&mut self) -> bool {
        self.game.0.try_wait().unwrap().is_some()
    }

    pub fn wait_to_end(&mut self) -> Option<i32> {
        let began = Instant::now();
        while !self.has_ended() && began.elapsed() < PATIENCE {
            sleep(Duration::from_millis(20));
        }
        self.game.0.try_wait().unwrap()?.code()
    }

    pub fn terminal(&self) -> String {
        self.folder.read("terminal.txt")
    }
}
