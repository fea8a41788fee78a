//! Draws the maps that come with Parlor, from the GeoJSON files that `make maps` leaves in a folder.

mod places;
mod projection;
mod sharing;
mod world;

use std::{env, error::Error, fs, path::PathBuf};

use serde::Serialize;
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let sources = PathBuf::from(env::args_os().nth(1).ok_or("name the folder that has the GeoJSON files")?);
    for recipe in fs::read_dir("examples/cartographer/recipes")? {
        let map = places::draw(&fs::read_to_string(recipe?.path())?, &sources)?;
        fs::write(format!("src/games/conquest/map/bundled/{}.json", map.id), entry_by_entry(&map)?)?;
    }
    let mut world = world::draw(&fs::read_to_string(sources.join("land.geojson"))?)?;
    let outlines: Vec<_> =
        world.territories.iter_mut().map(|territory| std::mem::take(&mut territory.outline)).collect();
    fs::write("src/games/conquest/map.json", entry_by_entry(&world)?)?;
    fs::write("src/games/conquest/outlines.json", entry_by_entry(&outlines)?)?;
    Ok(())
}

/// A line for each region, territory and lane, so that a change shows as one.
fn entry_by_entry(value: &impl Serialize) -> Result<String> {
    fn lines(value: &Value) -> String {
        match value {
            Value::Object(fields) => {
                let fields: Vec<_> = fields.iter().map(|(name, value)| format!("{name:?}: {}", lines(value))).collect();
                format!("{{\n{}\n}}", fields.join(",\n"))
            }
            Value::Array(entries) if !entries.iter().any(Value::is_number) => {
                format!("[\n{}\n]", entries.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n"))
            }
            plain => plain.to_string(),
        }
    }
    Ok(lines(&serde_json::to_value(value)?) + "\n")
}
