use std::{cell::RefCell, time::Duration};

use leptos::{ev, html::Dialog, prelude::*};
use leptos_router::hooks::use_location;

use super::{Glyph, IconButton};

/// The second half of a double tap comes within this time, and lands on whatever has taken the place of the first's
/// target.
pub const DOUBLE_TAP: Duration = Duration::from_millis(350);

/// What a page shows over everything else. An open sheet would cover it, so the topmost one draws it instead.
#[derive(Clone, Copy)]
pub struct Overlay {
    sheets: RwSignal<Vec<RwSignal<bool>>>,
    draw: fn() -> AnyView,
}

impl Overlay {
    pub fn provide(draw: fn() -> AnyView) {
        provide_context(Overlay { sheets: RwSignal::default(), draw });
    }

    /// For the sheet with this signal, or for the page itself.
    pub fn on(sheet: Option<RwSignal<bool>>) -> impl IntoView {
        use_context::<Overlay>().map(|Overlay { sheets, draw }| {
            let is_topmost = Memo::new(move |_| sheets.read().last().copied() == sheet);
            move || is_topmost.get().then(draw)
        })
    }
}

/// A modal panel. Its content exists only while it is open.
#[component]
pub fn Sheet(title: &'static str, open: RwSignal<bool>, children: ChildrenFn) -> impl IntoView {
    let (dialog, arriving) = (NodeRef::<Dialog>::new(), RwSignal::new(true));
    Effect::new(move || match dialog.get() {
        Some(dialog) if open.get() => {
            let _ = dialog.show_modal();
            let timer = set_timeout_with_handle(move || _ = arriving.try_set(false), DOUBLE_TAP);
            on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
            OPENED.with_borrow_mut(|opened| opened.push(open));
            guard_history();
            if let Some(Overlay { sheets, .. }) = use_context() {
                sheets.write().push(open);
                on_cleanup(move || _ = sheets.try_update(|sheets| sheets.retain(|&other| other != open)));
            }
        }
        Some(dialog) => {
            dialog.close();
            arriving.set(true);
        }
        None => {}
    });
    let close_from_backdrop = move |click: leptos::ev::MouseEvent| {
        if click.target() == click.current_target() && !arriving.get_untracked() {
            open.set(false);
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class="sheet"
            class:arriving=arriving
            aria-label=title
            on:close=move |_: leptos::ev::Event| open.set(false)
            on:click=close_from_backdrop
        >
            <header class="flex items-center justify-between py-1 ps-4 pe-1">
                // Or else Close gets the focus, and WebKit rings it even after a tap.
                <h2 class="text-lg font-bold" tabindex="-1" autofocus>
                    {title}
                </h2>
                <IconButton glyph=Glyph::Close label=t!("app-close") on_press=move || open.set(false) />
            </header>
            <div class="flex flex-col gap-4 overflow-y-auto px-4 pb-4" tabindex="0">
                {move || open.get().then(|| children())}
            </div>
            {Overlay::on(Some(open))}
        </dialog>
    }
}

thread_local! {
    /// The sheets in the order in which they were opened.
    static OPENED: RefCell<Vec<RwSignal<bool>>> = RefCell::default();
}

const UNDER_SHEET: &str = "under a sheet";
const SHEET: &str = "a sheet";

/// Doubles the page's entry in the history, once, so that going back stays on the page.
fn guard_history() {
    if let Ok(history) = window().history()
        && history.state() != Ok(SHEET.into())
    {
        let _ = history.replace_state(&UNDER_SHEET.into(), "").and_then(|()| history.push_state(&SHEET.into(), ""));
    }
}

#[component]
pub fn BackButtonClosesSheets() -> impl IntoView {
    let (path, shown) = (use_location().pathname, StoredValue::new(String::new()));
    Effect::new(move || shown.set_value(path.get()));
    Effect::new(move || {
        let listener = window_event_listener(ev::popstate, move |popped| {
            if popped.state() != UNDER_SHEET || window().location().pathname() != Ok(shown.get_value()) {
                return;
            }
            let still_open = |open: &RwSignal<bool>| open.try_get_untracked() == Some(true);
            match OPENED.with_borrow_mut(|opened| std::iter::from_fn(|| opened.pop()).find(still_open)) {
                Some(topmost) => {
                    topmost.set(false);
                    guard_history();
                }
                // The player means to leave, and has only used up the double.
                None => _ = window().history().and_then(|history| history.back()),
            }
        });
        on_cleanup(move || listener.remove());
    });
}
