//! Who a room's players are. The rules never see a name.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use parlor_games::{
    Seat,
    room::{Names, Person, PlayerId, Roster},
};
use parlor_protocol::account::avatar_path;
use serde::{Deserialize, Serialize};

use super::Caller;
use crate::{name::Likeness, store::StoredMember};

const BOT_NAMES: [&str; 8] = ["Cog", "Bolt", "Widget", "Sprocket", "Gasket", "Rivet", "Piston", "Dynamo"];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub avatar: Option<String>,
    pub has_account: bool,
}

#[derive(Default)]
pub struct NameBook {
    /// Shared with the reads of the past that wait their turn.
    pub names: Arc<Names>,
    likenesses: HashMap<PlayerId, Likeness>,
    accounts: HashSet<PlayerId>,
    /// Those whose accounts have been deleted.
    erased: Vec<PlayerId>,
    /// Each account that has taken over a guest's seat, with the guest.
    absorbed: Vec<(PlayerId, PlayerId)>,
}

impl NameBook {
    pub fn of(members: Vec<StoredMember>) -> NameBook {
        let mut book = NameBook::default();
        for StoredMember { player_id, user_id, name, avatar, has_account, .. } in members {
            let player = PlayerId(player_id);
            book.absorbed.extend(user_id.filter(|&user| user != player_id).map(|user| (PlayerId(user), player)));
            match name {
                Some(name) => book.insert(player, Profile { name, avatar, has_account }),
                None => book.erased.push(player),
            }
        }
        book
    }

    pub fn insert(&mut self, player: PlayerId, Profile { name, avatar, has_account }: Profile) {
        self.likenesses.insert(player, Likeness::of(&name));
        Arc::make_mut(&mut self.names)
            .insert(player, Person { name, avatar: avatar.as_deref().map(avatar_path), you: false });
        self.accounts.extend(has_account.then_some(player));
    }

    /// Those whose pictures are not as in an earlier book, unless something else has changed too.
    pub fn new_pictures_since(&self, earlier: &NameBook) -> Option<Vec<&Person>> {
        let has_same_names = self.names.len() == earlier.names.len()
            && self
                .names
                .iter()
                .zip(&*earlier.names)
                .all(|((id, now), (old_id, then))| id == old_id && now.name == then.name);
        let changed = self.names.values().zip(earlier.names.values()).filter(|(now, then)| now != then);
        let changed: Vec<_> = changed.map(|(now, _)| now).collect();
        let is_named_alone =
            |person: &&Person| self.names.values().filter(|other| other.name == person.name).count() == 1;
        (has_same_names && changed.iter().all(is_named_alone)).then_some(changed)
    }

    pub fn erased_seats(&self, roster: &Roster<PlayerId>) -> Vec<Seat> {
        self.erased.iter().filter_map(|&player| roster.seat_kept_for(player)).collect()
    }

    pub fn has_account(&self, player: PlayerId) -> bool {
        self.accounts.contains(&player)
    }

    /// The id under which a caller plays here. Of two seats, a browser keeps the one that it had as a guest.
    pub fn player_of(&self, Caller { user, former_guest }: Caller, roster: &Roster<PlayerId>) -> PlayerId {
        let guests = self.absorbed.iter().filter(|&&(account, _)| account == user).map(|&(_, guest)| guest);
        let mut candidates = former_guest.into_iter().chain([user]).chain(guests);
        let seated = candidates.clone().find(|&player| roster.seat_kept_for(player).is_some());
        seated.or_else(|| candidates.find(|&player| roster.evening.number_of(player).is_some())).unwrap_or(user)
    }

    /// A player's user id, and their name in this room.
    pub fn user_of(&self, player: PlayerId) -> Option<(PlayerId, String)> {
        let account = self.absorbed.iter().find(|&&(_, guest)| guest == player).map(|&(account, _)| account);
        Some((account.unwrap_or(player), self.names.get(&player)?.name.clone()))
    }

    /// Answers with those forgotten.
    pub fn forget_all_but(&mut self, roster: &Roster<PlayerId>) -> Vec<PlayerId> {
        let kept: HashSet<_> = roster.players().collect();
        self.accounts.retain(|player| kept.contains(player));
        self.absorbed.retain(|(_, guest)| kept.contains(guest));
        self.likenesses.retain(|player, _| kept.contains(player));
        Arc::make_mut(&mut self.names)
            .extract_if(.., |player, _| !kept.contains(player))
            .map(|(player, _)| player)
            .collect()
    }

    /// Those whose names could be taken for this one.
    pub fn namesakes(&self, name: &str, roster: &Roster<PlayerId>) -> impl Iterator<Item = (Seat, PlayerId)> {
        let likeness = Likeness::of(name);
        let players = roster.seats().map(|(seat, member)| (seat, member.player));
        players.filter(move |(_, player)| self.likenesses.get(player).is_some_and(|other| other.resembles(&likeness)))
    }

    /// The same among those who have no seat.
    pub fn watching_namesakes(&self, name: &str, roster: &Roster<PlayerId>) -> impl Iterator<Item = PlayerId> {
        let (likeness, watchers) = (Likeness::of(name), roster.evening.watchers().map(|(_, watcher)| watcher.player));
        watchers.filter(move |player| self.likenesses.get(player).is_some_and(|other| other.resembles(&likeness)))
    }

    pub fn new_bot(&self, roster: &Roster<PlayerId>) -> Profile {
        let numbered = (roster.members.len()..).map(|number| format!("Bot {number}"));
        let mut candidates = BOT_NAMES.into_iter().map(str::to_owned).chain(numbered);
        let name = candidates.find(|name| {
            self.namesakes(name, roster).next().is_none() && self.watching_namesakes(name, roster).next().is_none()
        });
        Profile { name: name.unwrap_or_default(), ..Profile::default() }
    }
}
