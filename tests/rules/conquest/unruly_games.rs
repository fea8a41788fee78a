//! Random games with undo, rewinds, timeouts, stand-ins, latecomers, pauses and restarts of the server mixed in.

use std::collections::BTreeSet;

use parlor::{
    games::{
        Audience, Chance, Game as _, Level, Progress, Seat, Seed,
        conquest::{Conquest, Event, Move, ProcedureEvent, Table},
        room::{RoomAction, SystemCommand},
    },
    protocol::to_json,
};
use serde_json::{Value, json};

use super::{Game, random_games::assert_sound, random_moves::plausible_move, verifying::check};
use crate::harness::player;

/// After this many steps the players settle down, so that the game ends.
const UNRULY_STEPS: u32 = 400;

/// With its log as the server would export it.
pub struct Recorded {
    pub game: Game,
    requests: Vec<Value>,
}

impl Recorded {
    pub fn export(&self) -> Value {
        let (first, last) = self.game.room.game.last_finished().unwrap();
        let action = |index: u32| {
            let (entry, request) = (&self.game.log[index as usize], &self.requests[index as usize]);
            let events = entry.disclosed_to(None, &self.game.names);
            json!({"index": index, "seat": entry.seat, "type": request["type"], "data": request["data"], "events": events})
        };
        let mut export = self.game.state(None);
        export["actions"] = (first..=last).map(action).collect();
        export
    }

    fn play(&mut self, seat: Seat, chosen: Move) {
        self.catch_up();
        let request = json!(parlor::protocol::ActionRequest::of(&chosen));
        if self.game.play(seat.0, chosen).is_ok() {
            self.requests.resize(self.game.log.len(), request);
        }
    }

    fn catch_up(&mut self) {
        self.requests.resize(self.game.log.len(), json!({"type": "deadline", "data": {}}));
    }

    fn step(&mut self, chance: &mut Chance) {
        let game = &mut self.game;
        let bot = game.room.next_bot().map(|bot| bot.seat);
        let is_human = |&seat: &Seat| game.room.game.procedure.bot_in(seat, game.table(), &game.room.roster).is_none();
        let Some(seat) = bot.or_else(|| chance.pick(game.table().awaited().into_iter().filter(is_human))) else {
            game.ask(host(game), RoomAction::Resume {}).unwrap();
            game.pass(60_000);
            return game.table().seats().for_each(|seat| self.play(seat, Move::TakeBackSeat {}));
        };
        let view = game.room.game.view(Some(seat));
        let mut candidates = std::iter::repeat_with(|| plausible_move(&view, seat, chance)).flatten();
        let chosen = candidates.find(|chosen| view.check(seat, chosen).is_ok()).unwrap();
        game.context.by_bot = bot.is_some();
        self.play(seat, chosen);
        self.game.context.by_bot = false;
    }

    fn misbehave(&mut self, humans: u32, chance: &mut Chance) {
        let game = &mut self.game;
        let [seat, other] = [(); 2].map(|()| Seat(chance.below(humans) as u16));
        let chosen = match chance.below(107) {
            0..10 if game.room.game.procedure.is_invited(seat) => Move::Answer { agree: false },
            0..25 if game.table().can_start_over(seat) => Move::Undo {},
            0..25 => {
                return game
                    .table()
                    .on_turn()
                    .filter(|seat| u32::from(seat.0) < humans)
                    .into_iter()
                    .for_each(|seat| self.play(seat, Move::Undo {}));
            }
            25..35 => Move::RewindToAction { action_index: (game.room.version + 1).saturating_sub(chance.below(40)) },
            35..65 => Move::Answer { agree: !chance.one_in(6) },
            65..70 => Move::HandToBot { seat: other },
            70..80 => Move::TakeBackSeat {},
            80 | 106 => Move::RestartGameWithNuking { nuke_count: Some(chance.below(10)) },
            81 if chance.one_in(2) => Move::Resign {},
            81..92 => return game.pass(chance.below(90_000).into()),
            92..95 => {
                return drop(
                    game.ask(seat.0, if chance.one_in(2) { RoomAction::Pause {} } else { RoomAction::Resume {} }),
                );
            }
            100..102 => Move::ProposeStandIn { seat: other },
            102..104 => Move::ProposeClock { turn_seconds: chance.pick([None, Some(60), Some(86_400)]).flatten() },
            104 if chance.one_in(4) => Move::ProposeLastYear {},
            105 => return self.admit_latecomer(chance),
            _ => return self.restart_server(chance.below(200_000).into()),
        };
        // Whoever has lost their seat to a bot can send nothing, and a bot sends none of these.
        if self.game.room.roster.members[seat].bot.is_some() {
            return;
        }
        let goal = self.game.room.game.recalls(&chosen).and_then(|index| self.game.room_at(index));
        let logged = self.game.log.len();
        self.play(seat, chosen);
        if self.game.log.len() > logged
            && self.game.room.game.procedure.bots_wait_until.is_some()
            && self.game.log[logged].needs_resync()
        {
            let table = self.game.table();
            assert_eq!(
                *table,
                Table {
                    resigned: table.resigned.clone(),
                    settings: table.settings.clone(),
                    ..goal.unwrap().game.table
                }
            );
        }
    }

