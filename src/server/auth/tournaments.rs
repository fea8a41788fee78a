//! Opening, entering and watching a tournament. The [director](crate::director) runs it.

use std::cmp::Reverse;

use parlor_games::{
    Chance, Progress, phrase,
    room::{FORMER_PLAYER, Person, RoomRefusal},
    tournament::{Bracket, ENTRANTS, Format, TABLE_SIZES},
};
use parlor_protocol::{
    Problem,
    account::avatar_path,
    code,
    tournaments::{EntrantListing, TableListing, Terms, Tournament, tournament_page},
};

use super::{Limit, Visitor};
use crate::{
    name::{Likeness, Name},
    random::entropy,
    store::{EntrantRow, TournamentRow},
};

const ID_LENGTH: usize = 10;

impl Visitor {
    /// Answers with its id.
    pub async fn open_tournament(&self, terms: Terms) -> Result<String, Problem> {
        let ((owner, _), size) = (self.account().await?, terms.table_size as usize);
        self.spend(Limit::Rooms)?;
        let terms = Terms {
            name: Name::parse(&terms.name)?.as_str().to_owned(),
            game: terms.game.trim().to_lowercase(),
            ..terms
        };
        if !TABLE_SIZES.contains(&size) {
            let phrase = phrase!("refusal-bad-table-size", least = *TABLE_SIZES.start(), most = *TABLE_SIZES.end());
            return Err(Problem::new(400, "bad_table_size", "A table has 2 to 8 players.").worded(phrase));
        }
        for players in [*TABLE_SIZES.start(), size] {
            self.app.rooms.rehearse(&terms.game, terms.settings.clone(), players, terms.pace).await?;
        }
        let id = code::random(ID_LENGTH, &mut Chance::new(entropy())).to_lowercase();
        self.app.store.open_tournament(&id, owner, &terms, self.app.clock.now()).await?;
        Ok(id)
    }

    pub async fn tournament(&self, id: &str) -> Result<Tournament, Problem> {
        let ((row, entrants), own) = (self.read_tournament(id).await?, self.caller().map(|caller| caller.user));
        let (fixtures, bracket) = (self.app.store.fixtures(&row.id).await?, row.bracket.as_ref());
        let you = entrants.iter().position(|entrant| entrant.user.is_some() && entrant.user == own);
        let room_of = |round, number| {
            let fixture = fixtures.iter().find(|fixture| (fixture.round, fixture.number) == (round, number))?;
            (!fixture.is_erased).then(|| fixture.room.clone())
        };
        let rounds = bracket.into_iter().flat_map(Bracket::rounds).enumerate().map(|(round, tables)| {
            Vec::from_iter(tables.iter().enumerate().map(|(number, table)| TableListing {
                entrants: table.entrants.clone(),
                room: room_of(round, number),
                result: table.result.clone(),
            }))
        });
        let listing = |(index, entrant): (usize, &EntrantRow)| EntrantListing {
            number: entrant.number,
            person: Person {
                name: entrant.name.clone().unwrap_or_else(|| FORMER_PLAYER.to_owned()),
                avatar: entrant.avatar.as_deref().map(avatar_path),
                you: you == Some(index),
            },
            bot: entrant.is_bot,
            withdrawn: entrant.has_gone || bracket.is_some_and(|bracket| bracket.is_withdrawn(index)),
        };
        let under_way = fixtures.iter().filter(|fixture| !fixture.is_finished && !fixture.is_erased);
        let mut own_tables = under_way.filter(|fixture| you.is_some_and(|you| fixture.seated.contains(&you)));
        let league = bracket.filter(|_| row.terms.format == Format::League);
        Ok(Tournament {
            id: row.id.clone(),
            terms: row.terms.clone(),
            link: self.app.address.for_friends_of(&self.headers) + &tournament_page(&row.id),
            progress: row.progress(),
            you_own: own.is_some() && own == row.owner,
            entrants: entrants.iter().enumerate().map(listing).collect(),
            rounds: rounds.collect(),
            round_count: league.map(|league| league.league_rounds() as u32),
            standings: league.map(Bracket::tallies).unwrap_or_default(),
            champions: bracket.map(Bracket::champions).unwrap_or_default(),
            your_table: own_tables.next().map(|fixture| fixture.room.clone()),
            next_round_in_ms: row.next_round_at.map(|at| (at - self.app.clock.now()).max(0)),
        })
    }

