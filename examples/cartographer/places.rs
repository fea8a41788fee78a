//! The other maps. A recipe shares countries or states out among territories, which then go through the importer as
//! GeoJSON, and are touched up as a player would.

use std::{fs, path::Path};

use geo::{Area, Coord, Geometry, LineString, MapCoords, Polygon};
use geojson::FeatureCollection;
use parlor::{
    games::conquest::{
        Terrain,
        drawing::{Outline, Point},
        map::MapFile,
    },
    maps::{Cell, Grid, Options, WATER, beside, commonest, distance, finish, import, outlines},
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    Result,
    sharing::{Seeds, nearest, polygons, wobbled},
};

const WIDTH: i32 = 3600;
/// The paint of ground that is on no territory, until it becomes water.
const BLANK: u8 = 254;
/// In cells.
const SMALLEST_ISLAND: usize = 130;
const SMALLEST_LAKE: usize = 500;

#[derive(Deserialize)]
struct Recipe {
    id: String,
    name: String,
    /// The GeoJSON file of countries or states.
    source: String,
    /// A longitude and latitude, and the degrees of arc across and down.
    centre: [f64; 2],
    span: [f64; 2],
    /// Countries whose borders are ignored, shared among the territories that name none. "*" is all the rest.
    #[serde(default)]
    open: Vec<String>,
    /// Seeds of open ground that is left off the map.
    #[serde(default)]
    blank: Vec<[f64; 2]>,
    /// How far, in degrees, a sea reaches from its seeds.
    #[serde(default)]
    reach: f64,
    regions: Vec<Region>,
    #[serde(default)]
    routes: Vec<[String; 2]>,
    /// Routes of the importer's that are not wanted.
    #[serde(default)]
    cuts: Vec<[String; 2]>,
}

#[derive(Deserialize)]
struct Region {
    name: String,
    #[serde(default)]
    terrain: Terrain,
    territories: Vec<Territory>,
}

/// Its name, then the countries that it has all or some of, and the longitudes and latitudes of its seeds.
#[derive(Deserialize)]
struct Territory(Vec<Value>);

impl Territory {
    fn name(&self) -> &str {
        self.0[0].as_str().unwrap_or_default()
    }

    fn countries(&self) -> Vec<&str> {
        self.0[1..].iter().filter_map(Value::as_str).collect()
    }

    fn seeds(&self) -> Vec<[f64; 2]> {
        Vec::from_iter(self.0.iter().filter_map(Value::as_f64)).as_chunks().0.to_vec()
    }
}

pub fn draw(recipe: &str, sources: &Path) -> Result<MapFile> {
    let recipe: Recipe = serde_json::from_str(recipe)?;
    let grid = recipe.painted(fs::read_to_string(sources.join(&recipe.source))?.parse()?)?;
    let options = Options { name: Some(&recipe.name), merge: None };
    let mut file = import(recipe.as_geojson(&grid).to_string().as_bytes(), options)?.file;
    let place = |file: &MapFile, name: &str| {
        file.territories.iter().position(|one| one.name == name).ok_or_else(|| format!("{name} was left out"))
    };
    for [one, other] in &recipe.routes {
        file.add_route([place(&file, one)?, place(&file, other)?]);
    }
    for [one, other] in &recipe.cuts {
        file.cut_route([place(&file, one)?, place(&file, other)?]);
    }
    file.regions.clear();
    file.territories.iter_mut().for_each(|territory| territory.region.clear());
    for Region { name, terrain, territories } in &recipe.regions {
        let region = file.add_region(name, *terrain);
        for territory in territories {
            file.regroup(place(&file, territory.name())?, region);
        }
    }
    Ok(MapFile { id: recipe.id, ..finish(file)? })
}

impl Recipe {
    fn territories(&self) -> impl Iterator<Item = (u8, (Terrain, &Territory))> {
        (0..BLANK)
            .zip(self.regions.iter().flat_map(|region| region.territories.iter().map(|one| (region.terrain, one))))
    }

