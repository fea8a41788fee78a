//! A room in memory, and what of it has yet to be written.

use std::{collections::BTreeMap, mem};

use parlor_games::{
    Game, Millis, Progress,
    room::{Context, Entry, Luggage, PlayerId, Referee, Room, Settings, Version},
};
use parlor_protocol::{Problem, RoomId};

use super::{
    archive::{self, Baseline, LoadError},
    idempotency::ActionIds,
    names::{NameBook, Profile},
    outcomes,
    roll_call::RollCall,
    state::{Render, RoomState},
    submission::LoggedAction,
};
use crate::{
    random::entropy,
    store::{
        Booking, Claim, EntryRow, GameResult, Listing, NoticeKind, NoticeRow, Pruning, RoomChanges, Sequels, Store,
        SummaryRow,
    },
};

const SNAPSHOT_EVERY: Version = 100;

#[derive(Clone, Default)]
pub struct Founder {
    /// The host is its first traveller, and in a new evening its only one.
    pub luggage: Luggage,
    pub profiles: BTreeMap<PlayerId, Profile>,
    pub settings: Settings,
    /// The file of the stored map that the settings name.
    pub map: Option<String>,
    /// With one, every traveller is seated and the game begins.
    pub referee: Option<Referee>,
    pub booking: Option<Booking>,
}

pub struct Ledger<G: Game> {
    pub id: RoomId,
    pub room: Room<G>,
    pub book: NameBook,
    pub action_ids: ActionIds,
    claim: Option<Claim>,
    unwritten: Vec<EntryRow>,
    unwritten_results: Vec<GameResult>,
    sequels: Sequels,
    roll_call: RollCall,
    written_summary: Option<SummaryRow>,
    written_listing: Option<Listing>,
    was_finished: bool,
}

impl<G: Game> Ledger<G> {
    /// The commit that creates a room. Without a founder, it is open to all.
    pub fn open(id: RoomId, founder: Option<Founder>, now: Millis) -> Result<RoomChanges, Problem> {
        let map = founder.as_ref().and_then(|founder| founder.map.clone());
        let context = Context { now, entropy: entropy(), map, ..Context::default() };
        let host = founder.as_ref().and_then(|founder| Some(founder.luggage.travellers.first()?.player));
        let (room, entry) = match founder.as_ref().zip(host) {
            Some((Founder { luggage, settings, referee: Some(referee), .. }, _)) => {
                let players = Vec::from_iter(luggage.travellers.iter().map(|traveller| traveller.player));
                Room::arrange(&players, settings.clone(), referee.clone(), &context)?
            }
            Some((Founder { luggage, settings, .. }, host)) if luggage.earlier.is_empty() => {
                Room::<G>::open(host, settings.clone(), &context)?
            }
            Some((Founder { luggage, settings, .. }, _)) => Room::unpack(luggage, settings.clone(), &context)?,
            None => Room::open_to_all(&context)?,
        };
        let mut ledger = Ledger::new(id, room);
        let Founder { profiles, referee, booking, .. } = founder.unwrap_or_default();
        profiles.into_iter().for_each(|(player, profile)| ledger.name(player, profile));
        ledger.sequels.booking = booking;
        ledger.record(&entry, host.filter(|_| referee.is_none()), LoggedAction::named("open_room"), None);
        if referee.is_some()
            && let Some(start) = ledger.room.kick_off(&context)?
        {
            ledger.record(&start, None, LoggedAction::named("start"), None);
        }
        Ok(ledger.take_commit())
    }

    pub async fn load(store: &Store, id: RoomId, claim: Option<Claim>) -> Result<Self, LoadError> {
        let room = archive::replay::<G>(store, &id, (Version::MAX, Version::MAX), |_, _, _| {}).await?;
        let members = store.members(&id).await?;
        let mut ledger = Ledger { claim, ..Ledger::new(id, room) };
        for (player, action_id, version) in store.action_ids(&ledger.id).await? {
            ledger.action_ids.note(player, &action_id, version);
        }
        ledger.roll_call = RollCall::resume(&ledger.room, &members);
        ledger.written_listing = outcomes::listing(&ledger.room);
        ledger.book = NameBook::of(members);
        Ok(ledger)
    }

    pub async fn reloaded(&self, store: &Store) -> Result<Self, LoadError> {
        Ledger::load(store, self.id.clone(), self.claim).await
    }

