use serde_json::Value;

use crate::support::{Site, parlor};

async fn arena(options: &str) -> Result<Value, String> {
    let output = parlor().arg("arena").args(options.split(' ')).output().await.unwrap();
    match output.status.success() {
        true => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[tokio::test]
async fn the_arena_repeats_for_a_seed() {
    let options = "--seats easy,Easy,easy --games 6 --seed 4 --json";
    let (first, second) = (arena(options).await.unwrap(), arena(options).await.unwrap());
    assert_eq!((first["games"].as_u64(), first["illegalMoves"].as_u64()), (Some(6), Some(0)));
    assert!(first["seats"].as_array().unwrap().iter().map(|seat| seat["wins"].as_u64().unwrap()).sum::<u64>() >= 6);
    assert_eq!(first["seats"], second["seats"]);
}

#[tokio::test]
async fn the_arena_reports_intervals_thinking_and_places() {
    let report = arena("--seats medium+bid-zero,easy --turn-order choose --games 4 --json").await.unwrap();
    let first = &report["seats"][0];
    assert_eq!((first["bot"].as_str(), report["stalls"].as_u64()), (Some("medium+bid-zero"), Some(0)));
    let [low, rate, high] = [&first["interval"][0], &first["rate"], &first["interval"][1]].map(|n| n.as_f64().unwrap());
    assert!(low <= rate && rate <= high && low < high);
    assert!(report["thinking"][0]["meanTurnMs"].as_f64().unwrap() > 0.0 && report["gamesPerSecond"].is_number());
    assert_eq!([&report["bySeat"], &report["byPlace"]].map(|rows| rows.as_array().unwrap().len()), [2, 5]);
}

#[tokio::test]
async fn the_arena_plays_eight_under_the_standard_rules_in_teams_and_fog() {
    let seats = ["medium,easy"; 4].join(",");
    let report =
        arena(&format!("--seats {seats} --rules standard --teams 2 --fog Full --games 8 --json")).await.unwrap();
    assert_eq!([&report["illegalMoves"], &report["stalls"]], [0, 0]);
    let wins = [0, 1, 2, 3].map(|entrant| report["seats"][entrant]["wins"].as_u64().unwrap());
    assert_eq!(wins, [wins[0], 8 - wins[0], wins[0], 8 - wins[0]], "allies win together");
    assert!(wins[0] > wins[1]);
}

#[tokio::test]
async fn the_arena_says_what_is_wrong_with_its_options() {
    assert!(arena("--seats easy").await.unwrap_err().contains("2 to 8 bots"));
    assert!(arena("--seats easy,genius").await.unwrap_err().contains("the levels are: easy"));
    assert!(arena("--seats easy,hard+sulk").await.unwrap_err().contains("the habits are: bid-zero"));
}

#[tokio::test]
async fn the_arena_plays_on_a_bundled_map_or_a_file() {
    for map in ["isles", "fuzz/map-inputs/squares.geojson", "src/games/conquest/map/bundled/spice-islands.json"] {
        let map = if map.contains('/') { format!("{}/{map}", env!("CARGO_MANIFEST_DIR")) } else { map.to_owned() };
        let report = arena(&format!("--seats medium,easy --games 2 --json --map {map}")).await.unwrap();
        assert_eq!([&report["games"], &report["illegalMoves"], &report["stalls"]], [2, 0, 0]);
    }
    assert!(arena("--seats easy,easy --map narnia").await.unwrap_err().contains("one of world, isles"));
}

#[tokio::test]
async fn a_taken_port_is_named() {
    let site = Site::start().await;
    let address = site.stranger().address();
    let second = parlor().env("PARLOR_ADDR", &address).current_dir(site.data.path()).output().await.unwrap();
    assert!(!second.status.success());
    assert!(String::from_utf8(second.stderr).unwrap().contains(&format!("cannot listen on {address}")));
}
