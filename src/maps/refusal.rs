//! Why a file cannot become a map.

use std::fmt;

use parlor_games::{
    Phrase,
    conquest::map::{Flaw, TERRITORIES},
    phrase,
};
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("That file is not Unicode text: byte {0} is not UTF-8. Save it as GeoJSON in UTF-8.")]
    NotUnicode(usize),
    #[error("That file's nesting is more than 128 levels deep, and a map's is about 8.")]
    TooDeep,
    #[error("That file is neither GeoJSON nor a map from Parlor: {0}.")]
    Unreadable(String),
    #[error("That file has no polygons (points: {points}, lines: {lines}). A map is made of areas, such as districts.")]
    NoPolygons { points: usize, lines: usize },
    #[error("That file has too few shapes: {0}. A map has {least} to {most}.", least = TERRITORIES.start(), most = TERRITORIES.end())]
    TooFewShapes(usize),
    #[error("That file has too many shapes: {0}. A map has {least} to {most}.", least = TERRITORIES.start(), most = TERRITORIES.end())]
    TooManyShapes(usize),
    #[error(
        "That file has too many shapes: {shapes}. A map has {least} to {most}. Merging those with the same {property} would make {merged}.",
        least = TERRITORIES.start(), most = TERRITORIES.end()
    )]
    ShouldMerge { shapes: usize, property: String, merged: usize },
    #[error("No shape in that file has a property called {0:?}.")]
    UnknownProperty(String),
    #[error("That file has the coordinate {0}, which cannot be drawn. Export it in longitude and latitude (WGS 84).")]
    Undrawable(String),
    #[error("That file's outlines are too intricate: {found} {what}, of {most} at most. Simplify them first.")]
    TooIntricate { what: Measure, found: usize, most: usize },
    #[error(transparent)]
    Unplayable(#[from] Flaw),
}

/// What outlines can have too many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Bytes,
    Points,
    Length,
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Measure::Bytes => "bytes",
            Measure::Points => "points",
            Measure::Length => "units of line",
        })
    }
}

impl Refusal {
    /// A stable name for programs.
    pub fn code(&self) -> &'static str {
        match self {
            Refusal::NotUnicode(_) | Refusal::TooDeep | Refusal::Unreadable(_) => "unreadable_map",
            Refusal::NoPolygons { .. } => "no_polygons",
            Refusal::TooFewShapes(_) => "too_few_shapes",
            Refusal::TooManyShapes(_) => "too_many_shapes",
            Refusal::ShouldMerge { .. } => "shapes_need_merging",
            Refusal::UnknownProperty(_) => "unknown_property",
            Refusal::Undrawable(_) | Refusal::TooIntricate { .. } => "undrawable_map",
            Refusal::Unplayable(_) => "unplayable_map",
        }
    }

    /// As `Display` has it, for any language.
    pub fn wording(&self) -> Phrase {
        let (least, most) = TERRITORIES.into_inner();
        match self.clone() {
            Refusal::NotUnicode(byte) => phrase!("refusal-not-unicode", byte = byte),
            Refusal::TooDeep => phrase!("refusal-too-deep"),
            Refusal::Unreadable(complaint) => phrase!("refusal-unreadable-map", complaint = complaint),
            Refusal::NoPolygons { points, lines } => phrase!("refusal-no-polygons", points = points, lines = lines),
            Refusal::TooFewShapes(count) => {
                phrase!("refusal-too-few-shapes", count = count, least = least, most = most)
            }
            Refusal::TooManyShapes(count) => {
                phrase!("refusal-too-many-shapes", count = count, least = least, most = most)
            }
            Refusal::ShouldMerge { shapes, property, merged } => phrase!(
                "refusal-shapes-need-merging",
                count = shapes,
                least = least,
                most = most,
                property = property,
                merged = merged
            ),
            Refusal::UnknownProperty(property) => phrase!("refusal-unknown-property", property = property),
            Refusal::Undrawable(coordinate) => phrase!("refusal-undrawable-map", coordinate = coordinate),
            Refusal::TooIntricate { what, found, most } => match what {
                Measure::Bytes => phrase!("refusal-too-many-bytes", count = found, most = most),
                Measure::Points => phrase!("refusal-too-many-points", count = found, most = most),
                Measure::Length => phrase!("refusal-too-much-line", count = found, most = most),
            },
            Refusal::Unplayable(flaw) => flaw.wording(),
        }
    }

    pub(crate) fn if_over(most: usize, found: usize, what: Measure) -> Result<(), Refusal> {
        if found > most { Err(Refusal::TooIntricate { what, found, most }) } else { Ok(()) }
    }
}

/// The longest that a parser's complaint is quoted, since it may repeat the file.
const LONGEST_QUOTE: usize = 160;

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Refusal {
        match error.to_string() {
            complaint if complaint.starts_with("recursion limit") => Refusal::TooDeep,
            complaint => Refusal::Unreadable(complaint.chars().take(LONGEST_QUOTE).collect()),
        }
    }
}
