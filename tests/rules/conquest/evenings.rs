//! One room through game after game, with every action of a room drawn in every state.

use std::collections::{BTreeSet, HashSet};

use parlor::games::{
    Chance, Game as _, Level, Parting, Progress, Seat, Seed,
    conquest::{Conquest, Move, Stage},
    room::{Action, Command, HOST_ABSENCE, PlayerId, RoomAction, SystemCommand},
};
use serde_json::json;

use super::{Game, random_games::assert_sound};
use crate::harness::player;

const STEPS: u32 = 250;
const PEOPLE: u32 = 4;

#[derive(Clone)]
struct Evening {
    game: Game,
    erased: HashSet<PlayerId>,
    /// Those who have shown that they want to play the game now on the table.
    willing: HashSet<PlayerId>,
}

impl Evening {
    fn act(&mut self, by: PlayerId, action: Action<Conquest>) -> bool {
        let roster = &self.game.room.roster;
        self.game.context.erased = self.erased.iter().filter_map(|&gone| roster.seat_kept_for(gone)).collect();
        let (before, is_move) = (self.game.room.clone(), matches!(action, Action::Move(_)));
        if self.erased.contains(&by) || self.game.execute(Command { by, action }).is_err() {
            return false;
        }
        if self.game.room.game.procedure.started_at != before.game.procedure.started_at {
            let agreed = match before.game.progress() {
                Progress::Lobby => Seat::all(before.roster.members.len()).collect(),
                Progress::Playing => before.game.procedure.voters(&before.game.table, &before.roster),
                Progress::Finished => Vec::new(),
            };
            let proposer = before.game.procedure.proposal.as_ref().map(|proposal| proposal.by);
            self.willing = agreed.into_iter().chain(proposer).map(|seat| before.roster.members[seat].player).collect();
        }
        self.willing.extend(is_move.then_some(by));
        true
    }

    fn in_seat(&self, seat: Seat) -> PlayerId {
        self.game.room.roster.members[seat].player
    }

    /// The humans who could still come back to the table.
    fn people(&self) -> Vec<PlayerId> {
        let humans = self.game.room.roster.members.iter().filter(|member| member.bot.is_none() && !member.left);
        humans.map(|member| member.player).filter(|person| !self.erased.contains(person)).collect()
    }

    /// Does the first thing that leads towards the next move. Answers false if nobody can do anything.
    fn get_on(&mut self) -> bool {
        if self.game.move_bot().is_some() {
            return true;
        }
        let room = self.game.room.clone();
        if room.game.procedure.proposal.is_some() {
            self.game.pass(room.deadline().unwrap() - self.game.context.now);
            return true;
        }
        let mut options = Vec::new();
        for person in self.people() {
            let seat = room.roster.seat_of(person).unwrap();
            let wanted = match room.game.progress() {
                _ if room.roster.paused && room.roster.host == Some(seat) => Action::Room(RoomAction::Resume {}),
                _ if room.roster.paused => Action::Room(RoomAction::ClaimHost {}),
                Progress::Lobby if room.roster.members.len() < 2 => {
                    Action::Room(RoomAction::AddBot { level: Level::Easy })
                }
                Progress::Lobby => Action::Room(RoomAction::Start {}),
                Progress::Finished => Action::Move(Move::RestartGameWithNuking { nuke_count: None }),
                _ if room.game.procedure.stand_in(seat).is_some() => Action::Move(Move::TakeBackSeat {}),
                _ if room.game.table.awaited().contains(&seat) => {
                    Action::Move(Conquest::default_move(&room.game.view(Some(seat)), seat))
                }
                _ => continue,
            };
            options.push((room.roster.host != Some(seat), person, wanted));
        }
        options.sort_by_key(|&(is_guest, ..)| is_guest);
        options.into_iter().any(|(_, person, wanted)| self.act(person, wanted))
    }

    fn has_moved_for_good(&self) -> bool {
        self.game.room.roster.shelved && self.game.room.game.parting() == Parting::Ends
    }

    fn assert_someone_can_move(&self, seed: u64) {
        let game = self.game.branch();
        let mut trial = Evening { game, erased: self.erased.clone(), willing: HashSet::new() };
        let before = trial.game.table().clone();
        for _ in 0..10 {
            if trial.people().is_empty() || trial.has_moved_for_good() || *trial.game.table() != before {
                return;
            }
            assert!(
                trial.get_on(),
                "seed {seed} is stuck: {:?} {:?}",
                trial.game.room.roster,
                trial.game.room.game.procedure
            );
        }
        panic!("seed {seed} goes round in circles");
    }

