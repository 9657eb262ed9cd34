//! What is written while the game runs: in the background, and no more than is needed.

use std::fs;
use std::os::unix::fs::MetadataExt;

use super::desktop::Desktop;
use super::room;
use crate::support::Folder;

#[test]
fn a_recording_grows_in_place_and_can_be_replayed_after_a_kill() {
    let folder = Folder::with(room('9'));
    let mut desktop = Desktop::open(&folder, "play it.ron --record run.ron");
    let path = folder.path("run.ron");
    let holds = |words: &'static str| fs::read_to_string(&path).ok().filter(|text| text.contains(words));
    desktop.wait_for("the first write", |_| holds("ticks"));
    // While the file is open, its inode cannot be reused by a replacement.
    let first = fs::File::open(&path).unwrap();
    desktop.xdotool("keydown w");
    desktop.wait_to_show(&folder.render("--at 4.8,2.5"));
    desktop.xdotool("keyup w key f");
    desktop.wait_for("the torch", |_| holds("Torch"));
    drop(desktop);
    assert_eq!(first.metadata().unwrap().ino(), path.metadata().unwrap().ino());
    assert!(folder.outcome("it.ron run.ron").x > 4.0);
}

#[test]
fn a_recording_of_a_file_that_never_loads_replaces_nothing() {
    let folder = Folder::with("Level(map: 7,\n)\n");
    folder.write("run.ron", "earlier");
    let mut desktop = Desktop::open(&folder, "play it.ron --record run.ron --force");
    desktop.wait_for_picture("the banner", super::has_banner);
    desktop.tap("Escape Up Return");
    assert_eq!((desktop.wait_to_end(), folder.read("run.ron")), (Some(0), "earlier".into()));
}
