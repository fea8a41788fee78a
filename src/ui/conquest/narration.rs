//! Events in words.

use std::collections::BTreeMap;

use parlor_games::{
    Seat,
    conquest::{Change, Conquest, Event, Force, Income, Map, Owner, ProcedureEvent, StandIn, TerritoryId},
    room::{Person, RoomView, Roster, Version},
};

use super::{battle::Battle, bids::places, cards::Report, names::territory_name};
pub use crate::widgets::isolated;
use crate::{
    widgets::{listed, separated},
    words,
};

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
        isolated(&territory_name(self.map, id))
    }
}

pub fn narrate(version: Version, events: &[Event], names: Names) -> Vec<Line> {
    let mut battles = Battle::all_in(events).into_iter();
    let mut lines = Vec::new();
    let mut say = |seat: Option<Seat>, text: String| {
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
            say(Some(report.seat), report.sentences(names));
        }
        match *event {
            _ if told.contains(&place) => {}
            Event::TerritoriesNuked { ref territory_ids } => {
                match Vec::from_iter(territory_ids.iter().map(|&id| names.place(id))) {
                    nuked if nuked.is_empty() => say(None, t!("log-setup").to_owned()),
                    nuked => say(None, t!("log-setup-nuked", places = separated(&nuked))),
                }
            }
            Event::BiddingStarted { year } => say(None, t!("log-year", year = year)),
            Event::BidsRevealed { ref bids } => {
                for bid in bids {
                    say(Some(bid.seat), t!("log-bid", player = names.player(bid.seat), energy = bid.amount));
                }
            }
            Event::YearStarted { ref turn_order, .. } if !matches!(events[0], Event::PlaceChosen { .. }) => {
                if let Some(&seat) = turn_order.first() {
                    say(Some(seat), t!("log-goes-first", player = names.player(seat)));
                }
            }
            Event::UnitsPlaced { seat, .. } => {
                let placings: Vec<_> = events[place..].iter().map_while(|event| placing(event, names)).collect();
                told = place..place + placings.len();
                let (counts, sites): (Vec<u32>, Vec<_>) = placings.into_iter().unzip();
                let units: u32 = counts.iter().sum();
                say(Some(seat), t!("log-placed", player = names.player(seat), units = units, places = listed(&sites)));
            }
            Event::AttackDeclared { seat, .. } => {
                battles.next().into_iter().for_each(|battle| say(Some(seat), describe_battle(&battle, names)));
            }
            Event::GameFinished { ref standings, .. } => {
                for winner in standings.iter().filter(|standing| standing.rank == 1) {
                    say(Some(winner.seat), t!("log-won", player = names.player(winner.seat), points = winner.score));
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
        losses
            .into_iter()
            .map(|(id, force)| t!("log-force-in", force = describe_force(force), place = names.place(id))),
    );
    (!losses.is_empty()).then(|| t!("log-fog-killed", losses = listed(&losses)))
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
            let (player, place) = (names.player(seat), names.place(territory_id));
            (seat, t!("log-hired", player = player, commander = commander_type.wording(), place = place))
        }
        Event::SpaceBasePlaced { seat, territory_id } => {
            (seat, t!("log-built", player = names.player(seat), place = names.place(territory_id)))
        }
        Event::TiebreakRolled { seat, roll } => (seat, t!("log-tiebreak", player = names.player(seat), roll = roll)),
        Event::PlaceChosen { seat, place } => {
            let ordinal = *places().get(place as usize)?;
            (seat, t!("log-will-go", player = names.player(seat), ordinal = ordinal))
        }
        Event::EnergyCollected { seat, amount, from } => {
            let player = names.player(seat);
            let text = match from {
                Income::Territories | Income::Levy => t!("log-collected", player = player, energy = amount),
                Income::Conquests => t!("log-collected-conquests", player = player, energy = amount),
                Income::Salvage => t!("log-collected-salvage", player = player, energy = amount),
                Income::HeliumMine => t!("log-collected-mine", player = player, energy = amount),
            };
            (seat, text)
        }
        Event::CardsBought { seat, decks } => {
            let kinds = decks.iter().map(|(deck, count)| t!("log-of-deck", count = count, deck = deck.wording()));
            let kinds = listed(&Vec::from_iter(kinds));
            (seat, t!("log-bought", player = names.player(seat), cards = kinds, total = decks.total()))
        }
        Event::CardAwarded { seat, deck } => {
            (seat, t!("log-won-card", player = names.player(seat), deck = deck.wording()))
        }
        Event::SetupResumed { seat } => (seat, t!("log-setup-resumed", player = names.player(seat))),
        Event::HeadStartGranted { seat, count } => {
            (seat, t!("log-head-start", player = names.player(seat), units = count))
        }
        Event::PointsCounted { seat, points } => (seat, t!("log-banked", player = names.player(seat), points = points)),
        Event::TrapSet { seat } => (seat, t!("log-trap-set", player = names.player(seat))),
        Event::PiecesAdvanced { seat, to_id, force, .. } => {
            let (player, force) = (names.player(seat), describe_force(force));
            (seat, t!("log-advanced", player = player, force = force, place = names.place(to_id)))
        }
        Event::TerritoryFortified { seat, from_id, to_id, force } => {
            let (from, to) = (names.place(from_id), names.place(to_id));
            (seat, t!("log-moved", player = names.player(seat), force = describe_force(force), from = from, to = to))
        }
        Event::PlayerEliminated { seat, .. } => (seat, t!("log-eliminated", player = names.player(seat))),
        Event::PlayerResigned { seat } => (seat, t!("log-resigned", player = names.player(seat))),
        Event::Ruling(ref procedural) => return describe_procedure(procedural, names),
        _ => return None,
    })
}

