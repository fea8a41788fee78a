//! A visitor's calls to rooms, within the rate limits. Each fails as its namesake in
//! [`Rooms`](crate::rooms::Rooms) does, or with a 429.

use futures_util::Stream;
use parlor_games::{
    Data, Preset, Seat,
    room::{RoomAction, Settings, Version},
};
use parlor_protocol::{
    ActionRequest, ChatMessage, History, Json, NewMessage, Problem, Reaction, Receipt, RoomId, RoomListing, Snapshot,
    socket::{Interest, Shape},
};

use super::{Limit, Visitor};
use crate::{
    name::Name,
    rooms::{Detail, RoomState, Subscription, chat_text},
};

impl Visitor {
    pub async fn open_room(&self, game: &str, settings: Settings) -> Result<RoomId, Problem> {
        let host = self.known()?.user;
        self.spend(Limit::Rooms)?;
        self.app.rooms.open(game, host, settings).await
    }

    pub async fn move_table(&self, room: &RoomId, game: &str) -> Result<RoomId, Problem> {
        self.move_table_to(room, game, Preset::FRIENDS).await
    }

    /// The new room has the settings of one of its game's [presets](Preset), unless the table has played that game before.
    pub async fn move_table_to(&self, room: &RoomId, game: &str, preset: &str) -> Result<RoomId, Problem> {
        let host = self.known()?;
        self.spend(Limit::Rooms)?;
        let Preset::Open { settings, .. } = self.app.rooms.preset(game, preset, false)? else {
            return Err(Problem::malformed("that preset opens no room"));
        };
        let settle = |last_time: Settings| settings.into_iter().chain(last_time).collect();
        self.count_wrong_codes(room, self.app.rooms.take_table(room, host, game, settle)).await
    }

    pub async fn whereabouts(&self, room: &RoomId) -> Result<RoomId, Problem> {
        self.count_wrong_codes(room, self.app.rooms.whereabouts(room, self.caller())).await
    }

    pub async fn ask_for_seat(&self, room: &RoomId, name: Name, seat: Option<Seat>) -> Result<Version, Problem> {
        let caller = self.known()?;
        self.spend(Limit::Actions)?;
        self.count_wrong_codes(room, self.app.rooms.ask_for_seat(room, caller, name, seat)).await
    }

    pub async fn react(&self, room: &RoomId, reaction: Reaction) -> Result<(), Problem> {
        let caller = self.known()?;
        self.spend(Limit::Reactions)?;
        self.count_wrong_codes(room, self.app.rooms.react(room, caller, reaction)).await
    }

    pub async fn act(&self, room: &RoomId, request: ActionRequest, detail: Detail) -> Result<Receipt, Problem> {
        let caller = self.known()?;
        self.spend(Limit::Actions)?;
        self.count_wrong_codes(room, self.app.rooms.act(room, caller, request, detail)).await
    }

    /// Makes one of the rules' own actions, and answers with the version that shows it.
    pub async fn play(&self, room: &RoomId, action: impl Data) -> Result<Version, Problem> {
        self.play_once(room, action, None).await
    }

    pub async fn play_once(&self, room: &RoomId, action: impl Data, id: Option<String>) -> Result<Version, Problem> {
        let caller = self.known()?;
        self.spend(Limit::Actions)?;
        self.count_wrong_codes(room, self.app.rooms.play_once(room, caller, action, id)).await
    }

    pub async fn join_as(&self, room: &RoomId, name: Name) -> Result<Version, Problem> {
        let caller = self.known()?;
        self.spend(Limit::Actions)?;
        self.count_wrong_codes(room, self.app.rooms.join_as(room, caller, name)).await
    }

    /// Answers with the room that one of a game's [presets](Preset) leads to.
    pub async fn begin(&self, game: &str, preset: &str) -> Result<RoomId, Problem> {
        self.begin_with(game, preset, Settings::new()).await
    }

    /// [`Visitor::begin`], with some settings of the caller's.
    pub async fn begin_with(&self, game: &str, preset: &str, chosen: Settings) -> Result<RoomId, Problem> {
        let (room, first_actions) = match self.app.rooms.preset(game, preset, self.account().await.is_err())? {
            Preset::Open { settings, first_actions } => {
                (self.open_room(game, settings.into_iter().chain(chosen).collect()).await?, first_actions)
            }
            Preset::JoinGlobal => (RoomId::global(), vec![RoomAction::Join {}]),
        };
        for action in first_actions {
            self.play(&room, action).await?;
        }
        Ok(room)
    }

    pub async fn view(&self, room: &RoomId, at: Option<Version>) -> Result<Snapshot, Problem> {
        self.view_as(room, at, Shape::Flat).await.map(Snapshot::from)
    }

    pub async fn view_as(&self, room: &RoomId, at: Option<Version>, shape: Shape) -> Result<RoomState, Problem> {
        if at.is_some() {
            self.spend(Limit::Reads)?;
        }
        self.count_wrong_codes(room, self.app.rooms.view_as(room, self.caller(), at, shape)).await
    }

    pub async fn history(&self, room: &RoomId, from: Version, count: Version) -> Result<History, Problem> {
        self.spend(Limit::Reads)?;
        self.count_wrong_codes(room, self.app.rooms.history(room, self.caller(), from, count)).await
    }

    pub async fn watch(&self, room: &RoomId, interest: Interest) -> Result<Subscription, Problem> {
        self.watch_as(room, interest, Shape::Flat).await
    }

    pub async fn watch_as(&self, room: &RoomId, interest: Interest, shape: Shape) -> Result<Subscription, Problem> {
        self.spend(Limit::Reads)?;
        self.count_wrong_codes(room, self.app.rooms.watch_as(room, self.caller(), interest, shape)).await
    }

    pub async fn rooms(&self) -> Result<Vec<RoomListing>, Problem> {
        Ok(self.app.store.rooms_of(self.known()?.user, self.app.clock.now()).await?)
    }

    pub async fn export_game(&self, room: &RoomId) -> Result<Json, Problem> {
        self.spend(Limit::Analyses)?;
        self.count_wrong_codes(room, self.app.rooms.export(room)).await
    }

    pub async fn stream_export(
        &self,
        room: &RoomId,
        at: Option<Version>,
    ) -> Result<impl Stream<Item = Result<String, Problem>> + use<>, Problem> {
        self.spend(Limit::Analyses)?;
        self.count_wrong_codes(room, self.app.rooms.stream_export(room, at)).await
    }

    pub async fn chat(&self, room: &RoomId) -> Result<Vec<ChatMessage>, Problem> {
        self.count_wrong_codes(room, self.app.rooms.chat(room, self.known()?)).await
    }

    pub async fn say(&self, room: &RoomId, typed: &str) -> Result<ChatMessage, Problem> {
        self.send_message(room, NewMessage { text: typed.to_owned(), ..NewMessage::default() }).await
    }

    pub async fn send_message(&self, room: &RoomId, typed: NewMessage) -> Result<ChatMessage, Problem> {
        let (caller, message) = (self.known()?, NewMessage { text: chat_text(&typed.text)?, ..typed });
        self.spend(Limit::Chat)?;
        self.count_wrong_codes(room, self.app.rooms.send_message(room, caller, message)).await
    }
}
