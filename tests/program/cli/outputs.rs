//! How files are replaced, and that a command which fails changes nothing.

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use crate::support::{Folder, script};

/// Each way of writing a file, and the name that it writes.
const WRITERS: [(&str, &str); 5] = [
    ("new out.ron --force", "out.ron"),
    ("render tv -o out.png", "out.png"),
    ("convert tv out.vox --force", "out.vox"),
    ("replay streets it.ron --save out.ron --force", "out.ron"),
    ("replay streets it.ron -o out.wav --force", "out.wav"),
];

/// Every file, folder and link under `folder`, with the bytes of each file.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut all = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            all.extend(contents(&path));
        }
        all.insert(path.clone(), fs::read(path).ok());
    }
    all
}

#[track_caller]
fn assert_fails_untouched(folder: &Folder, arguments: &str, cause: &str) {
    let before = contents(&folder.path(""));
    let message = folder.exit_with(1, arguments);
    assert!(contents(&folder.path("")) == before, "`{arguments}` changed the folder");
    assert!(message.contains(cause), "`{arguments}`: {message}");
}

#[test]
fn a_replaced_file_keeps_its_permissions() {
    for ((arguments, name), mode) in WRITERS.into_iter().zip([0o600, 0o444, 0o755, 0o640, 0o666]) {
        let folder = Folder::with(script("2"));
        fs::set_permissions(folder.write(name, "old").path(name), Permissions::from_mode(mode)).unwrap();
        folder.exit_with(0, arguments);
        assert_ne!(fs::read(folder.path(name)).unwrap(), b"old");
        assert_eq!(
            fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777,
            mode,
            "{arguments}"
        );
    }
}

#[test]
fn a_chain_of_links_to_no_file_is_written_through() {
    for (arguments, name) in WRITERS {
        let folder = Folder::with(script("2"));
        fs::create_dir(folder.path("inner")).unwrap();
        symlink("inner/link", folder.path(name)).unwrap();
        symlink("end", folder.path("inner/link")).unwrap();
        folder.exit_with(0, &arguments.replace("--force", ""));
        assert!(folder.path(name).is_symlink() && folder.path("inner/link").is_symlink(), "{arguments}");
        assert!(fs::metadata(folder.path("inner/end")).unwrap().len() > 0);
    }
}

#[test]
fn a_link_to_itself_or_into_no_folder_is_refused() {
    for (arguments, name) in WRITERS {
        for target in [name, "gone/end"] {
            let folder = Folder::with(script("2"));
            symlink(target, folder.path(name)).unwrap();
            assert_fails_untouched(&folder, arguments, &format!("cannot write `{name}`"));
        }
    }
}

#[test]
fn replay_writes_both_its_files_or_neither() {
    let folder = Folder::with(script("2"));
    folder.write("old.wav", "old").write("old.ron", "old").write("folder.png/file", "");
    symlink("new.ron", folder.path("alias.png")).unwrap();
    for (outputs, cause) in [
        ("--save new.ron -o old.wav", "already exists"),
        ("--save old.ron -o folder.png --force", "not a regular file"),
        ("--save old.ron -o new.png/ --force", "name of a folder"),
        ("--save old.ron -o new.png", "already exists"),
        ("--save new.ron -o alias.png", "the same file as `new.ron`"),
    ] {
        assert_fails_untouched(&folder, &format!("replay streets it.ron {outputs}"), cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_is_written_if_the_result_cannot_be_printed() {
    let folder = Folder::with(script("2"));
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let output = folder.command("replay streets it.ron --save out.ron").stdout(full).output().unwrap();
    assert_eq!((output.status.code(), folder.path("out.ron").exists()), (Some(1), false));
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_that_cannot_open_records_nothing() {
    let folder = Folder::with("old");
    assert_fails_untouched(&folder, "play streets --record it.ron --force", "no display");
    assert_fails_untouched(&folder, "play streets --record new.ron", "no display");
    assert_fails_untouched(&folder, "play streets --record it.ron", "already exists");
}

#[test]
fn unpack_writes_all_its_files_and_folders_or_none() {
    let folder = Folder::new();
    folder
        .write("one/levels/streets.ron/file", "")
        .write("two/levels", "")
        .write("three/levels/streets.ron", "");
    assert_fails_untouched(&folder, "unpack one --force", "not a regular file");
    assert_fails_untouched(&folder, "unpack two --force", "cannot make `two/levels`");
    assert_fails_untouched(&folder, "unpack three", "already exists");
}

#[test]
fn convert_refuses_its_output_before_it_draws() {
    let folder = Folder::new();
    folder.write("old.png", "old");
    assert_fails_untouched(&folder, "convert tv old.png --directions 720 --scale 32", "already exists");
}
