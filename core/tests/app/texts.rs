//! Every language has every text, and the sources use exactly those.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use mikla_core::{
    app::{Event, Setting, numble},
    texts::{self, Language},
};

use crate::numble::christmas;

type Texts<'a> = BTreeMap<&'a str, &'a str>;

fn file(code: &str) -> String {
    fs::read_to_string(format!("data/texts/{code}.txt")).expect("a language's file")
}

fn parse(file: &str) -> Texts<'_> {
    let mut texts = Texts::new();
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (key, text) = line.split_once(" = ").unwrap_or_else(|| panic!("not a text: {line}"));
        assert!(texts.insert(key, text).is_none(), "{key} is there twice");
    }
    texts
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap_or(rest)).collect()
}

fn stem(key: &str) -> &str {
    key.split('.').next().unwrap_or(key)
}

fn faults_of_language(texts: &Texts, english: &Texts) -> Vec<String> {
    let mut wanted = BTreeMap::new();
    for (&key, &text) in english {
        match key.strip_suffix(".other") {
            Some(stem) => wanted.extend(
                texts["plural-forms"].split(' ').map(|form| (format!("{stem}.{form}"), text)),
            ),
            None if !key.contains('.') => wanted.extend([(key.to_owned(), text)]),
            None => {}
        }
    }
    let unknown = texts.keys().filter(|&&key| !wanted.contains_key(key));
    let mut faults: Vec<_> = unknown.map(|key| format!("{key} is unknown")).collect();
    for (key, model) in &wanted {
        let Some(text) = texts.get(key.as_str()) else {
            faults.push(format!("{key} is missing"));
            continue;
        };
        // "Your last win" needs no number.
        let may_omit = key.contains('.') && !key.ends_with(".other") && !text.contains('{');
        let is_list = ["months", "weekdays"].contains(&key.as_str());
        if (placeholders(text) != placeholders(model) && !may_omit)
            || (is_list && text.split(' ').count() != model.split(' ').count())
        {
            faults.push(format!("{key} does not match"));
        }
    }
    faults
}

/// The arguments of each call of `function` whose first argument is a key, and that key.
fn calls<'a>(source: &'a str, function: &str) -> Vec<(&'a str, &'a str)> {
    let call = |(at, _): (usize, &str)| {
        let is_whole_name =
            !source[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '.');
        let rest = source[at + function.len()..]
            .trim_start()
            .strip_prefix("texts::")
            .filter(|_| is_whole_name)?;
        let mut depth = 1;
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        });
        rest[..end?].split_once(',').or(Some((&rest[..end?], "")))
    };
    source.match_indices(function).filter_map(call).collect()
}

fn faults_of_source(source: &str, english: &Texts) -> Vec<String> {
    let mut faults = Vec::new();
    for (function, suffix) in [
        ("t(", ""),
        ("Text(key=", ""),
        ("t_with(", ""),
        ("t_count(", ".other"),
        ("t_count_with(", ".other"),
    ] {
        for (name, arguments) in calls(source, function) {
            let key = name.to_lowercase().replace('_', "-");
            let is_given = |name: &&str| {
                arguments.contains(&format!("\"{name}\"")) || (*name == "n" && !suffix.is_empty())
            };
            let text = english.get(format!("{key}{suffix}").as_str());
            if text.is_some_and(|text| !placeholders(text).iter().all(is_given)) {
                faults.push(format!("{key} lacks a value"));
            }
        }
    }
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let names = source.split("texts::").filter_map(|rest| rest.split(|c| !is_in_name(c)).next());
    let used = BTreeSet::from_iter(names.map(|name| name.to_lowercase().replace('_', "-")));
    let stems: BTreeSet<_> = english.keys().map(|key| stem(key)).collect();
    let unused = stems
        .iter()
        .filter(|&&key| !["plural-forms", "language-name"].contains(&key) && !used.contains(key));
    faults.extend(unused.map(|key| format!("{key} is unused")));
    faults
}

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| sources(&entry.path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => {
            fs::read_to_string(path).expect("a source")
        }
        Err(_) => String::new(),
    }
}

#[test]
fn every_language_has_every_text_with_its_placeholders_and_plurals() {
    let english = file("en");
    assert!(Language::all().any(|language| language.code() == "lv"));
    for code in Language::all().map(Language::code) {
        assert_eq!(
            faults_of_language(&parse(&file(code)), &parse(&english)),
            [""; 0],
            "in {code}.txt"
        );
    }
}

#[test]
fn about_names_lingo_s_menu_as_that_language_has_it() {
    use mikla_core::texts::{ABOUT_LICENCES, LINGO_MENU_HELP};
    for language in Language::all() {
        let menu = language.text(LINGO_MENU_HELP).replace('&', "");
        assert!(language.text(ABOUT_LICENCES).contains(&menu), "{menu}");
    }
}

#[test]
fn a_constant_has_the_line_of_each_language_s_file() {
    for language in Language::all() {
        let file = file(language.code());
        let lines = parse(&file);
        assert_eq!(language.text(texts::HOW_TO_PLAY), lines["how-to-play"]);
        for (category, key) in [("one", "one"), ("other", "other"), ("few", "other")] {
            let text = language.text(texts::HOME_STREAK.form(category));
            assert_eq!(text, lines[&*format!("home-streak.{key}")]);
        }
    }
}

#[test]
fn the_sources_use_every_text_and_no_other() {
    let folders = [
        "src/features",
        "src/online",
        "../src-ui/src",
        "../src-tauri/src",
        "../crates/bundler/src",
    ];
    let source = folders.map(|folder| sources(folder.as_ref())).concat();
    assert_eq!(faults_of_source(&source, &parse(&file("en"))), [""; 0]);
}

#[test]
fn each_kind_of_fault_is_found() {
    let english = parse("plural-forms = other\na = {x}\nb = B\nc.other = {n}");
    let other = parse("plural-forms = one other\na = {y}\nc.other = {n}\nd = D");
    assert_eq!(
        faults_of_language(&other, &english),
        ["d is unknown", "a does not match", "b is missing", "c.one is missing"]
    );
    assert_eq!(
        faults_of_source(
            r#"t_with(texts::A, &[("y", &f(1))]); t_count(texts::C, 2); "x" Text(key=texts::BB)"#,
            &english
        ),
        ["a lacks a value", "b is unused"]
    );
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let [latvian, english] = ["lv-LV", "en-GB"].map(|tag| Language::best_for([tag]));
    let mut device = christmas();
    device.win();
    for (setting, message) in [
        (Setting::SystemLanguage(latvian), "Vai atminēsi"),
        (Setting::Language(Some(english)), "Can you solve"),
        (Setting::Language(None), "Vai atminēsi"),
    ] {
        device.send(Event::Set(setting));
        device.restart();
        device.press(numble::Event::PassOn);
        device.press(numble::Event::CopyLink);
        assert!(device.clipboard.as_ref().unwrap().starts_with(message));
    }
}
