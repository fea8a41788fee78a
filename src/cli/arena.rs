use std::{
    fs,
    sync::{Mutex, PoisonError},
    time::Instant,
};

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use parlor::{
    games::{
        Game,
        conquest::{
            Conquest, Map, TurnOrder,
            arena::{Contest, Entrant, Summary},
            map::WORLD,
        },
    },
    maps::{Imported, import},
    protocol::Problem,
};
use rayon::prelude::*;
use serde::Serialize;

#[derive(clap::Args)]
pub struct Options {
    /// The bots' levels, such as hard,medium,easy; add a habit as in medium+rush
    #[arg(long, required = true, value_delimiter = ',')]
    seats: Vec<Entrant>,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The first game's seed; each later game adds 1
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How bids set the order of play: highest_first or choose
    #[arg(long, default_value = "highest_first", value_parser = turn_order)]
    turn_order: TurnOrder,
    /// The id of a map that comes with Parlor, or a file of GeoJSON or in Parlor's own format
    #[arg(long, default_value = WORLD, value_name = "ID_OR_FILE")]
    map: String,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn turn_order(text: &str) -> serde_json::Result<TurnOrder> {
    serde_json::from_value(text.into())
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Timed {
    #[serde(flatten)]
    summary: Summary,
    games_per_second: f64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    ensure!((2..=Conquest::MAX_PLAYERS).contains(&options.seats.len()), "--seats takes 2 to 5 bots");
    let timed = compete(options, &map(&options.map)?)?;
    if options.json {
        println!("{}", serde_json::to_string(&timed)?);
    } else {
        println!("{}, {:.0} games a second", timed.summary, timed.games_per_second);
    }
    Ok(())
}

fn map(id_or_file: &str) -> anyhow::Result<Map> {
    if let Some(map) = Map::bundled(id_or_file) {
        return Ok(map);
    }
    let ids = Vec::from_iter(Map::bundled_ids()).join(", ");
    let bytes = fs::read(id_or_file)
        .with_context(|| format!("{id_or_file} is neither a file that can be read nor one of {ids}"))?;
    let Imported { file, notes } = import(&bytes, Default::default())?;
    notes.iter().for_each(|note| eprintln!("{note}"));
    Ok(file.check()?)
}

fn compete(&Options { ref seats, games, seed, turn_order, .. }: &Options, map: &Map) -> Result<Timed, Problem> {
    let contest = Contest { entrants: seats.clone(), turn_order, first_seed: seed };
    let summary = Mutex::new(Summary::new(&contest));
    let (started, progress) = (Instant::now(), ProgressBar::new(games.into()));
    (0..games).into_par_iter().try_for_each(|game| {
        let bout = contest.play_on(map, game, || started.elapsed())?;
        summary.lock().unwrap_or_else(PoisonError::into_inner).add(&bout);
        progress.inc(1);
        Ok::<_, Problem>(())
    })?;
    progress.finish_and_clear();
    let summary = summary.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok(Timed { summary, games_per_second: f64::from(games) / started.elapsed().as_secs_f64() })
}
