//! The manual's examples are real files, and its tutorial leads to a game.

use std::fs;

use crate::support::{Folder, checkout};

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

#[test]
fn every_ron_example_passes_check() {
    let pages = fs::read_dir(checkout().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    let mut checked = 0;
    for page in pages.chain([checkout().join("README.md")]) {
        for example in blocks(&fs::read_to_string(page).unwrap(), "ron") {
            Folder::with(example).succeed("check it.ron");
            checked += 1;
        }
    }
    assert!(checked >= 6, "only {checked} examples were found");
}

#[test]
fn each_edit_of_the_tutorial_loads_and_the_last_can_be_played_to_its_end() {
    let (folder, tutorial) =
        (Folder::new(), fs::read_to_string(checkout().join("docs/tutorial.md")).unwrap());
    let commands = blocks(&tutorial, "sh").into_iter().flat_map(str::lines);
    for arguments in
        commands.filter_map(|line| line.strip_prefix("dark-streets ")).filter(|line| line.starts_with("new"))
    {
        folder.exit_with(0, arguments);
    }
    let mut warnings = Vec::new();
    for edit in blocks(&tutorial, "diff") {
        let [old, new] = ['+', '-'].map(|other| -> String {
            edit.lines()
                .filter(|line| !line.starts_with(other))
                .map(|line| format!("{}\n", &line[1..]))
                .collect()
        });
        assert_eq!(folder.read("town.ron").matches(&old).count(), 1, "{old}");
        folder.write("town.ron", folder.read("town.ron").replace(&old, &new));
        warnings.push(folder.exit_with(0, "check town.ron").matches("warning:").count());
    }
    assert_eq!(warnings, [0, 0, 0, 0, 2, 2, 2, 0]);

    let to_the_cook = "170 Forward; 45 TurnLeft; 25 Forward; 1 Use; 40; 1 Use; 50 Back; 45 TurnRight";
    let (outcome, _) =
        folder.replay_file("town.ron", &format!("{to_the_cook}; 192 Forward; 1 Use; 90 Forward"), "");
    assert!(outcome.finished, "{outcome:?}");
}
