//! Events in words.

use std::collections::BTreeMap;

use parlor_games::{
    Seat,
    conquest::{Change, Conquest, Event, Force, Income, Map, Owner, ProcedureEvent, StandIn, TerritoryId},
    room::{Person, RoomView, Roster, Version},
};

use super::{battle::Battle, bids::PLACES, cards::Report};
use crate::widgets::counted;
pub use crate::widgets::isolated;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    pub version: Version,
    /// Its place among its action's lines.
    pub part: usize,
    /// Whom it is about.
    pub seat: Option<Seat>,
    pub is_heading: bool,
    pub text: String,
}

impl Line {
    /// One that is about nobody in particular.
    pub fn aside(version: Version, part: usize, text: String) -> Line {
        Line { version, part, seat: None, is_heading: false, text }
    }
}

/// What the players and the territories are called.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    roster: &'a Roster<Person>,
    pub map: &'a Map,
}

impl Names<'_> {
    pub fn of(view: &RoomView<Conquest>) -> Names<'_> {
        Names { roster: &view.roster, map: view.game.table.map() }
    }

    pub fn player(self, seat: Seat) -> String {
        isolated(self.roster.name(seat))
    }

    pub fn place(self, id: TerritoryId) -> String {
        isolated(&self.map[id].name)
    }
}

pub fn narrate(version: Version, events: &[Event], names: Names) -> Vec<Line> {
    let mut battles = Battle::all_in(events).into_iter();
    let mut lines = Vec::new();
    let mut say = |seat: Option<Seat>, text: String| {
        let text = seat.map_or_else(|| text.clone(), |seat| format!("{} {text}.", names.player(seat)));
        lines.push(Line { version, part: lines.len(), seat, is_heading: seat.is_none(), text });
    };
    let mut told = 0..0;
    for (place, event) in events.iter().enumerate() {
        // A trap is told before the battle that it shaped.
        let start = place + usize::from(matches!(event, Event::AttackDeclared { .. }));
        if !told.contains(&start)
            && let Some(report) = Report::starting(&events[start..], names)
        {
            told = start..start + report.length;
            say(Some(report.seat), describe_report(&report));
        }
        match *event {
            _ if told.contains(&place) => {}
            Event::TerritoriesNuked { ref territory_ids } => {
                match Vec::from_iter(territory_ids.iter().map(|&id| names.place(id))) {
                    nuked if nuked.is_empty() => say(None, "Setup".to_owned()),
                    nuked => say(None, format!("Setup · Nuked: {}", nuked.join(", "))),
                }
            }
            Event::BiddingStarted { year } => say(None, format!("Year {year}")),
            Event::BidsRevealed { ref bids } => {
                bids.iter().for_each(|bid| say(Some(bid.seat), format!("bid {}", bid.amount)))
            }
            Event::YearStarted { ref turn_order, .. } if !matches!(events[0], Event::PlaceChosen { .. }) => {
                say(turn_order.first().copied(), "goes first".to_owned())
            }
            Event::UnitsPlaced { seat, .. } => {
                let placings: Vec<_> = events[place..].iter().map_while(|event| placing(event, names)).collect();
                told = place..place + placings.len();
                let (counts, sites): (Vec<u32>, Vec<_>) = placings.into_iter().unzip();
                say(Some(seat), format!("placed {} in {}", counted(counts.iter().sum(), "unit"), listed(&sites)));
            }

            Event::AttackDeclared { seat, .. } => {
                battles.next().into_iter().for_each(|battle| say(Some(seat), describe_battle(&battle, names)));
            }
            Event::GameFinished { ref standings, .. } => {
                for winner in standings.iter().filter(|standing| standing.rank == 1) {
                    say(Some(winner.seat), format!("won with {}", counted(winner.score, "point")));
                }
            }
            _ => deed(event, names).into_iter().for_each(|(seat, text)| say(Some(seat), text)),
        }
    }
    lines.extend(unexplained_losses(events, names).map(|text| Line::aside(version, lines.len(), text)));
    lines
}

/// In fog, pieces can fall to an attack or a card that the viewer does not see.
fn unexplained_losses(events: &[Event], names: Names) -> Option<String> {
    let mut losses = BTreeMap::<TerritoryId, Force>::new();
    for event in events {
        match *event {
            Event::AttackDeclared { .. } | Event::CardPlayed { .. } => return None,
            Event::PiecesLost { territory_id, force } => *losses.entry(territory_id).or_default() += force,
            _ => {}
        }
    }
    let losses = Vec::from_iter(
        losses.into_iter().map(|(id, force)| format!("{} in {}", describe_force(force), names.place(id))),
    );
    (!losses.is_empty()).then(|| format!("Something in the fog killed {}.", listed(&losses)))
}

fn placing(event: &Event, names: Names) -> Option<(u32, String)> {
    match *event {
        Event::UnitsPlaced { territory_id, count, .. } => Some((count, names.place(territory_id))),
        _ => None,
    }
}

