//! Rock Paper Scissors Lizard Spock, for a whole room at once.

mod annals;
mod bot;
mod bracket;
mod commentary;
mod event;
mod gesture;
mod knockout;
mod memory;
mod moves;
mod podium;
mod refusal;
mod rounds;
mod secrets;
mod settings;
mod state;
mod table;
mod verdict;

pub use bracket::{Bracket, Call, Entrant, FINAL_WINS, Fate};
pub use commentary::{Callout, Commentary};
pub use event::Event;
pub use gesture::{Gesture, RELATIONS};
pub use memory::{PLAYERS_REMEMBERED, THROWS_REMEMBERED, Trails};
pub use moves::{CANCEL_WINDOW, Move};
pub use podium::{Award, Placing, Podium, Title};
pub use refusal::Refusal;
pub use rounds::{COUNTDOWN, KNOCKOUT_RESULTS, RESULTS};
pub use secrets::OwnThrow;
use secrets::Secrets;
use serde::{Deserialize, Serialize};

use super::{
    Audience, BotTurn, Chance, Entropy, Game, Level, Millis, Preset, Progress, Seat, Seating, Trigger,
    room::{self, Pace, Room, RoomView, Version},
};

pub use settings::{MAX_THROW_SECONDS, Mode, Settings};
pub use table::{Part, Phase, Player, Standing, Table};
pub use verdict::{MAX_TIEBREAKS, Outcome, Throw, Verdict};

/// The pages' private rooms play to so many wins, so that a match ends on a podium.
const PARTY_WINS: u32 = 3;

type Draft<'a> = room::Draft<'a, Rpsls>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rpsls {
    pub table: Table,
    secrets: Secrets,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub table: Table,
    pub own_throw: Option<OwnThrow>,
    /// Earlier throws that everyone saw revealed. It is empty unless the viewer is a bot.
    #[serde(skip)]
    pub trails: Trails,
}

impl Game for Rpsls {
    const NAME: &'static str = "rpsls";
    const TITLE: &'static str = "RPSLS";
    const MAX_PLAYERS: usize = 1000;
    const HISTORY: Option<Version> = Some(1000);

    type Settings = Settings;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type State = state::State;

    fn settings(&self) -> &Settings {
        &self.table.settings
    }

    fn settings_to_keep(&self) -> Settings {
        Settings { public: false, ..self.table.settings }
    }

    fn is_public(&self) -> bool {
        self.table.settings.public
    }

    /// With time enough to come from another page.
    fn refereed(mut wanted: room::Settings, _players: usize, pace: Pace) -> Option<room::Settings> {
        wanted.retain(|_, value| !value.is_null());
        wanted.entry("firstTo").or_insert(PARTY_WINS.into());
        wanted.entry("throwSeconds").or_insert(20.into());
        wanted.extend(["rejoinByName", "public"].map(|name| (name.to_owned(), false.into())));
        (pace == Pace::Live).then_some(wanted)
    }

    fn progress(&self) -> Progress {
        match self.table.phase {
            Phase::Finished => Progress::Finished,
            _ if self.table.started => Progress::Playing,
            _ => Progress::Lobby,
        }
    }

    fn seating(&self) -> Seating {
        Seating::Rolling { rejoin_by_name: self.table.settings.rejoin_by_name }
    }

    /// A round is over too soon to be worth calling anyone back for.
    fn awaited(&self) -> Vec<Seat> {
        Vec::new()
    }

    fn is_away(&self, seat: Seat) -> bool {
        self.table.players.get(seat.index()).is_some_and(|player| player.away)
    }

    /// A match without an end counts as it stands, and a knockout only once it has a champion.
    fn ranking(Room { roster, game, .. }: &Room<Self>) -> Vec<super::Standing> {
        let so_far = || (game.table.bracket.is_none()).then(|| Podium::of(game, roster));
        let placings = game.table.podium.clone().or_else(so_far).into_iter().flat_map(|podium| podium.placings);
        placings.map(|Placing { seat, rank, wins, .. }| super::Standing { seat, rank, score: wins }).collect()
    }

    /// Not where there is no host to turn them off.
    fn takes_reactions(room: &Room<Self>) -> bool {
        room.game.table.settings.reactions && !room.roster.open_to_all
    }

    fn configure(draft: &mut Draft, settings: Settings) -> Result<(), Refusal> {
        settings.check()?;
        let table = &draft.game().table;
        if table.started && settings.mode != table.settings.mode {
            return Err(Refusal::ModeFixed);
        }
        draft.emit(Event::SettingsChanged { settings });
        Ok(())
    }

    fn start(draft: &mut Draft) -> Result<(), Refusal> {
        match draft.game().progress() {
            Progress::Playing => return Err(Refusal::AlreadyStarted),
            Progress::Finished => draft.emit(Event::ScoresReset),
            Progress::Lobby => {}
        }
        draft.emit(Event::MatchStarted);
        if !draft.roster().open_to_all {
            draft.emit(Event::AnnalsOpened);
        }
        rounds::begin_if_ready(draft);
        Ok(())
    }

