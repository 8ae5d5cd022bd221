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
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::{TcpListener, TcpSocket},
    time::timeout,
};
use tokio_rustls::TlsAcceptor;

use super::lingering::Lingering;

/// Also how long a TLS handshake may take, and an idle connection is kept for its next request.
const HEADERS_WITHIN: Duration = Duration::from_secs(10);

/// The address of ours at which a request arrived.
#[derive(Clone, Copy)]
pub struct ArrivedAt(pub SocketAddr);

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must not wait for old connections to time out. On Windows it never has to.
    socket.set_reuseaddr(cfg!(unix))?;
    // Connections inherit this. Unset, the kernel keeps megabytes for a client that does not read.
    socket.set_send_buffer_size(64 * 1024)?;
    socket.bind(address)?;
    socket.listen(4096)
}

pub async fn serve(mut listener: TcpListener, routes: Router, tls: Option<TlsAcceptor>) {
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        if let Err(error) = stream.set_nodelay(true) {
            tracing::debug!(%error, "a connection keeps Nagle's delay");
        }
        let Ok(own) = stream.local_addr().map(ArrivedAt) else { continue };
        let (stream, routes) = (Lingering::new(stream), routes.clone());
        match tls.clone() {
            None => tokio::spawn(answer(stream, peer, own, routes)),
            Some(tls) => tokio::spawn(async move {
                if let Ok(Ok(stream)) = timeout(HEADERS_WITHIN, tls.accept(stream)).await {
                    answer(stream, peer, own, routes).await;
                }
            }),
        };
    }
}

async fn answer(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    peer: SocketAddr,
    own: ArrivedAt,
    routes: Router,
) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(own);
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_WITHIN);
    // A connection that breaks is the client's to make again.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}
