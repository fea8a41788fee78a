//! Which shapes border which. Touching at a corner is no border.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use geo::{Coord, LinesIter};

use super::{Pair, Shape};
use crate::{Grid, WATER};

/// The cells along which two shapes must meet on the grid. Where their outlines share a point but no line, a
/// corner is likelier, and a sharp one can be smeared over more.
const LEAST_CONTACT: usize = 7;
const LEAST_CONTACT_AT_A_CORNER: usize = 22;

/// What the outlines show before they are scaled and bent, if the file has them share their points.
pub struct Evidence {
    share_a_line: BTreeSet<Pair>,
    share_a_point: BTreeSet<Pair>,
}

impl Evidence {
    pub fn of(shapes: &[Shape]) -> Evidence {
        let key = |at: Coord| [at.x, at.y].map(|along| (along + 0.0).to_bits());
        let (mut lines, mut points) = (HashMap::new(), HashMap::<_, Vec<usize>>::new());
        let (mut share_a_line, mut share_a_point) = (BTreeSet::new(), BTreeSet::new());
        for (place, shape) in shapes.iter().enumerate() {
            for line in shape.polygons.iter().flat_map(LinesIter::lines_iter).filter(|line| line.start != line.end) {
                let (start, end) = (key(line.start), key(line.end));
                let earlier = lines.insert([start.min(end), start.max(end)], place);
                share_a_line.extend(earlier.filter(|&other| other != place).map(|other| [other, place]));
                let visitors = points.entry(start).or_default();
                if visitors.last() != Some(&place) {
                    share_a_point.extend(visitors.iter().rev().take(8).map(|&other| [other, place]));
                    visitors.push(place);
                }
            }
        }
        Evidence { share_a_line, share_a_point }
    }

    pub fn borders(self, grid: &Grid) -> BTreeSet<Pair> {
        let mut contacts = BTreeMap::<Pair, usize>::new();
        for cell @ [x, y] in grid.cells().filter(|&cell| grid[cell] != WATER) {
            for other in [[x + 1, y], [x, y + 1]].map(|next| grid.paint_at(next)) {
                if other != WATER && other != grid[cell] {
                    *contacts.entry(pair(grid[cell], other)).or_default() += 1;
                }
            }
        }
        let needed =
            |pair: &Pair| if self.share_a_point.contains(pair) { LEAST_CONTACT_AT_A_CORNER } else { LEAST_CONTACT };
        contacts.retain(|pair, cells| *cells >= needed(pair));
        contacts.into_keys().chain(self.share_a_line).collect()
    }
}

pub fn pair(one: u8, other: u8) -> Pair {
    [one.min(other), one.max(other)].map(usize::from)
}
