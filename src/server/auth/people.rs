//! Finding opponents, inviting them, and keeping away from them.

use parlor_games::{
    Millis, phrase,
    room::{Pace, Person, PlayerId, Referee, RoomRefusal, Settings},
};
use parlor_protocol::{
    Problem, RoomId,
    account::avatar_path,
    operator::Act,
    people::{Acquaintance, Complaint, OpenTable, Search},
};

use super::{Limit, Visitor};
use crate::{
    matchmaking,
    store::{AcquaintanceRow, Booking, ReportRow, StoredMember},
};

/// A page that waits asks every second.
const GONE_AFTER: Millis = 4000;
const BOTS_AFTER: Millis = 20_000;

impl Visitor {
    pub async fn open_tables(&self) -> Result<Vec<OpenTable>, Problem> {
        self.spend(Limit::Reads)?;
        Ok(self.app.store.open_tables(self.caller().map(|caller| caller.user), self.app.clock.now()).await?)
    }

    /// Waits for opponents for as long as it is called again, and until [`Visitor::stop_seeking`].
    pub async fn seek(&self, game: &str) -> Result<Search, Problem> {
        let (user, store, now) = (self.known()?.user, &self.app.store, self.app.clock.now());
        self.spend(Limit::Searches)?;
        let settings = |players| self.app.rooms.refereed_settings(game, Settings::new(), players, Pace::Live);
        settings(2)?;
        let mut room = store.note_seeker(user, game, now).await?;
        let seekers = store.seekers(game, now - GONE_AFTER).await?;
        if let Some(table) = matchmaking::table_for(user, &seekers, now) {
            let booking = Booking::Seekers(table.clone());
            room = self.app.rooms.arrange(game, &table, settings(table.len())?, Referee::default(), booking).await?;
        }
        let offers_bots = seekers.iter().any(|seeker| seeker.user == user && now - seeker.since >= BOTS_AFTER);
        Ok(Search { room, offers_bots })
    }

    /// Answers with the room that the visitor has been given, if it is too late.
    pub async fn stop_seeking(&self) -> Result<Option<RoomId>, Problem> {
        self.spend(Limit::Actions)?;
        Ok(self.app.store.forget_seeker(self.known()?.user).await?)
    }

    pub async fn acquaintances(&self) -> Result<Vec<Acquaintance>, Problem> {
        Ok(self.known_people().await?.into_iter().map(|(_, acquaintance)| acquaintance).collect())
    }

    /// Someone who has blocked the visitor is not told, and nor is the visitor.
    pub async fn invite(&self, handle: &str, room: &RoomId) -> Result<(), Problem> {
        let (own, other) = (self.known()?.user, self.acquaintance(handle).await?);
        self.spend(Limit::Chat)?;
        self.app.store.is_member(room, own).await?.then_some(()).ok_or(RoomRefusal::NoSeat)?;
        Ok(self.app.store.invite(own, &[other], room, self.app.clock.now()).await?)
    }

    pub async fn dismiss_invitation(&self, room: &RoomId) -> Result<(), Problem> {
        self.spend(Limit::Actions)?;
        Ok(self.app.store.dismiss_invitation(self.known()?.user, room).await?)
    }

    pub async fn set_block(&self, handle: &str, blocked: bool) -> Result<(), Problem> {
        self.spend(Limit::Chat)?;
        Ok(self.app.store.set_block(self.known()?.user, self.acquaintance(handle).await?, blocked).await?)
    }

    pub async fn block_in_room(&self, room: &RoomId, name: &str) -> Result<(), Problem> {
        self.spend(Limit::Chat)?;
        let (other, _) = self.other_in(room, |member| member.name.as_deref() == Some(name)).await?;
        Ok(self.app.store.set_block(self.known()?.user, other, true).await?)
    }

