//! The rule book: a picture and a few lines for each thing that a player does.

use leptos::prelude::*;
use leptos_meta::Title;
use parlor_games::{
    Seat,
    conquest::{Commander, Face, Kind, Map, Owner, Phase, Rules, SetupPhase, Stage, dice::Die},
};

use super::{
    Scene,
    battle::DieFace,
    bids::places,
    cards::{CardFace, Library},
    map::{LANDING_PAD, region_outline},
    tokens::{commander_glyph, commander_title, owner_class, shape},
};
use crate::{
    widgets::{Glyph, Icon, LanguagePicker, PageHeader, asset},
    words::{SLOTS, spliced},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    Place,
    Bid,
    Hire,
    Cards,
    Attack,
    Moon,
    Fortify,
    Teams,
    Fog,
    Win,
}

impl Lesson {
    pub const ALL: [Lesson; 10] = [
        Self::Place,
        Self::Bid,
        Self::Hire,
        Self::Cards,
        Self::Attack,
        Self::Moon,
        Self::Fortify,
        Self::Teams,
        Self::Fog,
        Self::Win,
    ];

    /// The one for what is going on at the table.
    pub fn of(scene: Scene) -> Lesson {
        scene.table(|table| match table.stage {
            Stage::Setup(_) | Stage::Placing { .. } => {
                let setup = table.on_turn().or(scene.you.get()).and_then(|seat| table.setup_of(seat));
                if setup.is_none_or(|setup| setup.phase == SetupPhase::Units) { Lesson::Place } else { Lesson::Hire }
            }
            Stage::Playing(_) if !table.shows_turn() => Lesson::Fog,
            Stage::Bidding => Lesson::Bid,
            Stage::Playing(turn) => match turn.phase {
                Phase::Deploy => Lesson::Place,
                Phase::Build => Lesson::Hire,
                Phase::BuyCards | Phase::PlayCards => Lesson::Cards,
                Phase::Invade => Lesson::Attack,
                Phase::Fortify => Lesson::Fortify,
            },
            Stage::Lobby | Stage::Finished(_) => Lesson::Win,
        })
    }

    pub fn title(self) -> &'static str {
        match self {
            Lesson::Place => t!("lesson-place"),
            Lesson::Bid => t!("lesson-bid"),
            Lesson::Hire => t!("lesson-hire"),
            Lesson::Cards => t!("lesson-cards"),
            Lesson::Attack => t!("lesson-attack"),
            Lesson::Moon => t!("lesson-moon"),
            Lesson::Fortify => t!("lesson-fortify"),
            Lesson::Win => t!("lesson-win"),
            Lesson::Teams => t!("lesson-teams"),
            Lesson::Fog => t!("lesson-fog"),
        }
    }

    fn text(self, rules: Rules) -> String {
        match self {
            Lesson::Place => t!("lesson-place-text"),
            Lesson::Bid if rules == Rules::Standard => t!("lesson-bid-text"),
            Lesson::Bid => t!("lesson-bid-classic"),
            Lesson::Hire => return t!("lesson-hire-text", cost = rules.commander_cost()),
            Lesson::Cards => t!("lesson-cards-text"),
            Lesson::Attack => t!("lesson-attack-text"),
            Lesson::Moon => t!("lesson-moon-text"),
            Lesson::Fortify => t!("lesson-fortify-text"),
            Lesson::Win if rules == Rules::Standard => t!("lesson-win-text"),
            Lesson::Win => t!("lesson-win-classic"),
            Lesson::Teams => t!("lesson-teams-text"),
            Lesson::Fog => t!("lesson-fog-text"),
        }
        .to_owned()
    }

    fn picture(self) -> AnyView {
        let arrow = || view! { <Icon glyph=Glyph::Forward /> };
        let dice = |seat, rolls: &[(u8, bool)]| {
            let faces = rolls.iter().map(|&(roll, beaten)| view! { <DieFace die=Die { sides: 6, roll } beaten /> });
            view! { <span class=format!("flex gap-1 {}", colour(seat))>{faces.collect_view()}</span> }
        };
        match self {
            Lesson::Place => view! {
                {token(0, 1)}
                <b class="text-gold" dir="ltr">
                    "+3"
                </b>
                {arrow()}
                {token(0, 4)}
            }
            .into_any(),
            Lesson::Bid => [(1, 3, places()[0]), (0, 1, places()[1]), (2, 0, places()[2])]
                .map(|(seat, bid, place)| {
                    view! {
                        <span class=format!("chip {}", colour(seat))>
                            <b class="energy">
                                <Icon glyph=Glyph::Bolt />
                                {bid}
                            </b>
                            {place}
                        </span>
                    }
                })
                .into_any(),
            Lesson::Hire => Commander::ALL
                .map(|commander| {
                    view! {
                        <span class="flex flex-col items-center text-xs">
                            <span class="text-2xl">
                                <Icon glyph=commander_glyph(commander) />
                            </span>
                            {commander_title(commander)}
                        </span>
                    }
                })
                .into_any(),
            Lesson::Cards => Face::in_deck(Commander::Land)
                .filter(|face| matches!(face.kind(), Kind::Muster | Kind::Ambush))
                .map(|face| {
                    view! {
                        <span class="flex w-32 self-stretch">
                            <CardFace face cost=face.cost()>
                                ""
                            </CardFace>
                        </span>
                    }
                })
                .collect_view()
                .into_any(),
            Lesson::Attack => view! {
                {dice(0, &[(6, false), (4, true), (2, true)])}
                {t!("lesson-against")}
                {dice(1, &[(5, true), (4, false)])}
            }
            .into_any(),
            Lesson::Moon => view! {
                <span class="flex items-center text-3xl">
                    <Icon glyph=Glyph::Base />
                    <Icon glyph=Glyph::Rocket />
                </span>
                {arrow()}
                <svg class="h-20 w-20" viewBox="-50 -50 100 100">
                    <image href=asset("moon.svg") x="-50" y="-50" width="100" height="100" />
                    <path class="landing-site" d=LANDING_PAD />
                </svg>
            }
            .into_any(),
            Lesson::Fortify => view! {
                {token(0, 1)}
                {arrow()}
                {token(0, 2)}
                {arrow()}
                {token(0, 7)}
            }
            .into_any(),
            Lesson::Teams => view! {
                <span class="allied flex">{token(0, 4)}{token(2, 6)}</span>
                {t!("lesson-against")}
                <span class="flex">{token(1, 5)}{token(3, 3)}</span>
            }
            .into_any(),
            Lesson::Fog => view! {
                {token(0, 4)}
                {token(1, 2)}
                <span class="opacity-75">{token(1, "?")}</span>
            }
            .into_any(),
            Lesson::Win => Map::world()
                .regions()
                .next()
                .map(|id| {
                    let region = &Map::world()[id];
                    let sum = t!("lesson-points", territories = region.territories.len(), bonus = SLOTS[0]);
                    let bonus = view! { <span class="text-gold">{region.bonus}</span> }.into_any();
                    view! {
                        <svg class="h-24" viewBox="0 40 1600 1340">
                            <use_ class=format!("territory {}", colour(0)) href=region_outline(Map::world(), id) />
                        </svg>
                        <b>{spliced(&sum, [bonus])}</b>
                    }
                })
                .into_any(),
        }
    }
}

