use std::{
    fs,
    io::{self, Write},
    sync::{Mutex, PoisonError},
    time::Instant,
};

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use parlor::{
    games::conquest::{
        Fog, Map, Rules, SEATS, TEAMS, TurnOrder,
        arena::{Contest, Entrant, Summary, Terms},
        map::WORLD,
    },
    maps::{Imported, import},
    protocol::Problem,
};
use rayon::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

#[derive(clap::Args)]
pub struct Options {
    /// The bots' levels, such as expert,hard,medium,easy; add a habit as in medium+rush
    #[arg(long, required = true, value_delimiter = ',')]
    seats: Vec<Entrant>,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The first game's seed; each later game adds 1
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How bids set the order of play: highest_first or choose
    #[arg(long, default_value = "highest_first", value_parser = setting::<TurnOrder>)]
    turn_order: TurnOrder,
    /// The rules: classic or standard
    #[arg(long, default_value = "classic", value_parser = setting::<Rules>)]
    rules: Rules,
    /// How many teams to deal the bots round, in the order in which they are listed
    #[arg(long, value_parser = clap::value_parser!(u32).range(i64::from(*TEAMS.start())..=i64::from(*TEAMS.end())))]
    teams: Option<u32>,
    /// The fog: off, light or full
    #[arg(long, default_value = "off", value_parser = setting::<Fog>)]
    fog: Fog,
    /// The id of a map that comes with Parlor, or a file of GeoJSON or in Parlor's own format
    #[arg(long, default_value = WORLD, value_name = "ID_OR_FILE")]
    map: String,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn setting<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_value(text.trim().to_lowercase().into())
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Timed {
    #[serde(flatten)]
    summary: Summary,
    games_per_second: f64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let &Options { rules, teams, fog, .. } = options;
    ensure!(SEATS.contains(&(options.seats.len() as u32)), "--seats takes {} to {} bots", SEATS.start(), SEATS.end());
    let timed = compete(options, &Terms { map: map(&options.map)?, rules, teams, fog })?;
    let report = match options.json {
        true => serde_json::to_string(&timed)?,
        false => format!("{}, {:.0} games a second", timed.summary, timed.games_per_second),
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn map(id_or_file: &str) -> anyhow::Result<Map> {
    if let Some(map) = Map::bundled(id_or_file) {
        return Ok(map);
    }
    let ids = Vec::from_iter(Map::bundled_ids()).join(", ");
    let bytes = fs::read(id_or_file)
        .with_context(|| format!("{id_or_file} is neither a file that can be read nor one of {ids}"))?;
    let Imported { file, notes, .. } = import(&bytes, Default::default())?;
    notes.iter().for_each(|note| eprintln!("{note}"));
    Ok(file.check()?)
}

fn compete(&Options { ref seats, games, seed, turn_order, .. }: &Options, terms: &Terms) -> Result<Timed, Problem> {
    let contest = Contest { entrants: seats.clone(), turn_order, first_seed: seed };
    let summary = Mutex::new(Summary::new(&contest));
    let (started, progress) = (Instant::now(), ProgressBar::new(games.into()));
    (0..games).into_par_iter().try_for_each(|game| {
        let bout = contest.play_under(terms, game, || started.elapsed())?;
        summary.lock().unwrap_or_else(PoisonError::into_inner).add(&bout);
        progress.inc(1);
        Ok::<_, Problem>(())
    })?;
    progress.finish_and_clear();
    let summary = summary.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok(Timed { summary, games_per_second: f64::from(games) / started.elapsed().as_secs_f64() })
}
