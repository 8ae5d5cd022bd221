pub(crate) const HOUR_MS: u64 = 3_600_000;
pub(crate) const DAY_MS: u64 = 24 * HOUR_MS;
/// When summer time ends.
pub(crate) const LONGEST_DAY_MS: u64 = DAY_MS + HOUR_MS;
