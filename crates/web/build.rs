fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    // The splitter follows the relocations to see which part needs what.
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo:rustc-link-arg-cdylib=--emit-relocs");
    }
}
