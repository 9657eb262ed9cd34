//! The source keeps to the rules of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use crate::support::checkout;

/// From the top down.
const LAYERS: [&str; 10] =
    ["web", "cli", "game", "authoring", "formats", "render", "audio", "world", "canvas", "platform"];

/// The text of each Rust file, without its tests, by its path under `src/`.
fn sources() -> BTreeMap<String, String> {
    let root = checkout().join("src");
    let (mut paths, mut sources) = (vec![root.clone()], BTreeMap::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() && !path.ends_with("tests") && !path.ends_with("node_modules") {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension() == Some("rs".as_ref()) && !path.ends_with("tests.rs") {
            let text =
                fs::read_to_string(&path).unwrap().split("#[cfg(test)]\nmod tests {").next().unwrap().into();
            sources.insert(path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/"), text);
        }
    }
    sources
}

/// Each import, as the two entries of one folder that hold its two ends.
fn imports() -> BTreeSet<(String, String)> {
    let mut imports = BTreeSet::new();
    for (file, text) in sources() {
        let own: Vec<_> = file.trim_end_matches(".rs").trim_end_matches("/mod").split('/').collect();
        for statement in text.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap()) {
            let (stem, list) = statement.split_once('{').unwrap_or((statement, ""));
            for name in
                list.split([',', '}']).map(str::trim).filter(|name| !name.is_empty() || list.is_empty())
            {
                let mut target = own.clone();
                for (index, part) in stem.split("::").chain([name]).enumerate() {
                    match part {
                        "crate" => target.clear(),
                        "super" => _ = target.pop(),
                        _ if index == 0 => break,
                        "" => {}
                        _ => target.push(part),
                    }
                }
                if let Some(fork) = own.iter().zip(&target).position(|(own, other)| own != other) {
                    imports.insert((own[..=fork].join("/"), target[..=fork].join("/")));
                }
            }
        }
    }
    assert!(imports.contains(&("game/story".into(), "game/streets".into())));
    imports
}

#[test]
fn imports_point_down_and_nothing_is_imported_from_an_enclosing_mod_rs() {
    let layer = |entry: &str| LAYERS.iter().position(|layer| *layer == entry);
    for (from, to) in imports() {
        assert!(layer(&from) <= layer(&to), "{from} imports {to}");
        let entry = checkout().join("src").join(&to);
        assert!(entry.is_dir() || entry.with_extension("rs").is_file(), "{from} imports {to} from a mod.rs");
    }
}

#[test]
fn no_import_circle_runs_between_folders_or_through_more_than_three_files() {
    let (imports, mut graph, mut nodes) = (imports(), DiGraph::<&str, ()>::new(), BTreeMap::new());
    for (from, to) in &imports {
        let [from, to] = [from, to].map(|entry| *nodes.entry(entry).or_insert_with(|| graph.add_node(entry)));
        graph.add_edge(from, to, ());
    }
    for circle in kosaraju_scc(&graph).into_iter().filter(|circle| circle.len() > 1) {
        let entries: Vec<_> = circle.into_iter().map(|node| graph[node]).collect();
        let is_folder = |entry: &&str| checkout().join("src").join(entry).is_dir();
        assert!(entries.len() <= 3 && !entries.iter().any(is_folder), "{entries:?}");
    }
}

#[test]
fn bevy_the_machine_and_the_order_of_systems_each_stay_in_one_place() {
    let homes = [
        ("game", &["bevy::"][..]),
        ("game/schedule.rs", &[".before(", ".after(", "&mut World"]),
        ("platform", &["Instant", "SystemTime", "::stderr()", "::stdout()", "println!", "thread::"]),
        (
            "platform/machine/desktop",
            &["std::fs", "path::absolute", ".canonicalize()", ".is_dir()", "metadata()"],
        ),
    ];
    for (file, text) in sources() {
        for (_, words) in homes.iter().filter(|(home, _)| !Path::new(&file).starts_with(home)) {
            assert_eq!(words.iter().find(|word| text.contains(**word)), None, "in {file}");
        }
    }
}

#[test]
fn every_source_file_that_the_architecture_page_names_exists() {
    let (page, sources) = (fs::read_to_string(checkout().join("docs/architecture.md")).unwrap(), sources());
    let named: Vec<_> = page.split('`').skip(1).step_by(2).filter(|word| word.ends_with(".rs")).collect();
    assert!(named.len() > 20);
    for name in named {
        assert!(sources.keys().any(|file| Path::new(file).ends_with(name)), "{name}");
    }
}
