//! What whoever runs the server asks of it.

use axum::{
    Router,
    extract::State,
    http::{HeaderMap, header},
    response::IntoResponse,
    routing::get,
};
use parlor_games::sha256_hex;
use parlor_protocol::Problem;

use crate::{
    App,
    auth::{Limit, Source},
    metrics::METRICS,
};

pub fn routes() -> Router<App> {
    Router::new().route("/healthz", get(health)).route("/metrics", get(metrics))
}

async fn health(State(app): State<App>) -> Result<&'static str, Problem> {
    app.store.check_health().await?;
    (app.rooms.may_host() && app.sessions.hears_sign_outs()).then_some("ok").ok_or_else(Problem::try_again)
}

async fn metrics(State(app): State<App>, source: Source, headers: HeaderMap) -> Result<impl IntoResponse, Problem> {
    let credentials = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let key = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, key)| key.trim());
    check_admin_key(&app, source, key)?;
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], METRICS.text()))
}

pub fn check_admin_key(app: &App, source: Source, given: Option<&str>) -> Result<(), Problem> {
    app.limits.spend(Limit::SignIns, source, None)?;
    match &app.config.admin_key {
        // Hashes are compared, so that the time it takes says nothing of the key.
        Some(key) if given.map(sha256_hex) == Some(sha256_hex(key)) => Ok(()),
        Some(_) => Err(Problem::new(403, "wrong_key", "That needs the admin key.")),
        None => Err(Problem::new(403, "wrong_key", "That needs an admin key, and this server has none.")),
    }
}
