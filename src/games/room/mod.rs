//! What every game shares: who sits where, who hosts, and a log of events.

mod command;
mod draft;
mod evening;
mod event;
mod hosting;
mod loans;
mod moving;
mod refereeing;
mod refusal;
mod roster;
mod seating;
mod view;
mod waiting;

pub use command::{Action, Command, Context, Namesake, Nearness, RoomAction, Settings, SystemCommand};
pub use draft::Draft;
pub use evening::{Companion, EarlierRoom, Evening, PODIUM_POINTS};
pub use event::{Entry, Event, RoomEvent};
pub use hosting::HOST_ABSENCE;
pub use loans::Loans;
pub use moving::{Luggage, Traveller};
pub use refereeing::{Pace, Referee};
pub use refusal::{Refusal, RoomRefusal};
pub use roster::{Member, Person, PlayerId, Roster};
pub use seating::GUEST_ABSENCE;
use serde::{Deserialize, Serialize};

use super::{BotTurn, Game, Millis, Progress, Seat, Trigger};
pub use view::{FORMER_PLAYER, Names, RoomView, Veil, person};

#[deprecated = "renamed to `SystemCommand`"]
pub type Duty = SystemCommand;

/// The index of an entry in a room's log.
pub type Version = u32;

/// A room that keeps all of its log takes no more actions from people once it has so many.
pub const LONGEST_LOG: Version = 50_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Room<G> {
    pub version: Version,
    pub changed_at: Millis,
    pub roster: Roster<PlayerId>,
    pub game: G,
    #[serde(default, skip_serializing_if = "Loans::is_empty")]
    pub loans: Loans,
}

impl<G: Game> Room<G> {
    /// A new room and entry 0 of its log.
    ///
    /// # Errors
    /// If the settings are not valid.
    pub fn open(host: PlayerId, settings: Settings, context: &Context) -> Result<(Self, Entry<G>), Refusal<G>> {
        let mut room = Room { changed_at: context.now, ..Room::default() };
        let mut draft = Draft::new(&mut room, context);
        hosting::configure(&mut draft, settings)?;
        seating::join(&mut draft, host)?;
        let entry = Entry { index: 0, at: context.now, seat: Some(Seat(0)), events: draft.finish() };
        Ok((room, entry))
    }

    /// A room with no host, already started, and entry 0 of its log.
    ///
    /// # Errors
    /// If this game cannot start without players.
    pub fn open_to_all(context: &Context) -> Result<(Self, Entry<G>), Refusal<G>> {
        let mut room = Room { changed_at: context.now, ..Room::default() };
        let mut draft = Draft::new(&mut room, context);
        draft.announce(RoomEvent::OpenedToAll);
        hosting::configure(&mut draft, Settings::new())?;
        G::start(&mut draft).map_err(Refusal::Game)?;
        let entry = Entry { index: 0, at: context.now, seat: None, events: draft.finish() };
        Ok((room, entry))
    }

    /// Carries out a command and answers with its entry, or with none if there was nothing to do.
    ///
    /// # Errors
    /// If the command is refused, in which case the room is unchanged.
    pub fn execute(&mut self, command: Command<G>, context: &Context) -> Result<Option<Entry<G>>, Refusal<G>> {
        self.execute_recalling(command, context, None)
    }

    /// [`Room::execute`], for a move that [recalls](Game::recalls) the past.
    ///
    /// # Errors
    /// If the command is refused, in which case the room is unchanged.
    pub fn execute_recalling(
        &mut self,
        Command { by, action }: Command<G>,
        context: &Context,
        recalled: Option<&G>,
    ) -> Result<Option<Entry<G>>, Refusal<G>> {
        let seat = if context.by_bot { self.roster.seat_kept_for(by) } else { self.roster.seat_of(by) };
        if self.roster.shelved && !self.takes_when_shelved(&action) {
            return Err(RoomRefusal::TableMoved.into());
        }
        if self.version >= LONGEST_LOG && G::HISTORY.is_none() && !context.by_bot && !is_way_out(&action) {
            return Err(RoomRefusal::TooLong.into());
        }
        if self.roster.referee.is_some() && !is_allowed_by_referee(&action) {
            return Err(RoomRefusal::Refereed.into());
        }
        let mut draft = Draft::new(self, context);
        draft.recalled = recalled;
        match action {
            Action::Room(action) => administer(&mut draft, by, action)?,
            Action::Move(chosen) => {
                G::play(&mut draft, seat.ok_or(RoomRefusal::NoSeat)?, chosen).map_err(Refusal::Game)?;
            }
        }
        let events = draft.finish();
        Ok(self.next_entry(context.now, seat.or_else(|| self.roster.seat_of(by)), events))
    }

