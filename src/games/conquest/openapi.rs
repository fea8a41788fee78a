//! The schemas of the types that serialise themselves by hand.

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ArrayBuilder, ObjectBuilder, OneOfBuilder, RefOr, Schema, Type},
};

use super::{Commander, Commanders, Map, Phase, TerritoryId};

impl PartialSchema for TerritoryId {
    fn schema() -> RefOr<Schema> {
        let text = || ObjectBuilder::new().schema_type(Type::String);
        let of_the_world = text().enum_values(Some(Map::world().territories().map(TerritoryId::key)));
        OneOfBuilder::new().item(of_the_world).item(text().pattern(Some("^t[0-9]+$"))).into()
    }
}

impl PartialSchema for Commanders {
    fn schema() -> RefOr<Schema> {
        ArrayBuilder::new().items(Commander::schema()).into()
    }
}

impl PartialSchema for Phase {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new().schema_type(Type::Integer).enum_values(Some(Phase::ALL.map(u8::from))).into()
    }
}

impl ToSchema for TerritoryId {}
impl ToSchema for Commanders {}
impl ToSchema for Phase {}
