//! Finding the shapes' names among their properties.

use std::collections::{BTreeMap, BTreeSet};

use parlor_games::{
    conquest::map::{LONGEST_NAME, TERRITORIES, unused},
    phrase,
};
use serde_json::Value;

use super::{Notes, Shape, note};
use crate::Refusal;

/// Parts of the keys that hold names, in the languages in which such files are mostly published.
const NAME_KEYS: [&str; 12] =
    ["name", "nom", "naam", "navn", "namn", "nimi", "nazwa", "nazev", "label", "title", "назв", "名"];

/// A property, with the different texts that it has.
struct Column<'a> {
    key: &'a str,
    values: BTreeSet<String>,
    /// The shapes that have no text for it.
    blanks: usize,
}

impl Column<'_> {
    /// How many shapes merging by it would leave.
    fn merged(&self) -> usize {
        self.values.len() + self.blanks
    }
}

/// Gives each shape a name of its own, unless it is to be merged with others of that name.
pub fn name(shapes: &mut [Shape], merge: Option<&str>, notes: &mut Notes) -> Result<(), Refusal> {
    let columns = columns(shapes);
    let likeliest = best(columns.iter().filter(|column| TERRITORIES.contains(&column.merged())), *TERRITORIES.end());
    let too_many = shapes.len() > *TERRITORIES.end();
    let merging = match (merge.map(str::trim), likeliest) {
        (None | Some(""), _) if !too_many => None,
        (None | Some(""), None) => return Err(Refusal::TooManyShapes(shapes.len())),
        (None, Some(column)) => {
            return Err(Refusal::ShouldMerge {
                shapes: shapes.len(),
                property: tidied(column.key),
                merged: column.merged(),
            });
        }
        (Some(""), likeliest) => likeliest,
        (Some(key), _) => {
            let column = columns.iter().find(|column| column.key.eq_ignore_ascii_case(key));
            Some(column.ok_or_else(|| Refusal::UnknownProperty(tidied(key)))?)
        }
    };
    let key = merging.or_else(|| best(columns.iter(), shapes.len())).map(|column| column.key.to_owned());
    let found: Vec<_> = shapes.iter().map(|shape| text(shape.properties.get(key.as_ref()?)?)).collect();
    let (is_merging, count) = (merging.is_some(), merging.map_or(0, Column::merged));
    if count > *TERRITORIES.end() {
        return Err(Refusal::TooManyShapes(count));
    }

    let (own, mut given, mut made_up) = (BTreeSet::from_iter(found.iter().flatten()), BTreeSet::new(), Vec::new());
    for (number, (shape, found)) in (1..).zip(shapes.iter_mut().zip(&found)) {
        shape.name = match found {
            Some(name) if is_merging || !given.contains(name) => name.clone(),
            _ => {
                let wanted = found.clone().unwrap_or_else(|| format!("Territory {number}"));
                let name = unused(&wanted, |name| given.contains(name) || own.contains(&name.to_owned()));
                made_up.push(name.clone());
                name
            }
        };
        given.insert(shape.name.clone());
    }
    note(notes, "Numbered, as their names were missing or repeated", made_up.iter().map(String::as_str), |names| {
        phrase!("map-note-numbered", names = names)
    });
    Ok(())
}

/// Those of one name become one, in the place of the first.
pub fn merged(shapes: Vec<Shape>) -> Vec<Shape> {
    let (mut places, mut merged) = (BTreeMap::new(), Vec::<Shape>::new());
    for shape in shapes {
        let place = *places.entry(shape.name.clone()).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(first) => first.polygons.extend(shape.polygons),
            None => merged.push(shape),
        }
    }
    merged
}

/// On one line, short enough, and with nothing that would turn the text round it about.
pub fn tidied(name: &str) -> String {
    let steers = |letter| matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{200B}' | '\u{FEFF}');
    let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control() || steers(letter));
    let spaced = words.filter(|word| !word.is_empty()).flat_map(|word| word.chars().chain([' ']));
    spaced.take(LONGEST_NAME).collect::<String>().trim_end().to_owned()
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(tidied(text)).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn columns(shapes: &[Shape]) -> Vec<Column<'_>> {
    let mut columns = BTreeMap::<&str, Vec<String>>::new();
    for (key, value) in shapes.iter().flat_map(|shape| &shape.properties) {
        columns.entry(key).or_default().extend(text(value));
    }
    columns
        .into_iter()
        .map(|(key, texts)| Column { key, blanks: shapes.len() - texts.len(), values: texts.into_iter().collect() })
        .collect()
}

/// The one with most different words in it, where `wanted` would be plenty. A telling key counts for much.
fn best<'a>(columns: impl Iterator<Item = &'a Column<'a>>, wanted: usize) -> Option<&'a Column<'a>> {
    let merit = |Column { key, values, .. }: &Column| {
        let (key, words) = (key.to_lowercase(), values.iter().filter(|value| reads_as_a_name(value)).count());
        let telling = match NAME_KEYS.iter().any(|part| key.contains(part)) {
            _ if NAME_KEYS.contains(&key.as_str()) => 0.6,
            true => 0.3,
            false => 0.0,
        };
        let variety = values.len() as f32 / wanted as f32;
        (words as f32 / wanted as f32 + telling * variety.sqrt() + 0.001 * variety, words > 0 || telling > 0.0)
    };
    let fit = columns.filter(|column| !column.values.is_empty()).map(|column| (merit(column), column));
    let best =
        fit.filter(|((_, is_fit), _)| *is_fit).reduce(|best, next| if next.0.0 > best.0.0 { next } else { best });
    best.map(|(_, column)| column)
}

/// Not a code, a date or an address.
fn reads_as_a_name(value: &str) -> bool {
    let count = |wanted: fn(char) -> bool| value.chars().filter(|&letter| wanted(letter)).count();
    let is_short_code = value.len() <= 5 && value.is_ascii() && count(char::is_lowercase) == 0;
    count(char::is_alphabetic) > 2 * count(char::is_numeric) && !is_short_code && !value.contains("://")
}
