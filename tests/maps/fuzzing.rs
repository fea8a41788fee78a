//! Files with some of their numbers made wild. `make fuzz` goes further.

use parlor::{
    games::{Chance, Seed},
    maps::{Options, import},
};
use serde_json::{Value, json};

use crate::{files::*, soundness::assert_playable};

fn spoil(value: &mut Value, rarity: u32, chance: &mut Chance) {
    let wild = [
        json!(0),
        json!(-1),
        json!(2),
        json!(180),
        json!(-90),
        json!(1e-300),
        json!(9e10),
        json!(700),
        json!(i32::MAX),
    ];
    match value {
        Value::Number(_) if chance.one_in(rarity) => *value = chance.pick(wild).unwrap(),
        Value::Array(items) => {
            items.retain(|_| !chance.one_in(12 * rarity));
            items.iter_mut().for_each(|item| spoil(item, rarity, chance));
        }
        Value::Object(fields) => fields.values_mut().for_each(|field| spoil(field, rarity, chance)),
        _ => {}
    }
}

#[test]
fn a_spoilt_file_becomes_a_playable_map_or_is_refused() {
    let files = [(collection(&nine()).parse().unwrap(), 25), (json!(imported(&nine())), 60)];
    let mut outcomes = [0, 0];
    for seed in 0..std::env::var("PARLOR_TEST_FILES").map_or(120, |files| files.parse().unwrap()) {
        let (mut file, rarity): (Value, _) = files[seed % 2].clone();
        spoil(&mut file, rarity, &mut Seed::chosen(seed as u64).chance("spoiling"));
        let outcome = import(file.to_string().as_bytes(), Options::default());
        outcomes[usize::from(outcome.inspect(|imported| assert_playable(&imported.file)).is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}
