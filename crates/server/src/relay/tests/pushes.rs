use base64::{Engine as _, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use mikla_core::{
    Seed,
    online::{
        Move,
        push::{self, Keys, Notification, Plan, Reminder, Subscription},
        together::{Opening, PartyId, Request, RoomAction},
        wire,
    },
};
use web_push_native::p256::{AffinePoint, elliptic_curve::sec1::ToEncodedPoint};

use super::{
    friends::race,
    simulation::{DAY_MS, EPOCH_MS, Engine, Simulation, wrong_word},
    together_steps::{EQUATION, daily, day},
};
use crate::push::Outcome;

on_each_engine! {
    a_player_who_is_away_is_told_of_each_turn_its_last_hours_the_end_and_a_rematch,
    a_friend_who_is_away_is_told_of_a_race_s_turn_of_the_next_race_and_of_its_last_hours,
    a_reminder_comes_once_in_its_own_day_unless_the_player_has_played,
    a_push_is_tried_again_when_the_service_says_and_a_subscription_ends_with_its_device,
}

const HOUR_MS: u64 = 3_600_000;
const MATCH: PartyId = PartyId(Seed(1));

fn plan(name: &str) -> Plan {
    let p256dh = BASE64.encode(AffinePoint::GENERATOR.to_encoded_point(false));
    let keys = Keys { p256dh, auth: BASE64.encode([7; 16]) };
    Plan {
        subscription: Subscription { endpoint: format!("https://push.invalid/{name}"), keys },
        server: "https://play.invalid".parse().unwrap(),
        language: Default::default(),
        turns: true,
        deadlines: true,
        reminders: Vec::new(),
    }
}

/// For days 359 to 362, at so many hours after noon, until midnight.
fn reminding(hours: u64) -> Plan {
    let reminder = |n: u32| {
        let noon_ms = EPOCH_MS + u64::from(n - 359) * DAY_MS;
        let notification = Notification { title: n.to_string(), body: "".into(), link: None };
        let (at_ms, until_ms) = (noon_ms + hours * HOUR_MS, noon_ms + 12 * HOUR_MS);
        Reminder { day: day(n), at_ms, until_ms, dailies: vec![EQUATION], notification }
    };
    Plan { reminders: (359..=362).map(reminder).collect(), ..plan("own") }
}

impl Simulation {
    /// Whether the server takes it.
    async fn subscribe(&mut self, user: usize, plan: Plan) -> bool {
        self.request(user, wire::Request::Push(push::Request::Set(Box::new(plan)))).await;
        !self.state(user).is_push_refused
    }

    /// The nodes keep their leases, and so the users their sockets.
    async fn skip(&mut self, ms: u64) {
        self.sql(&format!("UPDATE nodes SET renewed_at = {}", self.unix_ms() + ms)).await;
        self.skip_to(self.now_ms + ms, 0).await;
    }

    /// Answers each push that is sent after that time.
    async fn pushed_after(&mut self, ms: u64, outcome: Outcome) -> Vec<String> {
        self.skip(ms).await;
        let mut said = Vec::new();
        for delivery in self.take_deliveries() {
            let Notification { title, body, .. } = &delivery.notification;
            said.push(format!("{} {title} {body}", delivery.to.url.path()).trim().into());
            self.answer_push(delivery, outcome).await;
        }
        said
    }

    async fn sent_after(&mut self, ms: u64) -> Vec<String> {
        self.pushed_after(ms, Outcome::Sent).await
    }

    /// Opens the app, moves, and closes it at once.
    async fn drop_in(&mut self, user: usize, action: Option<Move>) {
        self.reopen(user).await;
        let game = self.slow_games(user)[0];
        let miss = || Move::Guess(wrong_word(game.round.as_ref().unwrap().length));
        let request =
            Request::Match { id: MATCH, turn: game.turn, action: action.unwrap_or_else(miss) };
        self.together(user, request).await.unwrap();
        self.disconnect(user).await;
    }

    async fn plans(&self) -> String {
        self.sql("SELECT count(*) || '' FROM push_plans").await
    }
}

async fn a_player_who_is_away_is_told_of_each_turn_its_last_hours_the_end_and_a_rematch(
    engine: Engine,
) {
    const NAMES: [&str; 2] = ["Anna", "Juris"];
    let said = |user: usize, title: &str| {
        [format!("/{} {title} Lingo · {}", NAMES[user], NAMES[1 - user])]
    };
    let mut sim = Simulation::following(engine, 2).await;
    sim.make_group(&NAMES, 359).await;
    for (user, name) in NAMES.into_iter().enumerate() {
        assert!(sim.subscribe(user, plan(name)).await);
    }
    sim.disconnect(1).await;
    sim.challenge(0, 1, 1).await.unwrap();
    assert_eq!(sim.sent_after(1_000).await, said(1, "You are challenged"));

    // A page that is open says it itself.
    sim.reopen(1).await;
    sim.accept(1, 1).await.unwrap();
    assert_eq!(sim.sent_after(30_000).await, [""; 0]);
    let first = usize::from(sim.slow_games(1)[0].is_your_turn());
    let second = 1 - first;

    // One that a phone has frozen does not.
    sim.drop_in(first, None).await;
    assert_eq!(sim.sent_after(10_000).await, [""; 0]);
    sim.disconnect(second).await;
    assert_eq!(sim.sent_after(10_000).await, said(second, "Your turn"));

    // Each kind can be off, and a warning is for a turn that began before it was on too.
    sim.reopen(first).await;
    sim.subscribe(first, Plan { turns: false, deadlines: false, ..plan(NAMES[first]) }).await;
    sim.disconnect(first).await;
    sim.drop_in(second, None).await;
    assert_eq!(sim.sent_after(1_000).await, [""; 0]);
    sim.sql("DELETE FROM pushes WHERE kind = 'deadline'").await;
    sim.reopen(first).await;
    sim.subscribe(first, plan(NAMES[first])).await;
    sim.disconnect(first).await;
    assert_eq!(sim.sent_after(59 * HOUR_MS).await, [""; 0]);
    assert_eq!(sim.sent_after(HOUR_MS).await, said(first, "Under 12 hours left for your turn"));

    sim.drop_in(first, Some(Move::Resign)).await;
    assert_eq!(sim.sent_after(1_000).await, said(second, "A match has ended"));
    for action in [Move::Rematch, Move::Leave] {
        sim.drop_in(second, Some(action)).await;
    }
    assert_eq!(sim.sent_after(30_000).await, said(first, "Rematch offered"));
    sim.drop_in(first, Some(Move::Rematch)).await;
    sim.reopen(second).await;
    assert_eq!(sim.slow_games(second)[0].summary(), None);
}

async fn a_reminder_comes_once_in_its_own_day_unless_the_player_has_played(engine: Engine) {
    let mut sim = Simulation::following(engine, 2).await;
    sim.link(1, 0).await;
    assert!(sim.subscribe(0, reminding(1)).await);
    assert_eq!(sim.sent_after(HOUR_MS - 60_000).await, [""; 0]);
    assert_eq!(sim.sent_after(60_000).await, ["/own 359"]);
    sim.subscribe(0, reminding(2)).await;
    assert_eq!(sim.sent_after(2 * HOUR_MS).await, [""; 0]);

    sim.report_daily(1, daily(EQUATION, 360, 3)).await;
    assert_eq!(sim.sent_after(DAY_MS).await, [""; 0]);
    // Nothing was sent on day 361, and now it is over.
    assert_eq!(sim.sent_after(2 * DAY_MS).await, ["/own 362"]);
    assert_eq!(sim.sql("SELECT count(*) || '' FROM pushes").await, "0");

    let mut plans = [reminding(1), reminding(1), reminding(13), plan("a"), plan("a"), plan("a")];
    plans[0].reminders[1].day = day(359);
    plans[1].reminders[0].notification.body = "a".repeat(600);
    plans[3].subscription.endpoint = "https://other.invalid/a".into();
    plans[4].subscription.keys.p256dh = BASE64.encode([4; 65]);
    plans[5].subscription.keys.auth.pop();
    for plan in plans {
        assert!(!sim.subscribe(1, plan.clone()).await, "{plan:?}");
    }
    assert_eq!(sim.plans().await, "1");
}

async fn a_push_is_tried_again_when_the_service_says_and_a_subscription_ends_with_its_device(
    engine: Engine,
) {
    let mut sim = Simulation::following(engine, 3).await;
    let again = |after_ms| Outcome::TryAgain { after_ms };
    sim.subscribe(0, reminding(1)).await;
    assert_eq!(sim.pushed_after(HOUR_MS, again(Some(HOUR_MS))).await, ["/own 359"]);
    // The pause is for everything to that browser.
    sim.request(0, wire::Request::Push(push::Request::Test)).await;
    assert_eq!(sim.sent_after(HOUR_MS - 1_000).await, [""; 0]);
    assert_eq!(sim.pushed_after(1_000, again(None)).await.len(), 2);
    assert_eq!(sim.sent_after(30_000).await, [""; 0]);

    // A node that dies with its claims holds them for two minutes.
    sim.skip(120_000).await;
    assert_eq!(sim.take_deliveries().len(), 2);
    assert_eq!(sim.sent_after(119_000).await, [""; 0]);
    assert_eq!(sim.pushed_after(1_000, Outcome::Gone).await.len(), 2);
    assert_eq!(sim.plans().await, "0");

    for user in 0..3 {
        sim.subscribe(user, reminding(1)).await;
    }
    sim.request(2, wire::Request::Push(push::Request::Clear)).await;
    sim.link(1, 0).await;
    assert_eq!(sim.plans().await, "1");
    sim.subscribe(1, reminding(1)).await;
    sim.request(0, wire::Request::Unlink(sim.device(1))).await;
    assert_eq!(sim.plans().await, "1");
    sim.delete(0).await;
    assert_eq!(sim.sql("SELECT count(*) || '' FROM pushes").await, "0");
    assert_eq!(sim.plans().await, "0");
}

async fn a_friend_who_is_away_is_told_of_a_race_s_turn_of_the_next_race_and_of_its_last_hours(
    engine: Engine,
) {
    let mut sim = Simulation::racing(engine).await;
    assert!(sim.subscribe(1, plan("Juris")).await);
    sim.disconnect(1).await;
    assert_eq!(sim.sent_after(60_000).await, [""; 0]);
    sim.run_race(0, 1, RoomAction::EndRound(1)).await;
    assert_eq!(sim.sent_after(60_000).await, ["/Juris Your turn Race · Anna"]);

    sim.reopen(1).await;
    sim.run_race(1, 1, RoomAction::EndRound(1)).await;
    sim.disconnect(1).await;
    sim.together(0, Request::OpenRoom(Opening { after: Some(MATCH), ..race(2) })).await.unwrap();
    assert_eq!(sim.sent_after(60_000).await, ["/Juris You are challenged Race · Anna"]);

    // The race that he has finished closes as soon, and needs no warning.
    assert_eq!(sim.sent_after(13 * DAY_MS).await, [""; 0]);
    let warning = "/Juris Under 12 hours left for your turn Race · Anna";
    assert_eq!(sim.sent_after(14 * HOUR_MS).await, [warning]);
}
