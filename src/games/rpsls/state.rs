//! A view as the API spells it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Bracket, Gesture, Outcome, OwnThrow, Part, Phase, Player, Podium, Rpsls, Settings, Standing, Table, Throw, Trails,
    Verdict, View,
};
use crate::{
    Game, Level, Millis, Seat,
    room::{Evening, Member, Person, Referee, RoomView, Roster, Version},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    id: String,
    game: String,
    phase: Phase,
    round: u32,
    tiebreak: u8,
    time_left_ms: Millis,
    ends_at: Option<Millis>,
    leaderboard: Vec<Row>,
    result: Option<RoundResult>,
    you: Option<You>,
    host: Option<Seat>,
    open_to_all: bool,
    locked: bool,
    paused: bool,
    moved_to: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    referee: Option<Referee>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shelved: bool,
    #[serde(default, skip_serializing_if = "Evening::is_blank")]
    evening: Evening<Person>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bracket: Option<Bracket>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    podium: Option<Podium>,
    started: bool,
    settings: Settings,
    /// With those that the leaderboard leaves out.
    seat_count: u16,
    current_action_index: Version,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    seat: Seat,
    rank: u32,
    name: String,
    avatar: Option<String>,
    bot: Option<Level>,
    wins: u32,
    losses: u32,
    in_round: bool,
    sitting_out: bool,
    has_thrown: bool,
    /// During the results.
    choice: Option<Gesture>,
    away: bool,
    left: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct RoundResult {
    outcome: Outcome,
    winners: Vec<String>,
    winning_seats: Vec<Seat>,
    throws: BTreeMap<String, Gesture>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct You {
    seat: Seat,
    throw: Option<Gesture>,
    thrown_at: Option<Millis>,
    cancel_ms_left: Millis,
}

impl You {
    pub(super) fn new(seat: Seat, own_throw: Option<OwnThrow>, table: &Table, now: Millis) -> You {
        let cancel_until = own_throw.map(OwnThrow::cancel_until).min(table.ends_at);
        You {
            seat,
            throw: own_throw.map(|own| own.choice),
            thrown_at: own_throw.map(|own| own.thrown_at),
            cancel_ms_left: time_until(cancel_until, now),
        }
    }
}

fn time_until(time: Option<Millis>, now: Millis) -> Millis {
    time.map_or(0, |time| (time - now).max(0))
}

impl State {
    pub(super) fn new(id: &str, RoomView { version, roster, game }: RoomView<Rpsls>, now: Millis) -> State {
        let View { table, own_throw, .. } = game;

        let name = |seat| roster.name(seat).to_owned();
        let row = |Standing { seat, rank }| {
            let Member { player: Person { name, avatar, .. }, bot, left } = roster.members[seat].clone();
            let Player { wins, losses, away, part, has_thrown } = table.players[seat];
            let (in_round, sitting_out) = (part == Part::Throwing, part == Part::SittingOut);
            let choice = table.verdict.as_ref().and_then(|verdict| verdict.choice_of(seat));
            Row { seat, rank, name, avatar, bot, wins, losses, in_round, sitting_out, has_thrown, choice, away, left }
        };
        State {
            id: id.to_owned(),
            game: Rpsls::NAME.to_owned(),
            phase: table.phase,
            round: table.round,
            tiebreak: table.tiebreak,
            time_left_ms: time_until(table.ends_at, now),
            ends_at: table.ends_at,
            leaderboard: table.leaderboard(&roster).into_iter().map(row).collect(),
            result: table.verdict.as_ref().map(|verdict| RoundResult {
                outcome: verdict.outcome,
                winners: verdict.top.iter().copied().map(name).collect(),
                winning_seats: verdict.top.clone(),
                throws: verdict.throws.iter().map(|throw| (name(throw.seat), throw.choice)).collect(),
            }),
            you: roster.you().map(|seat| You::new(seat, own_throw, &table, now)),
            host: roster.host,
            open_to_all: roster.open_to_all,
            locked: roster.locked,
            paused: roster.paused,
            moved_to: roster.moved_to.clone(),
            referee: roster.referee.clone(),
            shelved: roster.shelved,
            evening: roster.evening.clone(),
            bracket: table.bracket.clone(),
            podium: table.podium.clone(),
            started: table.started,
            settings: table.settings,
            seat_count: table.players.len() as u16,
            current_action_index: version,
        }
    }

    pub(super) fn into_view(mut self) -> Option<RoomView<Rpsls>> {
        let vacant = Member { player: Person::default(), bot: None, left: true };
        let mut members = vec![vacant; self.seat_count.into()];
        let mut players = vec![Player::default(); self.seat_count.into()];
        let mut throws = Vec::new();
        self.leaderboard.sort_by_key(|row| row.seat);
        for row in self.leaderboard {
            let Row { seat, name, avatar, bot, wins, losses, has_thrown, away, left, .. } = row;
            let you = self.you.as_ref().is_some_and(|you| you.seat == seat);
            *members.get_mut(seat.index())? = Member { player: Person { name, avatar, you }, bot, left };
            let part = match (row.in_round, row.sitting_out) {
                (true, _) => Part::Throwing,
                (_, true) => Part::SittingOut,
                _ => Part::Watching,
            };
            players[seat] = Player { wins, losses, away, part, has_thrown };
            throws.extend(row.choice.map(|choice| Throw { seat, choice }));
        }
        let State { settings, started, phase, ends_at, round, tiebreak, host, open_to_all, locked, paused, .. } = self;
        let verdict = self.result.map(|result| Verdict { outcome: result.outcome, top: result.winning_seats, throws });
        let own_throw =
            self.you.and_then(|you| Some(OwnThrow { seat: you.seat, choice: you.throw?, thrown_at: you.thrown_at? }));
        Some(RoomView {
            version: self.current_action_index,
            roster: Roster {
                members,
                host,
                open_to_all,
                locked,
                paused,
                moved_to: self.moved_to,
                referee: self.referee,
                shelved: self.shelved,
                evening: self.evening,
            },
            game: View {
                table: Table {
                    settings,
                    started,
                    phase,
                    ends_at,
                    round,
                    tiebreak,
                    players,
                    verdict,
                    bracket: self.bracket,
                    podium: self.podium,
                },
                own_throw,
                trails: Trails::new(),
            },
        })
    }
}
