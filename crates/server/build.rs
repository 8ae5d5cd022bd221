//! Builds the web build, for `src/http/web.rs` to serve from memory.

fn main() -> mikla_bundler::Result<()> {
    // A clean Windows has no VCRUNTIME140.dll. Tauri does the same for the app.
    static_vcruntime::metabuild();
    mikla_bundler::site::build(&std::env::current_dir()?.join("../.."))
}
