//! Tunes hard's weights, teaches the expert's judge or fits the coach's chances, and prints the new JSON. `docs/bots.md` explains.

use std::{env, error::Error};

use parlor::games::{
    Level,
    conquest::{
        Rules,
        coach::fitting::{self, Calibration},
        tuner::{self, Course, Schedule, Weights, learning},
    },
};

const USAGE: &str =
    "usage: tune weights TRIALS SEED STEP | tune hard|expert RULES TRIALS SEED STEP | tune judge|chances GAMES SEED";
/// Equals, or the fit would take a lead for a sign of skill.
const LEVELS: [Level; 1] = [Level::Medium];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["weights", trials, seed, step] => {
            weights(Schedule { trials: trials.parse()?, first_seed: seed.parse()?, step: step.parse()? })
        }
        [level @ ("hard" | "expert"), rules, trials, seed, step] => {
            let schedule = Schedule { trials: trials.parse()?, first_seed: seed.parse()?, step: step.parse()? };
            train(level.parse()?, serde_json::from_value(rules.into())?, schedule)
        }
        ["judge", games, seed] => judge(games.parse()?, seed.parse()?),
        ["chances", games, seed] => chances(games.parse()?, seed.parse()?),
        _ => Err(USAGE.into()),
    }
}

fn weights(schedule: Schedule) -> Result<(), Box<dyn Error>> {
    let tuned = tuner::tune(Weights::tuned(), schedule, |done, _| eprint!("\r{done} of {}", schedule.trials))?;
    eprintln!();
    println!("{}", serde_json::to_string_pretty(&tuned)?);
    Ok(())
}

/// Hard learns from its own kind, and the expert beside two hard bots.
fn train(level: Level, rules: Rules, schedule: Schedule) -> Result<(), Box<dyn Error>> {
    let (start, course) = match level {
        Level::Expert => (Weights::of_expert(rules), Course { rules, learners: 2, jiggle: 0.5 }),
        _ => (Weights::of_hard(rules), Course { rules, learners: 4, jiggle: 0.3 }),
    };
    let progress = |done, _: &Weights| eprint!("\r{done} of {}", schedule.trials);
    let trained = tuner::train(start, &course, schedule, progress)?;
    eprintln!();
    println!("{}", serde_json::to_string_pretty(&trained)?);
    Ok(())
}

/// The last tenth of the games are kept back, to check it.
fn judge(games: u64, seed: u64) -> Result<(), Box<dyn Error>> {
    let records = (seed..seed + games).map(tuner::record_game).collect::<Result<Vec<_>, _>>()?;
    let (taught, kept_back) = records.split_at(records.len() * 9 / 10);
    let network = learning::learn(taught);
    eprintln!(
        "surprise {:.3}, or {:.3} in the games that it learned from",
        learning::surprise(&network, kept_back),
        learning::surprise(&network, taught)
    );
    println!("{}", serde_json::to_string(&network)?);
    Ok(())
}

/// The last third of the games are kept back, to check the fit.
fn chances(games: u64, seed: u64) -> Result<(), Box<dyn Error>> {
    let sample = |seeds| fitting::sample(seeds, &LEVELS).map_err(|refusal| format!("{refusal:?}"));
    let split = seed + games * 2 / 3;
    let model = fitting::fit(&sample(seed..split)?);
    eprintln!("{}", Calibration::of(&model, &sample(split..seed + games)?));
    println!("{}", serde_json::to_string(&model)?.replace("],", "],\n "));
    Ok(())
}
