/// On a disk, which the usual temporary folder need not be.
pub fn folder() -> tempfile::TempDir {
    tempfile::Builder::new().prefix("mikla-").tempdir_in("/var/tmp").expect("a folder in /var/tmp")
}
