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
use tokio::net::{TcpListener, TcpSocket};

use super::lingering::Lingering;

/// Also how long an idle connection is kept for its next request.
const HEADERS_WITHIN: Duration = Duration::from_secs(10);

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must not wait for old connections to time out. On Windows it never has to.
    socket.set_reuseaddr(cfg!(unix))?;
    // Connections inherit this. Unset, the kernel keeps megabytes for a client that does not read.
    socket.set_send_buffer_size(64 * 1024)?;
    socket.bind(address)?;
    socket.listen(4096)
}

pub async fn serve(mut listener: TcpListener, routes: Router) {
    let routes = TowerToHyperService::new(routes);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_WITHIN);
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        if let Err(error) = stream.set_nodelay(true) {
            tracing::debug!(%error, "a connection keeps Nagle's delay");
        }
        let routes = routes.clone();
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        tokio::spawn(
            http.serve_connection(TokioIo::new(Lingering::new(stream)), service).with_upgrades(),
        );
    }
}
