//! Plays through every kind of request against a server, and prints the conversation.
//!
//! It is written against release 56081fa. `./x compat` builds it there too, and that build made the
//! recording in core/tests/fixtures. Usage: `record SERVER_URL`.
#![allow(deprecated)]

use std::{error::Error, time::Duration};

use mikla_client::Transport;
use mikla_core::{
    Seed,
    bubble::Level,
    lingo::Length,
    online::{
        Board, Command, Connection, DeviceIntent, Happening, Intent, Lobby, Move, Output, Report,
        Session, State, Token,
        wire::{Exchange, Record},
    },
};
use serde_json::{Value, json};
use tokio::{runtime::Handle, sync::mpsc, time::timeout};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

struct Device {
    name: &'static str,
    session: Session,
    transport: Transport,
    reports: mpsc::UnboundedReceiver<Report>,
    token: Option<Token>,
    /// Requests that have been sent, and not answered.
    open: usize,
}

impl Device {
    async fn connect(name: &'static str, url: &str) -> Result<Self> {
        let (sender, reports) = mpsc::unbounded_channel();
        let transport = Transport::new(Handle::current(), move |report| drop(sender.send(report)))?;
        let session = Session::default();
        let mut device = Self { name, session, transport, reports, token: None, open: 0 };
        device.intend(Intent::Connect { address: url.parse()?, token: None }).await?;
        device.until(|state| state.connection == Connection::Online).await?;
        Ok(device)
    }

    async fn intend(&mut self, intent: Intent) -> Result {
        let output = self.session.intend(intent, 0);
        self.carry_out(output);
        self.until(|_| true).await
    }

    async fn until(&mut self, condition: impl Fn(&State) -> bool) -> Result {
        while self.open > 0 || !condition(self.session.state()) {
            let report = timeout(Duration::from_secs(20), self.reports.recv()).await?;
            let report = report.ok_or("the transport has stopped")?;
            match &report {
                Report::Answered { status, body, .. } => {
                    self.print("answered", json!({ "status": status, "body": parsed(body) }));
                }
                Report::Received { text, .. } => {
                    self.open -= usize::from(text.starts_with(r#"{"done""#));
                    self.open -= usize::from(text.starts_with(r#"{"refused""#));
                    self.print("received", parsed(text));
                }
                Report::Opened { .. } | Report::Lost { .. } => {}
            }
            let output = self.session.report(report, 0);
            self.carry_out(output);
        }
        Ok(())
    }

    fn carry_out(&mut self, output: Output) {
        for command in output.commands {
            match &command {
                Command::Request { method, url, .. } => {
                    let path = url.find("/v1/").map(|at| &url[at..]);
                    self.print(
                        "requested",
                        json!({ "method": format!("{method:?}"), "path": path }),
                    );
                }
                Command::Send { text, .. } => {
                    self.open += usize::from(text.starts_with(r#"{"ask""#));
                    self.print("sent", parsed(text));
                }
                Command::Open { .. } | Command::Close { .. } => {}
            }
            self.transport.carry_out(command);
        }
        for happening in output.happenings {
            if let Happening::Registered { token, .. } = happening {
                self.token = Some(token);
            }
        }
    }

    fn print(&self, kind: &str, what: Value) {
        println!("{}", json!([self.name, kind, what]));
    }
}

fn parsed(text: &str) -> Value {
    text.parse().unwrap_or_default()
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result {
    let url = std::env::args().nth(1).ok_or("usage: record SERVER_URL")?;
    let (mut a, mut b) = (Device::connect("a", &url).await?, Device::connect("b", &url).await?);

    a.intend(Intent::ReportDailies(serde_json::from_str(r#"[[1,"34X2"]]"#)?)).await?;
    a.intend(Intent::Watch(vec![Board::Streak])).await?;
    a.until(|state| !state.leaderboards.is_empty()).await?;
    a.intend(Intent::Watch(Vec::new())).await?;
    a.intend(Intent::StartRun(Length::Five)).await?;
    for _ in 0..6 {
        a.intend(Intent::GuessInRun("xxxxx".parse()?)).await?;
    }
    a.intend(Intent::NextWord).await?;
    a.intend(Intent::BubbleSeed(Level::Easy)).await?;
    a.intend(Intent::BubbleStart(Seed(1))).await?;
    a.intend(Intent::BubbleFinish { seed: Seed(1), taps: vec![(0, 500).into()] }).await?;

    a.intend(Intent::Queue).await?;
    a.intend(Intent::Cancel).await?;
    a.intend(Intent::Invite).await?;
    let Lobby::Inviting(code) = a.session.state().lobby.clone() else { Err("no invitation")? };
    b.intend(Intent::Join(code)).await?;
    a.until(|state| state.game.is_some()).await?;
    for action in [Move::Ready, Move::Resign, Move::Leave] {
        a.intend(Intent::Play(action.clone())).await?;
        b.intend(Intent::Play(action)).await?;
    }

    a.intend(Intent::Devices(DeviceIntent::RecoveryKey)).await?;
    a.intend(Intent::Devices(DeviceIntent::LinkCode)).await?;
    let code = a.session.state().secret.clone().ok_or("no code")?.secret;
    b.intend(Intent::Devices(DeviceIntent::Link(code))).await?;
    b.until(|state| state.linked.is_some()).await?;
    let linked = b.session.state().linked.clone().ok_or("not linked")?;
    for (device, id) in [(&mut a, 1), (&mut b, 2)] {
        let records = vec![Record { id: Seed(id), body: "a game".into() }];
        let exchange = Exchange { vault: linked.vault, after: 0, records, boards: "[]".into() };
        device.intend(Intent::Devices(DeviceIntent::Sync(exchange))).await?;
    }
    let other = linked.devices.iter().find(|device| device.you).ok_or("no device")?;
    a.intend(Intent::Devices(DeviceIntent::Unlink(other.id))).await?;

    let token = a.token.clone().ok_or("no token")?;
    a.intend(Intent::DeleteData { address: url.parse()?, token }).await?;
    a.until(|state| !state.deleting).await
}
