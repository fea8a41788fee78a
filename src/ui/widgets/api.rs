//! The HTTP API, for what is a file.

use gloo_net::http::Request;
use parlor_games::Phrase;
use parlor_protocol::Problem;
use serde::Deserialize;

#[derive(Deserialize)]
struct Refused {
    error: Reason,
}

#[derive(Deserialize)]
struct Reason {
    code: String,
    message: String,
    phrase: Option<Box<Phrase>>,
}

/// Answers with the body.
pub async fn call_api(request: Result<Request, gloo_net::Error>) -> Result<String, Problem> {
    let response = request.map_err(|_| Problem::try_again())?.send().await.map_err(|_| Problem::offline())?;
    let body = response.text().await.map_err(|_| Problem::offline())?;
    if response.ok() {
        return Ok(body);
    }
    let Refused { error } = serde_json::from_str(&body).map_err(|_| Problem::try_again())?;
    Err(Problem { phrase: error.phrase, ..Problem::new(response.status(), &error.code, error.message) })
}