    fn admit_latecomer(&mut self, chance: &mut Chance) {
        let (game, latecomer) = (&mut self.game, 100 + chance.below(4) as u16);
        let seat = chance.pick(game.table().seats());
        if game.ask(latecomer, RoomAction::AskForSeat { seat }).is_ok() {
            let companion = game.room.roster.evening.number_of(player(latecomer)).unwrap();
            game.ask(host(game), RoomAction::Admit { companion, agree: chance.one_in(2) }).unwrap();
        }
    }

    fn restart_server(&mut self, downtime: i64) {
        let game = &mut self.game;
        let time_left = |game: &Game| game.room.deadline().map(|deadline| deadline - game.context.now);
        let before = time_left(game);
        game.room = serde_json::from_str(to_json(&game.room).get()).unwrap();
        (game.context.now, game.context.downtime) = (game.context.now + downtime, downtime);
        game.execute_system(SystemCommand::Reload);
        assert_eq!(time_left(game), before, "nobody loses time");
    }
}

/// As [`player`] numbers them.
fn host(game: &Game) -> u16 {
    let roster = &game.room.roster;
    (roster.members[roster.host.unwrap()].player.0 - player(0).0) as u16
}

pub fn play_through(seed: u64) -> Recorded {
    play_through_with(seed, 1 + seed as usize % 2, json!({}))
}

fn play_through_with(seed: u64, bots: usize, mut settings: Value) -> Recorded {
    let humans = 1 + seed as u16 % 3;
    let (clock, order) = ((seed % 5 < 3).then_some(60), if seed % 7 < 3 { "choose" } else { "highest_first" });
    let map = ["world", "world", "isles", "spice-islands"][seed as usize / 2 % 4];
    (settings["map"], settings["turnSeconds"], settings["turnOrder"]) = (json!(map), json!(clock), json!(order));
    let mut game = Game::lobby(humans, settings);
    game.context.entropy[8..16].copy_from_slice(&seed.to_le_bytes());
    for action in vec![RoomAction::AddBot { level: Level::Easy }; bots].into_iter().chain([RoomAction::Start {}]) {
        game.ask(0, action).unwrap();
    }
    game.follow();
    let (mut recorded, mut chance) = (Recorded { game, requests: Vec::new() }, Seed::chosen(seed).chance("test"));
    for step in 0.. {
        assert!(step < 5000, "seed {seed} does not end");
        if recorded.game.room.game.progress() == Progress::Finished {
            break;
        }
        if step < UNRULY_STEPS && chance.one_in(3) {
            recorded.misbehave(humans.into(), &mut chance);
        } else {
            recorded.step(&mut chance);
        }
        assert_sound(recorded.game.table());
        if chance.one_in(40) {
            recorded.game.assert_survives_the_wire(Some(0));
        }
    }
    recorded.catch_up();
    recorded
}

#[test]
fn unruly_games_end_soundly_keep_their_secrets_and_verify() {
    let games = std::env::var("PARLOR_TEST_GAMES").map_or(2000, |games| games.parse().unwrap()) / 10;
    let mut kinds = BTreeSet::new();
    for seed in 0..games {
        let recorded = play_through(seed);
        let game = &recorded.game;
        game.assert_survives_storage();
        assert_eq!(game.room.wake_at(), None);
        assert_eq!(check(&recorded.export()).map(drop), Ok(()), "seed {seed}");
        for event in game.log.iter().flat_map(|entry| &entry.events).filter_map(|event| event.of_game()) {
            if let Event::Ruling(procedural) = event {
                assert_eq!(
                    Conquest::audience(event) == Audience::Nobody,
                    matches!(procedural, ProcedureEvent::PositionRestored { .. })
                );
                kinds.insert(json!(event)["type"].to_string());
            }
        }
    }
    assert_eq!(kinds.len(), 19, "all but a seat that is moved: {kinds:?}");
}

#[test]
fn unruly_games_in_teams_and_fog_under_either_rules_end_soundly_and_verify() {
    for seed in 0..std::env::var("PARLOR_TEST_GAMES").map_or(2000, |games| games.parse().unwrap()) / 20 {
        let mut chance = Seed::chosen(seed).chance("settings");
        let settings = json!({
            "seats": 8,
            "rules": chance.pick(["classic", "standard", "standard"]),
            "teams": chance.pick([None, None, Some(2), Some(3), Some(4)]),
            "fog": chance.pick(["off", "light", "full"]),
        });
        let recorded = play_through_with(seed, chance.between(1, 5) as usize, settings);
        recorded.game.assert_survives_storage();
        assert_eq!(check(&recorded.export()).map(drop), Ok(()), "seed {seed}");
    }
}
