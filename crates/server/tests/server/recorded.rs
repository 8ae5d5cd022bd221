//! What the released client said to the released server, played against today's server.

use std::{collections::BTreeMap, mem::discriminant};

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    process::Process,
    raw::{Socket, request},
};

const CONVERSATION: &str =
    include_str!("../../../../core/tests/fixtures/56081fa/conversation.jsonl");
/// The fields whose values a server draws, and a client repeats.
const DRAWN: [&str; 4] = ["token", "inviting", "secret", "vault"];
/// The fields that differ from one run to the next.
const VARYING: [&str; 12] = [
    "now_ms",
    "deadline_ms",
    "seen_ms",
    "name",
    "seed",
    "hints",
    "answer",
    "side",
    "length",
    "mark",
    "online",
    "away_until_ms",
];

/// The recording's drawn values, and this run's.
#[derive(Default)]
struct Drawn(BTreeMap<String, String>);

impl Drawn {
    /// Whether `now` has all that `then` had. It may have more.
    fn agree(&mut self, key: &str, then: &Value, now: &Value) -> bool {
        match (then, now) {
            (Value::String(_), Value::String(_)) if DRAWN.contains(&key) => {
                self.0.insert(then.to_string(), now.to_string());
                true
            }
            _ if VARYING.contains(&key) => discriminant(then) == discriminant(now),
            (Value::Object(then), Value::Object(now)) => then
                .iter()
                .all(|(key, then)| now.get(key).is_some_and(|now| self.agree(key, then, now))),
            (Value::Array(then), Value::Array(now)) => {
                then.len() == now.len()
                    && then.iter().zip(now).all(|(then, now)| self.agree(key, then, now))
            }
            _ => then == now,
        }
    }

    fn fill_in(&self, recorded: &Value) -> String {
        self.0.iter().fold(recorded.to_string(), |text, (then, now)| text.replace(then, now))
    }
}

#[tokio::test]
async fn today_s_server_answers_the_released_client_as_the_released_one_did() {
    let server = Process::start(&[]).await;
    let (mut drawn, mut sockets, mut tokens) = (Drawn::default(), BTreeMap::new(), BTreeMap::new());
    let mut answer = Value::Null;
    for line in CONVERSATION.lines() {
        let (name, kind, what): (String, String, Value) = serde_json::from_str(line).unwrap();
        match kind.as_str() {
            "requested" => {
                let method = if what["method"] == "Post" { Method::POST } else { Method::DELETE };
                let mut asking = request(&server, method, what["path"].as_str().unwrap());
                if let Some(token) = tokens.get(&name) {
                    asking = asking.bearer_auth(token);
                }
                let response = asking.send().await.unwrap();
                let status = response.status().as_u16();
                let body: Value = response.text().await.unwrap().parse().unwrap_or_default();
                tokens.extend(body["token"].as_str().map(|token| (name, token.to_owned())));
                answer = json!({ "status": status, "body": body });
            }
            "answered" => assert!(drawn.agree("", &what, &answer), "{line}\n{answer}"),
            "sent" => {
                if what.get("hello").is_some() {
                    sockets.insert(name.clone(), Socket::open(&server).await);
                }
                sockets.get_mut(&name).unwrap().send(drawn.fill_in(&what)).await;
            }
            _ => {
                let received = sockets.get_mut(&name).unwrap().receive().await;
                assert!(drawn.agree("", &what, &received), "{line}\n{received}");
            }
        }
    }
}
