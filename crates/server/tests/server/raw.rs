//! Requests and sockets with no session behind them, for saying what a session never would.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use mikla_core::online::{Token, wire::PROTOCOL};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async,
    tungstenite::{Message, client::ClientRequestBuilder},
};

use crate::process::Process;

pub fn request(server: &Process, method: Method, path: &str) -> RequestBuilder {
    #[allow(deprecated)]
    rustls::crypto::ring::default_provider().install_default().ok();
    let client = reqwest::Client::builder().tls_certs_only([]).no_proxy().build().unwrap();
    client.request(method, format!("{}{path}", server.url))
}

pub async fn get(server: &Process, path: &str) -> String {
    let response = request(server, Method::GET, path).send().await.unwrap();
    response.error_for_status().unwrap().text().await.unwrap()
}

pub async fn metric(server: &Process, name: &str) -> u64 {
    let text = get(server, "/metrics").await;
    let value = text.lines().find_map(|line| line.strip_prefix(&format!("mikla_{name} ")));
    value.map_or(0, |value| value.parse().unwrap())
}

/// The status, and the code of a refusal.
pub async fn outcome(request: RequestBuilder) -> String {
    let response = request.send().await.unwrap();
    let status = response.status().as_u16();
    let body: Value = serde_json::from_str(&response.text().await.unwrap()).unwrap_or_default();
    body["code"].as_str().map_or(status.to_string(), |code| format!("{status} {code}"))
}

pub async fn register(server: &Process) -> Token {
    let response = request(server, Method::POST, "/v1/players").send().await.unwrap();
    let body: Value = serde_json::from_str(&response.text().await.unwrap()).unwrap();
    Token(body["token"].as_str().unwrap().into())
}

pub struct Socket {
    pub stream: WebSocketStream<TcpStream>,
    /// Everything that has been received.
    pub transcript: String,
}

impl Socket {
    pub async fn open(server: &Process) -> Self {
        Self::open_with(server, |request| request).await
    }

    pub async fn open_from_page(server: &Process) -> Self {
        Self::open_with(server, |request| request.with_header("origin", &server.url)).await
    }

    async fn open_with(
        server: &Process,
        headers: impl FnOnce(ClientRequestBuilder) -> ClientRequestBuilder,
    ) -> Self {
        let stream = TcpStream::connect(server.host()).await.unwrap();
        let url = format!("ws://{}/v1/live", server.host());
        let request = headers(ClientRequestBuilder::new(url.parse().unwrap()));
        Self { stream: client_async(request, stream).await.unwrap().0, transcript: String::new() }
    }

    pub async fn greet(server: &Process, token: &Token) -> Self {
        let mut socket = Self::open(server).await;
        socket.send(json!({"hello": {"protocol": PROTOCOL, "token": token}}).to_string()).await;
        socket.next("welcome").await;
        socket
    }

    pub async fn send(&mut self, message: impl Into<Message>) {
        self.stream.send(message.into()).await.unwrap();
    }

    /// The code of the refusal, or `done`.
    pub async fn ask(&mut self, request: Value) -> String {
        self.send(json!({"ask": {"id": 7, "request": request}}).to_string()).await;
        loop {
            let message = self.receive().await;
            if message["done"]["id"] == 7 {
                return "done".into();
            } else if message["refused"]["id"] == 7 {
                return message["refused"]["code"].as_str().unwrap().into();
            }
        }
    }

    /// The message of this kind that a request brings.
    pub async fn answer(&mut self, request: Value, kind: &str) -> Value {
        self.send(json!({"ask": {"id": 1, "request": request}}).to_string()).await;
        self.next(kind).await
    }

    /// Passes over messages of other kinds.
    pub async fn next(&mut self, kind: &str) -> Value {
        loop {
            if let Some(body) = self.receive().await.get(kind) {
                return body.clone();
            }
        }
    }

    pub async fn receive(&mut self) -> Value {
        let message = tokio::time::timeout(Duration::from_secs(30), self.stream.next()).await;
        let text = message.unwrap().unwrap().unwrap().into_text().unwrap();
        self.transcript.push_str(&text);
        serde_json::from_str(&text).unwrap()
    }
}

/// The request that reports the classic Numbles from a day on, each won in three.
pub fn numbles(days: std::ops::RangeInclusive<u32>) -> serde_json::Value {
    let result = |day| serde_json::json!({"ruleset": "numble-classic", "day": day, "unix_ms": 0, "score": "3"});
    serde_json::json!({"dailies": Vec::from_iter(days.map(result))})
}
