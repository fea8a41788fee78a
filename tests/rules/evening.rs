//! A table that stays together from game to game.

use parlor::games::{
    Game, Seat,
    conquest::Conquest,
    room::{Context, Namesake, Nearness, Refusal, Room, RoomAction, RoomRefusal, SystemCommand},
    rpsls::{Gesture, Move, Rpsls},
};
use serde_json::{Value, json};

use crate::harness::{Harness, player};

const JOIN: RoomAction = RoomAction::Join {};
const LEAVE: RoomAction = RoomAction::Leave {};
const LOCK: RoomAction = RoomAction::Lock { locked: true };

impl<G: Game> Harness<G> {
    fn move_to<Next: Game>(&mut self, mut settings: Value) -> Harness<Next> {
        let luggage = self.room.pack("K7QM2X", |player| self.context.nearness_of(player)).unwrap();
        settings.as_object_mut().unwrap().extend(luggage.settings_for(Next::NAME));
        let (room, entry) =
            Room::unpack(&luggage, serde_json::from_value(settings).unwrap(), &Context::default()).unwrap();
        self.execute_system(SystemCommand::MoveTable { room: "NEXT23".into() });
        let mut next = Harness::lobby(1, json!({}));
        (next.room, next.log, next.names) = (room, vec![entry], self.names.clone());
        next.follow();
        next
    }

    fn seated(&self) -> Vec<i64> {
        self.room
            .roster
            .members
            .iter()
            .filter(|member| !member.left)
            .map(|member| member.player.0 - player(0).0)
            .collect()
    }

    fn watching(&self) -> Vec<i64> {
        self.room.roster.evening.watchers().map(|(_, one)| one.player.0 - player(0).0).collect()
    }

    fn points(&self, who: u16) -> u32 {
        self.room.roster.evening.companion(player(who)).points
    }

    fn join_by_name(&mut self, who: u16, seat: u16, absent_for: i64) -> Result<(), Refusal<G>> {
        self.context.namesake = Some(Namesake { seat: Seat(seat), absent_for, has_account: false });
        self.context.may_reclaim = true;
        let outcome = self.ask(who, JOIN).map(drop);
        self.context.namesake = None;
        outcome
    }
}

fn win_a_round(party: &mut Harness<Rpsls>, winner: u16) {
    party.pass(3000);
    for seat in 0..party.room.roster.members.len() as u16 {
        party
            .play(
                seat,
                Move::Throw { choice: if seat == winner { Gesture::Paper } else { Gesture::Rock }, round: None },
            )
            .unwrap();
    }
    party.pass(6000);
}

#[test]
fn nobody_and_nothing_is_lost_on_the_way_to_conquest_and_back() {
    let mut party = Harness::<Rpsls>::started(6, json!({"firstTo": 1, "throwSeconds": 20}));
    party.ask(0, LOCK).unwrap();
    win_a_round(&mut party, 5);
    let mut war = party.move_to::<Conquest>(json!({}));
    assert_eq!((war.seated(), war.watching(), war.points(5)), (vec![0, 1, 2, 3, 4], vec![5], 3));
    war.join_by_name(6, 2, 10_000).unwrap();
    war.assert_survives_the_wire(Some(5));
    war.assert_survives_storage();

    let mut party = war.move_to::<Rpsls>(json!({}));
    let (roster, settings) = (&party.room.roster, party.room.game.table.settings);
    assert_eq!((party.seated(), roster.host, roster.locked), (vec![0, 5, 1, 6, 3, 4], Some(Seat(0)), true));
    assert_eq!((settings.first_to, settings.throw_seconds), (Some(1), 20));
    party.ask(0, RoomAction::Start {}).unwrap();
    win_a_round(&mut party, 1);
    assert_eq!((party.points(5), party.points(0)), (6, 0));
    party.assert_survives_the_wire(Some(5));
}

