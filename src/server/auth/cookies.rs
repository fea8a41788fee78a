//! Browsers keep cookies by host, whatever the port, so Parlors on one machine see each other's.
//!
//! Each therefore keeps its session under a name of its own. It also uses `parlor`, the name that scripts know,
//! unless another's session is in that.

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Method, header},
    middleware::Next,
    response::Response,
};
use tower_sessions::cookie::{Cookie, SameSite};

use crate::{App, random::token};

pub const SHARED_NAME: &str = "parlor";
/// An API token is this, and then a session's id.
pub const TOKEN_PREFIX: &str = "parlor_";
const VISIT: &str = "parlor_visit";

/// A page gives a stranger this, so that a form sent twice makes one guest.
pub fn visit(headers: &HeaderMap) -> Option<String> {
    value_of(headers, VISIT).filter(|visit| visit.len() >= 32)
}

pub fn wants_page(request: &Request) -> bool {
    let accept = request.headers().get(header::ACCEPT).and_then(|accept| accept.to_str().ok());
    request.method() == Method::GET && accept.is_some_and(|accept| accept.contains("text/html"))
}

/// Goes round the session layer, which knows only the shared name.
pub async fn keep_apart(State(app): State<App>, mut request: Request, next: Next) -> Response {
    if let Some(session) = api_token(request.headers()).map(|id| header_of(&Cookie::new(SHARED_NAME, id))) {
        replace(request.headers_mut(), header::COOKIE, session.into_iter().collect());
        let mut response = next.run(request).await;
        response.headers_mut().remove(header::SET_COOKIE);
        return response;
    }
    let (own, shared) = (value_of(request.headers(), &app.cookie_name), value_of(request.headers(), SHARED_NAME));
    let shared_is_free = match (&own, shared.as_deref().map(str::parse)) {
        (_, None | Some(Err(_))) => true,
        (Some(_), Some(Ok(_))) => own == shared,
        (None, Some(Ok(id))) => app.sessions.may_know(id).await,
    };
    let session = own.or(shared.clone().filter(|_| shared_is_free));
    let is_stranger = async || match session.as_deref().map(str::parse) {
        Some(Ok(id)) => !app.sessions.may_know(id).await,
        _ => true,
    };
    let begins_visit = wants_page(&request) && visit(request.headers()).is_none() && is_stranger().await;
    if session != shared {
        let kept = [(SHARED_NAME, &session), (VISIT, &visit(request.headers()))];
        let kept = kept.into_iter().filter_map(|(name, value)| header_of(&Cookie::new(name, value.as_deref()?)));
        replace(request.headers_mut(), header::COOKIE, kept.collect());
    }

    let mut response = next.run(request).await;
    let mut cookies = Vec::new();
    for set in response.headers().get_all(header::SET_COOKIE) {
        let Some(mut cookie) = set.to_str().ok().and_then(|text| Cookie::parse(text).ok()) else { continue };
        cookies.extend(shared_is_free.then(|| set.clone()));
        cookie.set_name(app.cookie_name.as_str());
        cookies.extend(header_of(&cookie));
    }
    if begins_visit {
        let visit = Cookie::build((VISIT, token())).path("/").http_only(true).same_site(SameSite::Lax);
        cookies.extend(header_of(&visit.secure(app.address.is_https()).build()));
    }
    replace(response.headers_mut(), header::SET_COOKIE, cookies);
    response
}

fn api_token(headers: &HeaderMap) -> Option<&str> {
    bearer(headers)?.strip_prefix(TOKEN_PREFIX)
}

pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, credentials) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| credentials.trim())
}

pub fn value_of(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(header::COOKIE).into_iter().filter_map(|line| str::from_utf8(line.as_bytes()).ok());
    let cookie = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)?;
    Some(cookie.value().to_owned())
}

pub fn header_of(cookie: &Cookie) -> Option<HeaderValue> {
    cookie.to_string().try_into().ok()
}

fn replace(headers: &mut HeaderMap, name: header::HeaderName, values: Vec<HeaderValue>) {
    headers.remove(&name);
    headers.extend(values.into_iter().map(|value| (name.clone(), value)));
}
