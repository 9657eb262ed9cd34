//! The manual's field tables are those that `fields` prints. `RENEW_MANUAL=1` rewrites them.
//!
//! A table is found by its first heading. For a new record, put a paragraph `| Name field |` where it belongs.

use std::fs;

use crate::support::{Folder, checkout};

const PAGES: [&str; 9] = [
    "levels.md",
    "light.md",
    "story.md",
    "puzzles.md",
    "games.md",
    "sound.md",
    "models.md",
    "islands.md",
    "formats.md",
];

fn first_heading(paragraph: &str) -> Option<&str> {
    paragraph.strip_prefix('|')?.split('|').next()
}

#[test]
fn the_manual_has_each_table_once_and_up_to_date() {
    let printed = Folder::new().succeed("fields --markdown");
    let tables: Vec<_> = printed.trim_end().split("\n\n").collect();
    let mut found = Vec::new();
    for page in PAGES.map(|page| checkout().join("docs").join(page)) {
        let text = fs::read_to_string(&page).unwrap();
        let paragraphs = text.trim_end().split("\n\n").map(|paragraph| {
            let table = tables.iter().find(|table| first_heading(table) == first_heading(paragraph));
            found.extend(table.and_then(|table| first_heading(table)));
            table.map_or(paragraph, |table| table)
        });
        let renewed = paragraphs.collect::<Vec<_>>().join("\n\n") + "\n";
        if std::env::var_os("RENEW_MANUAL").is_some() {
            fs::write(&page, renewed).unwrap();
        } else {
            let stale = text.lines().zip(renewed.lines().chain([""])).find(|(old, new)| old != new);
            assert!(text == renewed, "{page:?} is out of date; RENEW_MANUAL=1 renews it: {stale:#?}");
        }
    }
    let mut wanted: Vec<_> = tables.iter().filter_map(|table| first_heading(table)).collect();
    wanted.sort();
    found.sort();
    assert_eq!(found, wanted);
}

#[test]
fn fields_explains_one_record_in_plain_text() {
    let light = Folder::new().succeed("fields light");
    assert!(light.contains("nothing\n      Takes: 0.1 to 12\n      Default: `4.0`\n"), "{light}");
    assert!(light.contains("when, unless\n      It is on only while this condition holds\n"), "{light}");
    assert!(!light.contains("Thing field"), "{light}");
    assert!(Folder::new().exit_with(2, "fields Ligth").contains("similar value exists: 'Light'"));
}
