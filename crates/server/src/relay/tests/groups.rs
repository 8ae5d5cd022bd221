use mikla_core::{
    Seed,
    online::{
        LeaderboardId, Refusal, Standings,
        together::{
            DailyResult, Feed, GroupAction, MemberRow, PartyId, PartyKind, Request, Scoring, Tally,
        },
        wire,
    },
    puzzle::Score,
};

use super::{
    simulation::{DAY_MS, Engine, Simulation, WORDS},
    together_steps::{EQUATION, GRID, GROUP, WORD, daily, day},
};

on_each_engine! {
    two_weeks_in_three_zones_give_the_table_that_a_count_by_hand_gives,
    a_member_counts_from_the_week_of_their_own_date,
    squares_show_at_once_and_guesses_only_to_those_who_have_finished,
    only_the_owner_runs_a_group_and_only_members_see_it,
    deleting_one_s_data_erases_one_s_part_and_the_last_to_go_takes_the_group,
    a_group_keeps_each_week_by_what_counted_in_it_until_its_members_leave,
    a_player_is_in_thirty_groups_at_most,
    the_daily_grid_has_a_leaderboard_with_no_group,
}

async fn two_weeks_in_three_zones_give_the_table_that_a_count_by_hand_gives(engine: Engine) {
    const MONDAY: u32 = 362;
    // The simulation starts at noon UTC, three days before.
    let at = |days: u32, hour: u64| u64::from(3 + days) * DAY_MS + hour * 3_600_000 - DAY_MS / 2;
    // Each plays at 20:00: in Auckland, in Riga, and in Honolulu, where the date has moved on in UTC.
    let hours = [7, 18, 30];
    let played = [
        (0, EQUATION, "34725344444444"),
        (1, EQUATION, "444444433-3333"),
        (1, WORD, "2------6666666"),
        (2, GRID, "33333334444444"),
    ];
    let mut sim = Simulation::with_users(engine, 3).await;
    sim.skip_to(at(0, 0), 3).await;
    sim.make_group(&["Mum", "Jānis", "凱"], MONDAY).await;

    let mut unsent = [Vec::new(), Vec::new(), Vec::new()];
    for (days, user) in (0..14).flat_map(|days| [0, 1, 2].map(|user| (days, user))) {
        let own = played.iter().filter(|row| row.0 == user);
        let efforts = own.filter_map(|&(_, game, row)| {
            Some((game, row.chars().nth(days as usize)?.to_digit(10)?))
        });
        unsent[user].extend(efforts.map(|(game, effort)| daily(game, MONDAY + days, effort)));
        // Honolulu is offline from the first Saturday to the second Tuesday.
        if user != 2 || !(5..9).contains(&days) {
            sim.skip_to(at(days, hours[user]), 3).await;
            sim.request(user, wire::Request::Dailies(std::mem::take(&mut unsent[user]))).await;
        }
    }

    sim.show_table(2, MONDAY + 13).await;
    let table = sim.table(2);
    let line =
        |it: &MemberRow| (it.place, it.nickname.to_string(), it.week, it.week_points(), it.streak);
    assert_eq!(
        Vec::from_iter(table.members.iter().map(line)),
        [
            (1, "Jānis".into(), [5, 5, 1, 5, 5, 5, 5], 31, 14),
            (2, "Mum".into(), [3; 7], 21, 11),
            (2, "凱".into(), [3; 7], 21, 14),
        ]
    );
    // Mum had 4+3+0+5+2+4+3, and Jānis 7×3+5. Until Honolulu came back, it had 5×4.
    let [won] = &table.winners[..] else { panic!("{:?}", table.winners) };
    assert_eq!(
        (won.monday, won.nicknames.clone(), won.points),
        (day(MONDAY), vec!["凱".parse().unwrap()], 28)
    );
}

