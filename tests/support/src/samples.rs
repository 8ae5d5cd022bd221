use std::fmt;

/// Every measure here is a time, a size, a count or a ratio of them.
pub(crate) fn is_possible(reading: f64) -> bool {
    reading.is_finite() && reading >= 0.0
}

/// Readings, sorted. They are shown as milliseconds.
pub struct Samples(Vec<f64>);

impl Samples {
    /// It panics at a reading that nothing can have given, which shows that the method is at fault.
    #[track_caller]
    pub fn of(mut times: Vec<f64>) -> Self {
        if let Some(time) = times.iter().find(|&&time| !is_possible(time)) {
            panic!("{time} is an impossible sample, so none of the {} is trusted", times.len());
        }
        times.sort_by(f64::total_cmp);
        Self(times)
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        assert!(!self.0.is_empty(), "nothing was measured");
        self.0[(self.0.len() * percent).div_ceil(100).max(1) - 1]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }

    pub fn percent_over(&self, ms: f64) -> f64 {
        100.0 * self.0.iter().filter(|&&time| time > ms).count() as f64 / self.0.len() as f64
    }
}

impl fmt::Display for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "median {:.1} ms, p99 {:.1} ms ({} samples)",
            self.median(),
            self.percentile(99),
            self.0.len()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_the_least_reading_that_so_many_do_not_exceed() {
        let samples = Samples::of((1..=200).rev().map(f64::from).collect());
        assert_eq!([0, 50, 99, 100].map(|p| samples.percentile(p)), [1.0, 100.0, 198.0, 200.0]);
        assert_eq!(samples.percent_over(150.0), 25.0);
    }

    #[test]
    fn one_impossible_reading_spoils_them_all() {
        let median_with =
            |odd: f64| std::panic::catch_unwind(|| Samples::of(vec![4.0, odd, 5.0]).median()).ok();
        assert_eq!(median_with(0.0), Some(4.0));
        assert_eq!([-3.0, f64::NAN, f64::INFINITY].map(median_with), [None; 3]);
    }

    #[test]
    #[should_panic = "nothing was measured"]
    fn no_readings_have_no_median() {
        Samples::of(Vec::new()).median();
    }
}
