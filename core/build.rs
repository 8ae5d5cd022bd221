//! Lists what is in `data`, so that a new language is files and no code.

use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    println!("cargo:rerun-if-changed=data");
    let data = env::current_dir()?.join("data");
    list_texts(&data.join("texts"))?;
    list_words(&data)
}

fn list_texts(folder: &Path) -> Result {
    let (mut languages, mut translations, mut english) = (Vec::new(), Vec::new(), Vec::new());
    for name in names_in(folder)? {
        let Some(code) = name.strip_suffix(".txt") else { continue };
        let texts = read_values(&folder.join(&name))?;
        languages.push((
            code.to_owned(),
            texts.get("language-name").ok_or("a language has no name")?.clone(),
        ));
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
    write("languages.rs", source)
}

/// In three tables, so that a page which needs a language's name does not load its words.
fn list_words(data: &Path) -> Result {
    let (mut folders, mut lists, mut dailies) = (String::new(), Vec::new(), Vec::new());
    for code in names_in(data)?.into_iter().filter(|name| name.len() == 2) {
        let read = |name| fs::read_to_string(data.join(&code).join(name));
        let values = read_values(&data.join(&code).join("language.txt"))?;
        let capitals = values.get("letters").ok_or("a language has no letters")?.to_uppercase();
        let fields =
            String::from_iter(values.iter().map(|(key, value)| format!("{key}: {value:?},")));
        folders += &format!("Folder {{ code: {code:?}, capitals: {capitals:?}, {fields} }},");
        lists.push(read("5.txt")? + &read("7.txt")? + &read("9.txt")?);
        dailies.push(read("daily.txt")?);
    }
    write("word_languages.rs", format!("&[{folders}]"))?;
    write("word_lists.rs", format!("&{lists:?}"))?;
    write("daily_words.rs", format!("&{dailies:?}"))
}

fn names_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    Ok(names)
}

/// A `key = value` on each line.
fn read_values(path: &Path) -> Result<BTreeMap<String, String>> {
    let file = fs::read_to_string(path)?;
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    Ok(lines
        .filter_map(|line| line.split_once(" = "))
        .map(|(key, value)| (key.into(), value.into()))
        .collect())
}

fn write(name: &str, source: String) -> Result {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), source)?)
}
