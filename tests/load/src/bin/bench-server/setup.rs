//! What the parts share.

use std::{env, path::PathBuf, thread::sleep, time::Duration};

use mikla_rig::bench;

pub fn server() -> PathBuf {
    env::current_exe().expect("the path of this program").with_file_name("mikla-server")
}

pub fn sqlite_in(folder: &tempfile::TempDir) -> String {
    format!("sqlite://{}", folder.path().join("mikla.db").display())
}

pub fn pass_seconds(seconds: u64) {
    sleep(Duration::from_secs(seconds));
}

pub fn report_audit(findings: &[String]) {
    findings.iter().take(10).for_each(|finding| println!("    {finding}"));
    bench::at_most("faults that the audit found", findings.len() as f64, 0.0);
}
