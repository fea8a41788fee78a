//! Any bytes, through the decoders of actions and socket messages, into the rules.
//!
//! The first two bytes choose a game and a moment of it. Then each line's first byte says what the rest is:
//! after `+` a count of seconds that pass; after `~` fields to put over the move that a bot would make next;
//! and after any other, which picks the sender, a request.

use std::sync::LazyLock;

use parlor::{
    games::{
        Game, Level, Progress, Seat,
        conquest::Conquest,
        room::{Action, Command, Context, Entry, PlayerId, Room, RoomAction, SystemCommand},
        rpsls::{Part, Phase, Rpsls},
    },
    protocol::{
        ActionRequest, RoomId,
        socket::{ClientMessage, ServerMessage},
        to_json,
    },
};
use serde_json::{Value, json};

const MOST_LINES: usize = 40;
const MOST_MOMENTS: usize = 3000;

static WARS: LazyLock<Vec<Session<Conquest>>> =
    LazyLock::new(|| moments(json!({"seed": 3, "turnOrder": "choose", "turnSeconds": 60})));
static DUELS: LazyLock<Vec<Session<Rpsls>>> = LazyLock::new(|| moments(json!({"firstTo": 3})));

trait Fuzzed: Game {
    fn seat_to_move(&self) -> Option<Seat>;
}

impl Fuzzed for Conquest {
    fn seat_to_move(&self) -> Option<Seat> {
        self.awaited().first().copied()
    }
}

impl Fuzzed for Rpsls {
    fn seat_to_move(&self) -> Option<Seat> {
        let yet_to_throw = self.table.seats_where(|player| player.part == Part::Throwing && !player.has_thrown).next();
        yet_to_throw.filter(|_| self.table.phase == Phase::Throwing)
    }
}

/// Answers with how many entries it made.
pub fn send(input: &[u8]) -> u32 {
    let [game, moment, lines @ ..] = input else { return 0 };
    if game % 2 == 0 { send_to(&WARS, *moment, lines) } else { send_to(&DUELS, *moment, lines) }
}

fn send_to<G: Fuzzed>(moments: &[Session<G>], moment: u8, lines: &[u8]) -> u32 {
    let mut session = moments[usize::from(moment) * (moments.len() - 1) / 255].clone();
    let first = session.room.version;
    for line in lines.split(|&byte| byte == b'\n').take(MOST_LINES) {
        let [kind, rest @ ..] = line else { continue };
        let text = String::from_utf8_lossy(rest);
        let _ = (serde_json::from_slice::<ClientMessage>(rest), ServerMessage::parse(&text), text.parse::<RoomId>());
        match kind {
            b'+' => session.pass(text.parse().unwrap_or(1)),
            b'~' => session.follow_bot(serde_json::from_slice(rest).unwrap_or_default()),
            _ => serde_json::from_slice(rest)
                .into_iter()
                .for_each(|request| session.ask(PlayerId((kind % 6).into()), request)),
        }
    }
    for viewer in [None, Some(PlayerId(0))] {
        to_json(&G::to_state("K7QM2X", session.room.view(viewer, &Default::default()), session.context.now));
    }
    session.room.version - first
}

/// From the lobby to the end of a game of three.
fn moments<G: Fuzzed>(settings: Value) -> Vec<Session<G>> {
    let context = Context::default();
    let room = Room::<G>::open(PlayerId(0), serde_json::from_value(settings).unwrap(), &context).unwrap().0;
    let mut session = Session { earlier: room.clone(), room, context };
    (1..3).for_each(|player| session.ask(PlayerId(player), ActionRequest::of(&RoomAction::Join {})));
    let mut moments = vec![session.clone()];
    session.ask(PlayerId(0), ActionRequest::of(&RoomAction::Start {}));
    while session.room.game.progress() != Progress::Finished {
        assert!(moments.len() < MOST_MOMENTS, "{} does not end", G::NAME);
        moments.push(session.clone());
        match session.room.game.seat_to_move() {
            Some(_) => session.follow_bot(Default::default()),
            None => session.pass(3),
        }
    }
    moments.push(session);
    moments
}

#[derive(Clone)]
struct Session<G: Game> {
    room: Room<G>,
    /// Before the latest entry, which is as far back as a move can go here.
    earlier: Room<G>,
    context: Context,
}

impl<G: Fuzzed> Session<G> {
    fn ask(&mut self, by: PlayerId, request: ActionRequest) {
        let Ok(action) = Action::<G>::parse(&request.name, request.data.unwrap_or_default()) else { return };
        let wanted = if let Action::Move(chosen) = &action { self.room.game.recalls(chosen) } else { None };
        let recalled = (wanted == Some(self.earlier.version)).then_some(&self.earlier.game);
        let before = self.room.clone();
        let entry = self.room.execute_recalling(Command { by, action }, &self.context, recalled).ok().flatten();
        self.check(before, entry);
    }

    fn follow_bot(&mut self, changes: serde_json::Map<String, Value>) {
        let Some(seat) = self.room.game.seat_to_move() else { return };
        let mut chance = self.room.game.bot_chance(seat, self.context.entropy);
        let mut request =
            ActionRequest::of(&G::bot_move(&self.room.game.view(Some(seat)), seat, Level::Easy, &mut chance));
        request.data.get_or_insert_default().extend(changes);
        self.ask(self.room.roster.members[seat].player, request);
    }

    fn pass(&mut self, seconds: u16) {
        self.context.now += i64::from(seconds) * 1000;
        let before = self.room.clone();
        let entry = self.room.execute_system(SystemCommand::Deadline, &self.context);
        self.check(before, entry);
    }

    /// With no entry nothing has changed, and an entry read back from the log makes the same change again.
    fn check(&mut self, mut before: Room<G>, entry: Option<Entry<G>>) {
        if let Some(entry) = entry {
            self.earlier = before.clone();
            entry.seen_through(&before.veil(), Some(PlayerId(0)), &self.room.roster, &Default::default());
            before.replay(&Entry { events: serde_json::from_str(to_json(&entry.events).get()).unwrap(), ..entry });
            self.context.entropy[0] = self.context.entropy[0].wrapping_add(1);
        }
        assert_eq!(before, self.room);
        self.room.wake_at();
    }
}
