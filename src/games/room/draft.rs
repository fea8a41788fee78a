use super::{Context, Event, PlayerId, Room, RoomEvent, Roster, Version, evening, hosting};
use crate::{Game, Level, Progress, Seat};

/// An entry being written. The rules can change the room only by emitting events here, and each
/// takes effect at once, so that the next step sees it.
pub struct Draft<'a, G: Game> {
    room: &'a mut Room<G>,
    pub context: &'a Context,
    pub(super) recalled: Option<&'a G>,
    events: Vec<Event<G, PlayerId>>,
    was_finished: bool,
}

impl<'a, G: Game> Draft<'a, G> {
    pub(super) fn new(room: &'a mut Room<G>, context: &'a Context) -> Self {
        let was_finished = room.game.progress() == Progress::Finished;
        Draft { room, context, recalled: None, events: Vec::new(), was_finished }
    }

    pub fn room(&self) -> &Room<G> {
        self.room
    }

    pub fn game(&self) -> &G {
        &self.room.game
    }

    pub fn roster(&self) -> &Roster<PlayerId> {
        &self.room.roster
    }

    /// The index that this entry will have.
    pub fn index(&self) -> Version {
        self.room.version + 1
    }

    /// The game as it was just after the action that [`Game::recalls`] named.
    pub fn recalled(&self) -> Option<&G> {
        self.recalled
    }

    pub fn emitted(&self) -> impl Iterator<Item = &G::Event> {
        self.events.iter().filter_map(Event::of_game)
    }

    pub fn appoint_host(&mut self, seat: Seat) {
        self.announce(RoomEvent::HostChanged { seat: Some(seat) });
    }

    /// Gives the next seat, or a human's, to a new bot, and the host's role to someone else if they had it.
    pub fn seat_bot(&mut self, seat: Seat, level: Level) {
        // One entry can seat several, from the same entropy.
        let player = PlayerId(PlayerId::random(&self.context.entropy).0 ^ ((i64::from(seat.0) + 1) << 48));
        self.announce(RoomEvent::PlayerJoined { seat, player, bot: Some(level) });
        if self.roster().host == Some(seat) {
            self.announce(RoomEvent::HostChanged { seat: None });
            hosting::fill_vacancy(self);
        }
    }

    pub fn emit(&mut self, event: G::Event) {
        self.record(Event::Game(event));
    }

    pub(super) fn announce(&mut self, event: RoomEvent<PlayerId>) {
        self.record(Event::Room(event));
    }

    pub(super) fn finish(mut self) -> Vec<Event<G, PlayerId>> {
        if !self.was_finished && self.game().progress() == Progress::Finished {
            evening::score(&mut self);
        }
        self.events
    }

    fn record(&mut self, event: Event<G, PlayerId>) {
        self.room.apply(&event);
        self.events.push(event);
    }
}
