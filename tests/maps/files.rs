use parlor::{
    games::conquest::map::MapFile,
    maps::{Imported, Options, Refusal, import},
};
use serde_json::{Value, json};

use crate::soundness::assert_sound;

pub fn ring(west: f64, south: f64, width: f64, height: f64) -> Value {
    let (east, north) = (west + width, south + height);
    json!([[west, south], [east, south], [east, north], [west, north], [west, south]])
}

pub fn feature(name: &str, geometry: Value) -> Value {
    json!({"type": "Feature", "properties": {"name": name}, "geometry": geometry})
}

pub fn polygon(name: &str, rings: &[Value]) -> Value {
    feature(name, json!({"type": "Polygon", "coordinates": rings}))
}

pub fn square(name: &str, west: f64, south: f64, side: f64) -> Value {
    polygon(name, &[ring(west, south, side, side)])
}

/// Squares a degree apart, named "Aa", "Ab" and on by row and column.
pub fn squares(columns: u8, rows: u8, west: f64, side: f64) -> Vec<Value> {
    let at = |row: u8, column: u8| {
        let name = String::from_iter([b'A' + row, b'a' + column].map(char::from));
        square(&name, west + f64::from(column), f64::from(row), side)
    };
    (0..rows).flat_map(|row| (0..columns).map(move |column| at(row, column))).collect()
}

pub fn nine() -> Vec<Value> {
    squares(3, 3, 0.0, 1.0)
}

pub fn collection(features: &[Value]) -> String {
    json!({"type": "FeatureCollection", "features": features}).to_string()
}

pub fn attempt(bytes: impl AsRef<[u8]>) -> Result<Imported, Refusal> {
    import(bytes.as_ref(), Options::default()).inspect(|imported| assert_sound(&imported.file))
}

pub fn imported(features: &[Value]) -> MapFile {
    attempt(collection(features)).unwrap().file
}

pub fn borders(file: &MapFile) -> usize {
    file.territories.iter().map(|territory| territory.neighbours.len()).sum::<usize>() / 2
}

pub fn place(file: &MapFile, name: &str) -> usize {
    file.territories.iter().position(|territory| territory.name == name).unwrap()
}

pub fn neighbours<'a>(file: &'a MapFile, name: &str) -> Vec<&'a str> {
    let ids = &file.territories[place(file, name)].neighbours;
    ids.iter().map(|id| file.territories[file.position_of(id).unwrap()].name.as_str()).collect()
}
