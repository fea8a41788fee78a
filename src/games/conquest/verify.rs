//! Checking an exported game: its moves are made again from its seed, and must come out the same.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};
use thiserror::Error;

use super::{
    Board, Conquest, Draft, Event, Play, ProcedureEvent, Refusal, Settings, Sighting, Stage, Standing, Team,
    TerritoryId, phases, procedure::position,
};
use crate::{
    Game, Progress, Seat, Seed,
    room::{self, Action, Context, Person, Room, Version},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Export {
    settings: Settings,
    seed: Seed,
    seed_hash: String,
    players: Vec<Score>,
    standings: Vec<Standing>,
    winners: Vec<Seat>,
    map: Option<super::Map>,
    territories: BTreeMap<TerritoryId, Sighting>,
    actions: Vec<Recorded>,
}

#[derive(Deserialize)]
struct Score {
    score: u32,
    team: Option<Team>,
}

#[derive(Deserialize)]
struct Recorded {
    index: Version,
    seat: Option<Seat>,
    #[serde(rename = "type")]
    name: String,
    data: Map<String, Value>,
    events: Vec<room::Event<Conquest, Person>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verified {
    pub actions: usize,
    pub rolls: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Mismatch {
    #[error("the seed does not have the hash that was shown during play")]
    Seed,
    #[error("the settings or the number of players are not those of any game")]
    Settings,
    #[error("action {0} is missing")]
    Missing(Version),
    #[error("action {0} breaks the rules: {1}")]
    Illegal(Version, Refusal),
    #[error("action {0} does not come out as it is recorded")]
    Events(Version),
    #[error("the result is not the one that the moves lead to")]
    Result,
}

/// # Errors
/// With the first thing that does not follow from the seed and the moves.
pub fn verify(export: &Export) -> Result<Verified, Mismatch> {
    if export.seed.hash() != export.seed_hash
        || export.settings.seed.is_some_and(|seed| Seed::chosen(seed) != export.seed)
    {
        return Err(Mismatch::Seed);
    }
    let mut room = Room::<Conquest>::default();
    let (settings, players) = (&export.settings, export.players.len());
    let is_in_range =
        |team: Option<Team>| team.is_some() == settings.teams.is_some() && (team.is_none() || team < settings.teams);
    if settings.check(&room.game.table).is_err()
        || !(2..=settings.seats as usize).contains(&players)
        || !export.players.iter().all(|player| is_in_range(player.team))
    {
        return Err(Mismatch::Settings);
    }
    room.game.apply(&Event::TeamsChanged { teams: export.players.iter().filter_map(|player| player.team).collect() });
    room.game.apply(&Event::MapChosen { map: export.map.clone() });
    room.game.apply(&Event::SettingsChanged { settings: export.settings.clone() });
    let first = export.actions.first().ok_or(Mismatch::Result)?.index;
    let mut positions = BTreeMap::new();
    for (index, action) in (first..Version::MAX).zip(&export.actions) {
        if action.index != index || index == 0 {
            return Err(Mismatch::Missing(index));
        }
        room.version = index - 1;
        check_action(&mut room, export, action, &positions)?;
        positions.insert(index, room.game.clone());
    }
    let table = &room.game.table;
    let Stage::Finished(outcome) = &table.stage else { return Err(Mismatch::Result) };
    let same_scores = table.seats().map(|seat| table.score(seat)).eq(export.players.iter().map(|player| player.score));
    let same_result = outcome.standings == export.standings && outcome.winners().eq(export.winners.iter().copied());
    let same_board = Board::with(export.map.clone(), export.territories.clone()).as_ref() == Some(&table.board);
    if !(same_scores && same_result && same_board && table.map().id() == export.settings.map) {
        return Err(Mismatch::Result);
    }
    let rolls = export.actions.iter().flat_map(of_play).filter(|event| matches!(event, Event::DiceRolled { .. }));
    Ok(Verified { actions: export.actions.len(), rolls: rolls.count() })
}

/// An action's events without those of procedure, which neither chance nor the result depends on.
fn of_play(action: &Recorded) -> impl Iterator<Item = &Event> {
    action.events.iter().filter_map(room::Event::of_game).filter(|event| matters(event))
}

fn matters(event: &Event) -> bool {
    match event {
        Event::Ruling(procedural) => {
            matches!(
                procedural,
                ProcedureEvent::MoveUndone { .. }
                    | ProcedureEvent::GameRewound { .. }
                    | ProcedureEvent::LastYearCalled { .. }
                    | ProcedureEvent::SeatInherited { .. }
            )
        }
        other => !matches!(other, Event::SettingsChanged { .. }),
    }
}

fn check_action(
    room: &mut Room<Conquest>,
    export: &Export,
    action: &Recorded,
    positions: &BTreeMap<Version, Conquest>,
) -> Result<(), Mismatch> {
    let recorded: Vec<_> = of_play(action).collect();
    let mut asked = match Action::<Conquest>::parse(&action.name, action.data.clone()) {
        Ok(Action::Move(chosen)) => action.seat.zip(chosen.into_play().filter(|play| *play != Play::AutoPlace {})),
        _ => None,
    };
    let mut rest = &recorded[..];
    while !rest.is_empty() || asked.is_some() {
        let recalled = match rest.first() {
            Some(Event::Ruling(
                ProcedureEvent::MoveUndone { action_index, .. } | ProcedureEvent::GameRewound { action_index, .. },
            )) => positions.get(action_index),
            _ => None,
        };
        let (outcome, made) = room.rehearse(&Context::default(), recalled, |draft| match asked.take() {
            Some((seat, chosen)) => make(draft, seat, chosen),
            None => explain(draft, export, rest),
        });
        outcome.map_err(|refusal| Mismatch::Illegal(action.index, refusal))?;
        let made: Vec<_> = made.iter().filter(|event| matters(event)).collect();
        if made.is_empty() || !rest.starts_with(&made) {
            return Err(Mismatch::Events(action.index));
        }
        rest = &rest[made.len()..];
    }
    Ok(())
}

/// Does whatever would begin with these events, for what the server did with nobody's request: the
/// deal, placements and missing bids. So a change to the bots cannot spoil an old export.
fn explain(draft: &mut Draft, export: &Export, events: &[&Event]) -> Result<(), Refusal> {
    match *events {
        [Event::GameStarted { .. }, ..] if draft.game().table.stage == Stage::Lobby => {
            phases::deal::deal(draft, export.seed.clone(), export.players.len())
        }
        [&Event::UnitsPlaced { seat, territory_id, count }, ..] => {
            make(draft, seat, Play::PlaceUnit { territory_id, count })
        }
        [&Event::CommanderPlaced { seat, territory_id, commander_type }, ..] => {
            make(draft, seat, Play::PlaceCommander { territory_id, commander_type })
        }
        [&Event::SpaceBasePlaced { seat, territory_id }, ..] => {
            make(draft, seat, Play::PlaceSpaceBase { territory_id })
        }
        [&Event::AutoPlaceChosen { seat }, ..] => make(draft, seat, Play::AutoPlace {}),
        [&Event::SetupTakenBack { seat }, ..] => {
            check_seat(draft, seat).and_then(|()| phases::setup::take_back(draft, seat))
        }
        [&Event::BidSealed { seat }, ..] => make(draft, seat, Play::SubmitBid { bid_amount: 0, year: None }),
        [&Event::PlayerResigned { seat }, ..] => {
            check_seat(draft, seat).and_then(|()| draft.game().table.check_resignation(seat))?;
            phases::turn::resign(draft, seat);
            Ok(())
        }
        [&Event::Ruling(ProcedureEvent::LastYearCalled { seat }), ..] => {
            draft.game().table.can_end_early().then_some(()).ok_or(Refusal::NoYearToCut)?;
            phases::turn::call_last_year(draft, seat);
            Ok(())
        }
        [inheritance @ &Event::Ruling(ProcedureEvent::SeatInherited { seat }), ..] => {
            check_seat(draft, seat).map(|()| draft.emit(inheritance.clone()))
        }
        [Event::Ruling(procedural), ..] if draft.game().progress() == Progress::Playing => {
            position::restore(draft, procedural.clone())
        }
        _ => Ok(()),
    }
}

fn make(draft: &mut Draft, seat: Seat, chosen: Play) -> Result<(), Refusal> {
    check_seat(draft, seat)?;
    draft.game().check(seat, &chosen)?;
    phases::play(draft, seat, chosen);
    Ok(())
}

fn check_seat(draft: &Draft, seat: Seat) -> Result<(), Refusal> {
    (seat.index() < draft.game().table.players.len()).then_some(()).ok_or(Refusal::UnknownSeat)
}