    fn play(draft: &mut Draft, seat: Seat, chosen: Move) -> Result<(), Refusal> {
        moves::play(draft, seat, chosen)?;
        rounds::begin_if_ready(draft);
        Ok(())
    }

    fn react(draft: &mut Draft, trigger: Trigger) {
        if let Trigger::Left(seat) | Trigger::TakenOver(seat) = trigger
            && draft.game().secrets.own_throw(seat).is_some()
        {
            draft.emit(Event::ThrowAbandoned { seat });
        }
        match trigger {
            Trigger::Arrived(seat) | Trigger::Removed(seat) => draft.emit(Event::RecordCleared { seat }),
            Trigger::Returned(seat) | Trigger::TakenOver(seat) if draft.game().table.players[seat].away => {
                draft.emit(Event::PlayerReturned { seat });
            }
            Trigger::Paused if draft.game().table.phase == Phase::Starting => rounds::abandon(draft),
            Trigger::DeadlinePassed => rounds::end_phase(draft),
            Trigger::Reloaded => rounds::recover(draft),
            Trigger::Cleared => {
                [Event::RoundEnded, Event::RecordsDropped].into_iter().for_each(|event| draft.emit(event))
            }
            _ => {}
        }
        if let Trigger::Arrived(seat) = trigger
            && draft.roster().members[seat].bot.is_some()
        {
            draft.emit(Event::BotSeated { seat });
        }
        rounds::begin_if_ready(draft);
    }

    fn deadline(room: &Room<Self>) -> Option<Millis> {
        rounds::deadline(room)
    }

    /// A blank record is given up at once. In a full room, so is the shortest of those who have gone.
    fn spare_seat(Room { roster, game, .. }: &Room<Self>) -> Option<Seat> {
        let full = roster.members.len() >= Self::MAX_PLAYERS;
        let spare = |&seat: &Seat| {
            let (player, left) = (game.table.players[seat], roster.members[seat].left);
            let is_placed = || game.table.podium.is_some() && game.table.has_record(seat);
            if full {
                (left || (player.away && roster.host != Some(seat))) && !is_placed()
            } else {
                left && !game.table.has_record(seat)
            }
        };
        let rounds_played = |seat: Seat| game.table.players[seat].wins + game.table.players[seat].losses;
        let candidates = game.table.seats_where(|player| player.part == Part::Watching).filter(spare);
        candidates.min_by_key(|&seat| rounds_played(seat))
    }

    fn apply(&mut self, event: &Event) {
        self.table.apply(event);
        self.secrets.apply(event);
    }

    fn audience(event: &Event) -> Audience {
        event.audience()
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View {
            table: self.table.clone(),
            own_throw: viewer.and_then(|seat| self.secrets.own_throw(seat)),
            trails: viewer.map(|seat| self.secrets.memory.recall(seat)).unwrap_or_default(),
        }
    }

    fn observe(view: &mut View, event: &Event) {
        view.table.apply(event);
        match *event {
            Event::OwnThrow { seat, choice, thrown_at } => view.own_throw = Some(OwnThrow { seat, choice, thrown_at }),
            Event::ThrowCancelled { seat } | Event::ThrowAbandoned { seat } | Event::RecordCleared { seat } => {
                view.own_throw.take_if(|own| own.seat == seat);
            }
            Event::ThrowsRevealed { .. } | Event::RecordsDropped => view.own_throw = None,
            _ => {}
        }
    }

    fn to_state(id: &str, view: RoomView<Self>, now: Millis) -> state::State {
        state::State::new(id, view, now)
    }

    fn own_part_of_state(&self, seat: Option<Seat>, now: Millis) -> Option<String> {
        let you = seat.map(|seat| state::You::new(seat, self.secrets.own_throw(seat), &self.table, now));
        serde_json::to_string(&you).ok()
    }

    fn from_state(state: state::State) -> Option<RoomView<Self>> {
        state.into_view()
    }

    fn preset(name: &str, _for_guest: bool) -> Option<Preset> {
        let settings = room::Settings::from_iter([("firstTo".to_owned(), PARTY_WINS.into())]);
        match name {
            "everyone" => Some(Preset::JoinGlobal),
            Preset::TABLE => Some(Preset::Open { settings, first_actions: Vec::new() }),
            _ => None,
        }
    }

    fn next_bot(Room { roster, game, changed_at, .. }: &Room<Self>) -> Option<BotTurn> {
        let mut yet_to_throw = game.table.seats_where(|player| player.part == Part::Throwing && !player.has_thrown);
        let turn =
            yet_to_throw.find_map(|seat| Some(BotTurn { seat, level: roster.members[seat].bot?, due: *changed_at }));
        turn.filter(|_| game.table.phase == Phase::Throwing)
    }

    fn bot_chance(&self, _seat: Seat, entropy: Entropy) -> Chance {
        Chance::new(entropy)
    }

    /// Every level plays alike.
    fn bot_move(view: &View, _seat: Seat, _level: Level, chance: &mut Chance) -> Move {
        Move::Throw { choice: bot::choose(view, chance), round: Some(view.table.round) }
    }

    fn default_move(_view: &View, _seat: Seat) -> Move {
        Move::Throw { choice: Gesture::Rock, round: None }
    }
}