    pub async fn enter_tournament(&self, id: &str) -> Result<(), Problem> {
        let own = self.known()?.user;
        let likeness = Likeness::of(&self.user().await?.ok_or_else(Problem::no_session)?.name);
        self.spend(Limit::Actions)?;
        let blockers = self.app.store.blockers_of(own).await?;
        loop {
            let (row, entrants) = self.read_tournament(id).await?;
            if entrants.iter().any(|entrant| entrant.user == Some(own)) {
                return Ok(());
            } else if row.progress() != Progress::Lobby {
                return Err(has_begun());
            } else if entrants.len() >= *ENTRANTS.end() || row.owner.is_some_and(|owner| blockers.contains(&owner)) {
                return Err(Problem::new(409, "tournament_full", "This tournament has no place for you."));
            } else if entrants.iter().flat_map(|one| &one.name).any(|name| Likeness::of(name).resembles(&likeness)) {
                return Err(RoomRefusal::NameTaken.into());
            } else if self.app.store.enter(&row, own, self.app.clock.now()).await? {
                return Ok(());
            }
        }
    }

    /// The visitor, or for its owner the entrant with that number. A game that they are in goes on.
    pub async fn withdraw_from_tournament(&self, id: &str, number: Option<u32>) -> Result<(), Problem> {
        let own = self.known()?.user;
        self.spend(Limit::Actions)?;
        loop {
            let (row, entrants) = self.read_tournament(id).await?;
            let is_meant = |one: &&EntrantRow| number.map_or(one.user == Some(own), |number| one.number == number);
            let Some(entrant) = entrants.iter().find(is_meant).filter(|_| row.progress() != Progress::Finished) else {
                return Ok(());
            };
            if entrant.user != Some(own) {
                self.check_owner(&row)?;
            }
            if self.app.store.withdraw(&row, entrant.number, self.app.clock.now()).await? {
                return Ok(());
            }
        }
    }

    /// The seeding is by rating, and among equals by lot.
    pub async fn start_tournament(&self, id: &str) -> Result<(), Problem> {
        loop {
            let (row, entrants) = self.read_tournament(id).await?;
            self.check_owner(&row)?;
            if row.progress() != Progress::Lobby {
                return Ok(());
            } else if entrants.len() < *ENTRANTS.start() {
                return Err(Problem::new(409, "too_few_entrants", "A tournament needs 4 players.")
                    .worded(phrase!("refusal-too-few-entrants", least = *ENTRANTS.start())));
            }
            let mut entrants = Chance::new(entropy()).shuffled(entrants);
            entrants.sort_by_key(|entrant| Reverse(entrant.rating));
            let bracket = Bracket::new(row.terms.format, row.terms.table_size as usize, entrants.len());
            let (seeded, now) = (Vec::from_iter(entrants.iter().map(|entrant| entrant.number)), self.app.clock.now());
            if self.app.store.save_tournament(&row.with_bracket(bracket), &seeded, Some(now), now).await? {
                return Ok(());
            }
        }
    }

    pub async fn cancel_tournament(&self, id: &str) -> Result<(), Problem> {
        let (row, _) = self.read_tournament(id).await?;
        self.check_owner(&row)?;
        if row.progress() != Progress::Lobby {
            return Err(has_begun());
        }
        Ok(self.app.store.delete_tournament(&row.id).await?)
    }

    fn check_owner(&self, row: &TournamentRow) -> Result<(), Problem> {
        let refusal = || Problem::new(403, "not_organiser", "Only whoever opened the tournament can do that.");
        (row.owner == Some(self.known()?.user)).then_some(()).ok_or_else(refusal)
    }

    async fn read_tournament(&self, typed: &str) -> Result<(TournamentRow, Vec<EntrantRow>), Problem> {
        self.spend(Limit::Reads)?;
        let id = code::as_meant(typed).to_lowercase();
        let unknown = || Problem::new(404, "tournament_not_found", "There is no such tournament.");
        Ok((self.app.store.tournament(&id).await?.ok_or_else(unknown)?, self.app.store.entrants(&id).await?))
    }
}

fn has_begun() -> Problem {
    Problem::new(409, "tournament_begun", "This tournament has begun.")
}
