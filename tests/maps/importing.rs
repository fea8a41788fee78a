use std::collections::BTreeSet;

use parlor::{
    games::{
        Seed,
        conquest::{Map, map::MapFile},
    },
    maps::{Options, distance, import},
};
use serde_json::{Value, json};

use crate::{files::*, soundness::assert_sound};

fn names(file: &MapFile) -> Vec<&str> {
    file.territories.iter().map(|territory| territory.name.as_str()).collect()
}

fn with_coordinates(mut features: Vec<Value>, change: impl Fn(f64, f64) -> Value) -> Vec<Value> {
    for position in
        features.iter_mut().flat_map(|feature| feature["geometry"]["coordinates"][0].as_array_mut().unwrap())
    {
        *position = change(position[0].as_f64().unwrap(), position[1].as_f64().unwrap());
    }
    features
}

#[test]
fn shapes_that_share_a_line_border_and_those_that_share_a_corner_do_not() {
    let file = imported(&nine());
    assert_eq!((borders(&file), neighbours(&file, "Bb"), file.lanes.len()), (12, vec!["Ab", "Ba", "Bc", "Cb"], 0));
    let [south, north] = ["Aa", "Ca"].map(|name| file.territories[place(&file, name)].token);
    assert!(north[1] < south[1], "north is up");
}

#[test]
fn borders_are_found_where_outlines_share_no_point() {
    for side in [0.998, 1.004] {
        let file = imported(&squares(3, 3, 0.0, side));
        assert_eq!((borders(&file), file.lanes.len()), (12, 0), "{side}");
    }
    let brick = |number: u8| {
        square(
            &format!("Brick {number}"),
            f64::from(number % 3) + f64::from(number / 3) / 2.0,
            f64::from(number / 3),
            1.0,
        )
    };
    assert_eq!(neighbours(&imported(&Vec::from_iter((0..6).map(brick))), "Brick 3"), ["Brick 0", "Brick 1", "Brick 4"]);
}

#[test]
fn winding_heights_the_date_line_and_metres_make_no_difference() {
    let mut reversed = nine();
    reversed.iter_mut().step_by(2).for_each(|one| one["geometry"]["coordinates"][0].as_array_mut().unwrap().reverse());
    for features in [
        reversed,
        with_coordinates(nine(), |x, y| json!([x, y, 412.5])),
        with_coordinates(nine(), |x, y| json!([(x + 358.5) % 360.0 - 180.0, y])),
        with_coordinates(nine(), |x, y| json!([x + 178.5, y])),
        with_coordinates(nine(), |x, y| json!([2_600_000.0 + 900.0 * x, 1_200_000.0 + 900.0 * y])),
    ] {
        let file = imported(&features);
        assert_eq!((borders(&file), file.lanes.len(), neighbours(&file, "Aa")), (12, 0, vec!["Ab", "Ba"]));
        assert!(file.size[0].abs_diff(file.size[1]) < 10);
    }
}

#[test]
fn a_byte_order_mark_is_read_in_any_unicode() {
    let text = format!("\u{FEFF}{}", collection(&nine()).replace("Aa", "Zürich"));
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(attempt(bytes).unwrap().file.territories[0].name, "Zürich");
    }
}

#[test]
fn an_enclave_borders_only_its_surroundings_with_or_without_a_hole() {
    for holes in [vec![ring(1.3, 1.3, 0.3, 0.3)], Vec::new()] {
        let mut features = [vec![square("Enclave", 1.3, 1.3, 0.3)], nine()].concat();
        features[5] = polygon("Bb", &[vec![ring(1.0, 1.0, 1.0, 1.0)], holes].concat());
        assert_eq!(neighbours(&imported(&features), "Enclave"), ["Bb"]);
    }
}

#[test]
fn polygons_are_found_in_collections_and_what_has_no_area_is_reported() {
    let mut features = nine();
    let point = json!({"type": "Point", "coordinates": [0, 0]});
    features[0]["geometry"] = json!({"type": "GeometryCollection", "geometries": [point, features[0]["geometry"]]});
    features.extend([feature("Nowhere", Value::Null), feature("A peak", point), square("Flat", 5.0, 5.0, 0.0)]);
    let made = attempt(collection(&features)).unwrap();
    assert_eq!((made.file.territories.len(), borders(&made.file)), (9, 12));
    assert_eq!(made.notes, ["Left out, as they have no area: 3 of the file's features."]);
}

#[test]
fn names_are_told_from_codes_and_made_unique_and_plain() {
    let given = [
        json!("Aix"),
        json!("Aix"),
        json!("Aix 2"),
        Value::Null,
        json!("  <b>Ville\n\u{202E}neuve "),
        json!("東京"),
        json!("é".repeat(99)),
    ];
    let mut features = squares(7, 1, 0.0, 1.0);
    for ((feature, name), number) in features.iter_mut().zip(given).zip(100..) {
        feature["properties"] =
            json!({"code": format!("FR-{number}"), "id": number, "kind": "Commune", "libelle": name});
    }
    let made = attempt(collection(&features)).unwrap();
    assert_eq!(names(&made.file), ["Aix", "Aix 3", "Aix 2", "Territory 4", "<b>Ville neuve", "東京", &"é".repeat(40)]);
    assert_eq!(made.notes, ["Numbered, as their names were missing or repeated: Aix 3, Territory 4."]);
}

