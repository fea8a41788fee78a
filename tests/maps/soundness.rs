//! What holds of any map that the importer answers with. The fuzzer uses this too.

use parlor::games::conquest::{
    drawing::{Outline, Point, edges},
    map::MapFile,
};

/// Whether a ray to the right crosses the outline an odd number of times.
fn contains(outline: &Outline, [x, y]: Point) -> bool {
    let is_crossed = |&([x1, y1], [x2, y2]): &(Point, Point)| {
        (y1 > y) != (y2 > y) && f64::from(x1) + f64::from((y - y1) * (x2 - x1)) / f64::from(y2 - y1) > f64::from(x)
    };
    edges(outline).filter(is_crossed).count() % 2 == 1
}

pub fn assert_playable(file: &MapFile) {
    file.check().unwrap();
    let mut lanes: Vec<_> =
        file.lanes.iter().map(|lane| lane.between.each_ref().map(|id| file.position_of(id).unwrap())).collect();
    lanes.iter_mut().for_each(|pair| pair.sort_unstable());
    lanes.sort_unstable();
    assert_eq!(lanes, file.routes(), "every border that does not show has a lane");
}

pub fn assert_sound(file: &MapFile) {
    assert_playable(file);
    for territory in &file.territories {
        assert!(contains(&territory.outline, territory.token), "{}'s counter", territory.name);
    }
    for pair in file.touching() {
        assert!(file.are_neighbours(pair), "{:?} touch", pair.map(|place| &file.territories[place].name));
    }
}
