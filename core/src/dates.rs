//! Reads the dates that chrono writes. Its own parser knows every format, and weighs 7 kB in a page.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Date(NaiveDate);

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let date = || {
            let (rest, day) = text.rsplit_once('-')?;
            let (year, month) = rest.rsplit_once('-')?;
            NaiveDate::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        date().map(Self).ok_or("not a date")
    }
}

pub fn one<'de, D: Deserializer<'de>>(input: D) -> Result<NaiveDate, D::Error> {
    Date::deserialize(input).map(|date| date.0)
}

pub fn optional<'de, D: Deserializer<'de>>(input: D) -> Result<Option<NaiveDate>, D::Error> {
    Ok(Option::<Date>::deserialize(input)?.map(|date| date.0))
}

pub fn set<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeSet<NaiveDate>, D::Error> {
    let mut dates = BTreeSet::new();
    dates.extend(Vec::<Date>::deserialize(input)?.into_iter().map(|date| date.0));
    Ok(dates)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn whatever_chrono_writes_is_read_back_and_no_impossible_date_is() {
        for date in [NaiveDate::MIN, NaiveDate::default(), NaiveDate::MAX] {
            assert_eq!(one(json!(date)).unwrap(), date);
        }
        for text in ["", "2026", "2026-12", "2026-02-29", "2026-13-01", "2026-12-25T09:00"] {
            assert!(one(json!(text)).is_err(), "{text}");
        }
    }
}
