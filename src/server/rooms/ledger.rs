//! A room in memory, and what of it has yet to be written.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use parlor_games::{
    Game, Level, Millis, Scoresheet, Standing,
    room::{Context, Entry, Event, Luggage, Member, PlayerId, Room, Settings, Version},
};
use parlor_protocol::{Problem, RoomId};

use super::{
    archive::{self, Baseline, LoadError},
    idempotency::ActionIds,
    names::{NameBook, Profile},
    state::{Render, RoomState},
    submission::LoggedAction,
};
use crate::{
    random::entropy,
    store::{Claim, Commit, EntryRow, Finisher, GameResult, MemberRow, Pruning, RoomRow, Store},
};

const SNAPSHOT_EVERY: Version = 100;

#[derive(Clone)]
pub struct Founder {
    /// The host is its first traveller, and in a new evening its only one.
    pub luggage: Luggage,
    pub profiles: BTreeMap<PlayerId, Profile>,
    pub settings: Settings,
    /// The file of the stored map that the settings name.
    pub map: Option<String>,
}

pub struct Ledger<G: Game> {
    pub id: RoomId,
    pub room: Room<G>,
    pub book: NameBook,
    pub action_ids: ActionIds,
    claim: Option<Claim>,
    unwritten: Vec<EntryRow>,
    unwritten_results: Vec<GameResult>,
    newly_named: BTreeSet<PlayerId>,
    written_summary: Option<RoomRow>,
    /// Whether each seated player is awaited, as the store has it.
    written_members: Vec<(PlayerId, bool)>,
}

impl<G: Game> Ledger<G> {
    /// The commit that creates a room. Without a founder, it is open to all.
    pub fn open(id: RoomId, founder: Option<Founder>, now: Millis) -> Result<Commit, Problem> {
        let map = founder.as_ref().and_then(|founder| founder.map.clone());
        let context = Context { now, entropy: entropy(), map, ..Context::default() };
        let host = founder.as_ref().and_then(|founder| Some(founder.luggage.travellers.first()?.player));
        let (room, entry) = match founder.as_ref().zip(host) {
            Some((Founder { luggage, settings, .. }, host)) if luggage.earlier.is_empty() => {
                Room::<G>::open(host, settings.clone(), &context)?
            }
            Some((Founder { luggage, settings, .. }, _)) => Room::unpack(luggage, settings.clone(), &context)?,
            None => Room::open_to_all(&context)?,
        };
        let mut ledger = Ledger::new(id, room);
        founder
            .into_iter()
            .flat_map(|founder| founder.profiles)
            .for_each(|(player, profile)| ledger.name(player, profile));
        ledger.record(&entry, host, LoggedAction::named("open_room"), None);
        Ok(ledger.take_commit())
    }

    pub async fn load(store: &Store, id: RoomId, claim: Option<Claim>) -> Result<Self, LoadError> {
        let room = archive::replay::<G>(store, &id, (Version::MAX, Version::MAX), |_, _, _| {}).await?;
        let members = store.members(&id).await?;
        let mut ledger = Ledger { claim, ..Ledger::new(id, room) };
        for (player, action_id, version) in store.action_ids(&ledger.id).await? {
            ledger.action_ids.note(player, &action_id, version);
        }
        let seated = members.iter().filter(|member| member.seated);
        ledger.written_members = seated.map(|member| (PlayerId(member.player_id), member.awaited)).collect();
        ledger.book = NameBook::of(members);
        Ok(ledger)
    }

    pub async fn reloaded(&self, store: &Store) -> Result<Self, LoadError> {
        Ledger::load(store, self.id.clone(), self.claim).await
    }

    fn new(id: RoomId, room: Room<G>) -> Self {
        Ledger {
            id,
            room,
            book: NameBook::default(),
            action_ids: ActionIds::default(),
            claim: None,
            unwritten: Vec::new(),
            unwritten_results: Vec::new(),
            newly_named: BTreeSet::new(),
            written_summary: None,
            written_members: Vec::new(),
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
        self.unwritten_results.extend(self.result_of(entry));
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
    pub fn take_commit(&mut self) -> Commit {
        let entries = mem::take(&mut self.unwritten);
        let members = self.take_changed_members();
        let summary = RoomRow {
            game: G::NAME,
            progress: self.room.game.progress(),
            wake_at: self.room.wake_at(),
            deadline: self.room.deadline(),
            shelved: self.room.roster.shelved,
        };
        let changed = self.written_summary.replace(summary) != Some(summary) || !members.is_empty();
        let snapshot_due = entries.iter().any(|row| row.version > 0 && row.version % SNAPSHOT_EVERY == 0);
        Commit {
            room: self.id.clone(),
            claim: self.claim,
            summary: changed.then_some(summary),
            members,
            entries,
            results: mem::take(&mut self.unwritten_results),
            snapshot: snapshot_due.then(|| archive::snapshot_row(&self.room)),
            pruning: G::HISTORY.filter(|_| snapshot_due).map(|readable| self.prune(readable)),
        }
    }

    fn name(&mut self, player: PlayerId, profile: Profile) {
        self.book.insert(player, profile);
        self.newly_named.insert(player);
    }

    fn result_of(&self, entry: &Entry<G>) -> Option<GameResult> {
        let Room { game, roster, .. } = &self.room;
        let (version, Scoresheet { rated, standings }) = match game.last_finished() {
            Some((_, last)) if last == entry.index => (last, game.scoresheet()?),
            _ => (entry.index.checked_sub(1)?, entry.events.iter().filter_map(Event::of_game).find_map(G::forfeit)?),
        };
        let finisher = |standing: Standing| {
            let Member { player, bot, left } = roster.members[standing.seat];
            // Whoever had left before the deal has no part in what a bot did with their seat.
            Finisher { player, bot: bot.or(left.then_some(Level::Medium)), standing }
        };
        Some(GameResult { version, at: entry.at, rated, finishers: standings.into_iter().map(finisher).collect() })
    }

    fn prune(&mut self, readable: Version) -> Pruning {
        // Twice what can be read, so that nothing is dropped under a reader.
        let keep_from = self.room.version.saturating_sub(2 * readable);
        self.action_ids.forget_before(keep_from);
        Pruning { keep_from, former_players: self.book.forget_all_but(&self.room.roster) }
    }

    fn take_changed_members(&mut self) -> Vec<MemberRow> {
        let awaited = if self.room.roster.paused { Vec::new() } else { self.room.game.awaited() };
        let humans = self
            .room
            .roster
            .seats()
            .filter(|(_, member)| !member.left)
            .map(|(seat, member)| (member.player, member.bot.is_none() && awaited.contains(&seat)));
        let watchers = self.room.roster.evening.watchers().map(|(_, watcher)| (watcher.player, false));
        let everyone = humans.chain(watchers);
        if self.newly_named.is_empty() && self.written_members.iter().copied().eq(everyone.clone()) {
            return Vec::new();
        }
        let before = BTreeMap::from_iter(mem::replace(&mut self.written_members, everyone.collect()));
        let now = BTreeMap::from_iter(self.written_members.iter().copied());
        let newly_named = mem::take(&mut self.newly_named);
        let mut changed = newly_named.clone();
        changed.extend(before.keys().chain(now.keys()).filter(|player| before.get(player) != now.get(player)));
        let row = |player| MemberRow {
            player,
            name: newly_named
                .get(&player)
                .and_then(|player| self.book.names.get(player))
                .map(|person| person.name.clone()),
            seated: now.contains_key(&player),
            awaited: now.get(&player) == Some(&true),
        };
        changed.into_iter().map(row).collect()
    }
}
