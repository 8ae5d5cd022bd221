//! Web Push, from real servers to a service on loopback, which is the only one that they may use.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use mikla_core::{
    Seed,
    numble::PuzzleNumber,
    online::{
        push::{self, Notification, Plan, Reminder, Subscription},
        together::PartyId,
        wire::Request,
    },
    puzzle::Ruleset,
    texts::Language,
};
use mikla_load::Postgres;

use crate::{
    player::{Player, WORDS},
    process::{Process, run, until},
    push_service::PushService,
};

const PATIENCE: Duration = Duration::from_secs(30);

async fn node(service: &PushService, flags: &[&str]) -> Process {
    let flags = [&["--push-services", &service.host], flags].concat();
    Process::start_in(service.folder(), "127.0.0.1:0", &flags).await
}

/// In Latvian, and perhaps with a reminder that is due.
async fn subscriber(server: &Process, subscription: Subscription, is_due: bool) -> Player {
    let at_ms = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
    let reminder = Reminder {
        day: PuzzleNumber::new(1).unwrap(),
        at_ms,
        until_ms: at_ms + 600_000,
        dailies: vec![Ruleset::DAILY_EQUATION],
        notification: Notification { title: "Numble 1".into(), body: "Ā".into(), link: None },
    };
    let plan = Plan {
        subscription,
        server: "https://play.invalid".parse().unwrap(),
        language: Language::best_for(["lv"]),
        turns: true,
        deadlines: true,
        reminders: Vec::from_iter(is_due.then_some(reminder)),
    };
    let mut player = Player::connect(&server.url, None).await;
    player.follows = true;
    player.request(Request::Push(push::Request::Set(Box::new(plan))));
    player
}

#[tokio::test]
async fn a_turn_is_signed_encrypted_and_sent_once_by_two_nodes_whose_key_a_backup_keeps() {
    let (mut service, postgres) = (PushService::start().await, Postgres::start());
    let flags = ["--database", &postgres.url(), "--contact", "anna@play.invalid"];
    let (one, two) = tokio::join!(node(&service, &flags), node(&service, &flags));
    let mut players = [
        subscriber(&one, service.subscription("0"), false).await,
        subscriber(&two, service.subscription("1"), false).await,
    ];
    let key = players[0].state().push_key.clone().unwrap();
    assert_eq!(players[1].state().push_key.as_ref(), Some(&key));

    let id = PartyId(Seed(0xe4));
    players[0].request(Request::Invite { id, language: WORDS, waits: false, nickname: None });
    players[0].until(|state| !state.together.matches.is_empty()).await;
    let code = players[0].state().together.matches[0].code.clone().unwrap();
    players[1].request(Request::Join { code, nickname: None, today: None });
    for player in &mut players {
        player.until(|state| state.together.matches.iter().any(|it| it.game.is_some())).await;
    }
    let is_waiting = |player: &Player| player.state().together.matches[0].news().is_none();
    let [mut first, mut second] = players;
    let mut path = "/1";
    if is_waiting(&first) {
        (first, second, path) = (second, first, "/0");
    }
    second.drive(|session, _| session.disconnect());
    let present = || postgres.sql("SELECT count(*) FROM presence") == "1";
    first.during(until("one has gone", PATIENCE, present)).await;
    let game = first.state().together.matches[0].game.clone().unwrap();
    let word = "x".repeat(game.round.unwrap().length.letters());
    let guess = serde_json::json!({"together": {"match": {"id": id, "turn": 0, "action": {"guess": word}}}});
    first.request(serde_json::from_value(guess).unwrap());

    let push = service.next().await;
    let expected = Notification {
        title: "Tavs gājiens".into(),
        body: format!("Lingo · {}", game.you.profile.name),
        link: Some("mikla://lingo/slow-00000000000000e4".into()),
    };
    assert_eq!((push.path.as_str(), push.notification), (path, expected));
    assert_eq!(push.signer, (key.clone(), "mailto:anna@play.invalid".into()));
    assert_eq!(push.headers["content-encoding"], "aes128gcm");
    let lasts_s: u64 = push.headers["ttl"].to_str().unwrap().parse().unwrap();
    assert!((259_100..=259_200).contains(&lasts_s));
    let queued = "SELECT count(*) FROM pushes JOIN push_plans USING (device)
        WHERE kind = 'news' AND attempts > 0";
    until("it is done with", PATIENCE, || postgres.sql(queued) == "0").await;
    assert!(!service.has_more());

    let folder = service.folder();
    run(&folder, &["backup", "backup.db", "--database", &postgres.url()]).await.unwrap();
    run(&folder, &["restore", "backup.db"]).await.unwrap();
    let restored =
        Process::start_in(folder, "127.0.0.1:0", &["--push-services", &service.host]).await;
    let mut back = Player::connect(&restored.url, second.token.clone()).await;
    back.request(Request::Push(push::Request::Test));
    let test = service.next().await;
    assert_eq!(
        (test.path.as_str(), test.notification.body.as_str()),
        (path, "Atgādinājumi darbojas.")
    );
    assert_eq!(test.signer, (key, "https://play.invalid".into()));
}

#[tokio::test]
async fn a_service_s_wait_is_kept_its_redirect_is_not_followed_and_its_410_is_final() {
    let mut service = PushService::start().await;
    let server = node(&service, &[]).await;
    service.answers.lock().unwrap().extend([
        (307, vec![("location", "/elsewhere")]),
        (429, vec![("retry-after", "2")]),
        (410, Vec::new()),
    ]);
    let _redirected = subscriber(&server, service.subscription("first"), true).await;
    assert_eq!(service.next().await.notification.body, "Ā");
    let _gone = subscriber(&server, service.subscription("secret"), true).await;
    let (refused, again) = (service.next().await, service.next().await);
    assert_eq!([refused.path, again.path], ["/secret"; 2]);
    assert!(again.at - refused.at >= Duration::from_secs(2));

    let left = "SELECT (SELECT count(*) FROM push_plans) || ' ' || (SELECT count(*) FROM pushes)";
    let forgotten = async { while server.select(left).await != "1 0" {} };
    tokio::time::timeout(PATIENCE, forgotten).await.unwrap();
    assert!(!service.has_more() && !server.log().contains("secret"));

    let plain = format!("http://{}/a", service.host);
    let subscription = Subscription { endpoint: plain, ..service.subscription("a") };
    subscriber(&server, subscription, true).await.until(|state| state.is_push_refused).await;
}

#[tokio::test]
async fn a_server_of_plain_http_takes_no_subscription() {
    let (service, server) = (PushService::start().await, Process::start(&[]).await);
    let mut player = subscriber(&server, service.subscription("a"), true).await;
    player.until(|state| state.is_push_refused).await;
    assert_eq!(player.state().push_key, None);
}
