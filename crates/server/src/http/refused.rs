use std::time::Duration;

use axum::{
    Extension, Json,
    extract::Request,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use mikla_core::online::{
    Refusal,
    wire::{Problem, ServerMessage, UnknownToken},
};
use tokio::time::timeout;

use crate::{state::read_failed, websocket};

const REFUSE_WITHIN: Duration = Duration::from_secs(2);

/// A refusal as an HTTP answer.
pub struct Refused(Problem);

impl From<Refusal> for Refused {
    fn from(code: Refusal) -> Self {
        Self(Problem { code, message: code.to_string(), token: None })
    }
}

impl From<UnknownToken> for Refused {
    fn from(why: UnknownToken) -> Self {
        Self(Problem { token: Some(why), ..Self::from(Refusal::UnknownToken).0 })
    }
}

impl From<sqlx::Error> for Refused {
    fn from(error: sqlx::Error) -> Self {
        read_failed(error).into()
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let Self(problem) = self;
        let status = match problem.code {
            Refusal::UnknownToken => StatusCode::UNAUTHORIZED,
            Refusal::NotFound => StatusCode::NOT_FOUND,
            Refusal::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Refusal::UpdateRequired => StatusCode::UPGRADE_REQUIRED,
            Refusal::TooManyRequests | Refusal::TooManyPlayers => StatusCode::TOO_MANY_REQUESTS,
            Refusal::ServerFull | Refusal::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        // The extension is for the layer that counts refusals.
        (status, Extension(problem.code), Json(problem)).into_response()
    }
}

/// A page cannot read the answer that refuses its socket, so it is given one that says why and
/// closes. Any other request is refused as usual.
pub fn refuse_socket(request: Request, code: Refusal) -> Result<Response, Refused> {
    if !request.headers().contains_key(header::ORIGIN) {
        return Err(code.into());
    }
    let (response, socket) = websocket::accept(request).map_err(|_| code)?;
    tokio::spawn(timeout(REFUSE_WITHIN, async move {
        let (mut socket, refusal) = (socket.await?, ServerMessage::Refused { id: None, code });
        websocket::write(&mut socket, vec![refusal.to_json()]).await.ok()?;
        socket.close(None).await.ok()
    }));
    Ok((Extension(code), response).into_response())
}
