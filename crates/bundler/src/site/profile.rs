use std::env;

use crate::files::is_release;

/// A whole `./x test` sets it, so that the browsers' tests load and weigh what players get.
const VARIABLE: &str = "MIKLA_OPTIMISE_WEB";

pub fn is_optimised() -> bool {
    println!("cargo:rerun-if-env-changed={VARIABLE}");
    is_release() || env::var_os(VARIABLE).is_some()
}
