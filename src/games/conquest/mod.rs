//! Conquest: a five-year war for Earth, its seas and the Moon.

mod apply;
pub mod arena;
mod board;
mod bots;
mod cards;
mod chronicle;
pub mod coach;
pub mod dice;
pub mod drawing;
mod event;
mod fog;
pub mod map;
mod moves;
pub mod odds;
#[cfg(feature = "openapi")]
mod openapi;
mod phases;
mod pieces;
mod presets;
mod procedure;
mod refusal;
mod rules;
mod score;
mod secrets;
mod settings;
mod state;
mod table;
mod teams;
pub mod tuner;
pub mod verify;
mod wording;

pub use board::{Board, Holding, Owner};
pub use cards::{
    Aim, Card, CardId, DeckCounts, Effect, Face, Hand, Kind, Posting, Prestige, Role, SleeperCell, Targets, Trap,
};
pub use chronicle::{Luck, Milestone, Tally};
pub use event::{Bid, Event, Expense, Income};
pub use fog::Sighting;
pub use map::{Area, Map, RegionId, Terrain, TerritoryId};
pub use moves::{Move, Play, ProceduralMove, Rolls};
pub use phases::{
    build::{BASE_COST, COMMANDER_COST, MAX_BASES},
    buy::{CARD_PRICE, MAX_PURCHASE},
    invade::CONQUESTS_FOR_BONUS,
};
pub use pieces::{Commander, Commanders, Force};
pub use procedure::{ANSWER_WITHIN, Attendance, Change, Clock, Procedure, ProcedureEvent, Proposal, StandIn};
pub use refusal::Refusal;
pub use rules::Rules;
pub use secrets::Disclosure;
use secrets::Secrets;
use serde::{Deserialize, Serialize};
pub use teams::Team;

use super::{
    Audience, BotTurn, Chance, Entropy, Game, Level, Millis, Parting, Preset, Progress, Scoresheet, Seat, Seating,
    Summons, Trigger,
    room::{self, Pace, Room, RoomView, Version},
};

pub use settings::{BotPace, Fog, GUIDED_BID, GUIDED_SEED, MAX_NUKES, SEATS, Settings, TEAMS, TurnOrder, USUAL_SEATS};
pub use table::{Advance, Bidding, Outcome, Phase, Player, Setup, SetupPhase, Stage, Table, Turn, YEARS};

pub use super::Standing;

#[deprecated = "renamed to `ProcedureEvent`"]
pub type Ruling = ProcedureEvent;

type Draft<'a> = room::Draft<'a, Conquest>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conquest {
    pub table: Table,
    pub procedure: Procedure,
    secrets: Secrets,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub table: Table,
    /// The viewer's bid, while it is sealed.
    pub own_bid: Option<u32>,
    pub hand: Hand,
    pub procedure: Procedure,
    /// Only in the replay of a game that is over.
    pub disclosed: Option<Disclosure>,
}

impl View {
    /// # Errors
    /// With the reason why the viewer, in this seat, may not make this move now.
    pub fn check(&self, seat: Seat, chosen: &Move) -> Result<(), Refusal> {
        self.table.check(seat, &self.hand, &chosen.clone().into_play().ok_or(Refusal::WrongPhase)?)
    }

    /// The points of Prestige that the viewer, in this seat, holds and has yet to turn over.
    pub fn hidden_prestige(&self, seat: Seat) -> u32 {
        let is_counted = matches!(self.table.stage, Stage::Finished(_));
        self.table.prestige_in(seat, &self.hand).filter(|_| !is_counted).map(|card| card.points).sum()
    }
}

impl Conquest {
    /// Checks a move against what its maker can see, so that no refusal tells them more.
    fn check(&self, seat: Seat, chosen: &Play) -> Result<(), Refusal> {
        self.with_table_for(seat, |table| table.check(seat, self.secrets.hand(seat), chosen))
    }

    fn with_table_for<T>(&self, seat: Seat, read: impl FnOnce(&Table) -> T) -> T {
        if self.table.is_under_fog() { read(&self.table_for(Some(seat))) } else { read(&self.table) }
    }
}

impl Game for Conquest {
    const NAME: &'static str = "conquest";
    const TITLE: &'static str = "Conquest";
    const MAX_PLAYERS: usize = 8;

    type Settings = Settings;
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;
    type State = state::State;

    fn settings(&self) -> &Settings {
        &self.table.settings
    }

    fn capacity(&self) -> usize {
        self.table.settings.seats as usize
    }

    fn team_of(&self, seat: Seat) -> Vec<Seat> {
        self.table.members_with(seat).filter(|&member| self.table.team_of(member).is_some()).collect()
    }

    fn is_away(&self, seat: Seat) -> bool {
        self.procedure.stand_in(seat) == Some(StandIn::UntilBack)
    }

