//! Rooms, each run by its own task. Pages, scripts and sockets all come through [`Rooms`].

mod actor;
mod archive;
mod bots;
mod call;
mod chat;
mod cluster;
mod difference;
mod dispatch;
mod export;
mod founding;
mod history;
mod idempotency;
mod kind;
mod lease;
mod ledger;
mod moving;
mod names;
mod news;
mod outcomes;
mod parcel;
mod presence;
mod registry;
mod replay_queue;
mod roll_call;
mod state;
mod state_messages;
mod stored_map;
mod submission;
mod subscription;
mod watchers;

use std::{any::Any, sync::Arc};

use anyhow::Context;
use call::{Act, Answer, Applicant, Entitlement, Read, Request};
use cluster::Cluster;

use names::Profile;
use parlor_games::{
    Data, Game, Preset, Seat, phrase,
    room::{Event, Person, PlayerId, RoomAction, Settings, SystemCommand, Version},
};
use parlor_protocol::{
    ActionRequest, ChatMessage, History, Json, NewMessage, Problem, Reaction, Receipt, RoomId, Snapshot,
    socket::{Interest, Shape},
};
use registry::Registry;

use super::{
    Clock,
    store::{Membership, Store, User},
};
use crate::name::Name;

pub use call::{Caller, Detail};
pub(crate) use chat::chat_text;
pub use cluster::connect_to_nats;
pub(crate) use dispatch::Dispatch;
pub use dispatch::encode;
pub use history::PAGE_SIZE;
pub use kind::GameKind;
pub use state::RoomState;
pub use subscription::Subscription;
pub(crate) use subscription::{Handover, Outlet};

/// Follows an outside bot's name at every table.
pub(crate) const BOT_MARK: &str = " (bot)";

#[derive(Clone)]
pub struct Rooms {
    registry: Arc<Registry>,
    cluster: Option<Arc<Cluster>>,
}

impl Rooms {
    /// Also wakes, from now on, each room that has something due.
    ///
    /// # Errors
    /// If the store fails, or no thread can be started.
    pub async fn start(store: Store, clock: Clock, games: &'static [GameKind]) -> Result<Rooms, Problem> {
        Ok(Rooms { registry: Registry::start(store, clock, games).await?, cluster: None })
    }

    /// Reaches other nodes' rooms, and lets them reach ours.
    ///
    /// # Errors
    /// If the database is not one that nodes can share.
    pub async fn in_cluster(self, nats: async_nats::Client) -> anyhow::Result<Rooms> {
        let node = self.registry.lease.as_ref().context("a cluster needs PostgreSQL")?.node;
        Ok(Rooms { cluster: Some(Cluster::join(nats, self.registry.clone(), node).await?), ..self })
    }

