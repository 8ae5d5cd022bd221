//! The WebSocket. reqwest opens it, so that it shares the requests' TLS and proxy settings.

use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use mikla_core::online::{
    Report,
    wire::{MAX_ANSWER_BYTES, MAX_UPDATE_BYTES},
};
use reqwest::{Client, StatusCode, header};
use tokio::{sync::mpsc::UnboundedReceiver, time::timeout};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message,
        handshake::{client::generate_key, derive_accept_key},
        protocol::{Role, WebSocketConfig},
    },
};

use crate::http::{BoxError, REQUEST_TIMEOUT, read};

pub type Reporter = Arc<dyn Fn(Report) + Send + Sync>;

/// Gives `Ok` if the socket was closed from this side, or refused with an answer.
pub async fn run(
    http: &Client,
    id: u32,
    url: &str,
    mut outgoing: UnboundedReceiver<String>,
    report: &Reporter,
) -> Result<(), BoxError> {
    let key = generate_key();
    let response = (http.get(url))
        .header(header::CONNECTION, "upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, 13)
        .header(header::SEC_WEBSOCKET_KEY, &key)
        .send()
        .await?;
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        let (status, body) = read(response).await?;
        report(Report::Answered { id, status, body });
        return Ok(());
    }
    let accepted = response.headers().get(header::SEC_WEBSOCKET_ACCEPT);
    if accepted.is_none_or(|accepted| *accepted != derive_accept_key(key.as_bytes())) {
        return Err("the answer is not a WebSocket handshake".into());
    }
    let config = WebSocketConfig::default()
        .read_buffer_size(4096)
        .write_buffer_size(0)
        .max_write_buffer_size(MAX_ANSWER_BYTES)
        .max_frame_size(Some(MAX_UPDATE_BYTES))
        .max_message_size(Some(MAX_UPDATE_BYTES));
    let stream = response.upgrade().await?;
    let mut socket = WebSocketStream::from_raw_socket(stream, Role::Client, Some(config)).await;
    report(Report::Opened { id });
    loop {
        tokio::select! {
            text = outgoing.recv() => match text {
                Some(text) => timeout(REQUEST_TIMEOUT, socket.send(Message::text(text))).await??,
                None => return Ok(timeout(REQUEST_TIMEOUT, socket.close(None)).await??),
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) => report(Report::Received { id, text: text.to_string() }),
                Some(Message::Close(_)) | None => return Err("the server closed the socket".into()),
                Some(_) => {}
            },
        }
    }
}
