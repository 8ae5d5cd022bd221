use axum::{
    Extension, Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use mikla_core::online::{Refusal, wire::Problem};

use crate::state::read_failed;

/// A refusal as an HTTP answer.
pub struct Refused(pub Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<sqlx::Error> for Refused {
    fn from(error: sqlx::Error) -> Self {
        Self(read_failed(error))
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let Self(code) = self;
        let status = match code {
            Refusal::UnknownToken => StatusCode::UNAUTHORIZED,
            Refusal::NotFound => StatusCode::NOT_FOUND,
            Refusal::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Refusal::UpdateRequired => StatusCode::UPGRADE_REQUIRED,
            Refusal::TooManyRequests | Refusal::TooManyPlayers => StatusCode::TOO_MANY_REQUESTS,
            Refusal::ServerFull | Refusal::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        // The extension is for the layer that counts refusals.
        (status, Extension(code), Json(Problem { code, message: code.to_string() })).into_response()
    }
}
