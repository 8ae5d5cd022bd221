//! Takes connections. `axum::serve` would do, but it lets a request take for ever to connect.

use std::{io, net::SocketAddr, time::Duration};

use axum::{Router, extract::ConnectInfo, serve::Listener};
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use socket2::SockRef;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::{TcpListener, TcpSocket, TcpStream},
    time::timeout,
};
use tokio_rustls::TlsAcceptor;

use super::lingering::Lingering;

/// Also how long a TLS handshake may take, and an idle connection is kept for its next request.
const HEADERS_WITHIN: Duration = Duration::from_secs(10);

/// The first byte of a TLS handshake, with which no HTTP request starts.
const HANDSHAKE: u8 = 22;

#[derive(Clone)]
pub struct Tls {
    pub acceptor: TlsAcceptor,
    /// The same port takes plain HTTP too.
    pub is_optional: bool,
}

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    if address.is_ipv6() {
        // So that [::] takes IPv4 too. By default it does on Linux, and does not on Windows.
        SockRef::from(&socket).set_only_v6(false)?;
    }
    // A restart must not wait for old connections to time out. On Windows it never has to.
    socket.set_reuseaddr(cfg!(unix))?;
    // Connections inherit this. Unset, the kernel keeps megabytes for a client that does not read.
    socket.set_send_buffer_size(64 * 1024)?;
    socket.bind(address)?;
    socket.listen(4096)
}

pub async fn serve(mut listener: TcpListener, routes: Router, tls: Option<Tls>) {
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        if let Err(error) = stream.set_nodelay(true) {
            tracing::debug!(%error, "a connection keeps Nagle's delay");
        }
        match tls.clone() {
            None => tokio::spawn(answer(Lingering::new(stream), peer, routes.clone())),
            Some(tls) => tokio::spawn(answer_with_tls(stream, peer, routes.clone(), tls)),
        };
    }
}

async fn answer_with_tls(stream: TcpStream, peer: SocketAddr, routes: Router, tls: Tls) {
    let mut first = [HANDSHAKE];
    if tls.is_optional && timeout(HEADERS_WITHIN, stream.peek(&mut first)).await.is_err() {
        return;
    }
    let stream = Lingering::new(stream);
    if first != [HANDSHAKE] {
        answer(stream, peer, routes).await;
    } else if let Ok(Ok(stream)) = timeout(HEADERS_WITHIN, tls.acceptor.accept(stream)).await {
        answer(stream, peer, routes).await;
    }
}

async fn answer(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    peer: SocketAddr,
    routes: Router,
) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_WITHIN);
    // A connection that breaks is the client's to make again.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}
