//! The World: Natural Earth's coasts, shared out among the seeds in `world.json`. Its borders are `map.json`'s.

use std::collections::BTreeMap;

use geo::{Centroid, Coord, GeometryCollection, MapCoords, Translate};
use geojson::GeoJson;
use parlor::{
    games::conquest::{
        Map, Terrain, TerritoryId,
        drawing::{Disc, Point},
        map::MapFile,
    },
    maps::{Cell, Grid, WATER, commonest, distance, unbroken},
};
use serde::Deserialize;

use crate::{
    Result,
    projection::Projection,
    sharing::{Seeds, nearest, polygons, wobbled},
};

const LAND: u8 = 0;
/// The map is cut along this meridian, in the Bering Strait.
const WESTMOST: f64 = -169.0;

/// In cells.
const SMALLEST_ISLAND: usize = 110;
const SMALLEST_LAKE: usize = 420;
/// A sea reaches about this far from its seed, and from the point between it and the next. It keeps off the land.
const SEA_RADIUS: f32 = 102.0;
const CHANNEL_RADIUS: f32 = 72.0;
const OFFSHORE: f32 = 30.0;

#[derive(Deserialize)]
struct Recipe {
    projection: Projection,
    moon: Disc,
    /// Lines of longitude and latitude that stay water, however narrow.
    straits: Vec<[[f64; 2]; 2]>,
    labels: BTreeMap<String, Point>,
    /// Longitudes and latitudes on land, points of the map at sea, and parts of the Moon's radius.
    seeds: BTreeMap<String, Vec<[f64; 2]>>,
}

pub fn draw(coasts: &str) -> Result<MapFile> {
    let recipe: Recipe = serde_json::from_str(include_str!("world.json"))?;
    let mut file = MapFile { moon: Some(recipe.moon), ..Map::world().clone().into() };
    let mut grid = land(&recipe, coasts, file.size)?;
    let (from_land, moon) = (grid.depths(), recipe.moon);

    let seeds = recipe.seeds_of(|id| Map::world()[id].terrain == Terrain::Land);
    let masses: Vec<_> = grid.patches().into_iter().filter(|patch| grid[patch[0]] == LAND).collect();
    masses.iter().for_each(|mass| share_out(&mut grid, mass, &seeds, 1.0));
    for region in Map::world().regions().filter(|&region| Map::world()[region].terrain == Terrain::Sea) {
        let seeds = recipe.seeds_of(|id| Map::world()[id].region == region);
        let channels = seeds
            .array_windows()
            .map(|[(_, one), (_, other)]| ([0, 1].map(|axis| one[axis].midpoint(other[axis])), CHANNEL_RADIUS));
        let wells: Vec<_> = seeds.iter().map(|&(_, seed)| (seed, SEA_RADIUS)).chain(channels).collect();
        let is_sea = |&cell: &Cell| {
            let point = wobbled(grid.centre(cell), 0.3);
            let pull: f32 = wells.iter().map(|&(well, radius)| (radius / distance(well, point)).powi(4)).sum();
            grid[cell] == WATER && pull > 1.0 + (OFFSHORE / from_land[cell]).powi(4)
        };
        let sea: Vec<_> = grid.cells().filter(is_sea).collect();
        share_out(&mut grid, &sea, &seeds, 0.5);
    }
    let disc: Vec<_> = grid.around(moon.centre, moon.radius).collect();
    share_out(&mut grid, &disc, &recipe.seeds_of(|id| Map::world()[id].terrain == Terrain::Moon), 0.4);
    grid.drop_specks(|paint| if paint == WATER { 0 } else { SMALLEST_ISLAND });
    parlor::maps::draw(&mut file, &grid, true);
    file.regions.iter_mut().for_each(|region| region.label = recipe.labels[&region.id]);
    Ok(file)
}

impl Recipe {
    fn point(&self, degrees: [f64; 2]) -> Point {
        let Coord { x, y } = self.projection.project(degrees.into());
        [x as i32, y as i32]
    }

    fn seeds_of(&self, wanted: impl Fn(TerritoryId) -> bool) -> Seeds {
        let (world, Disc { centre, radius }) = (Map::world(), self.moon);
        let placed = |terrain, seed: [f64; 2]| match terrain {
            Terrain::Land => self.point(seed),
            Terrain::Sea => seed.map(|along| along as i32),
            Terrain::Moon => [0, 1].map(|axis| centre[axis] + (seed[axis] * f64::from(radius)) as i32),
        };
        let ids = world.territories().filter(|&id| wanted(id));
        ids.flat_map(|id| {
            self.seeds[id.key()].iter().map(move |&seed| (id.index() as u8, placed(world[id].terrain, seed)))
        })
        .collect()
    }
}

/// With its fjords softened, and without the smallest islands and lakes.
fn land(recipe: &Recipe, coasts: &str, size: Point) -> Result<Grid> {
    let mut exact = Grid::of_water(size);
    let geometries = GeometryCollection::try_from(&coasts.parse::<GeoJson>()?)?;
    for polygon in geometries.into_iter().flat_map(polygons).map(|polygon| unbroken(&polygon)) {
        if let Some(centre) = polygon.centroid().filter(|centre| is_on_the_map(centre.0)) {
            let turned = polygon.translate(if centre.x() < WESTMOST { 360.0 } else { 0.0 }, 0.0);
            exact.fill(&turned.map_coords(|degrees| recipe.projection.project(degrees)), LAND);
        }
    }
    let mut grid = exact.like(WATER);
    for cell in exact.cells() {
        let (land, all) = exact
            .around(exact.centre(cell), 7)
            .fold((0, 0), |(land, all), near| (land + u32::from(exact[near] == LAND), all + 1));
        grid[cell] = if 3 * land > all { LAND } else { WATER };
    }
    for [from, to] in &recipe.straits {
        for step in 0..=100 {
            let point = recipe.point([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(step) / 100.0));
            grid.around(point, 6).for_each(|cell| grid[cell] = WATER);
        }
    }
    grid.drop_specks(|paint| if paint == WATER { SMALLEST_LAKE } else { SMALLEST_ISLAND });
    Ok(grid)
}

/// Antarctica is left out, and the bare islands north of Eurasia.
fn is_on_the_map(Coord { x, y }: Coord) -> bool {
    y > -58.0 && (y < 71.5 || x < 0.0)
}

/// Gives each cell to its nearest seed, unless one territory would get nearly all of them, as on an island.
fn share_out(grid: &mut Grid, cells: &[Cell], seeds: &Seeds, waviness: f32) {
    let paints: Vec<_> = cells.iter().map(|&cell| nearest(grid, cell, seeds, waviness)).collect();
    let whole = commonest(paints.iter().copied()).filter(|&(_, count)| 10 * count > 7 * cells.len());
    for (&cell, paint) in cells.iter().zip(paints) {
        grid[cell] = whole.map_or(paint, |(paint, _)| paint);
    }
}