    /// # Errors
    /// If there is no such game.
    pub fn name_of(&self, typed: &str) -> Result<&'static str, Problem> {
        self.kind(typed).map(GameKind::name)
    }

    /// What people call a game.
    pub fn title_of<'a>(&self, game: &'a str) -> &'a str {
        self.registry.kind(game).map_or(game, |kind| kind.title)
    }

    pub fn games(&self) -> &'static [GameKind] {
        self.registry.games
    }

    /// # Errors
    /// If there is no such game, or it has no such preset.
    pub fn preset(&self, game: &str, name: &str, for_guest: bool) -> Result<Preset, Problem> {
        let lobby = || Preset::Open { settings: Settings::new(), first_actions: Vec::new() };
        let preset = (self.kind(game)?.preset)(name, for_guest)
            .or_else(|| [Preset::FRIENDS, Preset::TABLE].contains(&name).then(lobby));
        preset.ok_or_else(|| Problem::malformed(format_args!("{game} has no preset called {name:?}")))
    }

    /// Opens a room without a host, unless it is open already.
    ///
    /// # Errors
    /// If the game cannot do without a host, or the store fails.
    pub async fn keep_open_to_all(&self, game: &str, id: RoomId) -> Result<(), Problem> {
        match self.registry.store.game_of(&id).await? {
            Some(_) => Ok(()),
            None => {
                match self.registry.store.commit((self.kind(game)?.open)(id, None, self.registry.clock.now())?).await {
                    Err(error) if !error.is_duplicate() => Err(error.into()),
                    _ => Ok(()),
                }
            }
        }
    }

    /// Answers once the action is on disk.
    ///
    /// # Errors
    /// If the action is refused or cannot be stored. Either way nothing has changed.
    pub async fn act(
        &self,
        room: &RoomId,
        by: Caller,
        request: ActionRequest,
        detail: Detail,
    ) -> Result<Receipt, Problem> {
        idempotency::check(request.id.as_deref())?;
        let mut joining_as = None;
        if matches!(request.name.as_str(), "join" | "ask_for_seat") {
            let name =
                request.data.as_ref().and_then(|data| data.get("name")?.as_str()).map(Name::parse).transpose()?;
            joining_as = Some(Box::pin(self.applicant(by, name)).await?);
        }
        let act = Act { by, request: request.into(), joining_as, detail, shape: Shape::Flat };
        self.ask(room, Request::Act(act), Answer::try_as_receipt).await
    }

    /// [`Rooms::act`] for a game's `Move` or a [`RoomAction`]. Answers with the version that shows it.
    ///
    /// # Errors
    /// As for [`Rooms::act`].
    pub async fn play(&self, room: &RoomId, by: Caller, action: impl Data) -> Result<Version, Problem> {
        self.play_once(room, by, action, None).await
    }

    /// [`Rooms::play`], which has no second effect if it is repeated with the same id.
    ///
    /// # Errors
    /// As for [`Rooms::act`].
    pub async fn play_once(
        &self,
        room: &RoomId,
        by: Caller,
        action: impl Data,
        id: Option<String>,
    ) -> Result<Version, Problem> {
        idempotency::check(id.as_deref())?;
        let joining_as = match (&action as &dyn Any).downcast_ref() {
            Some(RoomAction::Join {} | RoomAction::AskForSeat { .. }) => {
                Some(Box::pin(self.applicant(by, None)).await?)
            }
            _ => None,
        };
        let act = Act { joining_as, ..Act::typed_once(by, action, id) };
        Ok(self.ask(room, Request::Act(act), Answer::try_as_receipt).await?.version)
    }

    /// Answers with what the caller may see of their move.
    ///
    /// # Errors
    /// As for [`Rooms::act`].
    pub async fn play_and_observe<G: Game>(
        &self,
        room: &RoomId,
        by: Caller,
        chosen: G::Move,
    ) -> Result<Vec<Event<G, Person>>, Problem> {
        let act = Act { shape: Shape::Typed, ..Act::typed(by, chosen) };
        self.ask(room, Request::Act(act), |answer| answer.try_as_events()?.open()).await
    }

    /// Joins under a name for this room alone.
    ///
    /// # Errors
    /// As for [`Rooms::act`].
    pub async fn join_as(&self, room: &RoomId, by: Caller, name: Name) -> Result<Version, Problem> {
        self.enter(room, by, name, RoomAction::Join {}).await
    }

    /// Joins the table without a seat, and perhaps asks for one.
    ///
    /// # Errors
    /// As for [`Rooms::act`].
    pub async fn ask_for_seat(
        &self,
        room: &RoomId,
        by: Caller,
        name: Name,
        seat: Option<Seat>,
    ) -> Result<Version, Problem> {
        self.enter(room, by, name, RoomAction::AskForSeat { seat }).await
    }

    /// Seats a player who is no user, and who never takes a seat that someone has not left.
    ///
    /// # Errors
    /// As for [`Rooms::act`].
    pub async fn admit(&self, room: &RoomId, by: PlayerId, name: Name) -> Result<Receipt, Problem> {
        let profile = Profile { name: name.as_str().to_owned(), ..Profile::default() };
        self.join(room, by.into(), Applicant { profile, entitlement: Entitlement::IfVacated, shunned_by: Vec::new() })
            .await
    }

    /// For the host alone: the id and name of the guest in a seat.
    ///
    /// # Errors
    /// If the caller is not the host, or the seat is a bot's or an account's.
    pub async fn guest_in(&self, room: &RoomId, host: Caller, seat: Seat) -> Result<(PlayerId, String), Problem> {
        self.ask(room, Request::Read(Some(host), Read::Guest(seat)), Answer::try_as_guest).await
    }

    /// Gives the caller a guest's seat and name.
    ///
    /// # Errors
    /// If the guest no longer has it, or the caller has another.
    pub async fn move_seat(
        &self,
        room: &RoomId,
        to: Caller,
        (guest, name): (PlayerId, String),
    ) -> Result<Receipt, Problem> {
        let profile = Profile { name, ..self.profile_of(to.user).await? };
        self.join(room, to, Applicant { profile, entitlement: Entitlement::SeatOf(guest), shunned_by: Vec::new() })
            .await
    }

    /// # Errors
    /// If the caller has no seat, or the room takes no reactions.
    pub async fn react(&self, room: &RoomId, caller: Caller, reaction: Reaction) -> Result<(), Problem> {
        self.ask(room, Request::React(caller, reaction), done).await
    }

    /// Empties every seat.
    ///
    /// # Errors
    /// If there is no such room, or the store fails.
    pub async fn reset(&self, room: &RoomId) -> Result<(), Problem> {
        self.ask(room, Request::System(SystemCommand::Reset), done).await
    }

    /// The room as a viewer may see it: now, or just after the action `at`.
    ///
    /// # Errors
    /// If there is no such room or action.
    pub async fn view(&self, room: &RoomId, viewer: Option<Caller>, at: Option<Version>) -> Result<Snapshot, Problem> {
        self.view_as(room, viewer, at, Shape::Flat).await.map(Snapshot::from)
    }

    /// # Errors
    /// As for [`Rooms::view`].
    pub async fn view_as(
        &self,
        room: &RoomId,
        viewer: Option<Caller>,
        at: Option<Version>,
        shape: Shape,
    ) -> Result<RoomState, Problem> {
        self.ask(room, Request::Read(viewer, Read::View { at, shape }), Answer::try_as_state).await
    }

    /// # Errors
    /// If there is no such room.
    pub async fn history(
        &self,
        room: &RoomId,
        viewer: Option<Caller>,
        from: Version,
        count: Version,
    ) -> Result<History, Problem> {
        let count = count.clamp(1, PAGE_SIZE);
        self.ask(room, Request::Read(viewer, Read::History { from, count }), Answer::try_as_history).await
    }

    /// The latest game to have finished in a room.
    ///
    /// # Errors
    /// If none has.
    pub async fn export(&self, room: &RoomId) -> Result<Json, Problem> {
        self.ask(room, Request::Read(None, Read::Export), Answer::try_as_export).await
    }

    /// # Errors
    /// If the caller has no seat.
    pub async fn chat(&self, room: &RoomId, caller: Caller) -> Result<Vec<ChatMessage>, Problem> {
        self.ask(room, Request::Read(Some(caller), Read::Chat), Answer::try_as_chat).await
    }

    /// # Errors
    /// If the caller has no seat, or the store fails.
    pub async fn say(&self, room: &RoomId, caller: Caller, text: String) -> Result<ChatMessage, Problem> {
        self.send_message(room, caller, NewMessage { text, ..NewMessage::default() }).await
    }

    /// # Errors
    /// As for [`Rooms::say`], or if the caller has no team to tell, or the ping names no place.
    pub async fn send_message(
        &self,
        room: &RoomId,
        caller: Caller,
        message: NewMessage,
    ) -> Result<ChatMessage, Problem> {
        self.ask(room, Request::Say(caller, message), Answer::try_as_said).await
    }

    /// # Errors
    /// If there is no such room.
    pub async fn watch(
        &self,
        room: &RoomId,
        viewer: Option<Caller>,
        interest: Interest,
    ) -> Result<Subscription, Problem> {
        self.watch_as(room, viewer, interest, Shape::Flat).await
    }

    /// # Errors
    /// If there is no such room.
    pub async fn watch_as(
        &self,
        room: &RoomId,
        viewer: Option<Caller>,
        interest: Interest,
        shape: Shape,
    ) -> Result<Subscription, Problem> {
        self.ask(room, Request::Read(viewer, Read::Watch { interest, shape }), Answer::try_as_subscription).await
    }

    /// Has those of these rooms that are in memory read again who their players are.
    pub async fn refresh(&self, seats: &[Membership]) {
        for Membership { room, .. } in seats {
            if self.registry.is_loaded(room).await {
                let _ = self.ask(room, Request::Refresh, done).await;
            }
        }
    }

    /// Has a room's pages fetch everything again, its chat included.
    pub async fn resync(&self, room: &RoomId) {
        if self.registry.is_loaded(room).await {
            let _ = self.ask(room, Request::Resync, done).await;
        }
    }

    /// False while this node's lease has run out.
    pub fn may_host(&self) -> bool {
        self.registry.may_host()
    }

    /// Lets each room answer the calls that it has, and leaves it for another node or run to load.
    pub async fn stop(&self) {
        self.registry.stop().await;
        if let Some(cluster) = &self.cluster {
            cluster.leave().await;
        }
    }

    async fn join(&self, room: &RoomId, by: Caller, applicant: Applicant) -> Result<Receipt, Problem> {
        let act = Act { joining_as: Some(applicant), ..Act::typed(by, RoomAction::Join {}) };
        self.ask(room, Request::Act(act), Answer::try_as_receipt).await
    }

    async fn enter(&self, room: &RoomId, by: Caller, name: Name, way: RoomAction) -> Result<Version, Problem> {
        let act = Act { joining_as: Some(self.applicant(by, Some(name)).await?), ..Act::typed(by, way) };
        Ok(self.ask(room, Request::Act(act), Answer::try_as_receipt).await?.version)
    }

    fn kind(&self, game: &str) -> Result<&'static GameKind, Problem> {
        let unknown = || {
            Problem::new(400, "unknown_game", format!("There is no game called {game:?}."))
                .worded(phrase!("refusal-unknown-game", game = game))
        };
        self.registry.kind(game.trim()).ok_or_else(unknown)
    }

    async fn applicant(&self, by: Caller, name: Option<Name>) -> Result<Applicant, Problem> {
        let own = self.profile_of(by.user).await?;
        let name = name.filter(|_| !own.name.ends_with(BOT_MARK)).map_or(own.name, |name| name.as_str().to_owned());
        let shunned_by = self.registry.store.blockers_of(by.user).await?;
        Ok(Applicant { profile: Profile { name, ..own }, entitlement: Entitlement::ByName, shunned_by })
    }

    async fn profile_of(&self, user: PlayerId) -> Result<Profile, Problem> {
        let User { name, avatar, handle, is_bot, .. } =
            self.registry.store.user(user).await?.ok_or_else(Problem::no_session)?;
        Ok(Profile { name: if is_bot { name + BOT_MARK } else { name }, avatar, has_account: handle.is_some() })
    }

    async fn ask<T>(&self, room: &RoomId, request: Request, expected: fn(Answer) -> Option<T>) -> Result<T, Problem> {
        let _place = matches!(request, Request::Act(_)).then(|| self.registry.admit_action()).transpose()?;
        let answer = match &self.cluster {
            Some(cluster) => Box::pin(cluster.ask(room, request)).await?,
            None => self.registry.ask(room, request).await?,
        };
        expected(answer).ok_or_else(Problem::try_again)
    }
}

fn done(answer: Answer) -> Option<()> {
    matches!(answer, Answer::Done).then_some(())
}
