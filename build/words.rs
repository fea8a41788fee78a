//! Parses each language's Fluent files into the catalogues that pages fetch. `src/words/catalogue.rs` reads them.

use std::{borrow::Cow, collections::BTreeMap, fs, path::Path};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey};
use serde_json::{Map, Value, json};

use crate::Result;

#[path = "../src/words/pseudo.rs"]
mod pseudo;

type Transform = fn(&str) -> Cow<'_, str>;

/// A file goes into the catalogue that its name begins with. No page needs the one called `server`.
pub fn catalogues(locales: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let (mut catalogues, mut names) = (BTreeMap::<_, Map<_, _>>::new(), BTreeMap::new());
    for folder in fs::read_dir(locales)? {
        let folder = folder?;
        let language = folder.file_name().display().to_string();
        let stretched = (language == "en").then_some((pseudo::LANGUAGE, pseudo::stretch as Transform));
        for file in fs::read_dir(folder.path())? {
            let file = file?;
            let part = file.file_name().display().to_string().split(['-', '.']).next().unwrap_or_default().to_owned();
            for (language, transform) in [(&*language, (|text| text.into()) as Transform)].into_iter().chain(stretched)
            {
                let parsed = parse(&fs::read_to_string(file.path())?, transform);
                let mut messages = parsed.map_err(|error| format!("{}: {error}", file.path().display()))?;
                if let Some(name) = messages.remove("language-name").filter(|_| language != pseudo::LANGUAGE) {
                    names.insert(language.to_owned(), name[0].clone());
                }
                catalogues.entry((language.to_owned(), part.clone())).or_default().extend(messages);
            }
        }
    }
    catalogues.retain(|(_, part), _| part != "server");
    let file = |((language, part), mut messages): ((String, String), Map<_, _>)| {
        messages.extend((part == "common").then(|| ("languages".to_owned(), json!(names))));
        (format!("words-{language}-{part}.json"), Value::from(messages).to_string().into_bytes())
    };
    Ok(catalogues.into_iter().map(file).collect())
}

pub fn parse(source: &str, transform: Transform) -> Result<Map<String, Value>> {
    let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
        format!("line {}: {}", 1 + source[..errors[0].pos.start].matches('\n').count(), errors[0])
    })?;
    let message = |entry: &Entry<&str>| match entry {
        Entry::Message(Message { id, value: Some(value), attributes, .. }) if attributes.is_empty() => {
            Ok((id.name.to_owned(), pieces(value, transform).map_err(|error| format!("{}: {error}", id.name))?))
        }
        _ => Err("terms and attributes are not supported".into()),
    };
    resource.body.iter().map(message).collect()
}

fn pieces(pattern: &Pattern<&str>, transform: Transform) -> Result<Value> {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(json!(transform(value))),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(json!(fluent_syntax::unicode::unescape_unicode_to_string(value)))
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => Ok(json!([id.name])),
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let (mut default, mut choices) = ("", Map::new());
                for variant in variants {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    default = if variant.default { key } else { default };
                    choices.insert(key.to_owned(), pieces(&variant.value, transform)?);
                }
                Ok(json!([id.name, default, choices]))
            }
            _ => Err("a message can hold only text, arguments and choices by an argument".into()),
        },
    };
    pattern.elements.iter().map(piece).collect()
}
