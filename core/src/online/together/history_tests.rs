//! Which dailies count in a group, and its tables of long ago.

use std::collections::BTreeMap;

use super::{tests::*, *};
use crate::{
    puzzle::{Game, Moves, Ruleset, Score},
    rules::{Refusal, Seed},
    texts::Language,
};

/// 2026-01-05
const MONDAY: u32 = 5;
const GUEST: MemberId = MemberId(1);

fn scoring(dailies: &str, first_word_only: bool) -> Scoring {
    let dailies = dailies.split_whitespace().map(|it| it.parse().unwrap()).collect();
    Scoring { dailies, first_word_only }
}

fn choose(group: &mut Group, by: MemberId, scoring: Scoring, today: u32) -> Result<(), Refusal> {
    group.apply(by, GroupAction::SetScoring { scoring, today: day(today) }, Seed(0))
}

/// At the first guess, for 6 points.
fn solved(ruleset: &str, number: u32, unix_ms: i64) -> DailyResult {
    let (ruleset, day) = (ruleset.parse().unwrap(), day(number));
    let moves = Moves { guesses: Game::daily(ruleset, day).unwrap().answers(), taps: Vec::new() };
    DailyResult { ruleset, day, unix_ms, score: Score::Guesses(1), moves: Some(moves) }
}

/// Each day: the Latvian word for 4 points, and then the English one and Pro for 6 each.
fn played(days: impl Iterator<Item = u32>) -> DailyLog {
    let mut log = DailyLog::default();
    for number in days {
        for result in
            [word(number, 3), solved("lingo-en-5", number, 2_000), solved("numble-pro", number, 0)]
        {
            assert!(log.add(&result, day(number)));
        }
    }
    serde_json::from_value(serde_json::json!(log)).unwrap()
}

fn family() -> Group {
    Group::new(label("Family"), HOST, label("Mum"), day(MONDAY), Seed(1))
}

fn table(group: &Group, number: u32, logs: &BTreeMap<MemberId, DailyLog>) -> Table {
    SharedTable::new(group, ID, day(number), logs).seen_by(HOST)
}

#[test]
fn a_group_from_before_the_choice_counts_the_equation_the_grid_and_the_first_word() {
    let stored = r#"{"name":"Family","code":"BC23DFG","owner":0,"members":[{"id":0,"nickname":"Mum","since":5}]}"#;
    assert_eq!(
        table(&serde_json::from_str(stored).unwrap(), MONDAY, &BTreeMap::new()).scoring,
        scoring("numble-classic bubble-hard lingo-en-5 lingo-lv-5", true)
    );
}

#[test]
fn only_the_owner_chooses_and_any_daily_can_count_alone() {
    let mut group = family();
    group.join(GUEST, label("Dad"), day(MONDAY)).unwrap();
    for (by, dailies, refusal) in [
        (GUEST, "numble-pro", Refusal::NotOwner),
        (HOST, "", Refusal::Malformed),
        (HOST, "numble-pro bubble-easy", Refusal::Malformed),
    ] {
        assert_eq!(choose(&mut group, by, scoring(dailies, true), MONDAY), Err(refusal));
    }
    for daily in Ruleset::dailies() {
        choose(&mut group, HOST, scoring(&format!("{daily} {daily}"), true), MONDAY).unwrap();
        let scoring = table(&group, MONDAY, &BTreeMap::new()).scoring;
        assert_eq!((scoring.most_points(), scoring.dailies), (6, vec![daily]));
    }
}

