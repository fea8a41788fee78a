//! Requests that have come the wrong way: past the public address, or through a proxy that is set up wrongly.

use std::net::SocketAddr;

use axum::{
    extract::{ConnectInfo, Request},
    http::{HeaderMap, header},
    response::Redirect,
};
use parlor_protocol::Problem;

use crate::{App, auth::cookies::wants_page, occasionally::Occasionally};

/// A browser sends the first only to HTTPS or to its own machine. The others are proxies'.
const SIGNS_OF_HTTPS: [&str; 4] = ["sec-fetch-site", "forwarded", "x-forwarded-for", "x-forwarded-proto"];

/// A phone on plain HTTP would drop the `Secure` cookie, and so lose any seat that it took.
pub fn to_public_address(app: &App, request: &Request) -> Option<Redirect> {
    let headers = request.headers();
    let public = app.address.https_instead_of(headers)?;
    if !wants_page(request) {
        let origin = headers.get(header::ORIGIN)?.to_str().ok()?;
        let is_own_plain_page = origin.starts_with("http://") && app.address.is_own_origin(headers);
        let page = headers.get(header::REFERER).and_then(|page| page.to_str().ok()?.strip_prefix(origin));
        let page = page.filter(|path| path.starts_with('/')).unwrap_or("/");
        return is_own_plain_page.then(|| Redirect::to(&format!("{public}{page}")));
    }
    let ConnectInfo(peer) = request.extensions().get::<ConnectInfo<SocketAddr>>()?;
    let is_proxied =
        SIGNS_OF_HTTPS.iter().any(|name| headers.contains_key(*name)) || app.config.trusts_proxy(peer.ip());
    let path = request.uri().path_and_query().map_or("/", |path| path.as_str());
    (!is_proxied).then(|| Redirect::temporary(&format!("{public}{path}")))
}

pub fn foreign_origin(headers: &HeaderMap) -> Problem {
    const CURE: &str = "a proxy is rewriting Host: give --public-url, or have the proxy pass Host on \
                        (in nginx, proxy_set_header Host $http_host)";
    static WARNING: Occasionally = Occasionally::new();
    let (origin, host) = (headers.get(header::ORIGIN), headers.get(header::HOST));
    WARNING.run(|| {
        tracing::warn!(?origin, ?host, "refused a request from another site. If that site is this one, {CURE}")
    });
    Problem::new(403, "foreign_origin", format!("That request came from another site. If it did not, {CURE}."))
}

pub fn check_upgrade(headers: &HeaderMap) -> Result<(), Problem> {
    const CURE: &str = "a proxy must pass WebSockets on (in nginx, proxy_http_version 1.1, \
                        proxy_set_header Upgrade $http_upgrade and proxy_set_header Connection upgrade)";
    static WARNING: Occasionally = Occasionally::new();
    let connection = headers.get(header::CONNECTION).and_then(|value| value.to_str().ok()).unwrap_or_default();
    if headers.contains_key(header::UPGRADE) && connection.to_ascii_lowercase().contains("upgrade") {
        return Ok(());
    }
    WARNING
        .run(|| tracing::warn!("a request for a socket came without its Upgrade header, so pages are offline: {CURE}"));
    Err(Problem::malformed(format_args!("it has no Upgrade header, and {CURE}")))
}