    fn new(id: RoomId, room: Room<G>) -> Self {
        Ledger {
            id,
            was_finished: room.game.progress() == Progress::Finished,
            room,
            book: NameBook::default(),
            action_ids: ActionIds::default(),
            claim: None,
            unwritten: Vec::new(),
            unwritten_results: Vec::new(),
            sequels: Sequels::default(),
            roll_call: RollCall::default(),
            written_summary: None,
            written_listing: None,
        }
    }

    /// Notes an entry that the room has just made, and names whoever it seated.
    pub fn record(
        &mut self,
        entry: &Entry<G>,
        by: Option<PlayerId>,
        action: LoggedAction,
        joining_as: Option<&Profile>,
    ) {
        for player in entry.newcomers() {
            let roster = &self.room.roster;
            let is_bot = || roster.seat_kept_for(player).is_some_and(|seat| roster.members[seat].bot.is_some());
            let own = joining_as.filter(|_| by == Some(player)).cloned();
            if let Some(profile) = own.or_else(|| is_bot().then(|| self.book.new_bot(roster))) {
                self.name(player, profile);
            }
        }
        self.unwritten_results.extend(outcomes::result(&self.room, entry));
        let is_finished = self.room.game.progress() == Progress::Finished;
        if !mem::replace(&mut self.was_finished, is_finished) && is_finished {
            self.note_ending(by);
        }
        if let Some((player, action_id)) = by.zip(action.id.as_deref()) {
            self.action_ids.note(player, action_id, entry.index);
        }
        self.unwritten.push(archive::entry_row(entry, by, action));
    }

    /// Stores the entry that has just been recorded as its differences from the game before it.
    pub fn shorten(&mut self, entry: &Entry<G>, before: &Baseline) {
        self.unwritten.last_mut().into_iter().for_each(|row| before.shorten(entry, row));
    }

    /// The JSON of the entry that has just been recorded.
    pub fn stored_events(&self, entry: &Entry<G>) -> Option<&str> {
        archive::plain_events(self.unwritten.last().filter(|row| row.version == entry.index)?)
    }

    pub fn state_for(&self, viewer: Option<PlayerId>, render: Render<G>, now: Millis) -> RoomState {
        render(&self.id, self.room.view(viewer, &self.book.names), now)
    }

    pub fn is_written(&self) -> bool {
        self.unwritten.is_empty()
    }

    /// If this is not then committed, the ledger must be thrown away.
    pub fn take_commit(&mut self) -> RoomChanges {
        let entries = mem::take(&mut self.unwritten);
        let (members, notices) = self.roll_call.take_changes(&self.room, &self.book.names);
        self.sequels.notices.extend(notices);
        let listing = outcomes::listing(&self.room);
        if listing != self.written_listing {
            (self.written_listing, self.sequels.listing) = (listing.clone(), Some(listing));
        }
        let summary = SummaryRow {
            game: G::NAME,
            progress: self.room.game.progress(),
            wake_at: self.room.wake_at(),
            deadline: self.room.deadline(),
            shelved: self.room.roster.shelved,
        };
        let changed = self.written_summary.replace(summary) != Some(summary) || !members.is_empty();
        let snapshot_due = entries.iter().any(|row| row.version > 0 && row.version % SNAPSHOT_EVERY == 0);
        RoomChanges {
            room: self.id.clone(),
            claim: self.claim,
            summary: changed.then_some(summary),
            members,
            entries,
            results: mem::take(&mut self.unwritten_results),
            sequels: mem::take(&mut self.sequels),
            snapshot: snapshot_due.then(|| archive::snapshot_row(&self.room)),
            pruning: G::HISTORY.filter(|_| snapshot_due).map(|readable| self.prune(readable)),
        }
    }

    fn name(&mut self, player: PlayerId, profile: Profile) {
        self.book.insert(player, profile);
        self.roll_call.newly_named.insert(player);
    }

    fn prune(&mut self, readable: Version) -> Pruning {
        // Twice what can be read, so that nothing is dropped under a reader.
        let keep_from = self.room.version.saturating_sub(2 * readable);
        self.action_ids.forget_before(keep_from);
        Pruning { keep_from, former_players: self.book.forget_all_but(&self.room.roster) }
    }

    /// Everyone is told but whoever has ended it.
    fn note_ending(&mut self, by: Option<PlayerId>) {
        let ending = outcomes::ending(&self.room);
        let news = Some((NoticeKind::Ended, ending.at));
        let told = ending.placings.iter().map(|placing| placing.player).filter(|&player| Some(player) != by);
        self.sequels.notices.extend(told.map(|player| NoticeRow { player, is_warning: false, news }));
        self.sequels.endings.push(ending);
    }
}