async fn a_member_counts_from_the_week_of_their_own_date(engine: Engine) {
    const MONDAY: u32 = 362;
    let mut sim = Simulation::with_users(engine, 5).await;
    sim.make_group(&["Mum"], 359).await;
    sim.report_daily(0, daily(EQUATION, 359, 4)).await;
    // 09:00 on Monday in Riga, and 21:00 on Sunday in Honolulu.
    sim.skip_to(3 * DAY_MS - 5 * 3_600_000, 5).await;
    sim.show_table(0, MONDAY).await;
    let code = sim.table(0).code.clone();
    for (user, nickname, today, winner) in
        [(1, "Jānis", MONDAY, "Mum"), (2, "Kai", MONDAY - 1, "Kai")]
    {
        sim.join_group(user, code.clone(), nickname, today).await.unwrap();
        sim.report_daily(user, daily(EQUATION, 359, 1)).await;
        assert_eq!(sim.table(0).winners[0].nicknames, [winner.parse().unwrap()]);
    }

    for (user, nickname, claimed, since) in [(3, "Slow", 300, MONDAY - 1), (4, "Fast", 400, MONDAY)]
    {
        sim.join_group(user, code.clone(), nickname, claimed).await.unwrap();
        let stored = sim.sql("SELECT state FROM gatherings").await;
        assert!(stored.contains(&format!(r#""{nickname}","since":{since}"#)), "{stored}");
    }
}

async fn squares_show_at_once_and_guesses_only_to_those_who_have_finished(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    sim.make_group(&["Mum", "Dad"], 359).await;
    let solved = daily(EQUATION, 359, 2);
    sim.report_daily(0, solved.clone()).await;
    let board = |sim: &Simulation| {
        let mum = sim.table(1).members.iter().find(|member| !member.is_you).unwrap();
        mum.results[0].board.clone()
    };
    assert_eq!((board(&sim).marks.len(), board(&sim).guesses), (2, vec![]));
    let summary = &sim.state(1).together.summaries[0];
    assert_eq!((summary.played, summary.first.clone()), (1, "Mum".parse().ok()));

    let mut unfinished = daily(EQUATION, 359, 7);
    unfinished.moves.as_mut().unwrap().guesses.pop();
    for other in [unfinished, daily(WORD, 359, 1), daily(EQUATION, 358, 1)] {
        sim.report_daily(1, other).await;
        assert_eq!(board(&sim).guesses, [""; 0]);
    }
    sim.report_daily(1, daily(EQUATION, 359, 7)).await;
    assert_eq!(board(&sim).guesses, solved.moves.unwrap().guesses);
}

async fn only_the_owner_runs_a_group_and_only_members_see_it(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 4).await;
    sim.make_group(&["Mum", "Dad", "Gran"], 359).await;
    let (old, [dad, gran]) =
        (sim.table(0).code.clone(), [1, 2].map(|user| sim.player(user).into()));
    for (user, action, expected) in [
        (1, GroupAction::Delete, Err(Refusal::NotOwner)),
        (3, GroupAction::Remove(dad), Err(Refusal::NotFound)),
        (1, GroupAction::SetNickname("mum".parse().unwrap()), Err(Refusal::NameTaken)),
        (0, GroupAction::Rename("Kalniņi".parse().unwrap()), Ok(())),
        (0, GroupAction::Remove(gran), Ok(())),
        (0, GroupAction::RenewCode(old.clone()), Ok(())),
        (0, GroupAction::HandOver(dad), Ok(())),
        (0, GroupAction::Remove(dad), Err(Refusal::NotOwner)),
    ] {
        assert_eq!(sim.together(user, Request::Group { id: GROUP, action }).await, expected);
    }
    assert_eq!(sim.join_group(2, old, "Gran", 359).await, Err(Refusal::UnknownCode));
    assert_eq!((sim.table(1).name.to_string(), sim.table(1).is_owner()), ("Kalniņi".into(), true));

    assert_eq!(sim.state(2).together.table, None);
    // An app drops what is not its own, so this looks at what the socket is sent.
    for (user, is_sent) in [(0, true), (2, false), (3, false)] {
        let sent = sim.sent_for(user, Feed::Table(GROUP, day(359))).await;
        assert_eq!(sent.contains("Kalniņi"), is_sent, "{sent}");
    }
    assert_eq!(sim.sent_for(0, Feed::Results(GROUP)).await, "");

    sim.together(1, Request::Group { id: GROUP, action: GroupAction::Delete }).await.unwrap();
    assert_eq!(sim.state(0).together.summaries, []);
}

async fn deleting_one_s_data_erases_one_s_part_and_the_last_to_go_takes_the_group(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    sim.make_group(&["Mum", "Dad"], 359).await;
    for user in 0..2 {
        sim.report_daily(user, daily(WORD, 359, 2)).await;
    }
    let challenge = Request::Challenge {
        id: PartyId(Seed(2)),
        opponent: (GROUP, sim.player(1).into()),
        language: WORDS,
    };
    sim.together(0, challenge).await.unwrap();
    sim.delete(0).await;
    assert_eq!((sim.table(1).members.len(), sim.table(1).is_owner()), (1, true));
    assert!(!sim.sql("SELECT state FROM gatherings").await.contains("Mum"));

    sim.together(1, Request::Group { id: GROUP, action: GroupAction::Leave }).await.unwrap();
    let left = "SELECT (SELECT count(*) FROM saves) + (SELECT count(*) FROM gatherings WHERE kind = 'group')
        + (SELECT count(*) FROM participants WHERE kind = 'group')";
    assert_eq!(sim.sql(left).await, "0");
}

async fn a_group_keeps_each_week_by_what_counted_in_it_until_its_members_leave(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 3).await;
    sim.make_group(&["Mum", "Dad"], 359).await;
    for number in [359, 366, 460, 461, 462] {
        sim.skip_to(u64::from(number - 359) * DAY_MS, 3).await;
        if number == 366 {
            // A date in the past cannot rewrite a week that is over.
            let scoring = Scoring { dailies: vec![GRID], first_word_only: true };
            let action = GroupAction::SetScoring { scoring, today: day(359) };
            sim.together(0, Request::Group { id: GROUP, action }).await.unwrap();
        }
        for (user, ruleset, effort) in [(0, WORD, 2), (0, GRID, 5), (1, GRID, 4), (2, GRID, 1)] {
            sim.report_daily(user, daily(ruleset, number, effort)).await;
        }
    }
    for (number, expected) in [(359, [("Mum", 7), ("Dad", 3)]), (366, [("Dad", 3), ("Mum", 2)])] {
        sim.show_table(1, number).await;
        let lines = sim.table(1).members.iter().map(|it| (it.nickname.clone(), it.week_points()));
        assert_eq!(Vec::from_iter(lines), expected.map(|it| (it.0.parse().unwrap(), it.1)));
    }
    assert_eq!(sim.table(1).members[0].all_time, Tally { points: 15, days: 5 });

    // The third player is in no group.
    const KEPT: &str = "SELECT count(*) FROM saves WHERE state LIKE '%older_points%'";
    assert_eq!(sim.sql(KEPT).await, "2");
    sim.delete(0).await;
    assert_eq!((sim.sql(KEPT).await, sim.table(1).winners[0].points), ("1".into(), 3));
    sim.together(1, Request::Group { id: GROUP, action: GroupAction::Leave }).await.unwrap();
    assert_eq!(sim.sql(KEPT).await, "0");
}

async fn a_player_is_in_thirty_groups_at_most(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 1).await;
    sim.follow(0, day(359), &[]).await;
    // The first is sent again, as after a lost answer.
    for (id, expected) in
        (0..30).chain([0]).map(|id| (id, Ok(()))).chain([(30, Err(Refusal::TooManyJoined))])
    {
        let (name, nickname) = ("5.b".parse().unwrap(), "Teacher".parse().unwrap());
        assert_eq!(
            sim.together(
                0,
                Request::MakeGroup { id: PartyId(Seed(id)), name, nickname, today: None }
            )
            .await,
            expected
        );
    }
    assert_eq!(sim.state(0).together.summaries.len(), PartyKind::Group.limit());
}

async fn the_daily_grid_has_a_leaderboard_with_no_group(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 4).await;
    for (user, effort, unix_ms) in
        [(0, 4, 9), (1, 2, 9), (1, 3, 8), (1, 1, 9), (2, 1, 9), (3, 1, 9)]
    {
        sim.report_daily(user, DailyResult { unix_ms, ..daily(GRID, 359, effort) }).await;
    }
    // An earlier finish on another device takes the place of a time, even one that has none.
    for (user, score) in [(2, Score::Paused), (3, Score::Lost)] {
        sim.report_daily(user, DailyResult { score, moves: None, ..daily(GRID, 359, 1) }).await;
    }
    let read = sim
        .store
        .reader()
        .await
        .unwrap()
        .leaderboard(LeaderboardId::DailyGrid(day(359)), None)
        .await;
    let Standings::Table { top, .. } = read.unwrap().standings else { panic!() };
    assert_eq!(Vec::from_iter(top.iter().map(|entry| entry.score)), [30_000, 40_000]);
}
