use std::time::Duration;

use axum::{
    body::to_bytes,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use parlor_games::phrase;
use parlor_protocol::{Problem, account::AVATAR_PATH, maps::MAPS_PATH};
use tokio::time::timeout;

use super::proxies;
use crate::App;

const LARGEST_BODY: usize = 16 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(30);

pub async fn admit(State(app): State<App>, request: Request, next: Next) -> Result<Response, Problem> {
    check_origin(&app, &request)?;
    if let Some(redirect) = proxies::to_public_address(&app, &request) {
        return Ok(redirect.into_response());
    }
    Ok(next.run(limit_body(request).await?).await)
}

/// Stops another site's page from acting, or opening a socket, with a player's cookie.
fn check_origin(app: &App, request: &Request) -> Result<(), Problem> {
    let only_reads = request.method().is_safe() && !request.headers().contains_key(header::UPGRADE);
    if !only_reads && !app.address.is_own_origin(request.headers()) {
        return Err(proxies::foreign_origin(request.headers()));
    }
    Ok(())
}

/// Reads the body here, since server functions would read one of any size. Photos and maps have limits of their own.
async fn limit_body(request: Request) -> Result<Request, Problem> {
    if [AVATAR_PATH, MAPS_PATH].contains(&request.uri().path()) {
        return Ok(request);
    }
    let (parts, body) = request.into_parts();
    let too_large = |_| {
        Problem::new(413, "too_large", "A request can have 16 KiB at most.")
            .worded(phrase!("refusal-request-too-large", kibibytes = LARGEST_BODY >> 10))
    };
    Ok(Request::from_parts(parts, within(BODY_TIMEOUT, to_bytes(body, LARGEST_BODY)).await?.map_err(too_large)?.into()))
}

pub async fn within<T>(limit: Duration, reading: impl Future<Output = T>) -> Result<T, Problem> {
    timeout(limit, reading).await.map_err(|_| Problem::new(408, "too_slow", "That request took too long to arrive."))
}

/// What every answer says, unless it has said otherwise.
pub fn add_headers(mut response: Response, is_https: bool) -> Response {
    // tower-sessions answers with a bare 500 when it cannot save a session.
    if response.status() == StatusCode::INTERNAL_SERVER_ERROR && !response.headers().contains_key(header::CONTENT_TYPE)
    {
        response = Problem::try_again().into_response();
    }
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        response.headers_mut().entry(header::RETRY_AFTER).or_insert(HeaderValue::from_static("60"));
    }
    let always = [
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'; frame-ancestors 'none'"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // With no referrer at all, a browser would also blank the Origin of our own forms.
        (header::REFERRER_POLICY, "same-origin"),
    ];
    let under_https = is_https.then_some((header::STRICT_TRANSPORT_SECURITY, "max-age=31536000"));
    response.headers_mut().reserve(always.len() + 1);
    for (name, value) in always.into_iter().chain(under_https) {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
