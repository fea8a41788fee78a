//! Anything, by anyone, at any time.

use parlor::games::{
    Chance, Game, Level, Seat, Seed,
    room::{Action, Command, Namesake, RoomAction, SystemCommand},
    rpsls::{Gesture, Move, Phase, Rpsls},
};
use serde_json::{Value, json};

use super::Party;
use crate::harness::player;

const PEOPLE: u32 = 6;

fn anything(chance: &mut Chance) -> Action<Rpsls> {
    let seat = Seat(chance.below(PEOPLE) as u16);
    Action::Room(match chance.below(48) {
        0..=4 => RoomAction::Join {},
        5 => RoomAction::Leave {},
        6 => RoomAction::RemovePlayer { seat },
        7 => RoomAction::AddBot { level: Level::Easy },
        8 => RoomAction::Pause {},
        9..=11 => RoomAction::Resume {},
        12..=14 => RoomAction::Start {},
        15 => return Action::Move(Move::ResetScores {}),
        16..=18 => return Action::Move(Move::CancelThrow {}),
        19 if chance.one_in(3) => return Action::Move(Move::EndMatch {}),
        20 => return Action::Move(Move::Call { choice: None, seat: Some(seat) }),
        21 => return Action::Move(Move::Call { choice: chance.pick(Gesture::all()), seat: None }),
        22 => RoomAction::UpdateSettings(
            serde_json::from_value(json!({"mode": chance.pick(["points", "knockout"])})).unwrap(),
        ),
        23 => RoomAction::Lock { locked: chance.one_in(3) },
        24 => RoomAction::AskForSeat { seat: None },
        25 => RoomAction::Admit { companion: chance.below(3) as usize, agree: !chance.one_in(3) },
        _ => return Action::Move(Move::Throw { choice: chance.pick(Gesture::all()).unwrap(), round: None }),
    })
}

#[test]
fn a_page_that_starts_from_any_state_and_applies_its_events_keeps_up_with_the_server() {
    let mut podiums = 0;
    for seed in 0..120 {
        let mut chance = Seed::chosen(seed).chance("party");
        let mode = if seed % 2 == 0 { "points" } else { "knockout" };
        let mut party = Party::started(4, json!({"mode": mode, "firstTo": 2, "throwSeconds": 4}));
        party.context.may_reclaim = true;
        party.follow();
        let (viewer, mut page) = (0, None);
        for _ in 0..400 {
            let told = party.log.len();
            step(&mut party, &mut chance);
            let view = match page.as_mut().filter(|_| !chance.one_in(20)) {
                None => {
                    page.insert(Rpsls::from_state(serde_json::from_value(party.state(Some(viewer))).unwrap()).unwrap())
                }
                Some(view) => {
                    let mut replay = parlor::games::room::Room::<Rpsls>::default();
                    for (index, entry) in party.log.iter().enumerate() {
                        replay.replay(entry);
                        if index >= told {
                            view.observe(
                                entry.index,
                                &entry.seen_through(&replay.veil(), Some(player(viewer)), &replay.roster, &party.names),
                            );
                        }
                    }
                    view
                }
            };
            let drawn: Value = json!(Rpsls::to_state("K7QM2X", view.clone(), party.context.now));
            assert_eq!(drawn, party.state(Some(viewer)), "seed {seed}");
            let resting = matches!(party.table().phase, Phase::Idle | Phase::Finished);
            assert_eq!(party.room.deadline().is_none(), resting, "seed {seed}");
            let roster = &party.room.roster;
            assert!(roster.evening.watchers().all(|(_, one)| roster.seat_of(one.player).is_none()), "seed {seed}");
            podiums += u32::from(party.table().phase == Phase::Finished);
        }
        party.assert_survives_storage();
    }
    assert!(podiums > 0);
}

fn step(party: &mut Party, chance: &mut Chance) {
    match chance.below(200) {
        0 => _ = party.execute_system(SystemCommand::Reset),
        1..=2 => {
            party.context.now += 5000;
            party.execute_system(SystemCommand::Reload);
        }
        3..=50 => party.pass(chance.below(3000).into()),
        _ => {
            let by = player(chance.below(PEOPLE) as u16);
            let other =
                chance.pick(party.room.roster.seats()).filter(|(_, member)| member.player != by && chance.one_in(4));
            party.context.namesake = other.map(|(seat, _)| Namesake { seat, absent_for: 10_000, has_account: false });
            let _ = party.execute(Command { by, action: anything(chance) });
        }
    }
    party.pass(0);
}