    /// Answers with the command's entry, or with none if there was nothing to do.
    pub fn execute_system(&mut self, command: SystemCommand, context: &Context) -> Option<Entry<G>> {
        let overdue = self.deadline().is_some_and(|deadline| deadline <= context.now);
        let mut draft = Draft::new(self, context);
        match command {
            SystemCommand::Deadline if overdue => G::react(&mut draft, Trigger::DeadlinePassed),
            SystemCommand::Deadline => {}
            SystemCommand::Reload => G::react(&mut draft, Trigger::Reloaded),
            SystemCommand::MoveTable { room } => moving::depart(&mut draft, room),
            SystemCommand::Reset => {
                draft.announce(RoomEvent::SeatsCleared);
                G::react(&mut draft, Trigger::Cleared);
            }
        }
        let events = draft.finish();
        self.next_entry(context.now, None, events)
    }

    #[deprecated = "renamed to `execute_system`"]
    pub fn attend(&mut self, command: SystemCommand, context: &Context) -> Option<Entry<G>> {
        self.execute_system(command, context)
    }

    /// Runs a part of the rules outside the log, and answers with its outcome and the game's events.
    pub(super) fn rehearse<T>(
        &mut self,
        context: &Context,
        recalled: Option<&G>,
        rules: impl FnOnce(&mut Draft<G>) -> T,
    ) -> (T, Vec<G::Event>) {
        let mut draft = Draft::new(self, context);
        draft.recalled = recalled;
        (rules(&mut draft), draft.emitted().cloned().collect())
    }

    pub fn replay(&mut self, entry: &Entry<G>) {
        for event in &entry.events {
            self.apply(event);
        }
        self.version = entry.index;
        self.changed_at = entry.at;
    }

    pub fn next_bot(&self) -> Option<BotTurn> {
        G::next_bot(self)
    }

    pub fn deadline(&self) -> Option<Millis> {
        G::deadline(self)
    }

    /// When the room next has something to do with nobody asking.
    pub fn wake_at(&self) -> Option<Millis> {
        self.next_bot().map(|bot| bot.due).into_iter().chain(self.deadline()).min()
    }

    /// Nothing new can begin in a room that its table has left.
    fn takes_when_shelved(&self, action: &Action<G>) -> bool {
        match action {
            Action::Room(action) => {
                matches!(action, RoomAction::Leave {} | RoomAction::ClaimHost {} | RoomAction::Resume {})
            }
            Action::Move(_) => self.game.progress() == Progress::Playing,
        }
    }

    fn next_entry(&mut self, at: Millis, seat: Option<Seat>, events: Vec<Event<G, PlayerId>>) -> Option<Entry<G>> {
        if events.is_empty() {
            return None;
        }
        self.version += 1;
        self.changed_at = at;
        Some(Entry { index: self.version, at, seat, events })
    }

    fn apply(&mut self, event: &Event<G, PlayerId>) {
        match event {
            Event::Room(event) => {
                self.loans.apply(event, &self.roster);
                self.roster.apply(event);
            }
            Event::Game(event) => self.game.apply(event),
        }
    }
}

fn is_way_out<G: Game>(action: &Action<G>) -> bool {
    match action {
        Action::Room(action) => matches!(action, RoomAction::Leave {}),
        Action::Move(chosen) => G::is_resignation(chosen),
    }
}

fn is_allowed_by_referee<G: Game>(action: &Action<G>) -> bool {
    match action {
        Action::Room(action) => matches!(action, RoomAction::Join {} | RoomAction::Leave {}),
        Action::Move(chosen) => !G::alters_course(chosen),
    }
}

fn administer<G: Game>(draft: &mut Draft<G>, by: PlayerId, action: RoomAction) -> Result<(), Refusal<G>> {
    let seat = draft.roster().seat_of(by).ok_or(RoomRefusal::NoSeat);
    match action {
        RoomAction::Join {} => seating::join(draft, by)?,
        RoomAction::AskForSeat { seat } => waiting::ask(draft, by, seat)?,
        RoomAction::Leave {} if seat.is_err() => waiting::leave(draft, by)?,
        RoomAction::Leave {} => seating::vacate(draft, seat?, Trigger::Left)?,
        RoomAction::ClaimHost {} => hosting::claim(draft, seat?)?,
        _ if draft.roster().host != Some(seat?) => return Err(RoomRefusal::NotHost.into()),
        RoomAction::AddBot { level } => seating::add_bot(draft, level)?,
        RoomAction::RemovePlayer { seat } => seating::vacate(draft, seat, Trigger::Removed)?,
        RoomAction::UpdateSettings(settings) => hosting::configure(draft, settings)?,
        RoomAction::Lock { locked } => hosting::lock(draft, locked),
        RoomAction::Start {} => G::start(draft).map_err(Refusal::Game)?,
        RoomAction::Pause {} => hosting::pause(draft, true),
        RoomAction::Resume {} => moving::resume(draft)?,
        RoomAction::Admit { companion, agree } => waiting::admit(draft, companion, agree)?,
        RoomAction::SitOut { seat } => waiting::sit_out(draft, seat)?,
    }
    Ok(())
}
