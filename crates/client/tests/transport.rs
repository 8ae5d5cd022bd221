//! The transport against bare sockets on loopback, on any system. The server's tests play whole
//! sessions through it.

use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    thread,
};

use mikla_client::Transport;
use mikla_core::online::{Command, Method, Report};
use tokio::{runtime::Handle, sync::mpsc};
use tokio_tungstenite::tungstenite;

/// Serves one connection, and gives the URL for it.
fn serve(answer: fn(TcpStream)) -> String {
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
        transport.carry_out(Command::Request { id: 1, method: Method::Get, url, token: None });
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
    transport.carry_out(Command::Open { id: 7, url });
    assert_eq!(reports.recv().await, Some(Report::Opened { id: 7 }));
    transport.carry_out(Command::Send { id: 7, text: "mīkla".into() });
    assert_eq!(reports.recv().await, Some(Report::Received { id: 7, text: "mīkla".into() }));
    assert_eq!(reports.recv().await, Some(Report::Lost { id: 7 }));
}