fn deed(event: &Event, names: Names) -> Option<(Seat, String)> {
    Some(match *event {
        Event::CommanderPlaced { seat, territory_id, commander_type } => {
            (seat, format!("put a {commander_type} commander in {}", names.place(territory_id)))
        }
        Event::SpaceBasePlaced { seat, territory_id } => {
            (seat, format!("built a base in {}", names.place(territory_id)))
        }
        Event::TiebreakRolled { seat, roll } => (seat, format!("rolled {roll} to break the tie")),
        Event::PlaceChosen { seat, place } => (seat, format!("will go {}", PLACES.get(place as usize)?)),
        Event::EnergyCollected { seat, amount, from } => {
            let source = match from {
                Income::Territories | Income::Levy => "",
                Income::Conquests => " for three conquests",
                Income::Salvage => " from Salvage",
                Income::HeliumMine => " from a Helium Mine",
            };
            (seat, format!("collected {amount} energy{source}"))
        }
        Event::CardsBought { seat, decks } => {
            let kinds: Vec<_> = decks.iter().map(|(deck, count)| format!("{count} {deck}")).collect();
            (seat, format!("bought {} card{}", listed(&kinds), if decks.total() > 1 { "s" } else { "" }))
        }
        Event::CardAwarded { seat, deck } => (seat, format!("won a {deck} card")),
        Event::SetupResumed { seat } => (seat, "started their setup over".to_owned()),
        Event::HeadStartGranted { seat, count } => {
            (seat, format!("got {} for an early turn", counted(count, "extra unit")))
        }
        Event::PointsCounted { seat, points } => (seat, format!("banked {}", counted(points, "point"))),
        Event::TrapSet { seat } => (seat, "set a trap".to_owned()),
        Event::PiecesAdvanced { seat, to_id, force, .. } => {
            (seat, format!("advanced {} into {}", describe_force(force), names.place(to_id)))
        }
        Event::TerritoryFortified { seat, from_id, to_id, force } => {
            (seat, format!("moved {} from {} to {}", describe_force(force), names.place(from_id), names.place(to_id)))
        }
        Event::PlayerEliminated { seat, .. } => (seat, "is out of the game".to_owned()),
        Event::PlayerResigned { seat } => (seat, "resigned".to_owned()),
        Event::Ruling(ref procedural) => {
            return describe_procedure(procedural).map(|(seat, text)| (seat, text.to_owned()));
        }
        _ => return None,
    })
}

fn describe_procedure(procedural: &ProcedureEvent) -> Option<(Seat, &'static str)> {
    Some(match *procedural {
        ProcedureEvent::TimeRanOut { seat } => (seat, "ran out of time"),
        ProcedureEvent::StandInSeated { seat, until: StandIn::UntilBack } => (seat, "is away, and a bot has the seat"),
        ProcedureEvent::SeatTakenBack { seat } => (seat, "is back"),
        ProcedureEvent::SeatMoved { seat } => (seat, "moved to another phone, by the host’s link"),
        ProcedureEvent::ProposalDropped { seat: Some(seat) } => (seat, "ended the proposal, so the game goes on"),
        ProcedureEvent::MoveUndone { seat, .. } => (seat, "took a move back"),
        ProcedureEvent::GameRewound { seat, .. } => (seat, "rewound the game"),
        ProcedureEvent::GameRestarted { seat } => (seat, "started a new game"),
        ProcedureEvent::SeatInherited { seat } => (seat, "takes over a seat, and the game is unrated"),
        ProcedureEvent::LastYearCalled { seat } => (seat, "made this year the last"),
        ProcedureEvent::ProposalCarried { seat, change: Change::Clock { .. } } => (seat, "changed the clock"),
        ProcedureEvent::PlayerInvited { seat } => (seat, "is invited"),
        ProcedureEvent::SeatGivenToBot { seat } => (seat, "takes the empty seat"),
        _ => return None,
    })
}

/// Whether the table should be told of an event even if it is not reading the log.
pub fn is_bulletin(event: &Event) -> bool {
    match event {
        Event::Ruling(procedural) => !matches!(procedural, ProcedureEvent::MoveUndone { .. }),
        other => matches!(other, Event::PlayerResigned { .. }),
    }
}

fn describe_report(Report { deed, outcome, die, .. }: &Report) -> String {
    let roll = die.map(|die| format!(" and rolled {}", die.roll)).unwrap_or_default();
    format!("{deed}{roll}. {outcome}").trim_end_matches(['.', ' ']).to_owned()
}

fn describe_battle(battle: &Battle, names: Names) -> String {
    let target = match battle.against {
        Some(Owner::Player(seat)) => format!("{}’s {}", names.player(seat), names.place(battle.to)),
        Some(Owner::Neutral) => format!("neutral {}", names.place(battle.to)),
        None => names.place(battle.to),
    };
    let toll = format!("killing {} and losing {}", describe_force(battle.killed), describe_force(battle.lost));
    match battle {
        Battle { rolls: 0, won: false, .. } => format!("was stopped short of {target}"),
        Battle { rolls: 0, .. } => format!("walked into {target}"),
        Battle { won: true, .. } => format!("took {target}, {toll}"),
        Battle { .. } => format!("attacked {target} from {}, {toll}", names.place(battle.from)),
    }
}

/// "3 units and the land commander".
pub fn describe_force(force: Force) -> String {
    let units = (force.units > 0).then(|| counted(force.units, "unit"));
    let kinds: Vec<_> = force.commanders.iter().map(|commander| commander.to_string()).collect();
    let commanders = (!kinds.is_empty())
        .then(|| format!("the {} commander{}", listed(&kinds), if kinds.len() > 1 { "s" } else { "" }));
    let parts: Vec<_> = units.into_iter().chain(commanders).collect();
    if parts.is_empty() { "nothing".to_owned() } else { listed(&parts) }
}

/// "A, B and C".
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
