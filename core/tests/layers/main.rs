//! Imports run down the layers, no feature imports another, and no files import each other.

mod imports;
mod styles;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use imports::{Graph, Sources};

/// From the top. `texts` and `text_form` are below them all.
const LAYERS: [&str; 6] = ["app", "features", "online", "save", "puzzle", "rules"];
/// The modules in `features` and `rules` that their neighbours may import.
const SHARED: [&str; 15] = [
    "features::challenges",
    "features::context",
    "features::game",
    "features::link",
    "features::now",
    "features::clock",
    "features::puzzles",
    "features::guessing",
    "features::review",
    "rules::guessing",
    "rules::marks",
    "rules::percent",
    "rules::random",
    "rules::refusal",
    "rules::time",
];

fn read(folder: &Path, module: &str, sources: &mut Sources) {
    for entry in fs::read_dir(folder).expect("a folder of sources") {
        let path = entry.expect("an entry").path();
        let name = path.file_stem().expect("a name").to_string_lossy();
        let child = format!("{module}::{name}");
        match &*name {
            "tests" | "simulation" => {}
            _ if path.is_dir() => read(&path, &child, sources),
            name => {
                let module = if ["mod", "lib"].contains(&name) { module.into() } else { child };
                sources.insert(module, fs::read_to_string(&path).expect("a source"));
            }
        }
    }
}

/// The first `depth` names of a module's path below the crate.
fn prefix(module: &str, depth: usize) -> String {
    module.split("::").skip(1).take(depth).collect::<Vec<_>>().join("::")
}

fn is_allowed(from: &str, to: &str) -> bool {
    let layer = |module| {
        LAYERS.iter().position(|&layer| layer == prefix(module, 1)).unwrap_or(LAYERS.len())
    };
    let (own, other) = (prefix(from, 2), prefix(to, 2));
    let has_neighbours = ["features", "rules"].contains(&prefix(from, 1).as_str());
    let is_shared = SHARED.contains(&other.as_str());
    layer(from) < layer(to)
        || (layer(from) == layer(to) && (!has_neighbours || own == other || is_shared))
}

fn is_in_circle(start: &str, graph: &Graph) -> bool {
    let (mut seen, mut next) = (BTreeSet::new(), Vec::from_iter(&graph[start]));
    while let Some(module) = next.pop() {
        if seen.insert(module.as_str()) {
            next.extend(&graph[module]);
        }
    }
    seen.contains(start)
}

fn faults(sources: &Sources) -> Vec<String> {
    let graph = imports::graph(sources);
    let mut faults = Vec::new();
    for (from, imported) in &graph {
        let forbidden = imported.iter().filter(|to| !is_allowed(from, to));
        faults.extend(forbidden.map(|to| format!("{from} imports {to}")));
        if is_in_circle(from, &graph) {
            faults.push(format!("{from} is in a circle"));
        }
    }
    faults
}

fn core() -> Sources {
    let mut sources = BTreeMap::new();
    read("src".as_ref(), "crate", &mut sources);
    sources
}

#[test]
fn imports_run_one_way() {
    assert_eq!(faults(&core()), [""; 0]);
}

#[test]
fn no_other_crate_has_a_circle_either() {
    for folder in ["src-ui", "src-tauri", "crates/bundler", "crates/server", "crates/web"] {
        let mut sources = BTreeMap::new();
        read(format!("../{folder}/src").as_ref(), "crate", &mut sources);
        let graph = imports::graph(&sources);
        let in_circle = Vec::from_iter(graph.keys().filter(|module| is_in_circle(module, &graph)));
        assert_eq!(in_circle, [""; 0], "in {folder}");
    }
}

#[test]
fn a_wrong_import_is_found() {
    for (module, line, fault) in [
        ("save::settings", "use crate::app::{Now, Cue};", "imports crate::app::view"),
        (
            "features::reminder",
            "fn f(_: super::bubble::Cue) {}",
            "imports crate::features::bubble::messages",
        ),
        (
            "rules::numble::keys",
            "use crate::rules::{bubble::Level};",
            "imports crate::rules::bubble::level",
        ),
        ("rules::numble::equation", "use super::Game;", "is in a circle"),
    ] {
        let (mut sources, module) = (core(), format!("crate::{module}"));
        sources.get_mut(&module).unwrap().insert_str(0, &format!("{line}\n"));
        let faults = faults(&sources);
        assert!(faults.contains(&format!("{module} {fault}")), "{line}: {faults:?}");
    }
}
