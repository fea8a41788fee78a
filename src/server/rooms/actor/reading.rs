//! The calls that only ask. Whatever needs the store is answered from a task of its own.

use parlor_games::{
    Game, Seat,
    room::{Luggage, PlayerId, RoomRefusal, Traveller},
};
use parlor_protocol::{Problem, socket::Shape};

use super::Actor;
use crate::rooms::{
    call::{Answer, Caller, Read, Reply},
    history::Past,
    ledger::Ledger,
    state::{self, Render, RoomState},
};

impl<G: Game> Actor<G> {
    pub(super) fn read(&mut self, caller: Option<Caller>, read: Read, reply: Reply) {
        let viewer = caller.map(|caller| self.recognise(caller));
        let room = &self.ledger.room;
        match read {
            Read::View { at: None, shape } => reply.send(Ok(Answer::State(self.state_for(viewer, shape)))),
            Read::View { at: Some(at), shape } => {
                self.replay(reply, self.past(viewer).view(at, self.render(shape)), Answer::State)
            }
            Read::History { from, count } => {
                self.replay(reply, self.past(viewer).page::<G>(from, count), Answer::History)
            }
            Read::Export => self.replay(reply, self.past(viewer).export::<G>(), Answer::Export),
            Read::ExportedActions(first, last) => {
                self.replay(reply, self.past(None).exported_actions::<G>((first, last)), Answer::Export)
            }
            Read::Ending(at) => {
                let past = self.past(viewer);
                self.replay(reply, async move { past.ending::<G>(at).await }, Answer::Ending)
            }
            Read::Chat => {
                let chat = self.past(viewer).chat(room.roster.clone());
                tokio::spawn(async { reply.send(chat.await.map(Answer::Chat)) });
            }
            Read::Guest(seat) => reply.send(self.guest_in(seat, viewer).map(Answer::Guest)),
            Read::Luggage => reply.send(self.luggage(viewer).map(Answer::Luggage)),
            Read::Successor => {
                let plays_on =
                    !room.roster.shelved && viewer.is_some_and(|viewer| room.roster.seat_of(viewer).is_some());
                reply.send(Ok(Answer::Successor(room.roster.moved_to.clone().filter(|_| !plays_on))));
            }
            Read::Watch { interest, shape } => {
                let (connection, form) =
                    (viewer.map(|player| self.presence.connect(player)), (shape, self.render(shape)));
                let subscription =
                    self.watchers.add((viewer, connection), interest, form, &self.ledger, self.clock.now());
                reply.send(Ok(Answer::Subscription(subscription)));
            }
        }
    }

    pub(super) fn state_for(&self, viewer: Option<PlayerId>, shape: Shape) -> RoomState {
        self.ledger.state_for(viewer, self.render(shape), self.clock.now())
    }

    fn render(&self, shape: Shape) -> Render<G> {
        match shape {
            Shape::Flat => state::flat,
            Shape::Typed => self.render_typed,
        }
    }

    fn replay<T: Send + 'static>(
        &self,
        reply: Reply,
        outcome: impl Future<Output = Result<T, Problem>> + Send + 'static,
        answer: fn(T) -> Answer,
    ) {
        tokio::spawn(self.replays.clone().run(async move {
            if reply.is_awaited() {
                reply.send(outcome.await.map(answer));
            }
        }));
    }

    fn past(&self, viewer: Option<PlayerId>) -> Past {
        let Ledger { id, room, book, .. } = &self.ledger;
        let (latest, secrets_begin) = (room.version, room.game.secrets_begin());
        Past {
            store: self.registry.store.clone(),
            id: id.clone(),
            names: book.names.clone(),
            viewer,
            latest,
            secrets_begin,
        }
    }

    pub(super) fn check_host(&self, asker: Option<PlayerId>) -> Result<(), Problem> {
        let roster = &self.ledger.room.roster;
        let hosting = asker.and_then(|asker| roster.seat_of(asker)).is_some_and(|own| roster.host == Some(own));
        if hosting { Ok(()) } else { Err(RoomRefusal::NotHost.into()) }
    }

    /// Its travellers are users, and none of them has deleted their account.
    fn luggage(&self, asker: Option<PlayerId>) -> Result<(Luggage, Vec<String>), Problem> {
        self.check_host(asker)?;
        let Ledger { id, room, book, .. } = &self.ledger;
        let luggage = room.pack(id.as_str(), |player| self.presence.nearness(player))?;
        let named = luggage.travellers.iter().filter_map(|&traveller| {
            let (player, name) = book.user_of(traveller.player)?;
            Some((Traveller { player, ..traveller }, name))
        });
        let (travellers, names) = named.unzip();
        Ok((Luggage { travellers, ..luggage }, names))
    }

    fn guest_in(&self, seat: Seat, asker: Option<PlayerId>) -> Result<(PlayerId, String), Problem> {
        self.check_host(asker)?;
        let Ledger { room, book, .. } = &self.ledger;
        let member = room.roster.members.get(seat.index()).ok_or(RoomRefusal::UnknownSeat)?;
        let guest = book.names.get(&member.player).filter(|_| member.bot.is_none() && !book.has_account(member.player));
        let refusal = || {
            Problem::new(
                409,
                "not_a_guest",
                "Only a guest's seat can be moved. An account signs in on the other phone.",
            )
        };
        Ok((member.player, guest.ok_or_else(refusal)?.name.clone()))
    }
}
