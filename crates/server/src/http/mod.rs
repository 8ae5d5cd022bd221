//! The routes, and the checks that every request passes.

mod api;
mod limits;
mod listener;
mod refused;
mod web;

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Json, Router,
    body::HttpBody,
    extract::{ConnectInfo, Request, State},
    http::{Method, Uri, header},
    middleware::{Next, from_fn_with_state, map_response_with_state},
    response::{IntoResponse, Response},
    routing::get,
};
pub use limits::{Limits, Origin};
pub use listener::{listen, serve};
use mikla_core::online::{
    Refusal, Token,
    wire::{MAX_REQUEST_BYTES, PROTOCOL},
};
use tower_http::cors::{Any, CorsLayer};
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use self::refused::Refused;
use crate::{Shared, relay::Job, store::Identity};

#[derive(OpenApi)]
#[openapi(info(title = "Mikla"))]
struct Api;

pub fn routes(shared: &Arc<Shared>) -> Router {
    let guard = from_fn_with_state(shared.clone(), guard);
    let (routes, mut document) = OpenApiRouter::with_openapi(Api::openapi())
        .routes(routes!(api::about))
        .routes(routes!(api::register))
        .routes(routes!(api::delete_player))
        .routes(routes!(api::leaderboard))
        .routes(routes!(api::live))
        .routes(routes!(health))
        .routes(routes!(metrics))
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    routes
        .route("/v1/openapi.json", get(Json(document)))
        .fallback(unknown_path)
        .method_not_allowed_fallback(async || Refused(Refusal::Malformed))
        .layer(guard)
        .layer(map_response_with_state(shared.clone(), count_refusal))
        .layer(from_any_page())
        .merge(web::routes())
        .with_state(shared.clone())
}

/// The web build may be hosted anywhere. No cookie is used, so a page gains nothing by this.
fn from_any_page() -> CorsLayer {
    CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION])
}

pub async fn identify(shared: &Shared, token: &Token) -> Result<Identity, Refusal> {
    let found = async { shared.store.reader().await?.identify(token).await };
    found.await.map_err(|error| Refused::from(error).0)?.ok_or(Refusal::UnknownToken)
}

async fn guard(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let origin = shared.limits.origin(peer, request.headers());
    // A supervisor may share its address with players, and must not find the server dead for it.
    if request.uri().path() != "/healthz" {
        shared.limits.allow_request(origin)?;
    }
    if request.body().size_hint().lower() > MAX_REQUEST_BYTES as u64 {
        return Err(Refusal::TooLarge.into());
    }
    request.extensions_mut().insert(origin);
    Ok(next.run(request).await)
}

async fn count_refusal(State(shared): State<Arc<Shared>>, response: Response) -> Response {
    if let Some(&refusal) = response.extensions().get() {
        shared.metrics.refused(refusal);
    }
    response
}

async fn unknown_path(uri: Uri) -> Refused {
    let version = uri.path().strip_prefix("/v").and_then(|rest| rest.split('/').next());
    Refused(match version.map(str::parse::<u32>) {
        Some(Ok(version)) if version != PROTOCOL => Refusal::UpdateRequired,
        _ => Refusal::NotFound,
    })
}

/// Whether the server can commit.
#[utoipa::path(get, path = "/healthz", responses(
    (status = OK, description = "It can", body = str),
    (status = SERVICE_UNAVAILABLE, description = "It cannot"),
))]
async fn health(State(shared): State<Arc<Shared>>) -> Result<&'static str, Refused> {
    shared.jobs.commit(|done| Job::Check { done }).await?;
    Ok("ok\n")
}

/// Metrics for Prometheus.
#[utoipa::path(get, path = "/metrics", responses(
    (status = OK, description = "OpenMetrics text", body = str),
))]
async fn metrics(State(shared): State<Arc<Shared>>) -> Result<impl IntoResponse, Refused> {
    let open_matches = shared.store.reader().await?.count_open_matches().await?;
    shared.metrics.matches_open.set(open_matches);
    let text = shared.metrics.clone().into_text().map_err(|_| Refusal::Unavailable)?;
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, format)], text))
}
