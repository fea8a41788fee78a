//! From a file to a map that can be played as it is. The steps for GeoJSON are the modules, in the order of [`survey`].

mod borders;
mod framing;
mod naming;
mod painting;
mod reading;
mod regions;
mod room;
mod routes;

use std::collections::BTreeSet;

use geo::Polygon;
use parlor_games::{
    Phrase,
    conquest::map::{MapFile, TERRITORIES, TerritoryEntry},
    phrase,
};
use reading::Source;
use serde_json::{Map, Value};

use crate::{Grid, Refusal, WATER, annotate, finishing, trace};

const UNNAMED: &str = "My map";

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Without it, the map takes the name that the file has.
    pub name: Option<&'a str>,
    /// Shapes with the same value of this property become one. If it is empty, the likeliest is used.
    pub merge: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct Imported {
    pub file: MapFile,
    /// What was left out or changed, in sentences.
    pub notes: Vec<String>,
    /// The notes, for any language.
    pub phrases: Vec<Phrase>,
}

type Notes = Vec<(String, Phrase)>;

/// A territory to be.
struct Shape {
    name: String,
    properties: Map<String, Value>,
    polygons: Vec<Polygon>,
}

/// Two places in the list of shapes, the earlier first.
type Pair = [usize; 2];

/// Takes GeoJSON or our own format.
///
/// # Errors
/// With what is wrong with the file.
pub fn import(bytes: &[u8], options: Options) -> Result<Imported, Refusal> {
    let mut notes = Vec::new();
    let name = |own: &str| {
        let given = options.name.into_iter().chain([own]).map(naming::tidied).find(|name| !name.is_empty());
        given.unwrap_or_else(|| UNNAMED.to_owned())
    };
    let file = match reading::read(bytes, &mut notes)? {
        Source::Own(file) => finishing::finish(MapFile { name: name(&file.name), ..file })?,
        Source::Shapes { title, shapes } => survey(name(&title), shapes, options.merge, &mut notes)?,
    };
    let (notes, phrases) = notes.into_iter().unzip();
    Ok(Imported { file: MapFile { id: String::new(), ..file }, notes, phrases })
}

fn survey(name: String, mut shapes: Vec<Shape>, merge: Option<&str>, notes: &mut Notes) -> Result<MapFile, Refusal> {
    naming::name(&mut shapes, merge, notes)?;
    framing::project(&mut shapes, notes)?;
    let mut shapes = naming::merged(shapes);
    check_count(&shapes)?;
    let evidence = borders::Evidence::of(&shapes);
    let size = room::lay_out(&mut shapes)?;
    let mut grid = painting::paint(&shapes, size);
    let borders = evidence.borders(&grid);
    painting::make_plain(&mut grid, &shapes, &borders);

    let entry = |(place, shape): (usize, Shape)| TerritoryEntry {
        id: format!("t{place}"),
        name: shape.name,
        ..TerritoryEntry::default()
    };
    let mut file =
        MapFile { name, size, territories: shapes.into_iter().enumerate().map(entry).collect(), ..MapFile::default() };
    borders.iter().for_each(|&pair| file.add_route(pair));
    leave_out_hidden(&mut file, &mut grid, notes);
    check_count(&file.territories)?;
    let depths = trace(&mut file, &grid);
    routes::join(&mut file, &grid, &depths);
    regions::group(&mut file);
    annotate(&mut file, &grid, &depths, false);
    finishing::numbered(file)
}

fn check_count<T>(shapes: &[T]) -> Result<(), Refusal> {
    if shapes.len() < *TERRITORIES.start() { Err(Refusal::TooFewShapes(shapes.len())) } else { Ok(()) }
}

/// Those that lie so exactly under others that nothing of them shows.
fn leave_out_hidden(file: &mut MapFile, grid: &mut Grid, notes: &mut Notes) {
    let mut shows = [false; 256];
    grid.cells().for_each(|cell| shows[usize::from(grid[cell])] = true);
    let hidden: BTreeSet<_> = (0..file.territories.len()).filter(|&place| !shows[place]).collect();
    if hidden.is_empty() {
        return;
    }
    note(
        notes,
        "Left out, as other shapes cover them",
        hidden.iter().map(|&place| file.territories[place].name.as_str()),
        |names| phrase!("map-note-covered", names = names),
    );
    hidden.iter().rev().for_each(|&place| file.leave_out(place));
    let moved_up: Vec<_> = (0..WATER).map(|paint| paint - hidden.range(..usize::from(paint)).count() as u8).collect();
    grid.cells().for_each(|cell| grid[cell] = moved_up.get(usize::from(grid[cell])).copied().unwrap_or(WATER));
}

/// Adds "What: one, two and 7 more.", if there are any.
fn note<'a>(notes: &mut Notes, what: &str, names: impl IntoIterator<Item = &'a str>, wording: fn(Value) -> Phrase) {
    const NAMED: usize = 6;
    let names = Vec::from_iter(names.into_iter().collect::<BTreeSet<_>>());
    let (named, more) = (&names[..names.len().min(NAMED)], names.len().saturating_sub(NAMED));
    let join = |names: Value, next: Value| Value::from(phrase!("map-note-list", names = names, next = next));
    let Some(list) = named.iter().copied().map(Value::from).reduce(join) else { return };
    let named = named.join(", ");
    notes.push(if more == 0 {
        (format!("{what}: {named}."), wording(list))
    } else {
        let list = phrase!("map-note-more", names = list, count = more);
        (format!("{what}: {named} and {more} more."), wording(list.into()))
    });
}
