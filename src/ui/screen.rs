//! Screens whose code is downloaded when it is first wanted, so that a first visit waits for none of it.

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

pub(crate) use futures_util::future::join;
use leptos::{prelude::*, task::spawn_local};

use crate::words;

pub type Draw = fn() -> AnyView;
pub type Loading = Pin<Box<dyn Future<Output = Option<Draw>>>>;

#[derive(Clone, Copy)]
pub struct Screen {
    pub(crate) name: &'static str,
    pub(crate) load: fn() -> Loading,
}

/// Declares each as a constant of [`Screen`], and all as `SCREENS`. `build.rs` makes a wasm file of each part.
macro_rules! screens {
    ($($screen:ident in $part:ident = $view:expr;)*) => {
        #[allow(non_upper_case_globals, non_snake_case)]
        impl $crate::screen::Screen {$(
            pub const $screen: Self = Self {
                name: stringify!($screen),
                load: || {
                    #[cfg(feature = "split")]
                    #[wasm_split_helpers::wasm_split($part, fallible)]
                    fn $screen() -> Result<$crate::screen::Draw, wasm_split_helpers::SplitLoaderError> {
                        Ok(|| $view.into_any())
                    }
                    #[cfg(not(feature = "split"))]
                    async fn $screen() -> Result<$crate::screen::Draw, ()> {
                        Ok(|| $view.into_any())
                    }
                    Box::pin(async {
                        let (words, code) = $crate::screen::join($crate::screen::words_of(stringify!($part)), $screen()).await;
                        words.and(code.ok())
                    })
                },
            };
        )*}

        const SCREENS: &[$crate::screen::Screen] = &[$($crate::screen::Screen::$screen),*];
    };
}
pub(crate) use screens;

/// A part's catalogue, besides `common`. Its name begins the names of the Fluent files that it is made of.
pub(crate) async fn words_of(part: &str) -> Option<()> {
    match part {
        "conquest" | "board" | "atlas" => words::load("conquest").await,
        "rpsls" => words::load("rpsls").await,
        _ => words::load("pages").await,
    }
}

impl Screen {
    pub fn view(self) -> AnyView {
        let content = match (self.load)().as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(Some(draw)) => untrack(draw),
            _ => self.when_loaded(),
        };
        view! {
            <span hidden data-screen=self.name></span>
            {content}
        }
        .into_any()
    }

    /// For a screen that is about to be wanted.
    pub fn fetch_ahead(self) {
        // Leptos has no executor until it hydrates.
        wasm_bindgen_futures::spawn_local(async move { _ = (self.load)().await });
    }

    /// Hydration needs the code of what the server has drawn. Answers whether it has come.
    pub(crate) async fn load_shown(screens: impl Iterator<Item = &Screen>) -> bool {
        let marker = |screen: &Screen| document().query_selector(&format!("[data-screen={}]", screen.name));
        let shown: Vec<_> = screens.filter(|screen| matches!(marker(screen), Ok(Some(_)))).collect();
        shown.iter().for_each(|screen| screen.fetch_ahead());
        for screen in shown {
            if (screen.load)().await.is_none() {
                return false;
            }
        }
        true
    }

    fn when_loaded(self) -> AnyView {
        let draw = RwSignal::new(None);
        spawn_local(async move {
            match (self.load)().await {
                None => report_missing_part(),
                loaded => _ = draw.try_set(loaded),
            }
        });
        let loading =
            || view! { <p class="page items-center justify-center text-dim">{t!("app-loading")}</p> }.into_any();
        (move || draw.get().map_or_else(loading, untrack)).into_any()
    }
}

/// The network is down or the server has been upgraded. `scripts/watchdog.js` gets a fresh page, which copes with either.
pub(crate) fn report_missing_part() {
    tell_scripts("parlor-missing-part");
}

pub(crate) fn tell_scripts(news: &str) {
    let _ = web_sys::Event::new(news).and_then(|event| window().dispatch_event(&event));
}
