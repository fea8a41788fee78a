//! The files that `build.rs` embedded. Their paths hold a hash of them all, so they are cached for ever.

use std::path::Path as FilePath;

use axum::{
    Router,
    extract::Path,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use leptos::config::{LeptosOptions, get_configuration};
use tower_http::services::ServeDir;

pub const BUILD: &str = env!("PARLOR_BUILD");

pub const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// An installed app and a messenger's preview outlast a build, and so must these addresses.
const AT_FIXED_PATHS: [&str; 4] = ["manifest.webmanifest", "worker.js", "icon-192.png", "icon-512.png"];

struct Asset {
    name: &'static str,
    plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

macro_rules! asset {
    ($name:literal) => {
        Asset {
            name: $name,
            plain: include_bytes!(concat!(env!("OUT_DIR"), "/", $name)),
            gzip: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".gz")),
            brotli: include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".br")),
        }
    };
}

static ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Without `bundle`, `cargo leptos` builds the wasm and says where it is through the environment.
pub fn leptos_options() -> anyhow::Result<LeptosOptions> {
    if option_env!("LEPTOS_OUTPUT_NAME").is_some() && !cfg!(feature = "bundle") {
        return Ok(get_configuration(None)?.leptos_options);
    }
    Ok(LeptosOptions::builder().output_name("parlor").site_pkg_dir(format!("assets/{BUILD}")).build())
}

pub fn routes(options: &LeptosOptions) -> Router {
    let for_ever = |Path(name): Path<String>, headers| async move { serve(&name, &headers, FOR_EVER) };
    let mut embedded = Router::new().route(&format!("/assets/{BUILD}/{{name}}"), get(for_ever));
    for name in AT_FIXED_PATHS {
        let policy = [(header::CONTENT_SECURITY_POLICY, "default-src 'self' data:; frame-ancestors 'none'")];
        embedded = embedded.route(
            &format!("/{name}"),
            get(move |headers| async move { (policy, serve(name, &headers, "max-age=86400")) }),
        );
    }
    if cfg!(feature = "bundle") {
        return embedded;
    }
    embedded.nest_service("/pkg", ServeDir::new(FilePath::new(&*options.site_root).join("pkg")))
}

fn serve(name: &str, headers: &HeaderMap, caching: &'static str) -> Response {
    let Some(asset) = ASSETS.iter().find(|asset| asset.name == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let content_type = match name.rsplit('.').next() {
        Some("css") => "text/css",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        Some("json") => "application/json",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain",
        Some("woff2") => "font/woff2",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let compressed = [("br", asset.brotli), ("gzip", asset.gzip)].into_iter().find(|(name, _)| accepted.contains(name));
    let always =
        [(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, caching), (header::VARY, "accept-encoding")];
    match compressed {
        Some((encoding, bytes)) => (always, [(header::CONTENT_ENCODING, encoding)], bytes).into_response(),
        None => (always, asset.plain).into_response(),
    }
}