    fn offers_seat(room: &Room<Self>, seat: Seat) -> bool {
        Procedure::offers_seat(seat, &room.game.table, &room.roster)
    }

    fn parting(&self) -> Parting {
        self.table.parting()
    }

    fn settings_to_keep(&self) -> Settings {
        Settings { seed: None, public: false, ..self.table.settings.clone() }
    }

    fn is_public(&self) -> bool {
        self.table.settings.public
    }

    fn pace(&self) -> Pace {
        if self.table.settings.has_slow_clock() { Pace::Days } else { Pace::Live }
    }

    fn summons(&self, seat: Seat, is_awaited: bool) -> Option<Summons> {
        procedure::summons(self, seat, is_awaited)
    }

    /// With a fifth of the time left.
    fn warning_at(&self) -> Option<Millis> {
        Some(self.procedure.clock.deadline()? - Millis::from(self.table.settings.turn_seconds?) * 200)
    }

    fn refereed(wanted: room::Settings, players: usize, pace: Pace) -> Option<room::Settings> {
        Some(presets::refereed(wanted, players, pace))
    }

    fn alters_course(chosen: &Move) -> bool {
        matches!(
            chosen,
            Move::RewindToAction { .. }
                | Move::RestartGameWithNuking { .. }
                | Move::ProposeStandIn { .. }
                | Move::ProposeClock { .. }
                | Move::ProposeLastYear {}
        )
    }

    fn has_place(&self, id: &str) -> bool {
        TerritoryId::from_key(id).is_some_and(|id| self.table.map().contains(id))
    }

    fn progress(&self) -> Progress {
        match self.table.stage {
            Stage::Lobby => Progress::Lobby,
            Stage::Setup(_) | Stage::Placing { .. } | Stage::Bidding | Stage::Playing(_) => Progress::Playing,
            Stage::Finished(_) => Progress::Finished,
        }
    }

    fn seating(&self) -> Seating {
        match self.progress() {
            Progress::Lobby => Seating::Gathering,
            Progress::Playing => Seating::Fixed,
            Progress::Finished => Seating::Closing,
        }
    }

    fn awaited(&self) -> Vec<Seat> {
        let asked = self.procedure.proposal.as_ref().map(|proposal| proposal.waiting.clone());
        asked.unwrap_or_else(|| {
            let (to_move, in_play) = (self.table.awaited(), self.progress() == Progress::Playing);
            let is_awaited = |seat: &Seat| to_move.contains(seat) || (in_play && self.procedure.is_invited(*seat));
            self.table.seats().filter(|seat| is_awaited(seat) && !self.table.resigned.contains(seat)).collect()
        })
    }

    fn configure(draft: &mut Draft, settings: Settings) -> Result<(), Refusal> {
        settings.check(&draft.game().table)?;
        let (table, humans) =
            (&draft.game().table, draft.roster().members.iter().filter(|member| member.bot.is_none()));
        // Otherwise a losing host could rob the others of a rated game.
        if table.stage != Stage::Lobby && settings.hints != table.settings.hints && humans.count() > 1 {
            return Err(Refusal::SettingsFixed);
        }
        let (taken, regroups) = (draft.roster().members.len() as u32, settings.teams != table.settings.teams);
        if settings.seats < taken {
            return Err(Refusal::SeatsTaken(taken));
        }
        if settings.map != table.settings.map {
            let map = Map::bundled(&settings.map).or_else(|| serde_json::from_str(draft.context.map.as_ref()?).ok());
            draft.emit(Event::MapChosen { map: map.ok_or(Refusal::UnknownMap)?.unless_world() });
        }
        draft.emit(Event::SettingsChanged { settings });
        if regroups {
            teams::balance(draft);
        }
        Ok(())
    }

    fn start(draft: &mut Draft) -> Result<(), Refusal> {
        phases::deal::start(draft)?;
        procedure::follow_up(draft);
        Ok(())
    }

    fn play(draft: &mut Draft, seat: Seat, chosen: Move) -> Result<(), Refusal> {
        procedure::play(draft, seat, chosen)
    }

    fn react(draft: &mut Draft, trigger: Trigger) {
        match trigger {
            Trigger::Arrived(_) => teams::admit(draft),
            Trigger::Left(seat) | Trigger::Removed(seat) if draft.game().table.stage == Stage::Lobby => {
                teams::release(draft, seat)
            }
            _ => procedure::react(draft, trigger),
        }
    }

    fn apply(&mut self, event: &Event) {
        if let Event::Ruling(ProcedureEvent::PositionRestored { position }) = event {
            self.restore(*position.clone());
        }
        self.table.apply(event);
        self.procedure.apply(event);
        self.secrets.apply(event);
    }

    fn explain(&self, refusal: &Refusal) -> String {
        refusal.sentence(self.table.map())
    }

