use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Anchor,
    Atom,
    Back,
    Base,
    Bolt,
    Bot,
    Bulb,
    Check,
    Close,
    Copy,
    Crown,
    Fit,
    Forward,
    Globe,
    Help,
    History,
    Key,
    List,
    Menu,
    Minus,
    Mountain,
    Pause,
    Play,
    Plus,
    Rocket,
    Screen,
    SkipBack,
    SkipForward,
    Speech,
    Undo,
    Up,
    ZoomIn,
    ZoomOut,
}

impl Glyph {
    /// Strokes on a 24 by 24 square.
    pub fn path(self) -> &'static str {
        match self {
            Glyph::Anchor => "M12 7.5a2.2 2.2 0 1 1 .01 0V21M8 11h8M4 14q1 7 8 7t8-7",
            Glyph::Atom => {
                "M10 8.5 7.2 3.7A9.6 9.6 0 0 0 2.4 12H8zM14 8.5l2.8-4.8a9.6 9.6 0 0 1 4.8 8.3H16zM10 15.5l-2.8 \
                 4.8a9.6 9.6 0 0 0 9.6 0L14 15.5zM12 12h.01"
            }
            Glyph::Back => "M14.5 5 7.5 12l7 7",
            Glyph::Base => "M2.5 20h19M4.5 20v-2a7.5 7.5 0 0 1 15 0v2M12 10.5V3.5l4.5 1.7L12 7M12 20v-3.5",
            Glyph::Bolt => "M14 2.5 5.5 13.5H11l-1 8 8.5-11H13z",
            Glyph::Bot => "M5 9h14v11H5zM12 9V4.5M10.5 4.5h3M9.3 13v1.2M14.7 13v1.2M2 13v3M22 13v3",
            Glyph::Bulb => "M9 17.5v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4",
            Glyph::Check => "m4.5 13 5 5 10-11.5",
            Glyph::Close => "m5.5 5.5 13 13m0-13-13 13",
            Glyph::Copy => "M9 9h11.5v11.5H9zM15 5.5v-2H3.5V15h2",
            Glyph::Crown => "M5 18.5 3 7.5l5.5 4L12 4.5l3.5 7 5.5-4-2 11z",
            Glyph::Fit => "M4 9.5V4h5.5M14.5 4H20v5.5M20 14.5V20h-5.5M9.5 20H4v-5.5",
            Glyph::Forward => "m9.5 5 7 7-7 7",
            Glyph::Globe => "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
            Glyph::Help => "M12 21.5a9.5 9.5 0 1 1 .01 0M9.2 9.5a2.9 2.9 0 1 1 4.2 2.6q-1.4.7-1.4 2M12 17.2h.01",
            Glyph::History => "M4 12a8.5 8.5 0 1 0 2.7-6.2L4 8.5M4 4v4.5h4.5M12.5 7.5V12l3 2",
            Glyph::Key => "M7.5 20.5a4.5 4.5 0 1 1 .01 0M10.7 12.8 20 3.5M16.5 7l3 3M13.5 10l2 2",
            Glyph::List => "M9 6.5h11M9 12h11M9 17.5h7M4.5 6.5h.01M4.5 12h.01M4.5 17.5h.01",
            Glyph::Menu => "M4 6.5h16M4 12h16M4 17.5h16",
            Glyph::Minus => "M5.5 12h13",
            Glyph::Mountain => "M2.5 19.5 9.5 5l4.5 9 2.5-3.5 5 9z",
            Glyph::Pause => "M8.5 5v14M15.5 5v14",
            Glyph::Play => "M7.5 4.5 19 12 7.5 19.5z",
            Glyph::Plus => "M5.5 12h13M12 5.5v13",
            Glyph::Rocket => "M12 2q5.5 5 3.5 14h-7Q6.5 7 12 2zM8 12l-3.5 7 4-3M16 12l3.5 7-4-3M12 19.5V22",
            Glyph::Screen => "M3 4.5h18V16H3zM8 20h8M12 16v4",
            Glyph::SkipBack => "M6 5v14M18 5l-8 7 8 7",
            Glyph::SkipForward => "M18 5v14M6 5l8 7-8 7",
            Glyph::Speech => "M3.5 5h17v11H11l-4.5 4.5V16h-3z",
            Glyph::Up => "m6 15 6-6 6 6",
            Glyph::ZoomIn => "M10.5 17.5a7 7 0 1 1 .01 0M15.5 15.5 21 21M7.5 10.5h6M10.5 7.5v6",
            Glyph::ZoomOut => "M10.5 17.5a7 7 0 1 1 .01 0M15.5 15.5 21 21M7.5 10.5h6",
            Glyph::Undo => "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.5 5.5 0 0 1 0 11H9",
        }
    }
}

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    let class = if matches!(glyph, Glyph::Back | Glyph::Forward) { "icon mirrored" } else { "icon" };
    view! {
        <svg class=class viewBox="0 0 24 24" aria-hidden="true">
            <path d=glyph.path() />
        </svg>
    }
}

#[component]
pub fn IconButton(glyph: Glyph, #[prop(into)] label: String, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="icon-button"
            aria-label=label.clone()
            title=label
            on:click=move |_| on_press.run(())
        >
            <Icon glyph />
        </button>
    }
}

#[component]
pub fn Logo() -> impl IntoView {
    view! {
        <span class="flex items-center gap-2 text-4xl font-black tracking-tight">
            <svg class="h-9 w-9" viewBox="0 0 32 32" aria-hidden="true">
                <path d="M16 1 29 8.5v15L16 31 3 23.5v-15z" fill="#ffc94a" />
                <path d="M11 11h.01M16 16h.01M21 21h.01" stroke="#0a1020" stroke-width="5" stroke-linecap="round" />
            </svg>
            "Parlor"
        </span>
    }
}
