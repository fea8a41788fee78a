//! A real room of any game, which keeps its log and what each viewer has made of it.

use std::collections::BTreeMap;

use parlor::{
    games::{
        Game, Millis, Seat,
        room::{
            Action, Command, Context, Entry, Event, Names, Pace, Person, PlayerId, Referee, Refusal, Room, RoomAction,
            RoomView, SystemCommand, Veil, Version,
        },
    },
    protocol::to_json,
};
use serde_json::Value;

/// The player who takes a seat, if nobody has left.
pub fn player(seat: u16) -> PlayerId {
    PlayerId(1000 + i64::from(seat))
}

#[derive(Clone)]
pub struct Harness<G: Game> {
    pub room: Room<G>,
    pub log: Vec<Entry<G>>,
    pub context: Context,
    pub names: Names,
    followers: Vec<(Option<PlayerId>, RoomView<G>)>,
    /// Those that are drawn, by the entry that they came before.
    veils: BTreeMap<Version, Veil<G>>,
}

impl<G: Game> Harness<G> {
    pub fn lobby(players: u16, settings: Value) -> Self {
        let context = Context::default();
        let (room, entry) = Room::open(player(0), serde_json::from_value(settings).unwrap(), &context).unwrap();
        let names = (0..players + 2)
            .map(|seat| (player(seat), Person { name: format!("Player {seat}"), ..Person::default() }))
            .collect();
        let mut harness =
            Harness { room, log: vec![entry], context, names, followers: Vec::new(), veils: BTreeMap::new() };
        (1..players).for_each(|seat| _ = harness.ask(seat, RoomAction::Join {}).unwrap());
        harness
    }

    pub fn started(players: u16, settings: Value) -> Self {
        let mut harness = Self::lobby(players, settings);
        harness.ask(0, RoomAction::Start {}).unwrap();
        harness
    }

    /// A table that the server has made, with its game begun.
    pub fn refereed(players: u16, wanted: Value, pace: Pace) -> Self {
        let mut harness = Self::lobby(players, Value::Object(Default::default()));
        let settings = G::refereed(serde_json::from_value(wanted).unwrap(), players.into(), pace).unwrap();
        let seated = Vec::from_iter((0..players).map(player));
        let (mut room, opening) = Room::arrange(&seated, settings, Referee::default(), &harness.context).unwrap();
        let start = room.kick_off(&harness.context).unwrap().unwrap();
        (harness.room, harness.log) = (room, vec![opening, start]);
        harness
    }

    /// From now on, each player and a spectator apply their events to a view of their own.
    pub fn follow(&mut self) {
        let viewers = self.names.keys().copied().map(Some).take(self.room.roster.members.len()).chain([None]);
        self.followers = viewers.map(|viewer| (viewer, self.room.view(viewer, &self.names))).collect();
    }

    /// The room as it stands, to try something out on, with no past and no followers.
    pub fn branch(&self) -> Self {
        let (room, context) = (self.room.clone(), self.context.clone());
        Harness { room, log: Vec::new(), context, names: Names::new(), followers: Vec::new(), veils: BTreeMap::new() }
    }

    pub fn ask(&mut self, by: u16, action: RoomAction) -> Result<Vec<G::Event>, Refusal<G>> {
        self.execute(Command { by: player(by), action: Action::Room(action) })
    }

    pub fn play(&mut self, by: u16, chosen: G::Move) -> Result<Vec<G::Event>, G::Refusal> {
        let by = self.room.roster.members[Seat(by)].player;
        self.execute(Command { by, action: Action::Move(chosen) }).map_err(|refusal| match refusal {
            Refusal::Game(refusal) => refusal,
            Refusal::Room(refusal) => panic!("the room refused a move: {refusal}"),
        })
    }

    /// Also checks that a refusal changes nothing.
    pub fn execute(&mut self, command: Command<G>) -> Result<Vec<G::Event>, Refusal<G>> {
        let before = self.room.clone();
        self.context.entropy[0] = self.context.entropy[0].wrapping_add(1);
        let wanted = if let Action::Move(chosen) = &command.action { self.room.game.recalls(chosen) } else { None };
        let recalled = wanted.and_then(|index| self.room_at(index)).map(|room| room.game);
        let entry = self
            .room
            .execute_recalling(command, &self.context, recalled.as_ref())
            .inspect_err(|_| assert_eq!(self.room, before))?;
        Ok(self.keep(entry, before.veil()))
    }

    pub fn room_at(&self, index: Version) -> Option<Room<G>> {
        let mut room = Room::default();
        self.log.get(..=index as usize)?.iter().for_each(|entry| room.replay(entry));
        Some(room)
    }

    pub fn execute_system(&mut self, command: SystemCommand) -> Vec<G::Event> {
        let veil = self.room.veil();
        let entry = self.room.execute_system(command, &self.context);
        self.keep(entry, veil)
    }

    /// Meets each deadline on the way, as the server would.
    pub fn pass(&mut self, time: Millis) {
        let until = self.context.now + time;
        while let Some(deadline) = self.room.deadline().filter(|&deadline| deadline <= until) {
            self.context.now = deadline.max(self.context.now);
            self.execute_system(SystemCommand::Deadline);
        }
        self.context.now = until;
    }

    fn keep(&mut self, entry: Option<Entry<G>>, veil: Veil<G>) -> Vec<G::Event> {
        let Some(entry) = entry else { return Vec::new() };
        for (viewer, view) in &mut self.followers {
            view.observe(entry.index, &entry.seen_through(&veil, *viewer, &self.room.roster, &self.names));
            if entry.needs_resync() {
                *view = self.room.view(*viewer, &self.names);
            }
            assert_eq!(*view, self.room.view(*viewer, &self.names), "{viewer:?} was misled by {entry:?}");
        }
        let events = entry.events.iter().filter_map(Event::of_game).cloned().collect();
        self.veils.extend(veil.is_drawn().then_some((entry.index, veil)));
        self.log.push(entry);
        events
    }

    pub fn state(&self, viewer: Option<u16>) -> Value {
        let view = self.room.view(viewer.map(player), &self.names);
        serde_json::to_value(G::to_state("K7QM2X", view, self.context.now)).unwrap()
    }

    pub fn told(&self, entry: &Entry<G>, viewer: Option<u16>) -> Vec<Event<G, Person>> {
        let veil = self.veils.get(&entry.index).cloned().unwrap_or_default();
        entry.seen_through(&veil, viewer.map(player), &self.room.roster, &self.names)
    }

    /// The state and every event, as they are sent to a viewer.
    pub fn all_sent_to(&self, viewer: Option<u16>) -> String {
        let seen: Vec<_> = self.log.iter().map(|entry| self.told(entry, viewer)).collect();
        format!("{} {}", self.state(viewer), to_json(&seen))
    }

    pub fn assert_survives_the_wire(&self, viewer: Option<u16>) {
        let state = serde_json::from_str(&self.state(viewer).to_string()).unwrap();
        assert_eq!(G::from_state(state), Some(self.room.view(viewer.map(player), &self.names)));
    }

    pub fn assert_survives_storage(&self) {
        let mut replayed = Room::<G>::default();
        for entry in &self.log {
            replayed.replay(&Entry {
                events: serde_json::from_str(to_json(&entry.events).get()).unwrap(),
                ..entry.clone()
            });
        }
        assert_eq!(replayed, self.room);
        assert_eq!(serde_json::from_str::<Room<G>>(to_json(&self.room).get()).unwrap(), self.room);
    }
}
