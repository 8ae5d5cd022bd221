fn main() -> mikla_bundler::Result<()> {
    mikla_bundler::build_window("empty-window-ui", &["ui".into()])?;
    tauri_build::build();
    Ok(())
}
