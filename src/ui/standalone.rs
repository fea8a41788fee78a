//! What the server says without the app: no script, and nothing more to download.

use axum::http::request::Parts;
use leptos::prelude::*;
use parlor_protocol::Problem;

use crate::words;

const STYLE: &str = "\
    body { max-width: 26rem; margin: 25vh auto 0; padding: 1rem; background: #0a1020; color: #f4f7ff; \
    font: 1rem/1.5 system-ui, sans-serif; } \
    a { display: block; padding: .75rem; border-radius: .75rem; background: #ffc94a; color: #0a1020; \
    font-weight: 700; text-align: center; text-decoration: none; }";

/// `public/worker.js` keeps a copy, to show in place of any page.
pub fn offline_page(request: Parts) -> String {
    in_language_of(request, || {
        let page = view! {
            <!DOCTYPE html>
            <html lang=words::language() dir=words::direction()>
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width, initial-scale=1" />
                    <link rel="icon" href="data:," />
                    <title inner_html=html_escape::encode_text(t!("shell-offline")).into_owned() />
                    <style inner_html=STYLE />
                </head>
                <body>
                    <main>
                        <h1>{t!("shell-offline")}</h1>
                        <p>{t!("shell-offline-advice")}</p>
                        <a href="">{t!("shell-offline-retry")}</a>
                    </main>
                </body>
            </html>
        };
        page.to_html()
    })
}

/// For a visitor whose page will not be drawn.
pub fn plain_refusal(request: Parts, refusal: &Problem) -> String {
    in_language_of(request, || words::explain(refusal))
}

/// `leptos_axum` would do as much, but it ends whatever it draws with a script.
fn in_language_of(request: Parts, word: impl FnOnce() -> String) -> String {
    let owner = Owner::new_root(None);
    let text = owner.with(|| {
        provide_context(request);
        words::choose_language();
        word()
    });
    owner.unset_with_forced_cleanup();
    text
}
