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
    cards::{CardFace, Library},
    map::{LANDING_PAD, region_outline},
    tokens::{commander_glyph, commander_title, owner_class, shape},
};
use crate::widgets::{Glyph, Icon, PageHeader, asset};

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
            Lesson::Place => "Placing units",
            Lesson::Bid => "Bidding",
            Lesson::Hire => "Commanders and bases",
            Lesson::Cards => "Cards",
            Lesson::Attack => "Attacking",
            Lesson::Moon => "The seas and the Moon",
            Lesson::Fortify => "Fortifying",
            Lesson::Win => "How to win",
            Lesson::Teams => "Teams",
            Lesson::Fog => "Fog",
        }
    }

    fn text(self, rules: Rules) -> String {
        let commander_cost = rules.commander_cost();
        match self {
            Lesson::Place => {
                "Each turn brings units and as much energy: a third of your territories (3 at least), plus the bonus \
                 of each region that you hold whole. Put them where you mean to attack, or fear to be attacked."
            }
            Lesson::Bid if rules == Rules::Standard => {
                "Each year opens with sealed bids of energy for the turn order, and everyone pays. An early turn pays: \
                 up to 6 extra units for the first place, and in year 5 your points are banked before the others can \
                 cut them. But what you bid buys no commanders or cards."
            }
            Lesson::Bid => {
                "Each year opens with sealed bids of energy for the turn order, and everyone pays. Going first gets \
                 your blow in early. Going last in year 5 means that nobody can answer you."
            }
            Lesson::Hire => {
                return format!("A commander costs {commander_cost} energy, rolls a d8 in place of a d6, and opens a deck of cards. \
                 The naval one lets you attack at sea, and the space one on the Moon. A base costs 5, defends with \
                 d8s, gains a unit each turn, and is where attacks on the Moon start.");
            }
            Lesson::Cards => {
                "Buy up to 4 a turn, for 1 energy each, and play them before you attack, \
                 while their deck’s commander \
                 lives. A trap, once set, fires by itself when you are attacked."
            }
            Lesson::Attack => {
                "Attack a neighbour as often as you like. You roll up to 3 dice, and the defender up to 2. Highest \
                 meets highest and second meets second: the lower loses a piece, and the defender wins ties. Three \
                 conquests in a turn earn a card. Drag through several counters to take them in one go."
            }
            Lesson::Moon => {
                "With a naval commander you can attack the seas, along the dotted routes. To reach the Moon, hire a \
                 space commander, then attack from one of your bases to a landing site: a lunar territory in gold \
                 corners. From there, spread over the Moon as on land."
            }
            Lesson::Fortify => {
                "End your turn by moving pieces once, along a chain of your own territories. One piece always \
                 stays behind."
            }
            Lesson::Win if rules == Rules::Standard => {
                "Score the most points: 1 for each territory, and the bonus of each region that you hold whole. You \
                 bank them as your own turn in year 5 ends, so later attacks cannot take them away. At the very end, \
                 each Prestige card whose commander lives adds 3."
            }
            Lesson::Win => {
                "Have the most points after year 5: 1 for each territory, the bonus of each region that you hold \
                 whole, and 3 for each Prestige card whose commander lives."
            }
            Lesson::Teams => {
                "Allies have light counters. They cannot attack each other, can fortify through each other’s land, and \
                 have a chat of their own. The team with the most points for each member wins."
            }
            Lesson::Fog => {
                "In fog you see pieces only in and next to your team’s territories, and nothing of the others’ energy \
                 or cards. Full fog hides the owners too. It lifts at the end, and the replay shows all."
            }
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
                <b class="text-gold">"+3"</b>
                {arrow()}
                {token(0, 4)}
            }
            .into_any(),
            Lesson::Bid => [(1, 3, "1st"), (0, 1, "2nd"), (2, 0, "3rd")]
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
                "against"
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
                "against"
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
                    view! {
                        <svg class="h-24" viewBox="0 40 1600 1340">
                            <use_ class=format!("territory {}", colour(0)) href=region_outline(Map::world(), id) />
                        </svg>
                        <b>
                            {format!("{} + ", region.territories.len())}<span class="text-gold">{region.bonus}</span>
                            " points"
                        </b>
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
        <button type="button" class="button quiet -mb-2 -ml-2" on:click=move |_| scene.rules_open.set(true)>
            "The whole rule book"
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
        <h2 class="text-2xl font-bold text-gold">"All the cards"</h2>
        <Library deck map=Map::world().clone() rules />
    }
}

#[component]
pub fn RulesPage() -> impl IntoView {
    view! {
        <Title text="How to play Conquest" />
        <main class="page">
            <PageHeader title="How to play Conquest" back="/" />
            <RuleBook first=Lesson::Win rules=Rules::Standard />
        </main>
    }
}
