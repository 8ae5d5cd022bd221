//! The routes, and the checks that every request passes.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    body::HttpBody,
    extract::{ConnectInfo, Request, State},
    http::{HeaderMap, Method, Uri, header},
    middleware::{Next, from_fn_with_state, map_response_with_state},
    response::{IntoResponse, Response},
    routing::get,
};
use mikla_core::online::{Refusal, wire::MAX_REQUEST_BYTES};
use tokio::time::timeout;
use tower_http::cors::{Any, CorsLayer};
use utoipa::{
    OpenApi,
    openapi::security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    api,
    refused::{Refused, refuse_socket},
    web,
};
use crate::{relay::Job, state::AppState};

/// A commit waits for a busy database, but a supervisor should not.
const HEALTHY_WITHIN: Duration = Duration::from_secs(6);

#[derive(OpenApi)]
#[openapi(info(title = "Mikla"))]
struct Api;

pub fn routes(state: &Arc<AppState>) -> Router {
    let guard = from_fn_with_state(state.clone(), guard);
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
        .method_not_allowed_fallback(async || Refused::from(Refusal::Malformed))
        .layer(guard)
        .layer(map_response_with_state(state.clone(), count_refusal))
        .layer(allow_any_origin())
        .merge(web::routes())
        .with_state(state.clone())
}

/// The web build may be hosted anywhere. No cookie is used, so a page gains nothing by this.
fn allow_any_origin() -> CorsLayer {
    CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION])
}

async fn guard(
    State(state): State<Arc<AppState>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let origin = state.limits.origin(peer, request.headers());
    // A supervisor may share its address with players, and must not find the server dead for it.
    if request.uri().path() != "/healthz"
        && let Err(code) = state.limits.allow_request(origin)
    {
        return refuse_socket(request, code);
    }
    if request.body().size_hint().lower() > MAX_REQUEST_BYTES as u64 {
        return Err(Refusal::TooLarge.into());
    }
    request.extensions_mut().insert(origin);
    Ok(next.run(request).await)
}

async fn count_refusal(State(state): State<Arc<AppState>>, response: Response) -> Response {
    if let Some(&refusal) = response.extensions().get() {
        state.metrics.refused(refusal);
    }
    response
}

async fn unknown_path(uri: Uri) -> Refused {
    let version = uri.path().strip_prefix("/v").and_then(|rest| rest.split('/').next());
    Refused::from(match version.map(str::parse::<u32>) {
        Some(Ok(version)) if version != 1 => Refusal::UpdateRequired,
        _ => Refusal::NotFound,
    })
}

/// Whether the server can commit.
#[utoipa::path(get, path = "/healthz", responses(
    (status = OK, description = "It can", body = str),
    (status = SERVICE_UNAVAILABLE, description = "It cannot"),
))]
async fn health(State(state): State<Arc<AppState>>) -> Result<&'static str, Refused> {
    let checked = timeout(HEALTHY_WITHIN, state.jobs.commit(|done| Job::Check { done }));
    checked.await.unwrap_or(Err(Refusal::Unavailable))?;
    Ok("ok\n")
}

/// Metrics for Prometheus. They are given to loopback, and to the networks of `--metrics-from`.
#[utoipa::path(get, path = "/metrics", responses(
    (status = OK, description = "OpenMetrics text", body = str),
    (status = NOT_FOUND, description = "They are not for this address"),
))]
async fn metrics(
    State(state): State<Arc<AppState>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refused> {
    if !state.limits.may_read_metrics(peer, &headers) {
        return Err(Refusal::NotFound.into());
    }
    let open_matches = state.store.reader().await?.count_open_matches().await?;
    state.metrics.matches_open.set(open_matches);
    let text = state.metrics.clone().into_text().map_err(|_| Refusal::Unavailable)?;
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, format)], text))
}