#[test]
fn slivers_get_room_for_a_counter() {
    let sliver =
        |number: u8| polygon(&format!("Sliver {number}"), &[ring(3.0, 1.0 + 0.1 * f64::from(number), 0.1, 0.1)]);
    let file = imported(&[nine(), (0..3).map(sliver).collect(), vec![square("Speck", 0.5, 0.5, 1e-7)]].concat());
    let tokens: Vec<_> = file.territories.iter().map(|territory| territory.token).collect();
    for (place, &token) in tokens.iter().enumerate() {
        assert!(tokens[..place].iter().all(|&other| distance(token, other) > 70.0), "{}", names(&file)[place]);
    }
    assert_eq!(
        (neighbours(&file, "Sliver 1"), neighbours(&file, "Speck")),
        (vec!["Bc", "Sliver 0", "Sliver 2"], vec!["Aa"])
    );
}

#[test]
fn islands_are_joined_by_short_routes() {
    let file = imported(&[nine(), vec![square("Isle", 3.3, 1.2, 0.6), square("Skerry", 4.2, 1.2, 0.6)]].concat());
    assert!(neighbours(&file, "Isle").contains(&"Bc") && neighbours(&file, "Skerry").contains(&"Isle"));
    assert!(!["Isle", "Skerry"].iter().any(|island| neighbours(&file, island).contains(&"Bb")));
    let archipelago = imported(&squares(4, 3, 0.0, 0.3));
    assert!(archipelago.territories.iter().all(|island| (2..=5).contains(&island.neighbours.len())));
}

#[test]
fn far_off_possessions_neither_stretch_the_frame_nor_make_borders() {
    let mut features = nine();
    for (owner, overseas) in [(0, ring(-60.0, 18.0, 4.0, 4.0)), (8, ring(-56.0, 18.0, 0.2, 0.2))] {
        let home = features[owner]["geometry"]["coordinates"].clone();
        features[owner]["geometry"] = json!({"type": "MultiPolygon", "coordinates": [[overseas], home]});
    }
    features.push(square("Outpost", 55.0, -21.0, 1.0));
    let made = attempt(collection(&features)).unwrap();
    assert_eq!((borders(&made.file), made.file.size), (12, imported(&nine()).size));
    assert_eq!(
        made.notes,
        ["Left out, as they lie far from the rest: Outpost.", "Far-off parts were left out of: Aa, Cc."]
    );
}

#[test]
fn too_many_shapes_can_be_merged_by_a_property() {
    let mut features = squares(20, 15, 0.0, 1.0);
    for (number, feature) in features.iter_mut().enumerate() {
        feature["properties"]["county"] =
            json!(format!("County {}", char::from(b'A' + (number / 100 * 4 + number % 20 / 5) as u8)));
    }
    let refusal = attempt(collection(&features)).unwrap_err().to_string();
    assert!(refusal.contains("too many shapes: 300") && refusal.contains("same county would make 12"), "{refusal}");
    for merge in ["", " County "] {
        let file = import(collection(&features).as_bytes(), Options { name: Some(" Shire "), merge: Some(merge) })
            .unwrap()
            .file;
        assert_eq!((file.name.as_str(), file.territories.len(), borders(&file)), ("Shire", 12, 17));
    }
}

#[test]
fn regions_are_connected_of_like_size_and_fairly_paid() {
    for seed in 0..12 {
        let mut chance = Seed::chosen(seed).chance("holes");
        let mut features = squares(chance.between(4, 20) as u8, chance.between(3, 12) as u8, 0.0, 1.0);
        features.retain(|_| !chance.one_in(5));
        let file = imported(&features);
        let map = file.check().unwrap();
        assert!(map.regions().count() >= 2);
        for region in map.regions().map(|region| &map[region]) {
            let mut reached = BTreeSet::from([region.territories[0]]);
            for _ in &region.territories {
                let next =
                    reached.iter().flat_map(|&id| &map[id].neighbours).filter(|id| region.territories.contains(id));
                reached.extend(next.copied().collect::<Vec<_>>());
            }
            assert_eq!(reached.len(), region.territories.len(), "seed {seed}: {region}");
            assert!((2..=20).contains(&reached.len()), "seed {seed}: {region} has {}", reached.len());
            assert!((reached.len() / 3..=reached.len()).contains(&(region.bonus as usize)), "seed {seed}: {region}");
        }
    }
}

#[test]
fn the_bundled_maps_are_sound_and_come_back_from_a_download_unchanged() {
    for id in Map::bundled_ids() {
        let file = MapFile::bundled(id).unwrap();
        assert_sound(&file);
        let again = attempt(json!(file).to_string()).unwrap().file;
        let drawing = |file: &MapFile| {
            Vec::from_iter(file.territories.iter().map(|one| (one.outline.clone(), one.token, one.terrain)))
        };
        assert!(drawing(&again) == drawing(&file) && again.regions == file.regions, "{id}");
        assert_eq!((borders(&again), &again.name, file.id.as_str()), (borders(&file), &file.name, id));
    }
}