    fn units_a_degree(&self) -> f64 {
        f64::from(WIDTH) / self.span[0].max(self.span[1])
    }

    /// By Lambert's azimuthal projection, which keeps areas true.
    fn project(&self, Coord { x, y }: Coord) -> Coord {
        let ((sin, cos), (sin_0, cos_0)) = (y.to_radians().sin_cos(), self.centre[1].to_radians().sin_cos());
        let (sin_east, cos_east) = (x - self.centre[0]).to_radians().sin_cos();
        let stretch = (2.0 / (1.0 + sin_0 * sin + cos_0 * cos * cos_east)).sqrt().to_degrees();
        let arc = Coord { x: cos * sin_east, y: sin_0 * cos * cos_east - cos_0 * sin } * stretch;
        (arc + Coord::from(self.span) / 2.0) * self.units_a_degree()
    }

    fn point(&self, degrees: [f64; 2]) -> Point {
        let Coord { x, y } = self.project(degrees.into());
        [x as i32, y as i32]
    }

    fn seeds(&self, wanted: impl Fn(Terrain, &Territory) -> bool) -> Seeds {
        let chosen = self.territories().filter(|(_, (terrain, territory))| wanted(*terrain, territory));
        let seeds = |(paint, (_, territory)): (u8, (Terrain, &Territory))| {
            let own = territory.seeds();
            let or_anywhere = own.is_empty().then_some(self.centre);
            own.into_iter().chain(or_anywhere).map(move |seed| (paint, self.point(seed)))
        };
        chosen.flat_map(seeds).collect()
    }

    fn painted(&self, countries: FeatureCollection) -> Result<Grid> {
        let mut open = self.seeds(|terrain, territory| terrain == Terrain::Land && territory.countries().is_empty());
        open.extend(self.blank.iter().map(|&seed| (BLANK, self.point(seed))));
        let (mut claims, mut ground) =
            (vec![open], Grid::of_water(self.span.map(|side| (side * self.units_a_degree()) as i32)));
        for country in countries {
            let name = country.property("name").and_then(Value::as_str).unwrap_or_default().to_owned();
            let claim = match self.seeds(|_, territory| territory.countries().contains(&name.as_str())) {
                seeds if !seeds.is_empty() => claims.iter().position(|known| *known == seeds).unwrap_or_else(|| {
                    claims.push(seeds);
                    claims.len() - 1
                }),
                _ if self.open.iter().any(|open| *open == name || open == "*") => 0,
                _ => continue,
            };
            let parts =
                polygons(Geometry::try_from(country)?).into_iter().map(|part| part.map_coords(|at| self.project(at)));
            let is_in_sight = |at: &Coord| (0.0..WIDTH.into()).contains(&at.x) && (0.0..WIDTH.into()).contains(&at.y);
            parts
                .filter(|part| part.exterior().coords().any(is_in_sight))
                .for_each(|part| ground.fill(&part, claim as u8));
        }
        let mut grid = ground.like(WATER);
        for patch in ground.patches().iter().filter(|patch| ground[patch[0]] != WATER) {
            share_out(&mut grid, patch, &claims[usize::from(ground[patch[0]])]);
        }
        grid.cells().for_each(|cell| grid[cell] = if grid[cell] == BLANK { WATER } else { grid[cell] });
        grid.drop_specks(|paint| if paint == WATER { SMALLEST_LAKE } else { SMALLEST_ISLAND });
        self.flood(&mut grid);
        Ok(grid)
    }

