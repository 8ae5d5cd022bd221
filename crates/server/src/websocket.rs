//! A WebSocket that keeps little memory between messages.

use axum::{body::Body, extract::Request, response::Response};
use futures_util::SinkExt;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use mikla_core::online::{Refusal, wire::MAX_REQUEST_BYTES};
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        self,
        handshake::server::create_response_with_body,
        protocol::{
            Role, WebSocketConfig,
            frame::{
                Frame,
                coding::{Data, OpCode},
            },
        },
    },
};

pub type WebSocket = WebSocketStream<TokioIo<Upgraded>>;

/// The longest header of a frame from a server.
const HEADER_BYTES: usize = 10;

/// The response that accepts the upgrade, and a future that gives the socket once that is sent.
pub fn accept(
    request: Request,
) -> Result<(Response, impl Future<Output = Option<WebSocket>>), Refusal> {
    let response =
        create_response_with_body(&request, Body::empty).map_err(|_| Refusal::Malformed)?;
    let upgrade = hyper::upgrade::on(request);
    // The defaults are 128 KiB to read, 64 MiB a message, and no limit to the pongs that wait.
    let sizes = WebSocketConfig::default()
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_write_buffer_size(1024)
        .max_frame_size(Some(MAX_REQUEST_BYTES))
        .max_message_size(Some(MAX_REQUEST_BYTES));
    let socket = async move {
        let stream = TokioIo::new(upgrade.await.ok()?);
        Some(WebSocketStream::from_raw_socket(stream, Role::Server, Some(sizes)).await)
    };
    Ok((response, socket))
}

/// In one write, and past the socket's own buffer, which never shrinks from its longest message.
pub async fn write(socket: &mut WebSocket, texts: Vec<String>) -> tungstenite::Result<()> {
    // A pong may be half sent.
    socket.flush().await?;
    let mut frames = Vec::with_capacity(texts.iter().map(|text| HEADER_BYTES + text.len()).sum());
    for text in texts {
        Frame::message(text, OpCode::Data(Data::Text), true).format(&mut frames)?;
    }
    socket.get_mut().write_all(&frames).await?;
    // TLS keeps what the kernel had no room for.
    Ok(socket.get_mut().flush().await?)
}
