//! One language's messages, as a page has fetched them.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde_json::{Map, Value};

use crate::{Arguments, pseudo, say_through};

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    pub fn new(language: &str, is_right_to_left: bool) -> Catalogue {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        bundle.set_use_isolating(is_right_to_left);
        bundle.set_transform((language == pseudo::LANGUAGE).then_some(pseudo::stretch));
        Catalogue(bundle)
    }

    /// None if it is not Fluent.
    pub fn add(&mut self, source: String) -> Option<()> {
        self.0.add_resource_overriding(FluentResource::try_new(source).ok()?);
        Some(())
    }

    /// None if it has no such message, or an argument is missing.
    pub fn say(&self, key: &str, arguments: &Map<String, Value>) -> Option<String> {
        let look_up = |key: &str, arguments: Arguments| {
            let (pattern, mut errors) = (self.0.get_message(key)?.value()?, Vec::new());
            let said =
                self.0.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut errors).into_owned();
            errors.is_empty().then_some(said)
        };
        say_through(&look_up, key, arguments)
    }
}
