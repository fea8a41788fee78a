//! Bots playing whole games, on the rules and views that the server uses.

mod entrant;
mod summary;

use std::time::Duration;

use serde_json::json;

use super::{Conquest, Fog, Map, Move, Rules, Stage, Table, TurnOrder, View};
use crate::{
    Chance, Game, Level, Seat,
    room::{Action, Command, Context, PlayerId, Refusal, Room, RoomAction},
};

pub use entrant::{Entrant, Habit};
pub use summary::{Record, Share, Summary, Thinking};

/// A game this long is taken to be going nowhere. Most need about 400 moves.
const MOST_MOVES: u32 = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Empty if the game stalled.
    pub winners: Vec<Seat>,
    pub scores: Vec<u32>,
    pub illegal_moves: u32,
    /// Each year's order of play.
    pub orders: Vec<Vec<Seat>>,
}

/// A series of games. In game `n` the entrants sit `n` places further round the table.
#[derive(Clone, Debug)]
pub struct Contest {
    pub entrants: Vec<Entrant>,
    pub turn_order: TurnOrder,
    pub first_seed: u64,
}

/// What a contest is played under. The default is the World, with the API's default settings.
#[derive(Clone, Debug)]
pub struct Terms {
    pub map: Map,
    pub rules: Rules,
    /// The entrants are dealt round so many teams, in the order in which they are listed.
    pub teams: Option<u32>,
    pub fog: Fog,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { map: Map::world().clone(), rules: Rules::Classic, teams: None, fog: Fog::Off }
    }
}

/// One game of a contest.
#[derive(Clone, Debug)]
pub struct Bout {
    pub report: Report,
    /// By seat, which of the entrants sat there.
    pub entrants: Vec<usize>,
    /// By seat, the thinking done in each year's turn.
    pub turns: Vec<Vec<Duration>>,
}

impl Contest {
    /// [`Contest::play_on`] the World.
    ///
    /// # Errors
    /// If there are too few or too many entrants for a game.
    pub fn play(&self, game: u32, clock: impl Fn() -> Duration) -> Result<Bout, Refusal<Conquest>> {
        self.play_on(Map::world(), game, clock)
    }

    /// [`Contest::play_under`] the default settings.
    ///
    /// # Errors
    /// If there are too few or too many entrants for a game.
    pub fn play_on(&self, map: &Map, game: u32, clock: impl Fn() -> Duration) -> Result<Bout, Refusal<Conquest>> {
        self.play_under(&Terms { map: map.clone(), ..Terms::default() }, game, clock)
    }

    /// The clock only measures: no bot sees it.
    ///
    /// # Errors
    /// If there are too few or too many entrants for a game, or too few or too many teams.
    pub fn play_under(
        &self,
        terms: &Terms,
        game: u32,
        clock: impl Fn() -> Duration,
    ) -> Result<Bout, Refusal<Conquest>> {
        let seats = self.entrants.len();
        let entrants: Vec<_> = (0..seats).map(|seat| (seat + game as usize) % seats).collect();
        let mut turns = vec![Vec::new(); seats];
        let room = start(terms, &entrants, self.turn_order, self.first_seed.wrapping_add(game.into()))?;
        let report = finish(room, |view, seat, chance| {
            let started = clock();
            let chosen = self.entrants[entrants[seat]].choose(view, seat, chance);
            if view.table.turn().is_some() {
                let year = usize::from(view.table.year);
                turns[seat].resize(year, Duration::ZERO);
                turns[seat][year - 1] += clock().saturating_sub(started);
            }
            chosen
        })?;
        Ok(Bout { report, entrants, turns })
    }
}

/// One game with the default settings.
///
/// # Errors
/// If there are too few or too many bots for a game.
pub fn play(bots: &[Level], seed: u64) -> Result<Report, Refusal<Conquest>> {
    run(bots.len(), TurnOrder::HighestFirst, seed, |view, seat, chance| {
        Some(Conquest::bot_move(view, seat, bots[seat.index()], chance))
    })
}

