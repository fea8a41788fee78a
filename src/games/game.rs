use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::{
    Chance, Entropy, Phrase, Preset, Reason, Seat,
    room::{Draft, Pace, Room, RoomView, Settings, Version},
};

/// Milliseconds since 1970.
pub type Millis = i64;

/// Plain data, fit for the log and the wire.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T> Data for T where T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

/// A game's whole state, secrets included, and its rules.
///
/// The functions that take a [`Draft`] check first and emit events after, so that a refusal
/// changes nothing.
pub trait Game: Data + Default {
    /// What the API and the database call this game.
    const NAME: &'static str;
    /// What people call it.
    const TITLE: &'static str = Self::NAME;
    const MAX_PLAYERS: usize;
    /// For a game that can go on for ever, how many of its latest entries can be read back.
    const HISTORY: Option<Version> = None;

    type Settings: Data;
    type Move: Data + VariantNames;
    type Event: Data;
    type Refusal: Reason + Clone + PartialEq + Send + 'static;
    /// What one viewer knows. It has no field that could hold another's secret.
    type View: Clone + Debug + PartialEq + Send + Sync + 'static;
    /// A view as the API spells it.
    type State: Serialize + DeserializeOwned;

    fn settings(&self) -> &Self::Settings;
    /// How many seats this room has.
    fn capacity(&self) -> usize {
        Self::MAX_PLAYERS
    }

    /// Those who play together with this seat, itself included. In a game without teams there are none.
    fn team_of(&self, _seat: Seat) -> Vec<Seat> {
        Vec::new()
    }

    /// Whether the game has stopped waiting for this seat's player.
    fn is_away(&self, _seat: Seat) -> bool {
        false
    }

    /// Whether a latecomer may ask for this seat while the seats are fixed.
    fn offers_seat(_room: &Room<Self>, _seat: Seat) -> bool {
        false
    }

    /// What becomes of this game if its table moves on now.
    fn parting(&self) -> Parting {
        Parting::Ends
    }

    /// Those for a table that comes back to this game later in the evening.
    fn settings_to_keep(&self) -> Self::Settings {
        self.settings().clone()
    }

    /// The places that count for the night's score, at the end of a game or when its table moves on.
    fn ranking(room: &Room<Self>) -> Vec<Standing> {
        room.game.scoresheet().map(|sheet| sheet.standings).unwrap_or_default()
    }

    /// Whether players can send reactions to the big screen.
    fn takes_reactions(_room: &Room<Self>) -> bool {
        false
    }

    /// Whether a message can point at this.
    fn has_place(&self, _id: &str) -> bool {
        false
    }

    /// Whether its room is listed among the open tables.
    fn is_public(&self) -> bool {
        false
    }

    fn pace(&self) -> Pace {
        Pace::Live
    }

    /// Why a seat's player should be called to the game, given whether it is [awaited](Game::awaited).
    fn summons(&self, _seat: Seat, is_awaited: bool) -> Option<Summons> {
        is_awaited.then_some(Summons::Turn)
    }

    /// When to tell those who are awaited that their time is running out.
    fn warning_at(&self) -> Option<Millis> {
        None
    }

    /// Completes some settings for a table with a [referee](crate::room::Referee), so that its game is sure to end. None
    /// if it cannot be played at that pace.
    fn refereed(_wanted: Settings, _players: usize, _pace: Pace) -> Option<Settings> {
        None
    }

    /// Whether a move would rewind, restart or otherwise change the terms of a game, which a referee never allows.
    fn alters_course(_chosen: &Self::Move) -> bool {
        false
    }

    fn progress(&self) -> Progress;
    fn seating(&self) -> Seating;
    /// The seats whose players should be told that the game waits for them.
    fn awaited(&self) -> Vec<Seat>;

    /// # Errors
    /// If a setting is out of range, or can no longer change.
    fn configure(draft: &mut Draft<Self>, settings: Self::Settings) -> Result<(), Self::Refusal>;
    /// # Errors
    /// If the game has begun, or lacks players.
    fn start(draft: &mut Draft<Self>) -> Result<(), Self::Refusal>;
    /// # Errors
    /// If the move is against the rules.
    fn play(draft: &mut Draft<Self>, seat: Seat, chosen: Self::Move) -> Result<(), Self::Refusal>;
    /// Adds what follows, in this game, from something that was nobody's move.
    fn react(_draft: &mut Draft<Self>, _happening: Trigger) {}
    fn apply(&mut self, event: &Self::Event);

    /// A refusal in words, for a game whose state knows names that the refusal does not.
    fn explain(&self, refusal: &Self::Refusal) -> String {
        refusal.to_string()
    }

    /// A refusal's [phrase](Reason::phrase), with the names that [`explain`](Game::explain) gives.
    fn explain_in_phrase(&self, refusal: &Self::Refusal) -> Option<Phrase> {
        refusal.phrase()
    }

    /// When to [`react`](Game::react) to [`Trigger::DeadlinePassed`].
    fn deadline(_room: &Room<Self>) -> Option<Millis> {
        None
    }

    /// With [`Seating::Rolling`], a seat whose record a newcomer may overwrite.
    fn spare_seat(_room: &Room<Self>) -> Option<Seat> {
        None
    }

    fn is_resignation(_chosen: &Self::Move) -> bool {
        false
    }

