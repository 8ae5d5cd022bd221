//! One screen's styles stay out of another's. They share one sheet, so only their names part them.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

const SCREENS: [&str; 5] = ["bubble", "home", "lingo", "numble", "together"];
/// The classes that a screen styles for others, by how they begin.
const LENT: [(&str, &str); 3] = [("home", "card"), ("home", "medal"), ("together", "room-")];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("a file").path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn source(screen: &str, ending: &str) -> String {
    let mut files = files(&Path::new("../src-ui/src").join(screen));
    files.retain(|file| file.extension().is_some_and(|it| it == ending));
    files.iter().map(|file| fs::read_to_string(file).expect("a text")).collect()
}

/// Those that are a whole selector, and so hold on every screen.
fn styled_anywhere(css: &str) -> BTreeSet<&str> {
    let selectors =
        css.lines().filter_map(|line| line.strip_suffix(" {").or(line.strip_suffix(',')));
    let classes = selectors.filter_map(|selector| selector.trim().strip_prefix('.'));
    classes.filter(|class| class.chars().all(|c| c.is_alphanumeric() || c == '-')).collect()
}

fn used(rust: &str) -> BTreeSet<&str> {
    let lists = rust.split("class=\"").skip(1).filter_map(|rest| rest.split('"').next());
    lists.flat_map(str::split_whitespace).collect()
}

#[test]
fn no_screen_uses_a_class_that_another_styles() {
    let sources = SCREENS.map(|screen| (screen, source(screen, "css"), source(screen, "rs")));
    let mut leaks = Vec::new();
    for (owner, css, _) in &sources {
        let is_lent = |class: &str| LENT.iter().any(|it| it.0 == *owner && class.starts_with(it.1));
        for (user, _, rust) in sources.iter().filter(|other| other.0 != *owner) {
            let shared = &styled_anywhere(css) & &used(rust);
            let leaked = shared.into_iter().filter(|class| !is_lent(class));
            leaks.extend(leaked.map(|class| format!("{user} takes .{class} from {owner}")));
        }
    }
    assert_eq!(leaks, [""; 0]);
}
