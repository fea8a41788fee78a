use leptos::{html::Input, prelude::*, task::spawn_local};
use parlor_protocol::Link;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, ShareData};

use super::{Glyph, Icon, Sheet};

#[component]
pub fn PageHeader(title: &'static str, #[prop(into)] back: String) -> impl IntoView {
    view! {
        <header class="-ms-3 flex items-center">
            <a href=back class="icon-button" aria-label=t!("app-back")>
                <Icon glyph=Glyph::Back />
            </a>
            <h1 class="text-xl font-black">{title}</h1>
        </header>
    }
}

#[component]
pub fn CopyLink(label: &'static str, link: String) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    let copied = RwSignal::new(false);
    // A party's plain-HTTP address has no clipboard API. Copying a selection works everywhere.
    let copy = move |_| {
        field.get_untracked().inspect(|field| field.select());
        copied.set(document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true));
    };
    let can_share = RwSignal::new(false);
    Effect::new(move || can_share.set(js_sys::Reflect::has(&window().navigator(), &"share".into()) == Ok(true)));
    let share = move |_| {
        let data = ShareData::new();
        field.get_untracked().inspect(|field| data.set_url(&field.value()));
        // It fails when the player closes the share sheet.
        spawn_local(async move { drop(JsFuture::from(window().navigator().share_with_data(&data)).await) });
    };
    view! {
        <input
            node_ref=field
            readonly
            value=link
            aria-label=label
            dir="ltr"
            class="w-full truncate bg-transparent text-xs text-dim"
        />
        <Show when=move || can_share.get()>
            <button type="button" class="button" on:click=share>
                {t!("share-button")}
            </button>
        </Show>
        <button type="button" class="button" class:hidden=can_share on:click=copy>
            {move || view! { <Icon glyph=if copied.get() { Glyph::Check } else { Glyph::Copy } /> }}
            {move || if copied.get() { t!("share-copied") } else { t!("share-copy") }}
        </button>
    }
}

/// Opens whenever it is given a link, and takes the link away when it is closed.
#[component]
pub fn LinkSheet(title: &'static str, explanation: &'static str, link: RwSignal<Option<Link>>) -> impl IntoView {
    let open = RwSignal::new(false);
    Effect::watch(
        move || link.read().is_some(),
        move |&given, _, _| {
            if given {
                open.set(true)
            }
        },
        false,
    );
    Effect::watch(
        move || open.get(),
        move |&open, _, _| {
            if !open {
                link.set(None)
            }
        },
        false,
    );
    view! {
        <Sheet title open>
            <p>{explanation}</p>
            {move || {
                link.get()
                    .map(|Link { url, qr_code }| {
                        view! {
                            <div class="qr-code" role="img" aria-label=t!("share-qr") inner_html=qr_code />
                            <CopyLink label=t!("share-link") link=url />
                        }
                    })
            }}
        </Sheet>
    }
}
