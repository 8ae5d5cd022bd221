/// Rounded, but 0 only for none and 100 only for all.
pub(crate) fn percent(part: u32, whole: u32) -> u32 {
    let rounded = (part * 100 + whole / 2) / whole.max(1);
    if part == 0 || part == whole { rounded } else { rounded.clamp(1, 99) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_none_is_0_and_only_all_is_100() {
        let cases = [(0, 0), (0, 500), (1, 500), (1, 8), (2, 3), (499, 500), (500, 500)];
        assert_eq!(
            cases.map(|(part, whole)| super::percent(part, whole)),
            [0, 0, 1, 13, 67, 99, 100]
        );
    }
}
