//! The transport against bare sockets on loopback, on any system. The server's tests play whole
//! sessions through it.

use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::Arc,
    thread,
};

use mikla_client::Transport;
use mikla_core::online::{Command, Fingerprint, Method, Report};
use rustls::{
    ServerConfig, ServerConnection, StreamOwned,
    crypto::CryptoProvider,
    pki_types::PrivateKeyDer,
    sign::{CertifiedKey, SingleCertAndKey},
};
use tokio::{runtime::Handle, sync::mpsc};
use tokio_tungstenite::tungstenite;

/// Serves one connection, and gives the URL for it.
fn serve(answer: impl FnOnce(TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
    let url = format!("http://{}/", listener.local_addr().expect("its address"));
    thread::spawn(move || answer(listener.accept().expect("a connection").0));
    url
}

fn transport() -> (Transport, mpsc::UnboundedReceiver<Report>) {
    let (sender, reports) = mpsc::unbounded_channel();
    let transport = Transport::new(Handle::current(), move |report| drop(sender.send(report)));
    (transport.expect("a transport"), reports)
}

fn get(url: String, pin: Option<Fingerprint>) -> Command {
    Command::Request { id: 1, method: Method::Get, url, token: None, pin }
}

/// Shows this certificate and signs with this key, whether or not they belong together.
fn serve_tls(certificate: &rcgen::Certificate, key: &rcgen::KeyPair) -> String {
    let provider = CryptoProvider::get_default().expect("the transport's provider").clone();
    let config =
        ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    let config = config.expect("versions of TLS").with_no_client_auth();
    let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
    let key = config.crypto_provider().key_provider.load_private_key(key).expect("a key");
    let pair = SingleCertAndKey::from(CertifiedKey::new(vec![certificate.der().clone()], key));
    let tls = ServerConnection::new(Arc::new(config.with_cert_resolver(Arc::new(pair))));
    let url = serve(|stream| {
        let mut stream = StreamOwned::new(tls.expect("a connection"), stream);
        let lines = BufReader::new(&mut stream).lines().map_while(Result::ok);
        if lines.take_while(|line| !line.is_empty()).count() > 0 {
            write!(stream, "HTTP/1.1 204 No Content\r\n\r\n").expect("an answer");
        }
    });
    url.replace("http:", "https:")
}

#[tokio::test]
async fn a_pin_admits_only_its_certificate_and_only_with_its_key() {
    let (mut transport, mut reports) = transport();
    let [host, other] = [(); 2].map(|()| rcgen::generate_simple_self_signed([]).unwrap());
    let pin = |of: &rcgen::CertifiedKey| Some(Fingerprint::of(of.cert.der()));
    let (answered, lost) =
        (Report::Answered { id: 1, status: 204, body: String::new() }, Report::Lost { id: 1 });
    for (certificate, key, pin, expected) in [
        (&host, &host, pin(&host), &answered),
        (&other, &other, pin(&host), &lost),
        (&host, &other, pin(&host), &lost),
        (&host, &host, pin(&other), &lost),
        (&host, &host, None, &lost),
    ] {
        transport.carry_out(get(serve_tls(&certificate.cert, &key.key_pair), pin));
        assert_eq!(reports.recv().await.as_ref(), Some(expected));
    }
}

#[tokio::test]
async fn a_request_gets_its_answer_or_is_lost() {
    let refusing = serve(|mut stream| {
        let lines = BufReader::new(&stream).lines().map_while(Result::ok);
        lines.take_while(|line| !line.is_empty()).for_each(drop);
        write!(stream, "HTTP/1.1 403 Forbidden\r\ncontent-length: 3\r\n\r\nnē").unwrap();
    });
    let (mut transport, mut reports) = transport();
    for (url, expected) in [
        (refusing, Report::Answered { id: 1, status: 403, body: "nē".into() }),
        (serve(drop), Report::Lost { id: 1 }),
    ] {
        transport.carry_out(get(url, None));
        assert_eq!(reports.recv().await, Some(expected));
    }
}

#[tokio::test]
async fn a_socket_carries_text_both_ways_and_reports_its_loss() {
    let url = serve(|stream| {
        let mut socket = tungstenite::accept(stream).unwrap();
        let message = socket.read().unwrap();
        socket.send(message).unwrap();
    });
    let (mut transport, mut reports) = transport();
    transport.carry_out(Command::Open { id: 7, url, pin: None });
    assert_eq!(reports.recv().await, Some(Report::Opened { id: 7 }));
    transport.carry_out(Command::Send { id: 7, text: "mīkla".into() });
    assert_eq!(reports.recv().await, Some(Report::Received { id: 7, text: "mīkla".into() }));
    assert_eq!(reports.recv().await, Some(Report::Lost { id: 7 }));
}
