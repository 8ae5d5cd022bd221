//! Which file uses which, read from the sources as rustfmt leaves them.
//!
//! A path is followed through re-exports to the file that defines it. A re-export is no use.

use std::collections::{BTreeMap, BTreeSet};

/// The text of each file, by the path of its module.
pub type Sources = BTreeMap<String, String>;
pub type Graph = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
struct File {
    uses: Vec<String>,
    /// The path of each name that it re-exports.
    exports: BTreeMap<String, String>,
}

pub fn graph(sources: &Sources) -> Graph {
    let files: BTreeMap<_, _> =
        sources.iter().map(|(module, text)| (module.as_str(), parse(text))).collect();
    let used = |module: &str| {
        let used = files[module].uses.iter().filter_map(|path| resolve(module, path, &files));
        used.filter(|other| other != module).collect()
    };
    sources.keys().map(|module| (module.clone(), used(module))).collect()
}

fn parse(text: &str) -> File {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or(text);
    let mut lines = code.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    let mut file = File::default();
    while let Some(line) = lines.next() {
        let keyword = ["use ", "pub use ", "pub(crate) use ", "pub(super) use "]
            .into_iter()
            .find(|keyword| line.starts_with(keyword));
        let Some(keyword) = keyword else {
            let words = line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
            file.uses.extend(words.filter(|word| word.contains("::")).map(String::from));
            continue;
        };
        let mut tree = line[keyword.len()..].to_owned();
        while !tree.ends_with(';') {
            tree += lines.next().expect("the end of a `use`");
        }
        for path in paths(&tree) {
            let name = path.rsplit([':', ' ']).next().unwrap_or_default().to_owned();
            let path = path.split(' ').next().unwrap_or_default().to_owned();
            match keyword {
                "use " => file.uses.push(path),
                _ => drop(file.exports.insert(name, path)),
            }
        }
    }
    file
}

/// `a::{b, c::d};` is `a::b` and `a::c::d`.
fn paths(tree: &str) -> Vec<String> {
    let (mut prefixes, mut paths) = (Vec::new(), Vec::new());
    for piece in tree.split_inclusive(['{', '}', ',', ';']) {
        let (path, end) = piece.trim_start().split_at(piece.trim_start().len() - 1);
        if end == "{" {
            prefixes.push(path);
        } else if !path.is_empty() {
            paths.push(prefixes.concat() + path);
        }
        if end == "}" {
            prefixes.pop();
        }
    }
    paths
}

/// `None` for a path that does not start at `crate`, `super` or a child module.
fn resolve(from: &str, path: &str, files: &BTreeMap<&str, File>) -> Option<String> {
    let mut module = from.to_owned();
    for (index, name) in path.split("::").enumerate() {
        let child = format!("{module}::{name}");
        module = match name {
            "crate" => name.into(),
            "super" => module.rsplit_once("::")?.0.into(),
            _ if files.contains_key(child.as_str()) => child,
            _ if index == 0 => return None,
            _ => match files[module.as_str()].exports.get(name) {
                Some(path) => resolve(&module, path, files).unwrap_or(module),
                None => break,
            },
        };
    }
    Some(module)
}
