//! From bytes to polygons and their properties.

use encoding_rs::{Encoding, UTF_8};
use geo::{Area, Coord, LineString, Polygon};
use geojson::{Feature, GeoJson, Geometry, GeometryValue, Position};
use parlor_games::{conquest::map::MapFile, phrase};
use serde::{Deserialize, de::IgnoredAny};

use super::{Notes, Shape};
use crate::{Measure, Refusal};

/// A map that has been through the importer is a fraction of this.
const LARGEST_OWN_FILE: usize = 4 << 20;
/// Earth's girth in millimetres is less.
const FURTHEST: f64 = 1e11;

pub enum Source {
    Own(MapFile),
    Shapes { title: String, shapes: Vec<Shape> },
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Glance {
    territories: Option<IgnoredAny>,
}

/// What a file has that is no polygon.
#[derive(Default)]
struct Leavings {
    points: usize,
    lines: usize,
    features: usize,
}

pub fn read(bytes: &[u8], notes: &mut Notes) -> Result<Source, Refusal> {
    let (text, _, is_damaged) = UTF_8.decode(bytes);
    if is_damaged {
        return Err(Refusal::NotUnicode(Encoding::utf8_valid_up_to(bytes) + 1));
    }
    // It skips any depth, and leaves a file that is no object for the reading below to refuse.
    if serde_json::from_str(&text).is_ok_and(|glance: Glance| glance.territories.is_some()) {
        Refusal::if_over(LARGEST_OWN_FILE, text.len(), Measure::Bytes)?;
        return Ok(Source::Own(serde_json::from_str(&text)?));
    }
    // Read as GeoJSON, a pile of arrays would be refused for its first element, and not for its depth.
    if !text.trim_start().starts_with('{') {
        serde_json::from_str::<serde_json::Value>(&text)?;
    }
    let (members, features) = match serde_json::from_str(&text)? {
        GeoJson::FeatureCollection(all) => (all.foreign_members, all.features),
        GeoJson::Feature(Feature { geometry, .. }) => (None, geometry.map(parts).unwrap_or_default()),
        GeoJson::Geometry(geometry) => (None, parts(geometry)),
    };
    let (mut shapes, mut leavings) = (Vec::new(), Leavings::default());
    for Feature { geometry, properties, .. } in features {
        let mut polygons = Vec::new();
        geometry.iter().try_for_each(|geometry| gather(&geometry.value, &mut polygons, &mut leavings))?;
        match polygons.is_empty() {
            true => leavings.features += 1,
            false => shapes.push(Shape { name: String::new(), properties: properties.unwrap_or_default(), polygons }),
        }
    }
    let Leavings { points, lines, features } = leavings;
    if shapes.is_empty() {
        return Err(Refusal::NoPolygons { points, lines });
    }
    if features > 0 {
        let sentence = format!("Left out, as they have no area: {features} of the file's features.");
        notes.push((sentence, phrase!("map-note-no-area", count = features)));
    }
    let title = members.and_then(|members| Some(members.get("name")?.as_str()?.to_owned()));
    Ok(Source::Shapes { title: title.unwrap_or_default(), shapes })
}

/// In a file that is one geometry, each part is a shape.
fn parts(geometry: Geometry) -> Vec<Feature> {
    match geometry.value {
        GeometryValue::GeometryCollection { geometries } => geometries.into_iter().map(Feature::from).collect(),
        GeometryValue::MultiPolygon { coordinates } => {
            coordinates.into_iter().map(|coordinates| GeometryValue::Polygon { coordinates }.into()).collect()
        }
        other => vec![other.into()],
    }
}

fn gather(geometry: &GeometryValue, polygons: &mut Vec<Polygon>, leavings: &mut Leavings) -> Result<(), Refusal> {
    match geometry {
        GeometryValue::Point { .. } => leavings.points += 1,
        GeometryValue::MultiPoint { coordinates } => leavings.points += coordinates.len(),
        GeometryValue::LineString { .. } => leavings.lines += 1,
        GeometryValue::MultiLineString { coordinates } => leavings.lines += coordinates.len(),
        GeometryValue::Polygon { coordinates } => polygons.extend(polygon(coordinates)?),
        GeometryValue::MultiPolygon { coordinates } => {
            for rings in coordinates {
                polygons.extend(polygon(rings)?);
            }
        }
        GeometryValue::GeometryCollection { geometries } => {
            geometries.iter().try_for_each(|part| gather(&part.value, polygons, leavings))?;
        }
    }
    Ok(())
}

/// None if it has no area.
fn polygon(rings: &[Vec<Position>]) -> Result<Option<Polygon>, Refusal> {
    let coord = |position: &Position| match *position.as_slice() {
        [x, y, ..] if x.abs().max(y.abs()) < FURTHEST => Ok(Coord { x, y }),
        [x, y, ..] => Err(Refusal::Undrawable(format!("[{x:e}, {y:e}]"))),
        ref short => Err(Refusal::Undrawable(format!("{short:?}"))),
    };
    let mut rings = rings.iter().map(|ring| ring.iter().map(coord).collect::<Result<_, _>>().map(LineString));
    let Some(exterior) = rings.next().transpose()? else { return Ok(None) };
    Ok(Some(Polygon::new(exterior, rings.collect::<Result<_, _>>()?)).filter(|polygon| polygon.unsigned_area() > 0.0))
}
