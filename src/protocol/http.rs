//! Every refusal leaves in one shape, whoever raised it.

use axum::{
    Json,
    extract::rejection::{JsonRejection, PathRejection, QueryRejection},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use parlor_games::Phrase;
use serde::Serialize;
use utoipa::ToSchema;

use crate::Problem;

/// What any route answers when it has not done as it was asked.
#[derive(Serialize, ToSchema)]
pub struct Refusal<'a> {
    pub error: Reason<'a>,
}

#[derive(Serialize, ToSchema)]
pub struct Reason<'a> {
    pub code: &'a str,
    pub message: &'a str,
    /// The message's key and arguments, for wording it in another language, where the code alone does not say enough
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phrase: Option<&'a Phrase>,
}

pub fn status(problem: &Problem) -> StatusCode {
    StatusCode::from_u16(problem.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

pub fn headers(problem: &Problem) -> HeaderMap {
    problem.retry_after().map(|seconds| (header::RETRY_AFTER, seconds.into())).into_iter().collect()
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let error = Reason { code: &self.code, message: &self.message, phrase: self.phrase.as_deref() };
        (status(&self), headers(&self), Json(Refusal { error })).into_response()
    }
}

impl From<JsonRejection> for Problem {
    fn from(rejection: JsonRejection) -> Problem {
        Problem::malformed(rejection.body_text())
    }
}

impl From<QueryRejection> for Problem {
    fn from(rejection: QueryRejection) -> Problem {
        Problem::malformed(rejection.body_text())
    }
}

/// The only parameter in a path is a room's id.
impl From<PathRejection> for Problem {
    fn from(_: PathRejection) -> Problem {
        Problem::no_such_room()
    }
}
