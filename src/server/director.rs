//! Runs the tournaments: opens their tables, and carries the results forward.
//!
//! Each step starts from the database, and is stored only if nothing has changed meanwhile. So any node can take it, and
//! a restart loses nothing.

use std::time::Duration;

use parlor_games::{
    Millis,
    room::{Pace, Referee},
    tournament::{Entrant, Finish},
};
use parlor_protocol::Problem;
use tokio::time::sleep;

use crate::{
    App,
    store::{Booking, EntrantRow, FixtureRow, StoreError, TournamentRow},
};

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// So that those who have just finished can see how it went.
const BETWEEN_LIVE_ROUNDS: Millis = 12_000;

pub async fn run(app: &App) -> ! {
    loop {
        for id in app.store.tournaments_due(app.clock.now()).await.inspect_err(StoreError::report).unwrap_or_default() {
            if let Err(problem) = step(app, &id).await {
                tracing::warn!(tournament = id, %problem, "cannot take a tournament's next step, and will try again");
            }
        }
        sleep(LOOK_EVERY).await;
    }
}

async fn step(app: &App, id: &str) -> Result<(), Problem> {
    let Some(mut row) = app.store.tournament(id).await? else { return Ok(()) };
    let Some(mut bracket) = row.bracket.take() else { return Ok(()) };
    let (entrants, fixtures) = (app.store.entrants(id).await?, app.store.fixtures(id).await?);
    entrants.iter().enumerate().filter(|(_, one)| one.has_gone).for_each(|(entrant, _)| bracket.withdraw(entrant));
    let round = bracket.rounds().len() - 1;
    for (number, present) in bracket.undecided() {
        let all_level = |seated: &[Entrant]| Vec::from_iter(seated.iter().map(|&one| Finish::of(one, 1, 0, false)));
        match fixtures.iter().find(|fixture| (fixture.round, fixture.number) == (round, number)) {
            Some(fixture @ FixtureRow { is_finished: true, .. }) => {
                bracket.record(number, &app.store.finishes(fixture).await?)
            }
            Some(FixtureRow { is_erased: true, .. }) => bracket.record(number, &all_level(&present)),
            Some(_) => {}
            None if present.len() < 2 => bracket.record(number, &all_level(&present)),
            None => match open_table(app, &row, (round, number), present.clone(), &entrants).await {
                // Its map has been removed. An entrant who has just been deleted is left out of the next try.
                Err(problem) if problem.status < 500 && problem != Problem::no_session() => {
                    bracket.record(number, &all_level(&present))
                }
                outcome => outcome?,
            },
        }
    }
    let (now, mut wake_at) = (app.clock.now(), None);
    if bracket.undecided().is_empty() {
        let pause = if row.terms.pace == Pace::Live && bracket.has_another_round() { BETWEEN_LIVE_ROUNDS } else { 0 };
        let due = *row.next_round_at.get_or_insert(now + pause);
        if due <= now {
            bracket.advance();
            row.next_round_at = None;
        }
        // A new round is stored before any of its tables is opened.
        wake_at = Some(due).filter(|_| !bracket.is_over());
    }
    app.store.save_tournament(&row.with_bracket(bracket), &[], wake_at, now).await?;
    Ok(())
}

async fn open_table(
    app: &App,
    TournamentRow { id, terms, .. }: &TournamentRow,
    (round, number): (usize, usize),
    seated: Vec<Entrant>,
    entrants: &[EntrantRow],
) -> Result<(), Problem> {
    let players = Vec::from_iter(seated.iter().filter_map(|&entrant| entrants.get(entrant)?.user));
    let settings = app.rooms.refereed_settings(&terms.game, terms.settings.clone(), players.len(), terms.pace)?;
    let booking = Booking::Fixture { tournament: id.clone(), round, number, seated };
    app.rooms
        .arrange(&terms.game, &players, settings, Referee { tournament: Some(id.clone()) }, booking)
        .await
        .map(drop)
}
