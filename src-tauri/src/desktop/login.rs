//! The start at login. Tauri's plugin for it leaves the program's path unquoted, so a space in a
//! user's name breaks it; this uses the library beneath that plugin, under the same entry name.

use std::{env, error::Error, path::Path};

use auto_launch::{AutoLaunchBuilder, WindowsEnableMode};

/// `folder` is the data folder, unless it is the usual one.
pub fn set(is_on: bool, folder: Option<&Path>) -> Result<(), Box<dyn Error>> {
    let quote = |word: String| quoted(&word, env::consts::OS);
    let mut arguments = vec!["--background".to_owned()];
    arguments.extend(folder.map(|folder| quote(format!("--data-dir={}", folder.display()))));
    let entry = AutoLaunchBuilder::new()
        .set_app_name("Mikla")
        .set_app_path(&quote(env::current_exe()?.display().to_string()))
        .set_args(&arguments)
        .set_windows_enable_mode(WindowsEnableMode::CurrentUser)
        .build()?;
    Ok(if is_on { entry.enable() } else { entry.disable() }?)
}

fn quoted(word: &str, system: &str) -> String {
    match system {
        // launchd takes a list, and no command line.
        "macos" => word.into(),
        // Backslashes before a quote go in pairs.
        "windows" => {
            let last_backslashes = &word[word.trim_end_matches('\\').len()..];
            format!("\"{word}{last_backslashes}\"")
        }
        // A desktop entry's value is unescaped once as a string, and again as a command line.
        _ => {
            let escape = |c| match c {
                '\\' => r"\\\\".into(),
                '"' | '`' | '$' => format!(r"\\{c}"),
                '%' => "%%".into(),
                _ => c.to_string(),
            };
            format!("\"{}\"", String::from_iter(word.chars().map(escape)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_stays_one_word() {
        for (system, word, expected) in [
            ("windows", r"C:\Users\A B\mikla.exe", r#""C:\Users\A B\mikla.exe""#),
            ("windows", r"--data-dir=D:\", r#""--data-dir=D:\\""#),
            ("linux", "/opt/my games/mikla", r#""/opt/my games/mikla""#),
            ("linux", "/a/100%/$b", r#""/a/100%%/\\$b""#),
            ("macos", "/Applications/My Games/mikla", "/Applications/My Games/mikla"),
        ] {
            assert_eq!(quoted(word, system), expected);
        }
    }
}
