//! What whoever runs the server asks of it.

use axum::{
    Router,
    extract::State,
    http::{HeaderMap, header},
    response::IntoResponse,
    routing::get,
};
use parlor_protocol::Problem;

use crate::{
    App,
    auth::{Source, check_admin_key, cookies::bearer},
    metrics::METRICS,
};

pub fn routes() -> Router<App> {
    Router::new().route("/healthz", get(health)).route("/metrics", get(metrics))
}

pub async fn health(State(app): State<App>) -> Result<&'static str, Problem> {
    app.store.check_health().await?;
    (app.rooms.may_host() && app.sessions.hears_sign_outs()).then_some("ok").ok_or_else(Problem::try_again)
}

async fn metrics(State(app): State<App>, source: Source, headers: HeaderMap) -> Result<impl IntoResponse, Problem> {
    check_admin_key(&app, source, bearer(&headers))?;
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], METRICS.text()))
}