#[test]
fn a_choice_holds_from_its_monday_and_every_week_keeps_its_points_when_its_results_are_dropped() {
    let mut group = family();
    for (today, dailies, first_word_only) in [
        (MONDAY + 8, "bubble-hard", true),
        (MONDAY + 13, "lingo-en-5 lingo-lv-5", false),
        (MONDAY + 14, "lingo-en-5", true),
        (MONDAY + 24, "numble-pro lingo-en-5 lingo-lv-5", true),
    ] {
        choose(&mut group, HOST, scoring(dailies, first_word_only), today).unwrap();
    }
    for last in [MONDAY + 27, 120] {
        let logs = BTreeMap::from([(HOST, played(MONDAY..=last))]);
        let week = |weeks: u32| table(&group, MONDAY + 7 * weeks, &logs).members[0].week;
        assert_eq!([0, 1, 2, 3].map(week), [[4; 7], [10; 7], [6; 7], [10; 7]]);
        let winners = table(&group, MONDAY + 21, &logs).winners;
        assert_eq!(Vec::from_iter(winners.iter().map(|it| it.points)), [42, 70, 28]);
        let (own, days) = (&table(&group, last, &logs).members[0], last - MONDAY + 1);
        assert_eq!((own.all_time, own.streak), (Tally { points: 10 * days - 70, days }, days));
    }
}

#[test]
fn a_month_and_all_time_rank_those_who_were_there_from_the_week_in_which_they_joined() {
    let mut group = family();
    // Wednesday, 4 February.
    group.join(GUEST, label("Dad"), day(35)).unwrap();
    let logs = BTreeMap::from([(HOST, played((1..=40).chain([60]))), (GUEST, played(20..=140))]);
    let lines = |group: &Group, period, number| {
        let members = table(group, number, &logs).standings(period);
        Vec::from_iter(members.iter().map(|it| (it.place, it.id, it.points_in(period) / 4)))
    };
    assert_eq!(lines(&group, Period::Week, 32), [(1, HOST, 7)]);
    assert_eq!(lines(&group, Period::Week, 33), [(1, HOST, 7), (1, GUEST, 7)]);
    assert_eq!(lines(&group, Period::Month, 31), [(1, HOST, 27)]);
    assert_eq!(lines(&group, Period::Month, 32), [(1, GUEST, 27), (2, HOST, 9)]);
    assert_eq!(lines(&group, Period::AllTime, 140), [(1, GUEST, 108), (2, HOST, 37)]);
    assert_eq!(lines(&group, Period::Month, u32::MAX).len(), 2);
    group.apply(GUEST, GroupAction::Leave, Seed(0)).unwrap();
    assert_eq!(lines(&group, Period::Month, 32), [(1, HOST, 9)]);
}

#[test]
fn an_old_day_costs_a_log_a_byte_for_each_daily_and_a_log_with_no_group_has_none() {
    let log = played(1..=172);
    let older = |log: &DailyLog| serde_json::json!(log)["older_points"].take();
    let line = |digit: &str| serde_json::json!([1, digit.repeat(100)]);
    assert_eq!(
        older(&log),
        serde_json::json!({"numble-pro": line("6"), "lingo-en-5": line("f"), "lingo-lv-5": line("4")})
    );
    assert!(older(&log.for_leaderboards()).is_null());
}

#[test]
fn a_streak_from_before_points_were_kept_goes_on() {
    let mut log: DailyLog = serde_json::from_str(r#"{"older_streak":[9,5]}"#).unwrap();
    (10..=100).for_each(|number| _ = log.add(&word(number, 2), day(number)));
    assert_eq!(table(&family(), 100, &BTreeMap::from([(HOST, log)])).members[0].streak, 96);
}

#[test]
fn the_export_has_a_further_column_for_each_daily_that_needs_one() {
    let (mut group, logs) = (family(), BTreeMap::from([(HOST, played(11..=12))]));
    choose(&mut group, HOST, scoring("numble-pro lingo-en-5 lingo-lv-5", false), 12).unwrap();
    let csv = group.results(ID, HOST, &logs).unwrap().to_csv(Language::default());
    let lines = Vec::from_iter(csv.lines());
    assert!(lines[0].ends_with(",Points,Numble Pro,Lingo (English),Lingo (Latviešu)"), "{csv}");
    assert_eq!(lines[1..], ["Mum,2026-01-11,,,3,4,,,3", "Mum,2026-01-12,,,3,16,1,1,3"]);
}