    /// The earlier action whose game a move needs, which it then finds in [`Draft::recalled`].
    fn recalls(&self, _chosen: &Self::Move) -> Option<Version> {
        None
    }

    /// The event that would bring back the game as it stands. Those of a move that recalls the past are stored as
    /// their differences from it, so its JSON must stay as readable as any stored event's.
    fn return_to_now(&self) -> Option<Self::Event> {
        None
    }

    /// The first and last action of the latest game to have finished in this room.
    fn last_finished(&self) -> Option<(Version, Version)> {
        None
    }

    /// Once the game has finished.
    fn scoresheet(&self) -> Option<Scoresheet> {
        None
    }

    /// The result of a game that this event gives up before its end, if one is owed.
    fn forfeit(_event: &Self::Event) -> Option<Scoresheet> {
        None
    }

    /// The actions before this one belong to games that are over, and have no secrets any more.
    fn secrets_begin(&self) -> Version {
        0
    }

    /// Adds to a view of the past what was secret then.
    fn disclose(&self, _view: &mut Self::View) {}

    /// Whether views cannot follow this event, and must be sent whole.
    fn needs_resync(event: &Self::Event) -> bool {
        #[allow(deprecated)]
        Self::unsettles_views(event)
    }

    #[deprecated = "renamed to `needs_resync`"]
    fn unsettles_views(_event: &Self::Event) -> bool {
        false
    }

    fn audience(event: &Self::Event) -> Audience;
    /// Whether what a viewer learns of an event depends on how the game stands, and is for [`Game::tell`] to say.
    fn is_veiled(&self) -> bool {
        false
    }

    /// What a viewer learns of the events of this game's next entry.
    fn tell(&self, events: &[&Self::Event], viewer: Option<Seat>) -> Vec<Self::Event> {
        events.iter().copied().filter(|event| Self::audience(event).includes(viewer)).cloned().collect()
    }

    /// Whether a viewer must not know even what kind of move a seat makes next.
    fn hides_moves_of(&self, _seat: Seat, _viewer: Option<Seat>) -> bool {
        false
    }

    fn view(&self, viewer: Option<Seat>) -> Self::View;
    /// Applies an event whose audience includes the viewer.
    fn observe(view: &mut Self::View, event: &Self::Event);
    fn to_state(id: &str, view: RoomView<Self>, now: Millis) -> Self::State;
    /// The JSON of the field `you`, for a game whose players' states differ from a spectator's in nothing else, apart
    /// from the evening. A crowd's state is then encoded once.
    fn own_part_of_state(&self, _seat: Option<Seat>, _now: Millis) -> Option<String> {
        None
    }

    /// For a program that reads the API. The server and its pages never need it.
    fn from_state(_state: Self::State) -> Option<RoomView<Self>> {
        None
    }

    /// A way to begin besides [`Preset::FRIENDS`], for a guest or for an account.
    fn preset(_name: &str, _for_guest: bool) -> Option<Preset> {
        None
    }

    fn next_bot(room: &Room<Self>) -> Option<BotTurn>;
    fn bot_chance(&self, seat: Seat, entropy: Entropy) -> Chance;
    fn bot_move(view: &Self::View, seat: Seat, level: Level, chance: &mut Chance) -> Self::Move;
    /// A legal move that needs no thought, for a bot that has failed.
    fn default_move(view: &Self::View, seat: Seat) -> Self::Move;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summons {
    Turn,
    Bid,
    Proposal,
    Rematch,
    /// A bot has their seat until they are back.
    Return,
}

/// Who may know of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Only(Seat),
    Nobody,
}

impl Audience {
    pub fn includes(self, viewer: Option<Seat>) -> bool {
        match self {
            Audience::Everyone => true,
            Audience::Only(seat) => viewer == Some(seat),
            Audience::Nobody => false,
        }
    }
}

/// Whether players can come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// They can, and later seats move up when one is left.
    Gathering,
    Fixed,
    /// Nobody new can sit down, but a player can leave and come back.
    Closing,
    /// They can at any time, and a seat waits for whoever left it.
    Rolling {
        rejoin_by_name: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Ends,
    /// It is paused, and its host can take it up again.
    Waits,
    /// It is played over days, and needs no table.
    GoesOn,
}

/// Something that was nobody's move, to which a game may react.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Arrived(Seat),
    /// The seat's own player has joined again.
    Returned(Seat),
    /// Someone else has picked the seat up, by its name or by the host's link.
    TakenOver(Seat),
    /// The host has given a latecomer a seat that the game [offered](Game::offers_seat).
    Inherited(Seat),
    /// The seat waits for its player, unless the seats are still [gathering](Seating::Gathering) and it has gone.
    Left(Seat),
    /// The host has put the player out, and their record with them.
    Removed(Seat),
    Paused,
    Resumed,
    DeadlinePassed,
    /// The room has been read from the store, perhaps after its deadline.
    Reloaded,
    /// The operator has emptied every seat.
    Cleared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Progress {
    Lobby,
    Playing,
    Finished,
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantNames)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

/// A move that a bot owes, and when to make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotTurn {
    pub seat: Seat,
    pub level: Level,
    pub due: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    pub rated: bool,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: Seat,
    /// From 1. Equals share a rank.
    pub rank: u32,
    pub score: u32,
}
