//! The schemas of the types that serialise themselves by hand.

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ArrayBuilder, ObjectBuilder, RefOr, Schema, Type},
};

use super::{Commander, Commanders, Map, Phase, TerritoryId};

impl PartialSchema for TerritoryId {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .enum_values(Some(Map::world().territories().map(TerritoryId::key)))
            .into()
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
