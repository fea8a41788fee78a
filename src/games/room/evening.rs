//! What a table keeps from game to game: those who have no seat, the night's score, and where it has been.

use serde::{Deserialize, Serialize};

use super::{Draft, PlayerId, Room, RoomEvent};
use crate::{Game, Seat};

/// For the first, second and third place in a game.
pub const PODIUM_POINTS: [u32; 3] = [3, 2, 1];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Evening<Who> {
    /// Only those of whom there is more to say than their seat does.
    pub companions: Vec<Companion<Who>>,
    /// Oldest first.
    pub earlier: Vec<EarlierRoom>,
    /// Whether a name brings a guest's seat in a lobby, as it did in the game before.
    pub rejoin_by_name: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Companion<Who> {
    pub player: Who,
    pub points: u32,
    /// They are at the table without a seat, and go along to the next game.
    pub watching: bool,
    /// The seat that they have asked the host for.
    pub wants: Option<Seat>,
    /// They left while the room was locked, so the lock is not meant for them.
    pub may_return: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlierRoom {
    pub id: String,
    pub game: String,
    /// As JSON, for when the table comes back to that game.
    pub settings: String,
}

impl<Who> Default for Evening<Who> {
    fn default() -> Self {
        Evening { companions: Vec::new(), earlier: Vec::new(), rejoin_by_name: false }
    }
}

impl<Who> Evening<Who> {
    pub fn is_blank(&self) -> bool {
        self.companions.is_empty() && self.earlier.is_empty()
    }

    /// Each with the number by which the host admits them.
    pub fn watchers(&self) -> impl Iterator<Item = (usize, &Companion<Who>)> {
        self.companions.iter().enumerate().filter(|(_, companion)| companion.watching)
    }

    pub(super) fn map<Other>(&self, identify: impl Fn(&Who) -> Other) -> Evening<Other> {
        Evening {
            companions: self.companions.iter().map(|companion| companion.map(&identify)).collect(),
            earlier: self.earlier.clone(),
            rejoin_by_name: self.rejoin_by_name,
        }
    }
}

impl<Who> Companion<Who> {
    pub(super) fn map<Other>(&self, identify: impl Fn(&Who) -> Other) -> Companion<Other> {
        let Companion { ref player, points, watching, wants, may_return } = *self;
        Companion { player: identify(player), points, watching, wants, may_return }
    }

    fn is_blank(&self) -> bool {
        self.points == 0 && !self.watching && !self.may_return
    }
}

impl Evening<PlayerId> {
    pub fn number_of(&self, player: PlayerId) -> Option<usize> {
        self.companions.iter().position(|companion| companion.player == player)
    }

    pub fn companion(&self, player: PlayerId) -> Companion<PlayerId> {
        let blank = || Companion { player, points: 0, watching: false, wants: None, may_return: false };
        self.number_of(player).map_or_else(blank, |number| self.companions[number].clone())
    }
}

impl<G: Game> Room<G> {
    /// What the game as it stands adds to the night's score. A place counts only above someone.
    pub(super) fn points_earned(&self) -> Vec<(PlayerId, u32)> {
        let standings = G::ranking(self);
        let last = standings.iter().map(|standing| standing.rank).max();
        let placed = standings.iter().filter(|standing| Some(standing.rank) < last);
        let earned = placed.filter_map(|standing| {
            let member = self.roster.members.get(standing.seat.index()).filter(|member| member.bot.is_none())?;
            Some((member.player, *PODIUM_POINTS.get(standing.rank.checked_sub(1)? as usize)?))
        });
        earned.collect()
    }
}

/// For a game that has just finished. Someone alone with bots has nobody to keep score against.
pub fn score<G: Game>(draft: &mut Draft<G>) {
    let roster = draft.roster();
    if roster.members.iter().filter(|member| member.bot.is_none()).count() + roster.evening.watchers().count() > 1 {
        for (player, points) in draft.room().points_earned() {
            note(draft, player, |companion| companion.points += points);
        }
    }
}

pub fn note<G: Game>(draft: &mut Draft<G>, player: PlayerId, change: impl FnOnce(&mut Companion<PlayerId>)) {
    let evening = &draft.roster().evening;
    let mut companion = evening.companion(player);
    change(&mut companion);
    if companion != evening.companion(player) {
        let spare = || evening.companions.iter().position(Companion::is_blank);
        let number = evening.number_of(player).or_else(spare).unwrap_or(evening.companions.len());
        draft.announce(RoomEvent::CompanionNoted { number, companion });
    }
}

/// The same person goes on from another browser.
pub fn pass_on<G: Game>(draft: &mut Draft<G>, from: PlayerId, to: PlayerId) {
    let Companion { points, watching, .. } = draft.roster().evening.companion(from);
    note(draft, from, |former| (former.points, former.watching, former.wants) = (0, false, None));
    note(draft, to, |heir| (heir.points, heir.watching) = (heir.points + points, heir.watching || watching));
}