    fn flood(&self, grid: &mut Grid) {
        let (seeds, reach) =
            (self.seeds(|terrain, _| terrain == Terrain::Sea), (self.reach * self.units_a_degree()) as f32);
        let is_sea = |&cell: &Cell| {
            let point = wobbled(grid.centre(cell), 0.4);
            grid[cell] == WATER
                && seeds.iter().map(|&(_, seed)| (reach / distance(seed, point)).powi(6)).sum::<f32>() > 1.0
        };
        let cells: Vec<_> = grid.cells().filter(is_sea).collect();
        cells.iter().for_each(|&cell| grid[cell] = nearest(grid, cell, &seeds, 0.6));
        for patch in grid.patches().iter().filter(|patch| is_stray(grid, patch, &seeds)).collect::<Vec<_>>() {
            let around = patch.iter().flat_map(|&cell| beside(cell)).map(|cell| grid.paint_at(cell));
            let seas = around.filter(|&paint| paint != grid[patch[0]] && seeds.iter().any(|seed| seed.0 == paint));
            let successor = commonest(seas).map_or(WATER, |(paint, _)| paint);
            patch.iter().for_each(|&cell| grid[cell] = successor);
        }
    }

    /// In plain coordinates, which the importer draws as they are.
    fn as_geojson(&self, grid: &Grid) -> Value {
        let feature = |(territory, loops): (&Territory, Outline)| {
            let area = |points: &Vec<Point>| {
                Polygon::new(points.iter().map(|at| at.map(f64::from)).collect::<LineString>(), Vec::new())
                    .signed_area()
            };
            // Holes are left out: whatever lies in one is smaller, and so is painted later.
            let parts = loops.into_iter().filter(|points| area(points) > 0.0);
            let parts: Vec<_> = parts.map(|ring| [Vec::from_iter(ring.into_iter().map(|[x, y]| [x, -y]))]).collect();
            json!({"type": "Feature", "properties": {"name": territory.name()}, "geometry": {"type": "MultiPolygon", "coordinates": parts}})
        };
        let territories = self.regions.iter().flat_map(|region| &region.territories);
        let features = territories.zip(outlines(grid, self.territories().count())).map(feature);
        json!({"type": "FeatureCollection", "features": Vec::from_iter(features)})
    }
}

/// Whether a patch of a seeded territory holds none of its seeds.
fn is_stray(grid: &Grid, patch: &[Cell], seeds: &Seeds) -> bool {
    let mut own = seeds.iter().filter(|seed| seed.0 == grid[patch[0]]).peekable();
    own.peek().is_some() && !own.any(|&(_, seed)| holds(grid, patch, seed))
}

/// Or nearly, since a seed on a coast can fall just off it.
fn holds(grid: &Grid, patch: &[Cell], seed: Point) -> bool {
    patch.iter().any(|&cell| distance(grid.centre(cell), seed) < 9.0)
}

/// Shares a stretch of land among the seeds that lie in it. With none, all of it goes to the nearest.
fn share_out(grid: &mut Grid, patch: &[Cell], seeds: &Seeds) {
    let mut within: Seeds = seeds.iter().filter(|seed| holds(grid, patch, seed.1)).copied().collect();
    if within.is_empty() {
        within.extend(
            commonest(patch.iter().map(|&cell| nearest(grid, cell, seeds, 0.0))).map(|(paint, _)| (paint, [0, 0])),
        );
    }
    let mut shared = grid.like(WATER);
    patch.iter().for_each(|&cell| shared[cell] = nearest(grid, cell, &within, 1.0));
    if within.len() > 1 {
        // A seed can be the nearest to ground across a gulf.
        for stray in shared
            .patches()
            .iter()
            .filter(|piece| shared[piece[0]] != BLANK && is_stray(&shared, piece, &within))
            .collect::<Vec<_>>()
        {
            let around = stray.iter().flat_map(|&cell| beside(cell)).map(|cell| shared.paint_at(cell));
            let successor = commonest(around.filter(|&paint| paint != WATER && paint != shared[stray[0]]));
            successor.into_iter().for_each(|(paint, _)| stray.iter().for_each(|&cell| shared[cell] = paint));
        }
    }
    patch.iter().for_each(|&cell| grid[cell] = shared[cell]);
}
