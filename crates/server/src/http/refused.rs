use axum::{
    Extension, Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use mikla_core::online::{
    Refusal,
    wire::{Problem, UnknownToken},
};

use crate::state::read_failed;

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
