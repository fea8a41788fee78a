//! The calls that change a room.

use std::collections::BTreeMap;

use parlor_games::{
    Game,
    room::{Action, Command, Context, Entry, Namesake, Nearness, PlayerId, RoomAction, RoomRefusal, Veil, Version},
};
use parlor_protocol::{ChatMessage, NewMessage, Problem, Reaction, Receipt, Snapshot, socket::Shape, to_json};

use super::Actor;
use crate::rooms::{
    archive::{self, Baseline, LoadError},
    bots::PendingMove,
    call::{Act, Answer, Applicant, Caller, Detail, Entitlement, Outcome},
    chat::chat_message,
    ledger::Ledger,
    parcel::Parcel,
    stored_map,
    submission::LoggedAction,
};
use crate::store::ChatRow;

const SMALL_ROOM: usize = 24;

impl<G: Game> Actor<G> {
    /// The outer error ends the room's task, and the inner one refuses the action.
    pub(super) async fn act(
        &mut self,
        Act { by, request, joining_as, detail, shape }: Act,
    ) -> Result<Outcome, LoadError> {
        let (by, id) = (self.recognise(by), request.id().map(str::to_owned));
        if let Some(version) = id.as_deref().and_then(|id| self.ledger.action_ids.version_of(by, id)) {
            return Ok(Ok(self.answer(by, version, None, detail, shape)));
        }
        let command = match request.into_action() {
            Ok(action) => Command { by, action },
            Err(refusal) => return Ok(Err(refusal.into())),
        };
        let recalled = self.recall(&command).await?;
        if self.outage.is_some() {
            return Ok(Err(Problem::try_again()));
        }
        let map = match self.stored_map_for(&command).await {
            Ok(map) => map,
            Err(problem) => return Ok(Err(problem)),
        };
        Ok(self.context_for(by, joining_as.as_ref()).and_then(|context| {
            let context = Context { map, nearness: self.nearness_for(&command.action), ..context };
            let action = LoggedAction { id, ..LoggedAction::of(&command.action) };
            let (veil, before) =
                (self.ledger.room.veil(), recalled.as_ref().and_then(|_| Baseline::of(&self.ledger.room)));
            let outcome = self.ledger.room.execute_recalling(command, &context, recalled.as_deref());
            let entry = outcome.map_err(|refusal| Problem::in_game(refusal, &self.ledger.room.game))?;
            if let Some(entry) = &entry {
                self.ledger.record(entry, Some(by), action, joining_as.as_ref().map(|applicant| &applicant.profile));
                before.inspect(|before| self.ledger.shorten(entry, before));
                self.watchers.note(entry, &veil, &self.ledger);
            }
            Ok(self.answer(by, self.ledger.room.version, entry.zip(Some(veil)), detail, shape))
        }))
    }

    pub(super) fn move_bot(&mut self, chosen: Option<G::Move>) -> Result<(), LoadError> {
        // If anything has happened since the bot began, a rewind perhaps, it thinks again.
        let Some(PendingMove { seat, .. }) =
            self.pending_move.take().filter(|pending_move| pending_move.version == self.ledger.room.version)
        else {
            return Ok(());
        };
        let (by, context) = (self.ledger.room.roster.members[seat].player, Context { by_bot: true, ..self.context() });
        let make = |actor: &mut Self, chosen| {
            let (action, command) = (LoggedAction::of(&chosen), Command { by, action: Action::Move(chosen) });
            let veil = actor.ledger.room.veil();
            let entry = actor.ledger.room.execute(command, &context).ok().flatten()?;
            actor.ledger.record(&entry, None, action, None);
            actor.watchers.note(&entry, &veil, &actor.ledger);
            Some(())
        };
        if chosen.and_then(|chosen| make(self, chosen)).is_some() {
            return Ok(());
        }
        tracing::warn!(room = %self.ledger.id, seat = seat.0, "a bot failed, so its default move is made");
        let default = G::default_move(&self.ledger.room.game.view(Some(seat)), seat);
        make(self, default)
            .ok_or_else(|| LoadError::Unreadable(format!("the bot in seat {} has no legal move", seat.0)))
    }

    pub(super) async fn say(
        &mut self,
        caller: Caller,
        NewMessage { text, team, ping }: NewMessage,
    ) -> Result<ChatMessage, Problem> {
        let player = self.recognise(caller);
        let Ledger { id, room, book, .. } = &self.ledger;
        let allies = room.game.team_of(room.roster.seat_of(player).ok_or(RoomRefusal::NoSeat)?);
        if team && allies.is_empty() {
            return Err(Problem::new(409, "no_teams", "This game has no teams."));
        }
        if ping.as_deref().is_some_and(|place| !room.game.has_place(place)) {
            return Err(Problem::malformed("the ping names no place in this game"));
        }
        let hearers = team.then(|| allies.into_iter().map(|seat| room.roster.members[seat].player).collect());
        let row = ChatRow { number: 0, player_id: player.0, at: self.clock.now(), text, hearers, ping };
        let row = self.registry.store.keep_chat(id, row).await?;
        let message = chat_message(id, row.clone(), &room.roster, &book.names);
        self.watchers.tell_chat(&message, |player| room.roster.seat_of(player).is_some() && row.is_for(player));
        Ok(message)
    }

