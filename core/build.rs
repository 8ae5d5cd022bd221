//! Lists the files in data/texts, so that a new language is one file and no code.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=data/texts");
    let mut languages = Vec::new();
    for entry in fs::read_dir(env::current_dir()?.join("data/texts"))? {
        let path = entry?.path();
        if let Some(code) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".txt")) {
            languages.push(format!("({code:?}, include_str!({path:?}))"));
        }
    }
    languages.sort();
    let list = format!("&[{}]", languages.join(", "));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), list)?)
}
