//! Lists the files in data/texts, so that a new language is one file and no code.

use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=data/texts");
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(env::current_dir()?.join("data/texts"))? {
        let path = entry?.path();
        if let Some(code) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".txt")) {
            files.insert(code.to_owned(), fs::read_to_string(&path)?);
        }
    }
    let (mut languages, mut translations, mut english) = (Vec::new(), Vec::new(), Vec::new());
    for (code, file) in &files {
        let lines = file.lines().filter(|line| !line.starts_with('#'));
        let texts: BTreeMap<_, _> = lines.filter_map(|line| line.split_once(" = ")).collect();
        languages.push((code, *texts.get("language-name").ok_or("a language has no name")?));
        let mut sorted = Vec::from_iter(texts);
        if code == "en" {
            english = std::mem::take(&mut sorted);
        }
        translations.push(format!("&{sorted:?}"));
    }
    let translations = translations.join(",");
    let source = format!(
        "static LANGUAGES: &[(&str, &str)] = &{languages:?};
         static ENGLISH: Texts = &{english:?};
         static TRANSLATIONS: &[Texts] = &[{translations}];"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), source)?)
}
