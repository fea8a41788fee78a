use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use parlor_words::pseudo;
use serde_json::Value;

use crate::compiler;

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");

pub struct Language {
    pub id: String,
    /// By key, each with its file's name.
    pub messages: BTreeMap<String, (String, Value)>,
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().display().to_string())
}

impl Language {
    pub fn all() -> Vec<Language> {
        names_in(LOCALES.as_ref()).map(|id| Language::read(&id)).collect()
    }

    pub fn read(id: &str) -> Language {
        Language::transformed(id, |text| text.into())
    }

    pub fn stretched() -> Language {
        Language { id: pseudo::LANGUAGE.to_owned(), ..Language::transformed("en", pseudo::stretch) }
    }

    fn transformed(id: &str, transform: fn(&str) -> Cow<'_, str>) -> Language {
        let (folder, mut messages) = (Path::new(LOCALES).join(id), BTreeMap::new());
        for file in names_in(&folder) {
            let parsed = compiler::parse(&fs::read_to_string(folder.join(&file)).unwrap(), transform);
            for (key, message) in parsed.unwrap_or_else(|error| panic!("{id}/{file}: {error}")) {
                assert_eq!(messages.insert(key.clone(), (file.clone(), message)), None, "{id} has {key} twice");
            }
        }
        Language { id: id.to_owned(), messages }
    }
}

/// At any depth.
fn placeables(message: &Value) -> Vec<&Value> {
    let own = message.as_array().unwrap().iter().filter(|piece| piece.is_array());
    let within = own
        .clone()
        .filter_map(|piece| piece[2].as_object())
        .flat_map(|variants| variants.values())
        .flat_map(placeables);
    own.chain(within).collect()
}

pub fn arguments(message: &Value) -> BTreeSet<String> {
    placeables(message).iter().map(|piece| piece[0].as_str().unwrap().to_owned()).collect()
}

/// Those that are not for a number.
pub fn named_variants(message: &Value) -> BTreeSet<String> {
    let is_for_number =
        |name: &str| name.parse::<u32>().is_ok() || ["zero", "one", "two", "few", "many", "other"].contains(&name);
    let names =
        placeables(message).into_iter().filter_map(|piece| piece[2].as_object()).flat_map(|variants| variants.keys());
    names.filter(|name| !is_for_number(name)).cloned().collect()
}