#[test]
fn those_who_are_present_get_the_seats_and_the_host_can_choose_otherwise() {
    let mut party = Harness::<Rpsls>::lobby(11, json!({}));
    party.context.nearness = (3..=4).map(|who| (player(who), Nearness::Gone)).collect();
    (1..=2).for_each(|seat| party.room.game.table.players[seat].away = true);
    let mut war = party.move_to::<Conquest>(json!({"seats": 7}));
    assert_eq!((war.seated(), war.watching()), (vec![0, 5, 6, 7, 8, 9, 10], vec![1, 2, 3, 4]));

    let admit = |companion| RoomAction::Admit { companion, agree: true };
    assert_eq!(war.ask(0, admit(1)), Err(RoomRefusal::RoomFull.into()));
    assert_eq!(war.ask(5, RoomAction::SitOut { seat: Seat(2) }), Err(RoomRefusal::NotHost.into()));
    assert_eq!(war.ask(0, RoomAction::SitOut { seat: Seat(0) }), Err(RoomRefusal::HostPlays.into()));
    war.ask(0, RoomAction::SitOut { seat: Seat(1) }).unwrap();
    war.ask(0, admit(1)).unwrap();
    assert_eq!(war.ask(0, admit(1)), Err(RoomRefusal::NobodyWaiting.into()));
    war.ask(4, LEAVE).unwrap();
    assert_eq!((war.seated(), war.watching()), (vec![0, 6, 7, 8, 9, 10, 2], vec![1, 3, 5]));
    assert_eq!(war.move_to::<Conquest>(json!({})).seated(), [0, 1, 3, 5, 6, 7, 8], "watchers have first claim");
}

#[test]
fn a_room_that_its_table_has_left_runs_no_rounds_and_cannot_be_moved_again() {
    let mut party = Harness::<Rpsls>::started(2, json!({}));
    win_a_round(&mut party, 1);
    assert_eq!(party.move_to::<Conquest>(json!({})).points(1), 3, "a match without an end counts as it stands");
    party.pass(60_000);
    assert_eq!((party.room.wake_at(), party.room.game.table.round), (None, 1));
    assert_eq!(party.room.pack("K7QM2X", |_| Nearness::Connected).map(drop), Err(RoomRefusal::TableMoved));
    for action in [RoomAction::Resume {}, RoomAction::Start {}, JOIN] {
        assert_eq!(party.ask(0, action), Err(RoomRefusal::TableMoved.into()));
    }
}

#[test]
fn a_live_war_waits_for_its_table_and_a_slow_one_goes_on() {
    for (seconds, waits) in [(300, true), (86_400, false)] {
        let mut war = Harness::<Conquest>::started(2, json!({"turnSeconds": seconds}));
        war.move_to::<Rpsls>(json!({}));
        assert_eq!((war.room.roster.shelved, war.room.deadline().is_none()), (waits, waits));
        war.ask(0, RoomAction::Resume {}).unwrap();
        assert_eq!((war.room.roster.shelved, war.room.deadline()), (false, Some(seconds * 1000)));
    }
}

#[test]
fn a_host_who_leaves_is_followed_by_someone_who_is_present() {
    let mut party = Harness::<Rpsls>::started(5, json!({}));
    party.context.nearness = [(player(1), Nearness::Gone), (player(3), Nearness::Lately)].into();
    party.room.game.table.players[2].away = true;
    party.ask(0, RoomAction::Pause {}).unwrap();
    party.ask(0, LEAVE).unwrap();
    assert_eq!(party.room.roster.host, Some(Seat(4)));
}

#[test]
fn a_lock_lets_back_whoever_left_by_a_slip_but_nobody_who_was_removed() {
    fn check<G: Game>() {
        let mut room = Harness::<G>::lobby(3, json!({}));
        room.follow();
        for (by, action) in [(0, LOCK), (0, RoomAction::RemovePlayer { seat: Seat(2) }), (1, LEAVE), (1, JOIN)] {
            room.ask(by, action).unwrap();
        }
        assert_eq!(room.ask(2, JOIN), Err(RoomRefusal::RoomLocked.into()));
        assert_eq!(room.ask(2, RoomAction::AskForSeat { seat: None }), Err(RoomRefusal::RoomLocked.into()));
        assert_eq!(room.seated(), [0, 1]);
    }
    check::<Rpsls>();
    check::<Conquest>();
}

#[test]
fn the_browser_that_earned_a_record_can_always_have_it_back() {
    let mut party = Harness::<Rpsls>::started(2, json!({}));
    win_a_round(&mut party, 1);
    (10..20).for_each(|stranger| party.join_by_name(stranger, 1, 10_000).unwrap());
    party.assert_survives_storage();
    party.join_by_name(1, 1, 0).unwrap();
    assert_eq!((party.seated(), party.room.game.table.players[1].wins), (vec![0, 1], 1));
    assert_eq!(party.join_by_name(19, 1, 0), Err(RoomRefusal::NameInUse.into()), "a later holder has no such claim");
}
