//! Latvian for counted things. Release 0.1.0 made it public.

/// A number with its noun. Numbers that end in 1, but not in 11, take the singular.
///
/// ```
/// use mikla_core::lingo::counted;
///
/// let points = [0, 1, 11, 21, 111].map(|n| counted(n, "punkts", "punkti"));
/// assert_eq!(points, ["0 punkti", "1 punkts", "11 punkti", "21 punkts", "111 punkti"]);
/// ```
pub fn counted(number: u32, one: &str, many: &str) -> String {
    format!("{number} {}", if number % 10 == 1 && number % 100 != 11 { one } else { many })
}