    /// Answers with what was done, if it was allowed.
    fn disturb(&mut self, chance: &mut Chance) -> Option<&'static str> {
        let (by, seat) = (player(chance.below(PEOPLE) as u16), Seat(chance.below(4) as u16));
        let (room, play) = (Action::Room, Action::Move);
        let (name, action) = match chance.below(40) {
            0..5 => ("join", room(RoomAction::Join {})),
            5..8 => ("leave", room(RoomAction::Leave {})),
            8..10 => ("remove", room(RoomAction::RemovePlayer { seat })),
            10 => ("add a bot", room(RoomAction::AddBot { level: Level::Easy })),
            11 => ("pause", room(RoomAction::Pause {})),
            12 => ("lock", room(RoomAction::Lock { locked: chance.one_in(2) })),
            13..18 => ("resign", play(Move::Resign {})),
            18..22 => ("rematch", play(Move::RestartGameWithNuking { nuke_count: None })),
            22..24 => {
                let action_index = self.game.room.version.saturating_sub(chance.below(10));
                ("rewind", play(Move::RewindToAction { action_index }))
            }
            24..30 => ("answer", play(Move::Answer { agree: !chance.one_in(5) })),
            37 => ("stand-in", play(Move::ProposeStandIn { seat })),
            30..33 => ("stand-in", play(Move::HandToBot { seat })),
            33..35 => ("take back", play(Move::TakeBackSeat {})),
            35 if chance.one_in(8) => {
                self.game.execute_system(SystemCommand::MoveTable { room: "K7QM2X".to_owned() });
                return Some("move the table");
            }
            36 if chance.one_in(4) => {
                self.act(by, play(Move::Resign {}));
                self.act(by, room(RoomAction::Leave {}));
                return self.erased.insert(by).then_some("delete the account");
            }
            _ => {
                self.game.pass(chance.below(90_000).into());
                return Some("wait");
            }
        };
        self.act(by, action).then_some(name)
    }
}

#[test]
fn in_random_games_with_comings_and_goings_someone_can_always_move_and_only_the_willing_are_rated() {
    let evenings = std::env::var("PARLOR_TEST_GAMES").map_or(2000, |games| games.parse().unwrap()) / 10;
    let (mut done, mut results) = (BTreeSet::new(), 0);
    for seed in 0_u64..evenings {
        let mut game = Game::lobby(2 + seed as u16 % 2, json!({"turnSeconds": (seed % 3 == 0).then_some(60)}));
        game.context.entropy[8..16].copy_from_slice(&seed.to_le_bytes());
        game.context.host_absent_for = HOST_ABSENCE;
        game.follow();
        let mut evening = Evening { game, erased: HashSet::new(), willing: HashSet::new() };
        let mut chance = Seed::chosen(seed).chance("test");
        for _ in 0..STEPS {
            let was = evening.game.room.game.progress();
            if chance.one_in(if was == Progress::Playing { 2 } else { 8 }) {
                evening.get_on();
            } else if let Some(what) = evening.disturb(&mut chance) {
                done.insert((what, <&str>::from(was)));
            }
            evening.assert_someone_can_move(seed);
            if evening.game.table().stage != Stage::Lobby {
                assert_sound(evening.game.table());
            }
            if let Some(scoresheet) = evening.game.room.game.scoresheet().filter(|_| was == Progress::Playing) {
                let humans =
                    scoresheet.standings.iter().filter(|one| evening.game.room.roster.members[one.seat].bot.is_none());
                assert!(
                    humans.into_iter().all(|one| evening.willing.contains(&evening.in_seat(one.seat))),
                    "seed {seed}"
                );
                results += 1;
            }
        }
        evening.game.assert_survives_storage();
    }
    for what in ["join", "leave", "remove", "rematch", "delete the account", "move the table"] {
        assert!(done.contains(&(what, "finished")), "{what} was never drawn after a game");
    }
    for what in ["resign", "rematch", "rewind", "stand-in", "delete the account", "move the table"] {
        assert!(done.contains(&(what, "playing")), "{what} was never drawn in a game");
    }
    assert!(results > evenings);
}
