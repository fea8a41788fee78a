//! Rock Paper Scissors Lizard Spock, for a whole room at once.

mod bot;
mod event;
mod gesture;
mod memory;
mod moves;
mod refusal;
mod rounds;
mod secrets;
mod settings;
mod state;
mod table;
mod verdict;

pub use event::Event;
pub use gesture::{Gesture, RELATIONS};
pub use memory::{PLAYERS_REMEMBERED, THROWS_REMEMBERED, Trails};
pub use moves::{CANCEL_WINDOW, Move};
pub use refusal::Refusal;
pub use rounds::{COUNTDOWN, RESULTS};
pub use secrets::OwnThrow;
use secrets::Secrets;
use serde::{Deserialize, Serialize};

use super::{
    Audience, BotTurn, Chance, Entropy, Game, Level, Millis, Preset, Progress, Seat, Seating, Trigger,
    room::{self, Room, RoomView, Version},
};

pub use settings::{MAX_THROW_SECONDS, Settings};
pub use table::{Part, Phase, Player, Standing, Table};
pub use verdict::{MAX_TIEBREAKS, Outcome, Throw, Verdict};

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

    fn configure(draft: &mut Draft, settings: Settings) -> Result<(), Refusal> {
        settings.check()?;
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
            if full { left || (player.away && roster.host != Some(seat)) } else { left && player.is_blank() }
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

    fn from_state(state: state::State) -> Option<RoomView<Self>> {
        state.into_view()
    }

    fn preset(name: &str, _for_guest: bool) -> Option<Preset> {
        (name == "everyone").then_some(Preset::JoinGlobal)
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