fn describe_procedure(procedural: &ProcedureEvent, names: Names) -> Option<(Seat, String)> {
    Some(match *procedural {
        ProcedureEvent::TimeRanOut { seat } => (seat, t!("log-out-of-time", player = names.player(seat))),
        ProcedureEvent::StandInSeated { seat, until: StandIn::UntilBack } => {
            (seat, t!("log-away", player = names.player(seat)))
        }
        ProcedureEvent::SeatTakenBack { seat } => (seat, t!("log-back", player = names.player(seat))),
        ProcedureEvent::SeatMoved { seat } => (seat, t!("log-seat-moved", player = names.player(seat))),
        ProcedureEvent::ProposalDropped { seat: Some(seat) } => {
            (seat, t!("log-proposal-dropped", player = names.player(seat)))
        }
        ProcedureEvent::MoveUndone { seat, .. } => (seat, t!("log-undid", player = names.player(seat))),
        ProcedureEvent::GameRewound { seat, .. } => (seat, t!("log-rewound", player = names.player(seat))),
        ProcedureEvent::GameRestarted { seat } => (seat, t!("log-restarted", player = names.player(seat))),
        ProcedureEvent::SeatInherited { seat } => (seat, t!("log-inherited", player = names.player(seat))),
        ProcedureEvent::LastYearCalled { seat } => (seat, t!("log-last-year", player = names.player(seat))),
        ProcedureEvent::ProposalCarried { seat, change: Change::Clock { .. } } => {
            (seat, t!("log-clock-changed", player = names.player(seat)))
        }
        ProcedureEvent::PlayerInvited { seat } => (seat, t!("log-invited", player = names.player(seat))),
        ProcedureEvent::SeatGivenToBot { seat } => (seat, t!("log-bot-seated", player = names.player(seat))),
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

fn describe_battle(battle: &Battle, names: Names) -> String {
    let (player, from, place) = (names.player(battle.seat), names.place(battle.from), names.place(battle.to));
    let target = match battle.against {
        Some(Owner::Player(seat)) => t!("log-target-held", owner = names.player(seat), place = place),
        Some(Owner::Neutral) => t!("log-target-neutral", place = place),
        None => place,
    };
    let (killed, lost) = (describe_force(battle.killed), describe_force(battle.lost));
    match battle {
        Battle { rolls: 0, won: false, .. } => t!("log-stopped", player = player, target = target),
        Battle { rolls: 0, .. } => t!("log-walked", player = player, target = target),
        Battle { won: true, .. } => t!("log-took", player = player, target = target, killed = killed, lost = lost),
        Battle { .. } => {
            t!("log-attacked", player = player, target = target, from = from, killed = killed, lost = lost)
        }
    }
}

/// "3 units and the land commander".
pub fn describe_force(force: Force) -> String {
    let units = (force.units > 0).then(|| t!("log-force-units", units = force.units));
    let kinds: Vec<_> = force.commanders.iter().map(|commander| words::say(&commander.wording())).collect();
    let commanders =
        (!kinds.is_empty()).then(|| t!("log-force-commanders", kinds = listed(&kinds), count = kinds.len()));
    let parts: Vec<_> = units.into_iter().chain(commanders).collect();
    if parts.is_empty() { t!("log-force-nothing").to_owned() } else { listed(&parts) }
}
