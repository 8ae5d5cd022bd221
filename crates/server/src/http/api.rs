//! The routes under `/v1`. Their comments and attributes are the OpenAPI document.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{Path, Request, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode, header},
    response::Response,
};
use mikla_core::online::{
    Board, Leaderboard, Refusal, Token,
    wire::{About, PROTOCOL, Problem, Registration},
};

use super::{Refused, identify, limits::Origin};
use crate::{Shared, entropy, relay::Job, socket, store::PlayerId, websocket};

/// The server's protocol and release.
#[utoipa::path(get, path = "/v1/about", responses(
    (status = OK, description = "This is a Mikla server", body = About),
    (status = "4XX", description = "Refused", body = Problem),
))]
pub async fn about() -> Json<About> {
    Json(About { protocol: PROTOCOL, version: env!("CARGO_PKG_VERSION").into() })
}

/// Registers a new player.
#[utoipa::path(post, path = "/v1/players", responses(
    (status = CREATED, description = "The token, which is given only once", body = Registration),
    (status = "4XX", description = "Refused", body = Problem),
    (status = SERVICE_UNAVAILABLE, description = "The server is full", body = Problem),
))]
pub async fn register(
    State(shared): State<Arc<Shared>>,
    Extension(origin): Extension<Origin>,
) -> Result<(StatusCode, Json<Registration>), Refused> {
    shared.limits.allow_new_player(origin)?;
    shared.places.check_room()?;
    let token = entropy::token();
    shared.jobs.commit(|done| Job::Register { token: token.clone(), done }).await?;
    Ok((StatusCode::CREATED, Json(Registration { token })))
}

/// Erases the player, with every device and synced game. Any open match is resigned.
#[utoipa::path(delete, path = "/v1/players/me", security(("token" = [])), responses(
    (status = NO_CONTENT, description = "Erased"),
    (status = "4XX", description = "Refused", body = Problem),
))]
pub async fn delete_player(
    State(shared): State<Arc<Shared>>,
    headers: HeaderMap,
) -> Result<StatusCode, Refused> {
    let player = bearer(&shared, &headers).await?.ok_or(Refusal::UnknownToken)?;
    shared.jobs.commit(|done| Job::Delete { player, done }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A leaderboard as it stands. With a token, it has the player's own place.
#[utoipa::path(
    get,
    path = "/v1/leaderboards/{board}",
    params(("board" = String, Path, example = "lingo-ranked")),
    security((), ("token" = [])),
    responses(
        (status = OK, description = "The leaderboard", body = Leaderboard),
        (status = "4XX", description = "Refused", body = Problem),
    ),
)]
pub async fn leaderboard(
    State(shared): State<Arc<Shared>>,
    board: Result<Path<Board>, PathRejection>,
    headers: HeaderMap,
) -> Result<Json<Leaderboard>, Refused> {
    let Path(board) = board.map_err(|_| Refusal::NotFound)?;
    let player = bearer(&shared, &headers).await?;
    Ok(Json(shared.leaderboard(board, player).await?))
}

/// The WebSocket, whose messages are described in docs/protocol.md.
#[utoipa::path(get, path = "/v1/live", responses(
    (status = SWITCHING_PROTOCOLS, description = "The socket is open"),
    (status = "4XX", description = "Refused", body = Problem),
    (status = SERVICE_UNAVAILABLE, description = "The server is full", body = Problem),
))]
pub async fn live(
    State(shared): State<Arc<Shared>>,
    Extension(origin): Extension<Origin>,
    request: Request,
) -> Result<Response, Refused> {
    let (answer, socket) = websocket::accept(request)?;
    let place = shared.places.take()?;
    // A task is as large as all that it will hold, so the one that lasts holds only the socket.
    tokio::spawn(async move {
        if let Some(socket) = socket.await {
            tokio::spawn(socket::serve(shared, origin, place, socket));
        }
    });
    Ok(answer)
}

/// The player whose token the request bears, if it bears one.
async fn bearer(shared: &Shared, headers: &HeaderMap) -> Result<Option<PlayerId>, Refusal> {
    let Some(value) = headers.get(header::AUTHORIZATION) else { return Ok(None) };
    match value.to_str().ok().and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            identify(shared, &Token(token.into())).await.map(|found| Some(found.player))
        }
        _ => Err(Refusal::UnknownToken),
    }
}