/// One game in which `choose` makes every move, or passes with `None`.
///
/// # Errors
/// If there are too few or too many seats for a game.
pub fn run(
    seats: usize,
    turn_order: TurnOrder,
    seed: u64,
    choose: impl FnMut(&View, Seat, &mut Chance) -> Option<Move>,
) -> Result<Report, Refusal<Conquest>> {
    run_under(&Terms::default(), seats, turn_order, seed, choose)
}

/// [`run`] on other terms.
///
/// # Errors
/// As for [`Contest::play_under`].
pub fn run_under(
    terms: &Terms,
    seats: usize,
    turn_order: TurnOrder,
    seed: u64,
    choose: impl FnMut(&View, Seat, &mut Chance) -> Option<Move>,
) -> Result<Report, Refusal<Conquest>> {
    finish(start(terms, &Vec::from_iter(0..seats), turn_order, seed)?, choose)
}

fn finish(
    mut room: Room<Conquest>,
    mut choose: impl FnMut(&View, Seat, &mut Chance) -> Option<Move>,
) -> Result<Report, Refusal<Conquest>> {
    let context = Context { by_bot: true, ..Context::default() };
    let mut report = Report::default();
    for _ in 0..MOST_MOVES {
        let Some(seat) = room.game.table.foremost(room.game.awaited()) else { break };
        let (by, view) = (room.roster.members[seat].player, room.game.view(Some(seat)));
        report.note_order(&view.table);
        let pass = || Conquest::default_move(&view, seat);
        let chosen = choose(&view, seat, &mut room.game.bot_chance(seat, context.entropy)).unwrap_or_else(pass);
        let mut make = |chosen| room.execute(Command { by, action: Action::Move(chosen) }, &context);
        if make(chosen).is_err() {
            report.illegal_moves += 1;
            make(pass())?;
        }
    }
    let table = &room.game.table;
    report.scores = table.seats().map(|seat| table.score(seat)).collect();
    if let Stage::Finished(outcome) = &table.stage {
        report.winners = outcome.winners().collect();
    }
    Ok(report)
}

impl Report {
    fn note_order(&mut self, table: &Table) {
        if table.turn().is_some() && self.orders.len() < usize::from(table.year) {
            self.orders.push(table.turn_order.clone());
        }
    }
}

/// The bots sit as ordinary players, or the room would make their setup moves for them, unchecked.
fn start(
    terms: &Terms,
    entrants: &[usize],
    turn_order: TurnOrder,
    seed: u64,
) -> Result<Room<Conquest>, Refusal<Conquest>> {
    let (Terms { map, rules, teams, fog }, seats) = (terms, entrants.len());
    let is_bundled = Map::bundled(map.id()).as_ref() == Some(map);
    let (host, context) =
        (PlayerId(1), Context { map: (!is_bundled).then(|| json!(map).to_string()), ..Context::default() });
    let id = if is_bundled { map.id() } else { "file" };
    let settings = json!({
        "map": id, "seed": seed, "turnOrder": turn_order, "rules": rules, "seats": seats, "teams": teams, "fog": fog,
    });
    let settings = settings.as_object().cloned().unwrap_or_default();
    let (mut room, _) = Room::open(host, settings, &context)?;
    for by in (2..=seats as i64).map(PlayerId) {
        room.execute(Command { by, action: Action::Room(RoomAction::Join {}) }, &context)?;
    }
    for (seat, team) in
        Seat::all(seats).zip(entrants).filter_map(|(seat, &entrant)| Some((seat, entrant as u32 % (*teams)?)))
    {
        room.execute(Command { by: host, action: Action::Move(Move::SetTeam { seat, team }) }, &context)?;
    }
    room.execute(Command { by: host, action: Action::Room(RoomAction::Start {}) }, &context)?;
    Ok(room)
}
