//! What the released server said to the released client, played against today's session.

use std::collections::{BTreeMap, VecDeque};

use mikla_core::online::{
    Command, Connection, Output, Report, Session, SessionEvent, Token,
    wire::{ClientMessage, ServerMessage},
};
use serde_json::{Value, json};

use crate::released::within;

const CONVERSATION: &str = include_str!("../fixtures/56081fa/conversation.jsonl");

#[derive(Default)]
struct Client {
    session: Session,
    /// Of the request or the socket in use.
    id: u32,
    token: Option<Token>,
    /// What it has said that the recording has yet to reach.
    said: VecDeque<Value>,
}

impl Client {
    fn drive(&mut self, input: impl FnOnce(&mut Session) -> Output) {
        let output = input(&mut self.session);
        self.carry_out(output);
    }

    fn carry_out(&mut self, output: Output) {
        for event in output.happenings {
            if let SessionEvent::Registered { token, .. } = event {
                self.token = Some(token);
            }
        }
        for command in output.commands {
            match command {
                Command::Request { id, method, url, .. } => {
                    let path = url.strip_prefix("http://localhost");
                    self.said.push_back(json!({ "method": format!("{method:?}"), "path": path }));
                    self.id = id;
                }
                Command::Open { id, .. } => {
                    self.id = id;
                    let output = self.session.report(Report::Opened { id }, 0);
                    self.carry_out(output);
                }
                Command::Send { text, .. } => self.said.push_back(text.parse().expect("JSON")),
                Command::Close { .. } => {}
            }
        }
    }

    /// Has the session do what the released one did when it said this.
    fn want(&mut self, said: &Value) {
        let (address, token) = ("localhost".parse().expect("an address"), self.token.clone());
        self.drive(|session| match (ClientMessage::parse(&said.to_string()), token) {
            (Ok(ClientMessage::Ask { request, .. }), _) => session.request(request),
            (Ok(ClientMessage::Watch(boards)), _) => session.watch(&boards),
            (_, Some(token)) => session.delete_data(address, token, 0),
            (_, None) => session.connect(address, None, 0),
        });
    }
}

#[test]
fn today_s_client_reads_all_that_the_released_server_says_and_answers_as_the_released_one_did() {
    let mut clients = BTreeMap::<String, Client>::new();
    for line in CONVERSATION.lines() {
        let (name, kind, what): (String, String, Value) = serde_json::from_str(line).unwrap();
        let client = clients.entry(name).or_default();
        let (id, text) = (client.id, what.to_string());
        match kind.as_str() {
            "sent" | "requested" => {
                if client.said.is_empty() {
                    client.want(&what);
                }
                // Only the platform is this machine's.
                let platform = json!(mikla_core::online::Platform::of_this_build()).to_string();
                let said = client.said.pop_front().map(|said| said.to_string());
                let said = said.map(|said| said.replace(&platform, "\"linux\""));
                assert_eq!(said, Some(text));
            }
            "answered" => {
                let (status, body) =
                    (what["status"].as_u64().unwrap() as u16, what["body"].to_string());
                client.drive(|session| session.report(Report::Answered { id, status, body }, 0));
            }
            _ => {
                let read: ServerMessage = serde_json::from_str(&text).expect(line);
                assert_eq!(within(&json!(read), &what), what);
                client.drive(|session| session.report(Report::Received { id, text }, 0));
            }
        }
    }
    let [deleted, linked] = ["a", "b"].map(|name| clients[name].session.state());
    assert_eq!((deleted.connection, deleted.deleting), (Connection::Off, false));
    assert_eq!(linked.linked.as_ref().map(|linked| linked.devices.len()), Some(2));
}
