//! The parts of `/api/openapi.json` that no handler's signature gives.

use heck::ToLowerCamelCase;
use parlor_games::room::RoomAction;
use parlor_protocol::{ActionRequest, http::Refusal};
use utoipa::{
    OpenApi, PartialSchema, ToSchema,
    openapi::{
        self, ContentBuilder, ObjectBuilder, OneOfBuilder, Ref, RefOr, ResponseBuilder, Schema, Type,
        security::{ApiKey, ApiKeyValue, Http, HttpAuthScheme, SecurityScheme},
    },
};

use crate::rooms::GameKind;

#[derive(OpenApi)]
#[openapi(
    info(title = "Parlor", description = "Game night on everyone's phone, from one self-hosted binary"),
    servers((url = "/")),
    security((), ("session" = []), ("token" = [])),
    components(schemas(Refusal))
)]
struct Foundation;

/// Adds what every route has in common to the routes' own description.
pub fn completed(routes: openapi::OpenApi, games: &[GameKind]) -> openapi::OpenApi {
    let mut document = Foundation::openapi().merge_from(routes);
    let cookie = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new("parlor")));
    let components = document.components.get_or_insert_default();
    components.add_security_scheme("session", cookie);
    components.add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let mut schemas = Vec::new();
    RoomAction::schemas(&mut schemas);
    let moves = games.iter().filter_map(|game| game.describe_moves(&mut schemas));
    let actions = action_request([RoomAction::schema()].into_iter().chain(moves));
    components.schemas.extend(schemas.into_iter().chain([(ActionRequest::name().into_owned(), actions)]));
    let refusal = ContentBuilder::new().schema(Some(Ref::from_schema_name(Refusal::name()))).build();
    let refusal = ResponseBuilder::new().description("A refusal").content("application/json", refusal).build();
    for path in document.paths.paths.values_mut() {
        for operation in [&mut path.get, &mut path.post, &mut path.put, &mut path.delete].into_iter().flatten() {
            operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
        }
    }
    document
}

/// The rules' enums spell an action as `{name: data}`, and the API as `{type, data, id}`.
fn action_request(enums: impl Iterator<Item = RefOr<Schema>>) -> RefOr<Schema> {
    let variants = enums
        .flat_map(|actions| if let RefOr::T(Schema::OneOf(actions)) = actions { actions.items } else { Vec::new() });
    let actions = variants.filter_map(|variant| {
        let RefOr::T(Schema::Object(variant)) = variant else { return None };
        let (name, mut data) = variant.properties.into_iter().next()?;
        // The server reads a newcomer's name, and the rules never see it.
        if let ("join" | "ask_for_seat", RefOr::T(Schema::Object(fields))) = (name.as_str(), &mut data) {
            fields.properties.insert("name".to_owned(), ObjectBuilder::new().schema_type(Type::String).into());
        }
        let tag = ObjectBuilder::new().schema_type(Type::String).enum_values(Some([name.as_str()]));
        let action = ObjectBuilder::new().title(Some(&name)).property("type", tag).required("type");
        Some(
            action.property("data", in_camel_case(data)).property("id", ObjectBuilder::new().schema_type(Type::String)),
        )
    });
    actions.fold(OneOfBuilder::new(), OneOfBuilder::item).into()
}

/// utoipa does not read serde's `rename_all_fields`.
fn in_camel_case(mut data: RefOr<Schema>) -> RefOr<Schema> {
    match &mut data {
        RefOr::T(Schema::Object(fields)) => {
            let properties = std::mem::take(&mut fields.properties).into_iter();
            fields.properties = properties.map(|(name, schema)| (name.to_lower_camel_case(), schema)).collect();
            fields.required.iter_mut().for_each(|name| *name = name.to_lower_camel_case());
        }
        RefOr::T(Schema::AllOf(parts)) => parts.items = parts.items.drain(..).map(in_camel_case).collect(),
        _ => {}
    }
    data
}