fn colour(seat: u16) -> &'static str {
    owner_class(Some(Owner::Player(Seat(seat))))
}

fn token(seat: u16, pieces: impl ToString) -> impl IntoView {
    view! {
        <svg class=format!("h-11 w-11 {}", colour(seat)) viewBox="-26 -26 52 52" text-anchor="middle">
            <path class="token" d=shape(Owner::Player(Seat(seat))) />
            <text class="count" y="8">
                {pieces.to_string()}
            </text>
        </svg>
    }
}

/// The lesson for what is going on.
#[component]
pub fn Help() -> impl IntoView {
    let scene = expect_context::<Scene>();
    let lesson = Memo::new(move |_| Lesson::of(scene));
    view! {
        <h2 class="tray-title">{move || lesson.get().title()}</h2>
        <p>{move || lesson.get().text(scene.table(|table| table.settings.rules))}</p>
        <button type="button" class="button quiet -mb-2 -ms-2" on:click=move |_| scene.rules_open.set(true)>
            {t!("lesson-whole-book")}
            <Icon glyph=Glyph::Forward />
        </button>
    }
}

/// Every lesson, starting with `first`.
#[component]
pub fn RuleBook(first: Lesson, rules: Rules) -> impl IntoView {
    let page = |lesson: Lesson| {
        view! {
            <section class="flex flex-col gap-2">
                <h2 class="text-2xl font-bold text-gold">{lesson.title()}</h2>
                <div class="figure" aria-hidden="true">
                    {lesson.picture()}
                </div>
                <p>{lesson.text(rules)}</p>
            </section>
        }
    };
    let deck = RwSignal::new(Commander::Land);
    view! {
        {Lesson::ALL.into_iter().cycle().skip(first as usize).take(Lesson::ALL.len()).map(page).collect_view()}
        <h2 class="text-2xl font-bold text-gold">{t!("lesson-all-cards")}</h2>
        <Library deck map=Map::world().clone() rules />
    }
}

#[component]
pub fn RulesPage() -> impl IntoView {
    view! {
        <Title text=t!("lesson-page") />
        <main class="page">
            <PageHeader title=t!("lesson-page") back="/" />
            <RuleBook first=Lesson::Win rules=Rules::Standard />
            <LanguagePicker />
        </main>
    }
}
