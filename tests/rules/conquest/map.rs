#![expect(deprecated, reason = "the functions that know only the World must go on answering for it")]

use std::collections::BTreeSet;

use parlor::games::{
    conquest::{
        RegionId, Terrain, TerritoryId,
        drawing::{self, HEIGHT, Point, WIDTH},
    },
    sha256_hex,
};

fn edges(id: TerritoryId) -> BTreeSet<(Point, Point)> {
    let loops = drawing::outline(&[id]);
    loops.iter().flat_map(|points| points.iter().copied().zip(points.iter().copied().cycle().skip(1))).collect()
}

/// Whether a ray to the right crosses the outline an odd number of times.
fn contains(id: TerritoryId, [x, y]: Point) -> bool {
    let is_crossed = |&&([x1, y1], [x2, y2]): &&(Point, Point)| {
        (y1 > y) != (y2 > y) && f64::from(x1) + f64::from((y - y1) * (x2 - x1)) / f64::from(y2 - y1) > f64::from(x)
    };
    edges(id).iter().filter(is_crossed).count() % 2 == 1
}

#[test]
fn the_board_has_the_counts_in_the_rules() {
    assert_eq!(
        [Terrain::Land, Terrain::Sea, Terrain::Moon].map(|terrain| TerritoryId::of(terrain).count()),
        [42, 13, 14]
    );
    assert_eq!(RegionId::all().count(), 14);
    assert_eq!(TerritoryId::all().map(|id| id.neighbours().len()).sum::<usize>(), 2 * 133);
    assert_eq!(TerritoryId::landing_sites().len(), 3);
}

#[test]
fn territories_border_exactly_when_their_outlines_touch_or_a_lane_joins_them() {
    let outlines: Vec<_> = TerritoryId::all().map(edges).collect();
    for one in TerritoryId::all() {
        for other in TerritoryId::all().filter(|&other| other != one) {
            let touch = outlines[one.index()].iter().any(|&(from, to)| outlines[other.index()].contains(&(to, from)));
            let lane = drawing::lanes().any(|lane| lane.between == [one, other] || lane.between == [other, one]);
            assert_eq!(one.neighbours().contains(&other), touch || lane, "{one} and {other}");
            assert!(!(touch && lane), "{one} and {other}");
        }
    }
}

#[test]
fn counters_and_the_ends_of_lanes_lie_in_their_territories() {
    for id in TerritoryId::all() {
        assert!(contains(id, drawing::token(id)), "{id}");
        assert!(edges(id).iter().all(|([x, y], _)| (0..WIDTH).contains(x) && (0..HEIGHT).contains(y)), "{id}");
    }
    for lane in drawing::lanes() {
        assert!(lane.between.into_iter().zip(lane.ends).all(|(id, end)| contains(id, end)), "{:?}", lane.between);
    }
}

#[test]
fn shapes_that_are_not_neighbours_are_plainly_apart() {
    let corners: Vec<Vec<Point>> = TerritoryId::all().map(|id| drawing::outline(&[id]).concat()).collect();
    for one in TerritoryId::all() {
        for other in TerritoryId::all().filter(|other| *other > one && !one.neighbours().contains(other)) {
            let is_near =
                |[x, y]: &Point| corners[other.index()].iter().any(|[a, b]| (x - a).pow(2) + (y - b).pow(2) < 10 * 10);
            assert!(!corners[one.index()].iter().any(is_near), "{one} and {other}");
        }
    }
}

/// Stored games replay and verify only while this holds.
#[test]
fn the_world_keeps_its_ids_order_regions_and_borders() {
    let line =
        |id: TerritoryId| format!("{id:?} {} {} {:?}\n", id.region().name(), id.region().bonus(), id.neighbours());
    assert_eq!(
        sha256_hex(TerritoryId::all().map(line).collect::<String>().as_bytes()),
        "2f5b5f0060c42cc37724ac3812778a01f61ef496f3747799308ae551a08d5769"
    );
}
