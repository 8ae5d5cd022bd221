use std::fmt;

/// Times in milliseconds, sorted.
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn of(mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        Self(times)
    }

    pub fn percentile(&self, percent: usize) -> f64 {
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

pub fn judge_least(what: &str, figure: f64, least: f64) {
    let verdict = if figure >= least { "met" } else { "MISSED" };
    println!("  {what}: {figure:.0} (at least {least}: {verdict})");
}

/// Prints a figure beside the most that it may be.
pub fn judge(what: &str, figure: f64, most: f64) {
    let verdict = if figure <= most { "met" } else { "MISSED" };
    println!("  {what}: {figure:.2} (at most {most}: {verdict})");
}