    pub(super) fn react(&mut self, caller: Caller, reaction: Reaction) -> Result<(), Problem> {
        let seat = self.ledger.room.roster.seat_of(self.recognise(caller)).ok_or(RoomRefusal::NoSeat)?;
        if !G::takes_reactions(&self.ledger.room) {
            return Err(Problem::new(409, "no_reactions", "Reactions are off in this room."));
        }
        self.watchers.tell_reaction(seat, reaction, self.clock.now());
        Ok(())
    }

    /// A crowd's moves and joins come too fast to be worth it, and no rule asks.
    fn nearness_for(&self, action: &Action<G>) -> BTreeMap<PlayerId, Nearness> {
        let members = &self.ledger.room.roster.members;
        let matters = members.len() <= SMALL_ROOM
            || matches!(action, Action::Room(RoomAction::Leave {} | RoomAction::RemovePlayer { .. }));
        self.presence.of_those_not_connected(members.iter().take_while(|_| matters).map(|member| member.player))
    }

    async fn recall(&mut self, Command { by, action }: &Command<G>) -> Result<Option<Box<G>>, LoadError> {
        let room = &self.ledger.room;
        let wanted = if let Action::Move(chosen) = action { room.game.recalls(chosen) } else { None };
        let Some(index) = wanted.filter(|&index| index <= room.version && room.roster.seat_of(*by).is_some()) else {
            return Ok(None);
        };
        // The past is read from the store, which must first have all of it.
        self.commit().await?;
        Ok(Some(
            Box::pin(archive::replay::<G>(&self.registry.store, &self.ledger.id, (index, index), |_, _, _| {}))
                .await?
                .game
                .into(),
        ))
    }

    async fn stored_map_for(&mut self, Command { by, action }: &Command<G>) -> Result<Option<String>, Problem> {
        match action {
            Action::Room(RoomAction::UpdateSettings(settings)) if self.check_host(Some(*by)).is_ok() => {
                Box::pin(stored_map::named_in(settings, &self.registry.store, self.clock.now())).await
            }
            _ => Ok(None),
        }
    }

    fn context_for(&self, by: PlayerId, applicant: Option<&Applicant>) -> Result<Context, Problem> {
        let Some(Applicant { profile, entitlement, shunned_by }) = applicant else { return Ok(self.context()) };
        let Ledger { room, book, .. } = &self.ledger;
        if let Entitlement::SeatOf(player) = *entitlement {
            let seat =
                room.roster.seat_of(player).filter(|_| !book.has_account(player)).ok_or_else(Problem::dead_link)?;
            return Ok(Context { granted_seat: Some(seat), ..self.context() });
        }
        let host = room.roster.host.and_then(|host| book.user_of(room.roster.members[host].player));
        if host.is_some_and(|(host, _)| shunned_by.contains(&host)) && room.roster.seat_of(by).is_none() {
            // They are not told that it is meant for them.
            return Err(RoomRefusal::RoomLocked.into());
        }
        let namesake =
            book.namesakes(&profile.name, &room.roster).find(|&(_, player)| player != by).map(|(seat, player)| {
                let absent_for = if *entitlement == Entitlement::ByName { self.presence.absent_for(player) } else { 0 };
                Namesake { seat, absent_for, has_account: book.has_account(player) }
            });
        let has_gone = |player| !book.has_account(player) && self.presence.nearness(player) == Nearness::Gone;
        let watching_namesake = book
            .watching_namesakes(&profile.name, &room.roster)
            .find(|&player| player != by)
            .map(|player| (player, has_gone(player)));
        Ok(Context { namesake, watching_namesake, may_reclaim: *entitlement == Entitlement::ByName, ..self.context() })
    }

    fn answer(
        &self,
        by: PlayerId,
        version: Version,
        entry: Option<(Entry<G>, Veil<G>)>,
        detail: Detail,
        shape: Shape,
    ) -> Answer {
        let Ledger { room, book, .. } = &self.ledger;
        let events = || {
            entry.map_or_else(Vec::new, |(entry, veil)| entry.seen_through(&veil, Some(by), &room.roster, &book.names))
        };
        if shape == Shape::Typed {
            return Answer::Events(Parcel::of(events()));
        }
        Answer::Receipt(Receipt {
            version,
            events: (detail != Detail::Version).then(|| to_json(&events())),
            state: (detail == Detail::Full).then(|| Snapshot::from(self.state_for(Some(by), shape)).state),
        })
    }
}
