//! One JSON value written as its differences from another. This is stored, so it must never change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difference {
    Is(Value),
    /// The fields that differ. One that has gone is null.
    Fields(BTreeMap<String, Option<Difference>>),
    Items(Vec<Run>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Run {
    /// So many items of the other array, from this index on.
    Kept(usize, usize),
    New(Value),
}

impl Difference {
    pub fn between(base: &Value, value: &Value) -> Difference {
        match (base, value) {
            (Value::Object(base), Value::Object(fields)) if fields.keys().any(|name| base.contains_key(name)) => {
                let gone = base.keys().filter(|&name| !fields.contains_key(name)).map(|name| (name.clone(), None));
                let changed = fields.iter().filter(|&(name, field)| base.get(name) != Some(field));
                let changed = changed.map(|(name, field)| {
                    (name.clone(), Some(Difference::between(base.get(name).unwrap_or_default(), field)))
                });
                Difference::Fields(gone.chain(changed).collect())
            }
            (Value::Array(base), Value::Array(items)) => Difference::Items(runs(base, items)),
            _ => Difference::Is(value.clone()),
        }
    }

    /// None if this is not the base that it was made from.
    pub fn applied_to(self, base: &Value) -> Option<Value> {
        Some(match self {
            Difference::Is(value) => value,
            Difference::Fields(changes) => {
                let unchanged = base.as_object()?.iter().filter(|&(name, _)| !changes.contains_key(name));
                let mut fields: Map<_, _> = unchanged.map(|(name, field)| (name.clone(), field.clone())).collect();
                for (name, change) in changes.into_iter().filter_map(|(name, change)| Some((name, change?))) {
                    let field = change.applied_to(&base[&name])?;
                    fields.insert(name, field);
                }
                fields.into()
            }
            Difference::Items(runs) => {
                let mut items = Vec::new();
                for run in runs {
                    match run {
                        Run::Kept(from, count) => items.extend_from_slice(base.as_array()?.get(from..)?.get(..count)?),
                        Run::New(item) => items.push(item),
                    }
                }
                items.into()
            }
        })
    }
}

fn runs(base: &[Value], items: &[Value]) -> Vec<Run> {
    let mut runs = Vec::new();
    for item in items {
        match runs.last_mut() {
            Some(Run::Kept(from, count)) if base.get(*from + *count) == Some(item) => *count += 1,
            _ => runs.push(match base.iter().position(|other| other == item) {
                Some(from) => Run::Kept(from, 1),
                None => Run::New(item.clone()),
            }),
        }
    }
    runs
}
