//! Lists what is in `data`, so that a new language is files and no code.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fs,
    path::Path,
};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    println!("cargo:rerun-if-changed=data");
    let data = env::current_dir()?.join("data");
    list_texts(&data.join("texts"))?;
    list_words(&data)
}

/// A constant for each key of the English file.
fn list_texts(folder: &Path) -> Result {
    let (mut languages, mut files) = (Vec::new(), Vec::new());
    for name in names_in(folder)? {
        let Some(code) = name.strip_suffix(".txt") else { continue };
        let mut texts = read_values(&folder.join(&name))?;
        let own_name = texts.remove("language-name").ok_or("a language has no name")?;
        languages.push((code.to_owned(), own_name));
        files.push(texts);
    }
    let english = read_values(&folder.join("en.txt"))?;
    // In each language, the first of these keys that it has, or else the English.
    let text = |keys: &[&String]| {
        let lines = files.iter().map(|file| {
            let found = keys.iter().find_map(|&key| file.get(key));
            found.or(keys.iter().find_map(|&key| english.get(key))).map_or("", String::as_str)
        });
        format!("Text({:?})", Vec::from_iter(lines).join("\n"))
    };
    let forms = files.iter().filter_map(|file| file.get("plural-forms"));
    let forms = BTreeSet::from_iter(forms.flat_map(|forms| forms.split(' ')));

    let mut source = format!("static LANGUAGES: &[(&str, &str)] = &{languages:?};\n");
    for key in english.keys().filter(|key| !["language-name", "plural-forms"].contains(&&***key)) {
        let name = key.trim_end_matches(".other").to_uppercase().replace('-', "_");
        match key.split_once('.') {
            None => source += &format!("pub const {name}: Text = {};\n", text(&[key])),
            Some((stem, "other")) => {
                let form =
                    |form| format!("({form:?}, {}),", text(&[&format!("{stem}.{form}"), key]));
                let forms = String::from_iter(forms.iter().map(form));
                source += &format!("pub const {name}: Plural = Plural(&[{forms}]);\n");
            }
            Some(_) => {}
        }
    }
    write("texts.rs", source)
}

/// In several tables, so that a page which needs a language's name does not load its words.
fn list_words(data: &Path) -> Result {
    let (mut folders, [mut lists, mut dailies, mut real]) =
        (String::new(), [const { Vec::new() }; 3]);
    for code in names_in(data)?.into_iter().filter(|name| name.len() == 2) {
        let read = |name| fs::read_to_string(data.join(&code).join(name));
        let values = read_values(&data.join(&code).join("language.txt"))?;
        let capitals = values.get("letters").ok_or("a language has no letters")?.to_uppercase();
        let fields =
            String::from_iter(values.iter().map(|(key, value)| format!("{key}: {value:?},")));
        folders += &format!("Folder {{ code: {code:?}, capitals: {capitals:?}, {fields} }},");
        lists.push(read("5.txt")? + &read("7.txt")? + &read("9.txt")?);
        dailies.push(read("daily.txt")?);
        real.push(read("guesses.txt")?);
    }
    write("word_languages.rs", format!("&[{folders}]"))?;
    write("word_lists.rs", format!("&{lists:?}"))?;
    write("real_words.rs", format!("&{real:?}"))?;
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
