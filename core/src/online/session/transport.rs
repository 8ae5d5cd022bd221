//! What a session asks of the transport, and what the transport reports.

use crate::online::{Fingerprint, Token};

/// Work for the transport. Every request and every socket has an id of its own.
///
/// With a `pin`, the URL is `https`, and that one certificate is trusted in place of any authority.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// An HTTP request with no body, and the token as a bearer token.
    Request {
        id: u32,
        method: Method,
        url: String,
        token: Option<Token>,
        pin: Option<Fingerprint>,
    },
    /// Opens a WebSocket at an `http` or `https` URL.
    Open {
        id: u32,
        url: String,
        pin: Option<Fingerprint>,
    },
    Send {
        id: u32,
        text: String,
    },
    Close {
        id: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Get,
    Post,
    Delete,
}

/// What became of a [`Command`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// A request was answered, or a socket was refused with an HTTP answer.
    Answered {
        id: u32,
        status: u16,
        body: String,
    },
    Opened {
        id: u32,
    },
    Received {
        id: u32,
        text: String,
    },
    /// A request got no answer, or a socket has closed or would not open.
    Lost {
        id: u32,
    },
}
