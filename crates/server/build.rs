//! Builds the web build, for `src/http/web.rs` to serve from memory.

fn main() -> mikla_bundler::Result<()> {
    mikla_bundler::site::build(&std::env::current_dir()?.join("../.."))
}
