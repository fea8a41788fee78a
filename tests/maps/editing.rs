use parlor::{
    games::{
        Seed,
        conquest::{Commander, Terrain, map::Flaw},
    },
    maps::finish,
};

use crate::{files::*, soundness::assert_sound};

#[test]
fn merging_joins_ground_and_neighbours() {
    let mut file = imported(&nine());
    file.merge([place(&file, "Bb"), place(&file, "Ab")]);
    let file = finish(file).unwrap();
    assert_eq!(neighbours(&file, "Bb"), ["Aa", "Ac", "Ba", "Bc", "Cb"]);
    assert_eq!((file.territories[place(&file, "Bb")].outline.len(), file.lanes.len()), (1, 0));
}

#[test]
fn a_map_cut_in_two_is_unplayable_until_a_route_joins_it() {
    let mut file = imported(&squares(8, 1, 0.0, 1.0));
    file.leave_out(3);
    assert_eq!(file.check().unwrap_err(), Flaw::CutOff("Aa".to_owned(), "Ae".to_owned()));
    file.add_route([2, 3]);
    let mut file = finish(file).unwrap();
    assert_eq!(file.lanes.len(), 1);
    file.cut_route([3, 2]);
    assert!(file.lanes.is_empty() && file.check().is_err());
}

#[test]
fn a_sea_brings_the_navy_and_neighbouring_seas_share_a_region() {
    let mut file = imported(&nine());
    assert!(!file.check().unwrap().offers(Commander::Naval));
    [0, 1].into_iter().for_each(|place| file.set_terrain(place, Terrain::Sea));
    assert!(file.check().unwrap().offers(Commander::Naval) && file.region_of(0) == file.region_of(1));
    [2, 3].into_iter().for_each(|place| file.set_terrain(place, Terrain::Sea));
    assert_eq!(file.check().unwrap_err(), Flaw::TooLittleLand(5));
}

#[test]
fn whatever_the_editor_calls_playable_can_be_saved() {
    let (first, mut saved) = (imported(&[squares(5, 3, 0.0, 1.0), vec![square("Isle", 5.4, 1.0, 0.6)]].concat()), 0);
    for seed in 0..40 {
        let (mut file, mut chance) = (first.clone(), Seed::chosen(seed).chance("edits"));
        for _ in 0..8 {
            let pair @ [one, _] = [(); 2].map(|()| chance.below(file.territories.len() as u32) as usize);
            match chance.below(7) {
                0 => file.add_route(pair),
                1 => chance.pick(file.routes()).into_iter().for_each(|route| file.cut_route(route)),
                2 if file.are_neighbours(pair) => file.merge(pair),
                3 => file.leave_out(one),
                4 => file.set_terrain(one, Terrain::Sea),
                5 => file.set_terrain(one, Terrain::Land),
                _ => file.regroup(one, chance.below(file.regions.len() as u32) as usize),
            }
        }
        if file.check().is_ok() {
            assert_sound(&finish(file).unwrap());
            saved += 1;
        }
    }
    assert!(saved > 20, "{saved}");
}
