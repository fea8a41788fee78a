//! Keeping a table, and coming back to it.

use parlor_games::{
    Chance, Millis, Preset,
    room::{Person, PlayerId, Settings},
};
use parlor_protocol::{
    Link, Problem, RoomId,
    account::avatar_path,
    clubs::{ClubDoor, ClubListing, ClubRecord, club_page},
    code,
};

use super::{Limit, Visitor};
use crate::{
    club_history,
    name::Name,
    qr::qr_code,
    random::entropy,
    store::{Booking, ClubRow, RegularRow},
};

/// Too many to guess, since the link lasts.
const ID_LENGTH: usize = 12;
/// A room that has been still for so long is last time's.
const EVENING: Millis = 6 * 60 * 60 * 1000;

/// A club that the visitor is a regular of.
struct OwnClub {
    row: ClubRow,
    regulars: Vec<RegularRow>,
    own_number: usize,
}

impl OwnClub {
    fn is_hosted_by_visitor(&self) -> bool {
        self.regulars.iter().position(|regular| regular.user.is_some()) == Some(self.own_number)
    }
}

impl Visitor {
    /// For a room's host. The games that the evening has had so far count.
    pub async fn keep_table(&self, room: &RoomId, name: &Name) -> Result<ClubListing, Problem> {
        self.spend(Limit::Rooms)?;
        let (luggage, names) = self.count_wrong_codes(room, self.app.rooms.luggage(room, self.known()?)).await?;
        let people = luggage.travellers.iter().map(|traveller| traveller.player).zip(names).collect();
        let id = code::random(ID_LENGTH, &mut Chance::new(entropy())).to_lowercase();
        let club = ClubListing { id, name: name.as_str().to_owned() };
        match self.app.store.found_club(&club, people, &luggage.earlier).await? {
            true => Ok(club),
            false => self.club_of_room(room).await?.ok_or_else(not_a_regular),
        }
    }

    /// None unless it has one, and the visitor is a regular there.
    pub async fn club_of_room(&self, room: &RoomId) -> Result<Option<ClubListing>, Problem> {
        let Some(club) = self.app.store.club_of_room(room).await? else { return Ok(None) };
        Ok(self.number_among(&self.app.store.regulars(&club.id).await?).map(|_| club))
    }

    pub async fn club_door(&self, id: &str) -> Result<ClubDoor, Problem> {
        let (id, row) = self.club(id).await?;
        let is_regular = self.number_among(&self.app.store.regulars(&id).await?).is_some();
        Ok(ClubDoor { room: self.playing_now(&row).await?, name: row.name, is_regular })
    }

    pub async fn club_record(&self, id: &str) -> Result<ClubRecord, Problem> {
        let (id, club) = self.own_club(id).await?;
        let (results, url) =
            (self.app.store.club_results(&id).await?, self.app.address.for_friends_of(&self.headers) + &club_page(&id));
        let person = |(number, regular): (usize, &RegularRow)| {
            let avatar = regular.avatar.as_deref().map(avatar_path);
            Some(Person { name: regular.name.clone()?, avatar, you: number == club.own_number })
        };
        Ok(ClubRecord {
            link: Link { qr_code: qr_code(&url)?, url },
            room: self.playing_now(&club.row).await?,
            you_host: club.is_hosted_by_visitor(),
            regulars: club.regulars.iter().enumerate().map(person).collect(),
            seasons: club_history::seasons(&results, club.row.season),
            rivalries: club_history::rivalries(&results, club.own_number as u32),
            games: club_history::games(&results),
            now: self.app.clock.now(),
            last_room: club.row.room,
            name: club.row.name,
        })
    }

    /// Opens a lobby with the club's settings, and invites its regulars. If another has been opened since `after`,
    /// answers with that.
    pub async fn begin_at_club(&self, id: &str, game: &str, after: RoomId) -> Result<RoomId, Problem> {
        let ((id, club), host) = (self.own_club(id).await?, self.known()?.user);
        self.spend(Limit::Rooms)?;
        let Preset::Open { settings, .. } = self.app.rooms.preset(game, Preset::TABLE, false)? else {
            return Err(Problem::malformed("that game opens no room"));
        };
        let kept = self.app.store.club_settings(&id, game).await?;
        let kept: Settings = kept.and_then(|kept| serde_json::from_str(&kept).ok()).unwrap_or_default();
        let open = |settings| {
            self.app.rooms.open_for(game, host, settings, Some(Booking::Club { id: id.clone(), after: after.clone() }))
        };
        let opened = match open(settings.clone().into_iter().chain(kept).collect()).await {
            // Its map has been removed.
            Err(problem) if problem.status < 500 => open(settings).await?,
            outcome => outcome?,
        };
        let Some(room) = opened else { return Ok(self.club(&id).await?.1.room) };
        let others = Vec::from_iter(club.regulars.iter().filter_map(|one| one.user).filter(|&user| user != host));
        self.app.store.invite(host, &others, &room, self.app.clock.now()).await?;
        Ok(room)
    }

    pub async fn close_season(&self, id: &str, season: u32) -> Result<(), Problem> {
        Ok(self.app.store.close_season(&self.hosted_club(id).await?, season).await?)
    }

    pub async fn rename_club(&self, id: &str, name: &Name) -> Result<(), Problem> {
        Ok(self.app.store.rename_club(&self.hosted_club(id).await?, name.as_str()).await?)
    }

    /// Anyone can leave, and the host can remove anyone. Their results stay, under no name.
    pub async fn remove_regular(&self, id: &str, number: usize) -> Result<(), Problem> {
        let (id, club) = self.own_club(id).await?;
        if number != club.own_number && !club.is_hosted_by_visitor() {
            return Err(not_the_host());
        }
        let user: Option<PlayerId> = club.regulars.get(number).and_then(|regular| regular.user);
        let Some(user) = user else { return Ok(()) };
        Ok(self.app.store.remove_regular(&id, user).await?)
    }

    async fn playing_now(&self, club: &ClubRow) -> Result<Option<RoomId>, Problem> {
        if !self.app.store.is_in_use(&club.room, self.app.clock.now() - EVENING).await? {
            return Ok(None);
        }
        self.app.rooms.whereabouts(&club.room, None).await.map(Some)
    }

    async fn club(&self, typed: &str) -> Result<(String, ClubRow), Problem> {
        self.spend(Limit::Reads)?;
        let id = code::as_meant(typed).to_lowercase();
        let row = self.app.store.club(&id).await?;
        Ok((id, row.ok_or_else(|| Problem::new(404, "table_not_found", "There is no such table."))?))
    }

    async fn own_club(&self, typed: &str) -> Result<(String, OwnClub), Problem> {
        let (id, row) = self.club(typed).await?;
        let regulars = self.app.store.regulars(&id).await?;
        let own_number = self.number_among(&regulars).ok_or_else(not_a_regular)?;
        Ok((id, OwnClub { row, regulars, own_number }))
    }

    async fn hosted_club(&self, typed: &str) -> Result<String, Problem> {
        let (id, club) = self.own_club(typed).await?;
        club.is_hosted_by_visitor().then_some(id).ok_or_else(not_the_host)
    }

    fn number_among(&self, regulars: &[RegularRow]) -> Option<usize> {
        let own = self.caller()?.user;
        regulars.iter().position(|regular| regular.user == Some(own))
    }
}

fn not_a_regular() -> Problem {
    Problem::new(403, "not_a_regular", "Only this table's regulars can see that. Finish a game there to become one.")
}

fn not_the_host() -> Problem {
    parlor_games::room::RoomRefusal::NotHost.into()
}
