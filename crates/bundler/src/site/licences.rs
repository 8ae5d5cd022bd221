//! The licences of everything in the web build: libraries, fonts and word lists.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::{
    files::{Result, address, files_under, out_dir},
    page::MESSAGES,
};

const NAMES: [&str; 6] = ["licen", "notice", "copying", "-ofl", "lgpl", "cc-by"];

/// Each distinct text once, under the names of all that it covers.
pub fn gather(root: &Path) -> Result<String> {
    let mut files = vec![("Mikla".to_owned(), root.join("LICENSE"))];
    for folder in ["core/data", "src-ui/static"] {
        let ours = files_under(&root.join(folder))?;
        files.extend(ours.into_iter().map(|file| (address(&file, root), file)));
    }
    for folder in libraries()? {
        let library = folder.file_name().unwrap_or_default().to_string_lossy();
        for entry in fs::read_dir(&folder)? {
            files.push((library.to_string(), entry?.path()));
        }
    }
    let mut covered = BTreeMap::<_, BTreeSet<_>>::new();
    for (name, file) in files {
        let file_name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if file.is_file() && NAMES.iter().any(|known| file_name.contains(known)) {
            let text = String::from_utf8_lossy(&fs::read(file)?).trim().to_owned();
            covered.entry(text).or_default().insert(name);
        }
    }
    let mut notices: Vec<_> =
        covered.into_iter().map(|(text, names)| (Vec::from_iter(names).join(", "), text)).collect();
    notices.sort();
    let rule = "=".repeat(80);
    Ok(notices.iter().map(|(names, text)| format!("{rule}\n{names}\n\n{text}\n\n")).collect())
}

/// The folders of the crates that were compiled to wasm.
fn libraries() -> Result<Vec<PathBuf>> {
    let library = |line: &str| {
        let message: Value = line.parse().ok()?;
        let is_wasm = message["filenames"][0].as_str()?.contains("wasm32-unknown-unknown");
        Some(Path::new(message["manifest_path"].as_str().filter(|_| is_wasm)?).parent()?.into())
    };
    Ok(fs::read_to_string(out_dir()?.join(MESSAGES))?.lines().filter_map(library).collect())
}