    fn explain_in_phrase(&self, refusal: &Refusal) -> Option<crate::Phrase> {
        refusal.phrase_on(self.table.map())
    }

    fn deadline(room: &Room<Self>) -> Option<Millis> {
        procedure::deadline(&room.game.procedure)
    }

    fn is_resignation(chosen: &Move) -> bool {
        matches!(chosen, Move::Resign {})
    }

    fn recalls(&self, chosen: &Move) -> Option<Version> {
        self.recalled_by(chosen)
    }

    fn return_to_now(&self) -> Option<Event> {
        Some(self.position_restored().into())
    }

    fn last_finished(&self) -> Option<(Version, Version)> {
        self.procedure.last_finished
    }

    fn scoresheet(&self) -> Option<Scoresheet> {
        let Stage::Finished(outcome) = &self.table.stage else { return None };
        let scoresheet =
            Scoresheet { rated: self.procedure.is_rated(&self.table), standings: outcome.standings.clone() };
        self.procedure.has_everyones_consent().then_some(scoresheet)
    }

    fn forfeit(event: &Event) -> Option<Scoresheet> {
        let Event::Ruling(ProcedureEvent::Forfeited { standings, .. }) = event else { return None };
        Some(Scoresheet { rated: true, standings: standings.clone() })
    }

    fn secrets_begin(&self) -> Version {
        if self.progress() == Progress::Finished { Version::MAX } else { self.procedure.started_at }
    }

    fn disclose(&self, view: &mut View) {
        view.table = self.table.clone();
        view.disclosed = Some(self.secrets.disclosure(&self.table));
    }

    fn needs_resync(event: &Event) -> bool {
        match event {
            Event::Ruling(procedural) => procedural.needs_resync(),
            other => matches!(other, Event::FogFell | Event::FogLifted),
        }
    }

    fn unsettles_views(event: &Event) -> bool {
        Self::needs_resync(event)
    }

    fn audience(event: &Event) -> Audience {
        event.audience()
    }

    fn is_veiled(&self) -> bool {
        self.table.settings.fog != Fog::Off
    }

    fn tell(&self, events: &[&Event], viewer: Option<Seat>) -> Vec<Event> {
        self.witnessed(events, viewer)
    }

    fn hides_moves_of(&self, seat: Seat, viewer: Option<Seat>) -> bool {
        self.table.is_under_fog() && !viewer.is_some_and(|viewer| self.table.are_on_one_side(seat, viewer))
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        // Any move ends the bots' wait, even one that the viewer is not told of.
        let bots_wait_until = self.procedure.bots_wait_until.filter(|_| !self.table.is_under_fog());
        View {
            table: self.table_for(viewer),
            own_bid: viewer.and_then(|seat| self.secrets.bid_of(seat)),
            hand: viewer.map_or(Hand::EMPTY, |seat| self.secrets.hand(seat)).clone(),
            procedure: Procedure { bots_wait_until, ..self.procedure.clone() },
            disclosed: None,
        }
    }

    fn observe(view: &mut View, event: &Event) {
        view.table.apply(event);
        view.procedure.apply(event);
        view.hand.apply(event);
        match *event {
            Event::Ruling(ProcedureEvent::GameRestarted { .. }) => (view.hand, view.own_bid) = (Hand::default(), None),
            Event::OwnBid { amount, .. } => view.own_bid = Some(amount),
            Event::BidsRevealed { .. } => view.own_bid = None,
            _ => {}
        }
    }

    fn to_state(id: &str, view: RoomView<Self>, _now: Millis) -> state::State {
        state::State::new(id, view)
    }

    fn from_state(state: state::State) -> Option<RoomView<Self>> {
        state.into_view()
    }

    fn preset(name: &str, for_guest: bool) -> Option<Preset> {
        presets::named(name, for_guest)
    }

    fn next_bot(room: &Room<Self>) -> Option<BotTurn> {
        procedure::next_bot(room)
    }

    fn bot_chance(&self, seat: Seat, _entropy: Entropy) -> Chance {
        self.secrets.bot_chance(seat)
    }

    fn bot_move(view: &View, seat: Seat, level: Level, chance: &mut Chance) -> Move {
        bots::choose(&bots::Situation::new(&bots::guess(view, seat), seat), level, chance)
            .map_or_else(|| Self::default_move(view, seat), Move::from)
    }

    fn default_move(view: &View, _seat: Seat) -> Move {
        match view.table.stage {
            Stage::Bidding if let Some(place) = view.table.free_places().next() => Move::ChoosePlace { place },
            Stage::Bidding => Move::SubmitBid { bid_amount: 0, year: None },
            Stage::Playing(Turn { phase, .. }) if phase != Phase::Deploy => Move::EndPhase { phase },
            _ => Move::AutoPlace {},
        }
    }
}
