//! What users stored with the first release opens, whole, in this one.

use crate::support::{Folder, assert_near};

#[test]
fn every_kind_of_file_opens_without_a_word() {
    let folder = Folder::of_version_1();
    folder.succeed(
        "check level.ron shore.ron library.ron model.ron island.ron replay.ron save.ron settings.ron",
    );
    for file in ["model.ron", "island.ron", "shore.ron"] {
        assert!(folder.render_file(file, "--plain").count('0') < 128 * 128 - 500, "{file} shows nothing");
    }
}

#[test]
fn the_replay_still_finishes_the_level() {
    let outcome = Folder::of_version_1().outcome("level.ron replay.ron");
    assert!(outcome.finished, "{outcome:?}");
    assert_eq!((outcome.ticks, outcome.flags), (267, ["invited", "lit"].map(String::from).into()));
}

#[test]
fn the_save_resumes_where_it_was_and_keeps_all_that_it_holds() {
    let folder = Folder::of_version_1();
    let outcome = folder.replay_file("save.ron", "0", "--save again.ron").0;
    [(outcome.x, 6.5), (outcome.y, 2.5), (outcome.angle, 45.0)]
        .into_iter()
        .for_each(|(found, wanted)| assert_near(found, wanted));
    assert_eq!((outcome.flags.join(" "), outcome.goal), ("invited lit token".into(), Some("Go home".into())));
    let again = folder.read("again.ron");
    assert!(
        ["ticks_played: 400", "\".#######..\"", "\".##\""].iter().all(|part| again.contains(part)),
        "{again}"
    );
}
