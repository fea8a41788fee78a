//! Grouping territories into connected regions of like size.

use std::f32::consts::FRAC_1_SQRT_2 as HALF;

use parlor_games::conquest::{Terrain, drawing::Point, map::MapFile};

use crate::distance;

/// With more regions than this, each is named after its chief territory.
const MOST_BY_COMPASS: usize = 6;
const COMPASS: [(&str, [f32; 2]); 9] = [
    ("North", [0.0, -1.0]),
    ("South", [0.0, 1.0]),
    ("East", [1.0, 0.0]),
    ("West", [-1.0, 0.0]),
    ("North-East", [HALF, -HALF]),
    ("North-West", [-HALF, -HALF]),
    ("South-East", [HALF, HALF]),
    ("South-West", [-HALF, HALF]),
    ("Centre", [0.0, 0.0]),
];

/// Places in the file.
type Group = Vec<usize>;

/// The map must be in one piece.
pub fn group(file: &mut MapFile) {
    let count = file.territories.len();
    // Of about 3 on the smallest map, 6 on one like the World's land, and 10 on the largest.
    let wanted = ((count as f32).powf(0.72) / 2.1).round() as usize;
    let neighbours: Vec<Group> = (0..count).map(|place| file.neighbours_of(place)).collect();
    let mut groups: Vec<Group> = (0..count).map(|place| vec![place]).collect();
    while groups.len() > wanted.max(2) {
        // Of the smallest, the one with fewest ways out chooses first.
        groups.sort_by_cached_key(|group| {
            std::cmp::Reverse((group.len(), group.iter().map(|&place| neighbours[place].len()).sum::<usize>()))
        });
        let Some(smallest) = groups.pop() else { break };
        let cost = |other: &Group| {
            let contacts =
                smallest.iter().flat_map(|&place| &neighbours[place]).filter(|next| other.contains(next)).count();
            let apart = distance(middle(file, &smallest), middle(file, other)) + 1.0;
            (contacts == 0, ((smallest.len() + other.len()).pow(2) as f32 * apart / (contacts as f32).sqrt()) as u64)
        };
        groups.iter_mut().min_by_key(|other| cost(other)).into_iter().for_each(|partner| partner.extend(&smallest));
    }
    groups.sort_by_key(|group| middle(file, group)[1]);
    for (group, name) in groups.iter().zip(names(file, &groups, &neighbours)) {
        let region = file.add_region(&name, Terrain::Land);
        group.iter().for_each(|&place| file.regroup(place, region));
    }
}

fn middle(file: &MapFile, group: &[usize]) -> Point {
    [0, 1].map(|axis| group.iter().map(|&place| file.territories[place].token[axis]).sum::<i32>() / group.len() as i32)
}

fn names(file: &MapFile, groups: &[Group], neighbours: &[Group]) -> Vec<String> {
    if groups.len() > MOST_BY_COMPASS {
        let chief = |group: &Group| {
            let ties = |&&place: &&usize| neighbours[place].iter().filter(|next| group.contains(next)).count();
            let shortness = |&&place: &&usize| std::cmp::Reverse(file.territories[place].name.chars().count().max(12));
            group.iter().max_by_key(|place| (shortness(place), ties(place))).map(|&place| &file.territories[place].name)
        };
        return groups.iter().filter_map(chief).map(|name| format!("Greater {name}")).collect();
    }
    let centre = middle(file, &groups.concat());
    let offsets: Vec<_> = groups.iter().map(|group| middle(file, group)).collect();
    let furthest = offsets.iter().map(|&at| distance(at, centre)).fold(1.0, f32::max);
    let misfit = |at: Point, way: [f32; 2]| {
        let off = [0, 1].map(|axis| 1.3 * (at[axis] - centre[axis]) as f32 / furthest - way[axis]);
        (1000.0 * off[0].hypot(off[1])) as u32
    };
    let mut fits: Vec<_> = offsets
        .iter()
        .enumerate()
        .flat_map(|(group, &at)| COMPASS.map(|(name, way)| (misfit(at, way), group, name)))
        .collect();
    fits.sort_unstable();
    let mut names = vec![String::new(); groups.len()];
    for (_, group, name) in fits {
        if names[group].is_empty() && !names.iter().any(|taken| taken == name) {
            names[group] = name.to_owned();
        }
    }
    names
}