    /// The server takes down the evidence itself.
    pub async fn report(&self, complaint: Complaint) -> Result<(), Problem> {
        let reporter = self.known()?.user;
        self.spend(Limit::Reports)?;
        let report = match complaint {
            Complaint::Name { room, name } => {
                let (user, _) = self.other_in(&room, |member| member.name.as_ref() == Some(&name)).await?;
                let remedy = Act::RemoveName { user: user.0.to_string() };
                ReportRow { accused: Some(user), room: Some(room), evidence: name, remedy }
            }
            Complaint::Photo { room, name } => {
                let (user, member) = self.other_in(&room, |member| member.name.as_ref() == Some(&name)).await?;
                let evidence = avatar_path(&member.avatar.ok_or_else(nothing_to_report)?);
                ReportRow {
                    accused: Some(user),
                    room: Some(room),
                    evidence,
                    remedy: Act::RemovePhoto { user: user.0.to_string() },
                }
            }
            Complaint::Message { room, number } => {
                self.chat(&room).await?.iter().find(|heard| heard.number == number).ok_or_else(nothing_to_report)?;
                let said = self.app.store.chat(&room).await?.into_iter().find(|row| row.number == number);
                let said = said.ok_or_else(nothing_to_report)?;
                let (user, _) = self.other_in(&room, |member| member.player_id == said.player_id).await?;
                let remedy = Act::RemoveMessage { room: room.clone(), number };
                ReportRow { accused: Some(user), room: Some(room), evidence: said.text, remedy }
            }
            Complaint::Map { id } => {
                let map = self.app.store.map(&id).await?.ok_or_else(Problem::no_such_map)?;
                ReportRow { accused: map.owner, room: None, evidence: map.row.name, remedy: Act::RemoveMap { id } }
            }
        };
        Ok(self.app.store.file_report(reporter, &report, self.app.clock.now()).await?)
    }

    /// A person other than the visitor, in a room that the visitor has been in.
    async fn other_in(
        &self,
        room: &RoomId,
        is_meant: impl Fn(&StoredMember) -> bool,
    ) -> Result<(PlayerId, StoredMember), Problem> {
        let (own, members) = (self.known()?.user, self.app.store.members(room).await?);
        members.iter().find(|member| member.user_id == Some(own.0)).ok_or(RoomRefusal::NoSeat)?;
        let others = members.into_iter().filter(|member| member.user_id != Some(own.0) && is_meant(member));
        let member = others.max_by_key(|member| member.seated).ok_or_else(nothing_to_report)?;
        let user = member.user_id.map(PlayerId).ok_or_else(nothing_to_report)?;
        self.app.store.user(user).await?.ok_or_else(nothing_to_report)?;
        Ok((user, member))
    }

    async fn acquaintance(&self, handle: &str) -> Result<PlayerId, Problem> {
        let found = self.known_people().await?.into_iter().find(|(_, one)| one.handle == handle);
        let unknown = || {
            Problem::new(404, "player_not_found", "You have not played with that person.")
                .worded(phrase!("refusal-not-acquainted"))
        };
        Ok(found.ok_or_else(unknown)?.0)
    }

    async fn known_people(&self) -> Result<Vec<(PlayerId, Acquaintance)>, Problem> {
        let Some(own) = self.caller().map(|caller| caller.user) else { return Ok(Vec::new()) };
        self.spend(Limit::Reads)?;
        let (blocked, mut opponents) =
            (self.app.store.blocked_by(own).await?, self.app.store.past_opponents(own).await?);
        opponents.retain(|opponent| blocked.iter().all(|other| other.user != opponent.user));
        let listed = |AcquaintanceRow { user, name, avatar }, blocked| {
            let handle = self.app.keyed_hash(&format!("acquaintance/{}/{}", own.0, user.0))[..16].to_owned();
            let person = Person { name, avatar: avatar.as_deref().map(avatar_path), you: false };
            (user, Acquaintance { handle, person, blocked })
        };
        let opponents = opponents.into_iter().map(|row| listed(row, false));
        Ok(opponents.chain(blocked.into_iter().map(|row| listed(row, true))).collect())
    }
}

fn nothing_to_report() -> Problem {
    Problem::new(404, "not_found", "That is no longer there, or is not another person's.")
}
