use std::{net::SocketAddr, sync::mpsc};

use mikla_client::Transport;
use mikla_core::online::{Command, Method, Report, Token, wire::Registration};
use tokio::runtime::{Builder, Runtime};

const AT_ONCE: usize = 64;

/// Blocking requests to one node, through the app's own transport.
pub struct Http {
    node: SocketAddr,
    transport: Transport,
    reports: mpsc::Receiver<Report>,
    _runtime: Runtime,
}

impl Http {
    pub fn to(node: SocketAddr) -> Self {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let (runtime, (sender, reports)) = (runtime.expect("a runtime"), mpsc::channel());
        let transport = Transport::new(runtime.handle().clone(), move |it| drop(sender.send(it)));
        Self { node, transport: transport.expect("a transport"), reports, _runtime: runtime }
    }

    pub fn get(&mut self, path: &str, token: Option<&Token>) -> String {
        self.send(Method::Get, path, token);
        self.answer()
    }

    pub fn register(&mut self, players: usize) -> Vec<Token> {
        let mut tokens = Vec::new();
        while tokens.len() < players {
            let wave = AT_ONCE.min(players - tokens.len());
            (0..wave).for_each(|_| self.send(Method::Post, "/v1/players", None));
            for _ in 0..wave {
                let Registration { token } = serde_json::from_str(&self.answer()).expect("a token");
                tokens.push(token);
            }
        }
        tokens
    }

    fn send(&mut self, method: Method, path: &str, token: Option<&Token>) {
        let url = format!("http://{}{path}", self.node);
        let token = token.cloned();
        self.transport.carry_out(Command::Request { id: 0, method, url, token, pin: None });
    }

    fn answer(&mut self) -> String {
        match self.reports.recv() {
            Ok(Report::Answered { status: 200..300, body, .. }) => body,
            other => panic!("the request failed: {other:?}"),
        }
    }
}
