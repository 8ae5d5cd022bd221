//! The routes under `/v1`. Their comments and attributes are the OpenAPI document.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{Path, Request, State, rejection::PathRejection},
    http::{HeaderMap, StatusCode, Uri, header},
    response::Response,
};
use mikla_core::{
    lingo::NameNumber,
    online::{
        Leaderboard, LeaderboardId, Refusal, Secret, Token,
        wire::{About, Problem, Registration},
    },
};

use super::refused::{Refused, refuse_socket};
use crate::{
    limits::Origin,
    random,
    relay::{Job, Newcomer},
    socket,
    state::AppState,
    store::PlayerId,
    websocket,
};

/// The server's protocol, release and database.
#[utoipa::path(get, path = "/v1/about", responses(
    (status = OK, description = "This is a Mikla server", body = About),
    (status = "4XX", description = "Refused", body = Problem),
))]
pub async fn about(State(state): State<Arc<AppState>>) -> Json<About> {
    Json(state.about.clone())
}

/// Registers a new player; or with a link code or a recovery key as bearer, a new device of its player.
#[utoipa::path(post, path = "/v1/players", params(
    ("name" = Option<u32>, Query, description = "The number of the generated name to take"),
), security((), ("token" = [])), responses(
    (status = CREATED, description = "The token, which is given only once", body = Registration),
    (status = "4XX", description = "Refused", body = Problem),
    (status = SERVICE_UNAVAILABLE, description = "The server or its database is full", body = Problem),
))]
pub async fn register(
    State(state): State<Arc<AppState>>,
    Extension(origin): Extension<Origin>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<(StatusCode, Json<Registration>), Refused> {
    state.limits.allow_new_player(origin)?;
    state.capacity.check_room()?;
    let token = random::token();
    let name = uri.query().and_then(|query| query.strip_prefix("name=")?.parse().ok());
    let secret: Option<Secret> = credential(&headers).and_then(|text| text.parse().ok());
    let secret = secret.map(|it| state.limits.allow_link(origin).map(|counted| (it, counted)));
    let secret = secret.transpose()?;
    let newcomer = Newcomer { token: token.clone(), name: name.map(NameNumber), secret };
    state.jobs.commit(|done| Job::Register { newcomer, done }).await?;
    Ok((StatusCode::CREATED, Json(Registration { token })))
}

/// Erases the player, with every device and synced game. Any open match is resigned.
#[utoipa::path(delete, path = "/v1/players/me", security(("token" = [])), responses(
    (status = NO_CONTENT, description = "Erased"),
    (status = "4XX", description = "Refused", body = Problem),
))]
pub async fn delete_player(
    State(state): State<Arc<AppState>>,
    headers: HeaderMap,
) -> Result<StatusCode, Refused> {
    let player = bearer(&state, &headers).await?.ok_or(Refusal::UnknownToken)?;
    state.jobs.commit(|done| Job::Delete { player, done }).await?;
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
    State(state): State<Arc<AppState>>,
    id: Result<Path<LeaderboardId>, PathRejection>,
    headers: HeaderMap,
) -> Result<Json<Leaderboard>, Refused> {
    let Path(id) = id.map_err(|_| Refusal::NotFound)?;
    let player = bearer(&state, &headers).await?;
    Ok(Json(state.leaderboard(id, player).await?))
}

/// The WebSocket, whose messages are described in docs/protocol.md.
#[utoipa::path(get, path = "/v1/live", responses(
    (status = SWITCHING_PROTOCOLS, description = "The socket is open"),
    (status = "4XX", description = "Refused", body = Problem),
    (status = SERVICE_UNAVAILABLE, description = "The server is full", body = Problem),
))]
pub async fn live(
    State(state): State<Arc<AppState>>,
    Extension(origin): Extension<Origin>,
    request: Request,
) -> Result<Response, Refused> {
    let slot = match state.capacity.take() {
        Ok(slot) => slot,
        Err(code) => return refuse_socket(request, code),
    };
    let (response, socket) = websocket::accept(request)?;
    // A task is as large as all that it will hold, so the one that lasts holds only the socket.
    tokio::spawn(async move {
        if let Some(socket) = socket.await {
            tokio::spawn(socket::serve(state, origin, slot, socket));
        }
    });
    Ok(response)
}

/// The player of the bearer token, if the request has one.
async fn bearer(state: &AppState, headers: &HeaderMap) -> Result<Option<PlayerId>, Refused> {
    if !headers.contains_key(header::AUTHORIZATION) {
        return Ok(None);
    }
    let token = Token(credential(headers).ok_or(Refusal::UnknownToken)?.into());
    Ok(Some(state.identify(&token).await??.player))
}

fn credential(headers: &HeaderMap) -> Option<&str> {
    let (scheme, credential) =
        headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(credential)
}
