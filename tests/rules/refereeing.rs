//! Tables that have no host.

use parlor::games::{
    Game, Level, Progress, Seat, Seed,
    conquest::{Conquest, Move},
    room::{Action, Command, Pace, RoomAction, RoomRefusal},
    rpsls::{self, Gesture, Rpsls},
};
use serde_json::json;

use crate::harness::{Harness, player};

#[test]
fn nobody_can_change_the_terms_of_a_refereed_game() {
    let mut game = Harness::<Conquest>::refereed(3, json!({"hints": true, "turnSeconds": null}), Pace::Live);
    game.follow();
    let settings = &game.table().settings;
    assert_eq!((settings.hints, settings.turn_seconds, game.room.roster.host), (false, Some(120), None));
    game.play(0, Move::AutoPlace {}).unwrap();
    let of_the_room = [
        RoomAction::Pause {},
        RoomAction::ClaimHost {},
        RoomAction::AddBot { level: Level::Easy },
        RoomAction::RemovePlayer { seat: Seat(1) },
        RoomAction::Lock { locked: false },
    ];
    let of_the_game = [
        Move::RewindToAction { action_index: 1 },
        Move::RestartGameWithNuking { nuke_count: None },
        Move::ProposeStandIn { seat: Seat(1) },
        Move::ProposeClock { turn_seconds: None },
        Move::ProposeLastYear {},
    ];
    for action in of_the_room.map(Action::Room).into_iter().chain(of_the_game.map(Action::Move)) {
        assert_eq!(game.execute(Command { by: player(0), action }), Err(RoomRefusal::Refereed.into()));
    }
    assert!(game.play(0, Move::HandToBot { seat: Seat(1) }).is_err());
    game.assert_survives_the_wire(Some(0));
    game.assert_survives_storage();
}

#[test]
fn refereed_games_of_conquest_end_whoever_stays_away_leaves_or_resigns() {
    for seed in 0..40 {
        let mut chance = Seed::chosen(seed).chance("test");
        let players = chance.between(2, 5) as u16;
        let (present, pace) =
            (chance.below(u32::from(players) + 1) as u16, chance.pick([Pace::Live, Pace::Days]).unwrap());
        let settings = json!({"map": "isles", "seed": seed, "teams": chance.one_in(3).then_some(2)});
        let mut game = Harness::<Conquest>::refereed(players, settings, pace);
        while game.room.game.progress() != Progress::Finished {
            let seat = chance.below(players.into()) as u16;
            let awaited = game.room.game.awaited().into_iter().find(|seat| seat.0 < present);
            if chance.one_in(60) {
                let action =
                    if chance.one_in(2) { Action::Room(RoomAction::Leave {}) } else { Action::Move(Move::Resign {}) };
                let _ = game.execute(Command { by: player(seat), action });
            } else if game.move_bot().is_none() && awaited.is_none_or(|seat| game.idle(seat.0).is_err()) {
                let deadline = game.room.deadline().unwrap_or_else(|| panic!("seed {seed} waits for ever"));
                game.pass(deadline - game.context.now);
            }
        }
        assert_eq!((Conquest::ranking(&game.room).len(), game.room.roster.host), (players.into(), None), "seed {seed}");
        let came = |seat: u16| {
            seat < present || game.table().resigned.contains(&Seat(seat)) || game.table().is_out(Seat(seat))
        };
        assert!(
            (0..players).all(|seat| came(seat)
                || game.room.game.is_away(Seat(seat))
                || game.room.roster.members[Seat(seat)].left),
            "seed {seed}"
        );
    }
}

#[test]
fn a_refereed_match_of_rpsls_ends_with_one_player_or_none_and_ranks_them_all() {
    for present in 0..2 {
        let mut party = Harness::<Rpsls>::refereed(2, json!({}), Pace::Live);
        while party.room.game.progress() != Progress::Finished {
            let _ = (present == 1).then(|| party.play(1, rpsls::Move::Throw { choice: Gesture::Rock, round: None }));
            party.pass(party.room.deadline().expect("it waits for ever") - party.context.now);
        }
        assert_eq!(Rpsls::ranking(&party.room).len(), 2);
        assert_eq!([0, 1].map(|seat| party.room.game.is_away(Seat(seat))), [true, present == 0]);
    }
}

#[test]
fn a_proposal_lasts_a_minute_or_with_a_slow_clock_a_whole_turn() {
    for (turn_seconds, lasts) in [(300, 60_000), (86_400, 86_400_000)] {
        let mut game = Harness::<Conquest>::started(2, json!({"turnSeconds": turn_seconds}));
        game.play(0, Move::RestartGameWithNuking { nuke_count: None }).unwrap();
        game.pass(lasts - 1);
        assert!(game.room.game.procedure.proposal.is_some());
        game.pass(1);
        assert!(game.room.game.procedure.proposal.is_none());
    }
}
